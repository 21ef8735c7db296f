"""The four quarters: whose turn comes next."""

from tactics.model import events
from tactics.model.figure import Figure
from tactics.model.ruleset import LAUMSPUR
from tactics.model.state import QUARTERS, HeldMove, Quarter, State
from tactics.rules.act_limits import why_no_unengaged_act
from tactics.rules.actions.gear import has_tools
from tactics.rules.actions.spells import castable, take_effect
from tactics.rules.board.contact import by_combat_skill
from tactics.rules.combat.duels import leads_first
from tactics.rules.combat.melee import melee_targets
from tactics.rules.combat.missile import shots
from tactics.rules.movement.doors import locks_at_hand
from tactics.rules.movement.engagement import settle
from tactics.rules.movement.walking import walk
from tactics.rules.transaction import Transaction
from tactics.rules.victory import count_rounds_held, is_sandbox, verdict, verdict_at_close


def has_turn(state: State, figure: Figure) -> bool:
    """Whether the figure has any legal act in the present quarter."""
    if not figure.fighting or not figure.alert:
        return False
    if state.quarter is Quarter.MOVEMENT:
        return True
    if figure.effort.ran or figure.effort.acted:
        return False
    if state.quarter is Quarter.COMBAT:
        return bool(melee_targets(state, figure))
    if why_no_unengaged_act(state, figure):
        return False
    if state.quarter is Quarter.MISSILE:
        return any(shots(state, figure))
    return bool(
        LAUMSPUR in figure.carries
        or castable(state, figure, "heal", "quicken")
        or (figure.armour and has_tools(state, figure))
        or locks_at_hand(state, figure)
    )


def order_of_play(state: State, quarter: Quarter) -> tuple[str, ...]:
    order = by_combat_skill(state, state.fighters())
    return leads_first(state, order) if quarter is Quarter.COMBAT else order


def _is_still(state: State) -> bool:
    """With nobody to take a turn and no round limit to reach, the rounds would spin for ever."""
    return is_sandbox(state) and not any(
        figure.ep > 0 and (figure.arrives > state.round or (figure.alert and not figure.arrives))
        for figure in state.figures.values()
    )


def begin_round(play: Transaction) -> None:
    play.emit(events.RoundBegan(play.state.round + 1))
    number = play.state.round
    changed = number == 1
    for figure in play.state.figures.values():
        if figure.aim and figure.aim.round + 1 < number:
            play.emit(events.AimEnded(figure.id, "lapsed"))
        if 0 < figure.arrives <= number and figure.ep > 0 and _is_free(play.state, figure):
            play.emit(events.Arrived(figure.id))
            changed = True
    if changed:
        settle(play)
    play.emit(events.QuarterBegan(Quarter.MOVEMENT, order_of_play(play.state, Quarter.MOVEMENT)))


def _is_free(state: State, figure: Figure) -> bool:
    return not state.taken(figure.square) and not state.board.at(figure.square).shut


def _release(play: Transaction) -> None:
    held = play.state.held
    assert held
    play.emit(events.Released())
    figure = play.state.figures[held.figure]
    if not isinstance(held, HeldMove):
        take_effect(play, held)
    elif figure.fighting:
        walk(play, figure, held.route)


def _next_turn(play: Transaction) -> bool:
    """Start the next turn in this quarter, if there is one."""
    state = play.state
    if state.turn:
        if has_turn(state, state.figures[state.turn]):
            return True
        play.emit(events.TurnEnded(state.turn))
    for waiting in state.queue:
        if has_turn(state, state.figures[waiting]):
            play.emit(events.TurnBegan(waiting))
            return True
    return False


def _turn_of_the_round(play: Transaction) -> None:
    if ending := verdict_at_close(play.state):
        play.emit(ending)
    else:
        begin_round(play)


def advance_to_prompt(play: Transaction) -> None:
    """Go on until a decision or a die is needed, or the battle is over."""
    while not (play.state.winner or play.state.rolling):
        state = play.state
        if state.held:
            if state.offers and state.figures[state.held.figure].fighting:
                return
            _release(play)
        elif ending := verdict(state):
            play.emit(ending)
        elif state.round_closed:
            _turn_of_the_round(play)
        elif _next_turn(play) or _is_still(state):
            return
        elif state.quarter is not Quarter.ACTION:
            quarter = QUARTERS[QUARTERS.index(state.quarter) + 1]
            play.emit(events.QuarterBegan(quarter, order_of_play(state, quarter)))
        else:
            count_rounds_held(play)
            _turn_of_the_round(play)
