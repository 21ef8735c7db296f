"""EP that traits give back as a round closes."""

from tactics.rules.actions.spells import heal
from tactics.rules.board.contact import engaged_with
from tactics.rules.powers import traits_of
from tactics.rules.transaction import Transaction


def regain_ep(tx: Transaction) -> None:
    state = tx.state
    for figure in state.figures.values():
        if (figure.traits or state.options.powers) and figure.fighting and figure.ep < figure.max_ep:
            for trait in traits_of(state, figure):
                if trait.regain and not engaged_with(state, figure):
                    heal(tx, tx.state.figures[figure.id], trait.id, trait.regain)
