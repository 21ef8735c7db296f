"""The option `morale`: who rolls for nerve as a round closes, and what comes of it."""

from tactics.model import events
from tactics.model.condition import FLEEING
from tactics.model.figure import Figure, Rank
from tactics.model.state import NERVE, Check, State
from tactics.rules.board.contact import by_combat_skill
from tactics.rules.checks import DIE_FACES
from tactics.rules.conditions import inflict
from tactics.rules.movement.flight import is_cornered, surrender
from tactics.rules.powers import traits_of
from tactics.rules.sides import figures_of, is_standing
from tactics.rules.transaction import Transaction


def nerve_of(state: State, figure: Figure) -> int:
    """It breaks on a roll over this. A nerve of the figure's own stands in for the usual one and every trait's."""
    if figure.nerve is not None:
        return figure.nerve
    nerve = state.ruleset.numbers.nerve + sum(trait.nerve for trait in traits_of(state, figure))
    return max(DIE_FACES[0], min(DIE_FACES[-1], nerve))


def can_break(state: State, figure: Figure) -> bool:
    """One that an objective names stays, since the battle could not otherwise be won or lost by it."""
    named = figure.rank is not Rank.UNNAMED or any(objective.figure == figure.id for objective in state.objectives)
    return state.options.morale and not named and is_standing(figure)


def is_down_to_half(state: State, side: str) -> bool:
    """Captives, and groups that have not been called, are not counted either way."""
    figures = [figure for figure in figures_of(state, side) if not (figure.captive or figure.waiting)]
    return 2 * sum(map(is_standing, figures)) <= len(figures)


def note_losses(tx: Transaction, falls: list[events.Fell]) -> None:
    for fall in falls if tx.state.options.morale else ():
        if (side := tx.state.figures[fall.figure].side) not in tx.state.losses:
            tx.emit(events.LossSuffered(side))


def _must_roll(state: State, figure: Figure | None) -> bool:
    return bool(figure and figure.fighting and figure.alert and can_break(state, figure))


def count_losses(tx: Transaction) -> None:
    """At the close of a round in which figures fell."""
    state = tx.state
    shaken = [side for side in state.losses if is_down_to_half(state, side)]
    rollers = [figure for figure in state.fighters() if figure.side in shaken and _must_roll(state, figure)]
    tx.emit(events.NerveDue(by_combat_skill(state, rollers)))


def call_for_nerve(tx: Transaction) -> None:
    """The next of the rolls that are due."""
    state = tx.state
    figure = state.figures.get(state.nerve_due[0])
    tx.emit(events.NerveDue(state.nerve_due[1:]))
    if figure and _must_roll(state, figure):
        tx.emit(events.CheckCalled(Check(figure.id, NERVE, nerve_of(state, figure) + 1)))


def lose_nerve(tx: Transaction, rolls: list[events.CheckRolled]) -> None:
    for roll in rolls:
        if roll.check.purpose == NERVE and roll.passed:
            figure = tx.state.figures[roll.check.figure]
            if is_cornered(tx.state, figure):
                surrender(tx, figure)
            else:
                inflict(tx, figure.id, FLEEING)
