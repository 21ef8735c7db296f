"""Rulings on one figure that a trigger could also make: damage, healing, conditions, surrender and standing orders."""

from functools import partial
from typing import Any

from pygame import FRect

from tactics.battle import Battle
from tactics.model.condition import FLEEING, SURRENDERED
from tactics.model.figure import LARGEST_SCORE, Figure
from tactics.model.orders import Orders
from tactics.model.overrides import Perform
from tactics.model.state import State
from tactics.model.triggers import Action, ActionVerb
from tactics.rules.conditions import listed_conditions
from tactics.rules.sides import allies_of
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.gm.notes import ask_note, notes_in
from tactics.ui.gm.panel_layout import cells, remark
from tactics.ui.gm.something_else import SomethingElseDialog
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_left, cut_top
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button


def _orders_for(state: State, figure: Figure) -> dict[Orders | None, str]:
    orders: dict[Orders | None, str] = {None: "Attack", Orders("hold"): "Hold its square"}
    orders |= {Orders("guard", zone.id): f"Guard {zone.name}" for zone in state.zones}
    orders |= {Orders("patrol", path.id): f"Patrol {path.id.replace('_', ' ')}" for path in state.story.paths}
    orders |= {Orders("flee", zone.id): f"Flee to {zone.name}" for zone in state.zones}
    return orders | {Orders("follow", ally.id): f"Follow {ally.called}" for ally in allies_of(state, figure)}


class FigureRulings:
    def __init__(self, app: App, battle: Battle, give: Give) -> None:
        self._app, self._battle, self._give = app, battle, give
        self._amount = ""

    def _perform(self, verb: ActionVerb, figure: Figure, name: str = "", **more: Any) -> None:
        self._give(Perform(Action(verb, figure.id, name, **more)))

    def _type_amount(self, text: str) -> None:
        self._amount = "".join(letter for letter in text if letter in "0123456789")

    def _change_ep(self, verb: ActionVerb, figure: Figure) -> None:
        amount, self._amount = int(self._amount), ""
        self._perform(verb, figure, number=amount)

    def _surrender(self, figure: Figure) -> None:
        stops = [Perform(Action("cure", figure.id, FLEEING))] * bool(figure.condition(FLEEING))
        self._give(Perform(Action("inflict", figure.id, SURRENDERED)), *stops)

    def _ask_condition(self, state: State, figure: Figure) -> None:
        kinds = {key: capital(kind.name) for key, kind in state.ruleset.conditions.items() if not figure.condition(key)}
        self._app.push(ListDialog(self._app.window, "A condition", kinds, partial(self._perform, "inflict", figure)))

    def _ask_orders(self, state: State, figure: Figure) -> None:
        def give(orders: Orders | None) -> None:
            self._perform("order", figure, orders=orders)

        title = "When the computer plays it"
        self._app.push(ListDialog(self._app.window, title, _orders_for(state, figure), give, figure.orders))

    def draw(self, ui: Canvas, box: FRect, state: State, figure: Figure) -> None:
        app, grid = self._app, cells(box, 2)
        if figure.fighting:
            self._draw_ep(ui, cut_top(box, 32, 4), figure)
            improvise = partial(app.push, SomethingElseDialog(app, state, figure, self._give))
            button(ui, next(grid), "Something else…", improvise, icon="creation", size=14)
            if figure.captive:
                button(ui, next(grid), "Set free", partial(self._perform, "release", figure), icon="key", size=14)
            else:
                surrender = None if figure.surrendered else partial(self._surrender, figure)
                button(ui, next(grid), "Surrender", surrender, icon="flag_outline", size=14)
        if figure.ep:
            button(ui, next(grid), "A condition…", partial(self._ask_condition, state, figure), icon="bandage", size=14)
            told = f"Orders: {figure.orders.kind if figure.orders else 'attack'}"
            button(ui, next(grid), told, partial(self._ask_orders, state, figure), icon="robot", size=14, name="orders")
        button(ui, next(grid), "A private note…", partial(ask_note, app, self._give, figure), icon="note", size=14)
        for condition in listed_conditions(figure):
            cure, name = partial(self._perform, "cure", figure, condition.id), capital(condition.name)
            button(ui, next(grid), name, cure, icon="close", style="chosen", size=14, tip="End this condition")
        for note in notes_in(self._battle):
            if note.figure == figure.id:
                remark(ui, box, f"Note: {note.text}")

    def _draw_ep(self, ui: Canvas, row: FRect, figure: Figure) -> None:
        hurt, heal = (
            partial(self._change_ep, verb, figure) if int(self._amount or 0) else None for verb in ("hurt", "heal")
        )
        field, digits = cut_left(row, row.width / 2 - 2, 4), len(str(LARGEST_SCORE))
        text_field(
            ui, field, "amount", self._amount, self._type_amount, hint="EP to take or give", submit=hurt, most=digits
        )
        left, right = columns(row, 2, 4)
        button(ui, left, "Hurt", hurt, size=14, tip="Type the amount first. Armour is no help")
        button(ui, right, "Heal", heal, size=14, tip="Type the amount first")
