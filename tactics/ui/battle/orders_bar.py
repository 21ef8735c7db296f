"""The player's controls for orders: the list to choose from, and a button for each figure that has them."""

from collections.abc import Collection
from functools import partial

from pygame import FRect

from tactics.model.figure import Figure
from tactics.model.orders import Orders
from tactics.model.state import State
from tactics.story.sides_text import orders_text
from tactics.ui.app import App
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.battle.own_orders import figures_under_orders, order_commands, orders_on_offer
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.widgets import button

_MOST_BUTTONS = 5


def ask_for_orders(app: App, give: Give, state: State, figure: Figure, others: Collection[str]) -> None:
    def chosen(orders: Orders) -> None:
        give(*order_commands([*sorted(others), figure.id], orders))

    title = f"Orders for {len(others) + 1} together" if others else f"Orders for {figure.called}"
    app.push(ListDialog(app.window, title, orders_on_offer(state, figure, others), chosen))


def draw_orders_bar(ui: Canvas, board: FRect, give: Give, state: State) -> None:
    """The buttons work whoever's turn it is, or a side that was all under orders could never be taken back."""
    figures = [] if state.winner else figures_under_orders(state)
    if not figures:
        return
    rows = [(f"{each.name}: {orders_text(state, each.orders)}", [each.id]) for each in figures if each.orders]
    if len(rows) > 1:
        rows[_MOST_BUTTONS:] = [(f"Take back all {len(figures)}", [each.id for each in figures])]
    for row, (label, whom) in enumerate(rows):
        box = FRect(board.left + 8, board.top + 8 + 32 * row, min(300, ui.measure(label, 13, "bold") + 48), 28)
        take_back = partial(give, *order_commands(whom, None))
        tip = "Take back from the computer"
        button(ui, box, label, take_back, icon="close", tip=tip, size=13, left=True, name=f"take back {row}")
    ui.key("shift+o", partial(give, *order_commands([each.id for each in figures], None)))
