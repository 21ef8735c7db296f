"""What a game master's change does to a strike, a check or a reaction that is under way."""

from tactics.model import events
from tactics.model.condition import AIMING
from tactics.model.fast_replace import replace
from tactics.model.state import Check, Duel, PausedMove, PausedSpell, PendingStrike, State
from tactics.model.strike import Strike
from tactics.rules.actions.spells import counterers
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.combat.melee import why_not_attack
from tactics.rules.combat.strikes import melee_strike, missile_strike
from tactics.rules.movement.doors import doorway_occupied
from tactics.rules.movement.plan import plan_cautiously
from tactics.rules.sides import are_foes
from tactics.rules.transaction import Transaction


def _preconditions(state: State, actor_id: str, target_id: str, strike: Strike | None) -> object:
    """Everything that an act on a target depends on, as a value to compare."""
    actor, target = state.figures.get(actor_id), state.figures.get(target_id)
    if not (actor and target and actor.fighting and actor.alert and target.fighting):
        return None
    standing = (are_foes(state.options, actor, target), in_contact(state, actor.square, target.square), actor.holding)
    if strike and strike.use == "melee":
        return standing, melee_strike(state, actor, target)
    terms = strike and missile_strike(state, actor, target, state.ruleset.weapons[strike.weapon])
    return standing, terms, bool(engaged_with(state, actor))


def _roll_stands(before: State, after: State) -> bool:
    rolling = before.rolling
    if rolling is None:
        return True
    if isinstance(rolling, Check):
        roller, place = rolling.figure, rolling.place
        return (
            _preconditions(before, roller, roller, None) == _preconditions(after, roller, roller, None)
            and roller in after.figures
            and before.figures[roller].square == after.figures[roller].square
            and (place is None or before.board.at(place) == after.board.at(place))
        )
    if rolling.strike.trap:
        target = after.figures.get(rolling.strike.target)
        return bool(target and target.fighting and target.ep == rolling.strike.target_ep)
    act = (rolling.strike.attacker, rolling.strike.target, rolling.strike)
    return _preconditions(before, *act) == _preconditions(after, *act)


def _paused_stands(before: State, after: State) -> bool:
    paused = before.paused
    if paused is None:
        return True
    if isinstance(paused, PausedSpell):
        act = (paused.figure, paused.target, paused.strike)
        return _preconditions(before, *act) == _preconditions(after, *act)
    mover, door = after.figures.get(paused.figure), paused.route.then_opens or paused.route.then_closes
    return bool(
        mover
        and mover.fighting
        and mover.alert
        and mover.square == before.figures[mover.id].square
        and plan_cautiously(after, mover, paused.route.squares).steps == paused.route.steps
        and (door is None or before.board.at(door) == after.board.at(door))
        and not (paused.route.then_closes and doorway_occupied(after, paused.route.then_closes))
    )


def _may_still_react(after: State, paused: PausedMove | PausedSpell, figure_id: str) -> bool:
    figure, against = after.figures.get(figure_id), after.figures[paused.figure]
    if isinstance(paused, PausedSpell):
        return figure_id in counterers(after, against)
    return bool(
        after.options.parting_blows
        and figure in engaged_with(after, against)
        and figure
        and why_not_attack(after, figure, against) is None
    )


def cancel_invalid_act(tx: Transaction, after: State) -> bool:
    """Before a change that would lead to `after`, cancel the act that it would invalidate. True if there was one."""
    before = tx.state
    if not (_roll_stands(before, after) and _paused_stands(before, after)):
        tx.emit(events.Interrupted())
        if before.rolling and not isinstance(before.rolling, Check):
            begun = Duel(before.rolling.strike.attacker, before.rolling.strike.target, before.round)
            if begun in before.duels:
                tx.emit(events.DuelEnded(begun))
        return True
    for figure_id in before.reactors:
        if before.paused and not _may_still_react(after, before.paused, figure_id):
            tx.emit(events.ReactionClosed(figure_id, taken=False))
    return False


def refund_act(tx: Transaction, before: State) -> None:
    """Return what was paid for an act that has been cancelled. A move begins again, parting blows and all."""
    if isinstance(before.paused, PausedMove) and (mover := tx.state.figures.get(before.paused.figure)):
        tx.emit(events.FigureEdited(replace(mover, effort=replace(mover.effort, stepped_away=False))))
    rolling = before.rolling
    was_act = rolling.is_act if isinstance(rolling, Check) else rolling or isinstance(before.paused, PausedSpell)
    earlier, is_trap = before.before_act, isinstance(rolling, PendingStrike) and rolling.strike.trap
    if is_trap or not was_act or earlier is None or earlier.id not in tx.state.figures:
        return
    paid, now = before.figures[earlier.id], tx.state.figures[earlier.id]
    now = now.with_conditions(AIMING)
    if earlier.aim and earlier.aim.target in tx.state.figures and now.ep:
        now = now.with_conditions(AIMING, earlier.aim)
    for used in reversed([each for each in earlier.conditions if each.used_up_by and each not in paid.conditions]):
        now = now.with_conditions(used.id, used, *(each for each in now.conditions if each.id == used.id))
    refunded = replace(
        now,
        wp=min(now.max_wp, now.wp + max(0, earlier.wp - paid.wp)),
        facing=earlier.facing if now.facing is paid.facing else now.facing,
        effort=replace(now.effort, acted=earlier.effort.acted),
    )
    tx.emit(events.FigureEdited(refunded))
