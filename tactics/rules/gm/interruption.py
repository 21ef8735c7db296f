"""What a game master's change does to a strike, a lock or a reaction that is under way."""

from tactics.model import events
from tactics.model.fast_replace import replace
from tactics.model.state import Duel, HeldMove, HeldSpell, LockUnderWay, State
from tactics.model.strike import Strike
from tactics.rules.actions.spells import counterers
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.combat.melee import why_not_attack
from tactics.rules.combat.strikes import melee_strike, missile_strike
from tactics.rules.movement.plan import plan_cautiously
from tactics.rules.transaction import Transaction


def _footing(state: State, actor_id: str, target_id: str, strike: Strike | None) -> object:
    """All that an act on a target rests on."""
    actor, target = state.figures.get(actor_id), state.figures.get(target_id)
    if not (actor and target and actor.fighting and actor.alert and target.fighting):
        return None
    standing = (actor.side == target.side, in_contact(state, actor.square, target.square), actor.holding)
    if strike and strike.use == "melee":
        return standing, melee_strike(state, actor, target)
    terms = strike and missile_strike(state, actor, target, state.ruleset.weapons[strike.weapon])
    return standing, terms, bool(engaged_with(state, actor))


def _roll_stands(before: State, after: State) -> bool:
    rolling = before.rolling
    if rolling is None:
        return True
    if isinstance(rolling, LockUnderWay):
        picker = rolling.figure
        return (
            _footing(before, picker, picker, None) == _footing(after, picker, picker, None)
            and before.figures[picker].square == after.figures[picker].square
            and before.board.at(rolling.door) == after.board.at(rolling.door)
        )
    act = (rolling.strike.attacker, rolling.strike.target, rolling.strike)
    return _footing(before, *act) == _footing(after, *act)


def _held_stands(before: State, after: State) -> bool:
    held = before.held
    if held is None:
        return True
    if isinstance(held, HeldSpell):
        act = (held.figure, held.target, held.strike)
        return _footing(before, *act) == _footing(after, *act)
    mover, door = after.figures.get(held.figure), held.route.then_opens
    return bool(
        mover
        and mover.fighting
        and mover.alert
        and mover.square == before.figures[mover.id].square
        and plan_cautiously(after, mover, held.route.squares).steps == held.route.steps
        and (door is None or before.board.at(door) == after.board.at(door))
    )


def _may_still_react(after: State, held: HeldMove | HeldSpell, figure_id: str) -> bool:
    figure, against = after.figures.get(figure_id), after.figures[held.figure]
    if isinstance(held, HeldSpell):
        return figure_id in counterers(after, against)
    return bool(
        after.options.parting_blows
        and figure in engaged_with(after, against)
        and figure
        and why_not_attack(after, figure, against) is None
    )


def cancel_invalid_act(play: Transaction, after: State) -> bool:
    """Before a change that would lead to `after`, call off what cannot outlast it. Whether anything was."""
    before = play.state
    if not (_roll_stands(before, after) and _held_stands(before, after)):
        play.emit(events.Interrupted())
        if before.rolling and not isinstance(before.rolling, LockUnderWay):
            begun = Duel(before.rolling.strike.attacker, before.rolling.strike.target, before.round)
            if begun in before.duels:
                play.emit(events.DuelEnded(begun))
        return True
    for figure_id in before.offers:
        if before.held and not _may_still_react(after, before.held, figure_id):
            play.emit(events.OfferClosed(figure_id, taken=False))
    return False


def refund_act(play: Transaction, before: State) -> None:
    """Return what was paid for an act that has been called off. A move begins again, parting blows and all."""
    if isinstance(before.held, HeldMove) and (mover := play.state.figures.get(before.held.figure)):
        play.emit(events.FigureEdited(replace(mover, effort=replace(mover.effort, stepped_away=False))))
    earlier = before.before_act if before.rolling or isinstance(before.held, HeldSpell) else None
    if earlier is None or earlier.id not in play.state.figures:
        return
    paid, now = before.figures[earlier.id], play.state.figures[earlier.id]
    used = tuple(boon for boon in earlier.boons if boon not in paid.boons)
    whole = replace(
        now,
        wp=min(now.max_wp, now.wp + max(0, earlier.wp - paid.wp)),
        aim=earlier.aim if earlier.aim and earlier.aim.target in play.state.figures and now.ep else None,
        boons=used + now.boons,
        facing=earlier.facing if now.facing is paid.facing else now.facing,
        effort=replace(now.effort, acted=earlier.effort.acted),
    )
    play.emit(events.FigureEdited(whole))
