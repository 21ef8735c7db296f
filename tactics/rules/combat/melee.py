"""The Combat Quarter, and parting blows."""

from tactics.model.commands import Attack
from tactics.model.events import ReactionClosed
from tactics.model.figure import Figure
from tactics.model.state import PausedMove, State
from tactics.rules.act_limits import why_no_act
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.combat.duels import begin_duel, only_defends
from tactics.rules.combat.resolve import declare, spend_act_on
from tactics.rules.combat.strikes import melee_strike
from tactics.rules.transaction import Transaction


def why_not_attack(state: State, figure: Figure, target: Figure) -> str | None:
    if not in_contact(state, figure.square, target.square):
        return f"{figure.subject} is not in contact with {target.called}"
    if only_defends(state, figure, target):
        return f"{figure.subject} holds the enemy role this round, and only defends against {target.called}"
    return why_no_act(figure)


def melee_targets(state: State, figure: Figure) -> list[Figure]:
    return [enemy for enemy in engaged_with(state, figure) if why_not_attack(state, figure, enemy) is None]


def attack(tx: Transaction, figure: Figure, command: Attack) -> None:
    state = tx.state
    target = tx.enemy(figure, command.target)
    parting = isinstance(state.paused, PausedMove) and figure.id in state.reactors
    if parting and state.paused and target.id != state.paused.figure:
        tx.refuse_unless_waived(
            f"A parting blow is only for {state.figures[state.paused.figure].called}, who is evading"
        )
    tx.refuse_unless_waived(why_not_attack(state, figure, target))
    if parting:
        tx.emit(ReactionClosed(figure.id, taken=True))
    spend_act_on(tx, figure, target)
    begin_duel(tx, figure, target)
    declare(tx, melee_strike(state, figure, target), command.aim, command.words, parting)
