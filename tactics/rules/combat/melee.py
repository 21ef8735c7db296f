"""The Combat Quarter, and parting blows."""

from tactics.model.commands import Attack
from tactics.model.events import OfferClosed
from tactics.model.figure import Figure
from tactics.model.state import HeldMove, State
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


def attack(play: Transaction, figure: Figure, command: Attack) -> None:
    state = play.state
    target = play.enemy(figure, command.target)
    parting = isinstance(state.held, HeldMove) and figure.id in state.offers
    if parting and state.held and target.id != state.held.figure:
        play.object(f"A parting blow is only for {state.figures[state.held.figure].called}, who is evading")
    play.object(why_not_attack(state, figure, target))
    if parting:
        play.emit(OfferClosed(figure.id, taken=True))
    spend_act_on(play, figure, target)
    begin_duel(play, figure, target)
    declare(play, melee_strike(state, figure, target), command.aim, command.words, parting)
