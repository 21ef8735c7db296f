"""The four quarters: whose turn comes next."""

from tactics.model import events
from tactics.model.condition import FLEEING, SHOUTING
from tactics.model.figure import Figure
from tactics.model.state import QUARTERS, PausedMove, Quarter, State
from tactics.rules.act_limits import has_act, why_no_unengaged_act
from tactics.rules.actions.available import has_action
from tactics.rules.actions.spells import take_effect
from tactics.rules.arrivals import reinforce
from tactics.rules.board.contact import by_combat_skill
from tactics.rules.combat.duels import leads_first
from tactics.rules.combat.melee import melee_targets
from tactics.rules.combat.missile import shots
from tactics.rules.conditions import end_expired
from tactics.rules.healing import regain_ep
from tactics.rules.morale import call_for_nerve, count_losses
from tactics.rules.movement.flight import flee
from tactics.rules.movement.patrols import is_patrolling, walk_unaware
from tactics.rules.movement.walking import walk
from tactics.rules.sides import is_standing
from tactics.rules.stealth import shout
from tactics.rules.transaction import Transaction
from tactics.rules.trigger_actions.firing import fire_next
from tactics.rules.victory import count_rounds_held, is_sandbox, verdict, verdict_at_close


def has_turn(state: State, figure: Figure) -> bool:
    """Whether the figure has any legal act in the present quarter."""
    if not figure.fighting or figure.passive:
        return False
    if not figure.alert:
        return state.quarter is Quarter.MOVEMENT and is_patrolling(figure)
    if state.quarter is Quarter.MOVEMENT:
        return True
    if not has_act(figure):
        return False
    if state.quarter is Quarter.COMBAT:
        return bool(melee_targets(state, figure))
    if why_no_unengaged_act(state, figure):
        return False
    if state.quarter is Quarter.MISSILE:
        return any(shots(state, figure))
    return has_action(state, figure)


def order_of_play(state: State, quarter: Quarter) -> tuple[str, ...]:
    order = by_combat_skill(state, [figure for figure in state.fighters() if not figure.captive])
    return leads_first(state, order) if quarter is Quarter.COMBAT else order


def _nobody_can_act(state: State) -> bool:
    """With nobody to take a turn and no round limit to reach, the rounds would spin for ever."""
    return is_sandbox(state) and not any(
        figure.ep > 0
        and (figure.arrives > state.round or (figure.alert and not figure.arrives and is_standing(figure)))
        for figure in state.figures.values()
    )


def begin_round(tx: Transaction) -> None:
    with tx.together():
        tx.emit(events.RoundBegan(tx.state.round + 1))
        for figure in tx.state.figures.values():
            end_expired(tx, figure)
            if 0 < figure.arrives <= tx.state.round and figure.ep > 0:
                reinforce(tx, figure)
    tx.emit(events.QuarterBegan(Quarter.MOVEMENT, order_of_play(tx.state, Quarter.MOVEMENT)))


def _unpause(tx: Transaction) -> None:
    paused = tx.state.paused
    assert paused
    tx.emit(events.Unpaused())
    figure = tx.state.figures[paused.figure]
    if not isinstance(paused, PausedMove):
        take_effect(tx, paused)
    elif figure.fighting:
        walk(tx, figure, paused.route)


def _next_turn(tx: Transaction) -> bool:
    """Start the next turn in this quarter, if there is one."""
    state = tx.state
    if state.turn:
        if has_turn(state, state.figures[state.turn]):
            return True
        tx.emit(events.TurnEnded(state.turn))
    for waiting in state.queue:
        if has_turn(state, state.figures[waiting]):
            tx.emit(events.TurnBegan(waiting))
            return True
    return False


def _act_by_rule(tx: Transaction) -> bool:
    """Do the next thing that a figure must in its Movement turn, whoever plays it. False if there is none."""
    figure = tx.state.figures[tx.state.turn or ""]
    if not figure.conditions:
        return False
    if not figure.alert:
        walk_unaware(tx, figure)
        return True
    if figure.condition(SHOUTING):
        shout(tx, figure)
        return True
    if figure.condition(FLEEING):
        flee(tx, figure)
        return True
    return False


def _close_round(tx: Transaction) -> None:
    if ending := verdict_at_close(tx.state):
        tx.emit(ending)
    else:
        begin_round(tx)


def advance_to_prompt(tx: Transaction, hold_round: bool = False) -> None:
    """Go on until a decision or a die is needed, or the battle is over. `hold_round` stops at the round's end too."""
    while not (tx.state.winner or tx.state.rolling):
        state = tx.state
        if state.paused:
            if state.reactors and state.figures[state.paused.figure].fighting:
                return
            _unpause(tx)
        elif state.story.due or state.story.firing:
            fire_next(tx)
        elif ending := verdict(state):
            tx.emit(ending)
        elif state.round_closed:
            _close_round(tx)
        elif state.nerve_due:
            call_for_nerve(tx)
        elif _next_turn(tx):
            if not (state.quarter is Quarter.MOVEMENT and _act_by_rule(tx)):
                return
        elif _nobody_can_act(state):
            return
        elif state.quarter is not Quarter.ACTION:
            quarter = QUARTERS[QUARTERS.index(state.quarter) + 1]
            tx.emit(events.QuarterBegan(quarter, order_of_play(state, quarter)))
        elif state.round_held:
            return
        elif hold_round:
            tx.emit(events.RoundHeld(True))
        elif state.losses:
            count_losses(tx)
        else:
            regain_ep(tx)
            count_rounds_held(tx)
            _close_round(tx)
