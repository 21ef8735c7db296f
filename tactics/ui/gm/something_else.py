"""The dialog for any other action: a description, a shove, an overturned table or a free roll."""

from functools import partial

from pygame import FRect

from tactics.grid.geometry import Square, label
from tactics.model.figure import Figure
from tactics.model.overrides import Improvise, Stunt
from tactics.model.state import State
from tactics.rules.checks import chance_to_pass
from tactics.rules.engine import refusal
from tactics.rules.gm.improvising import stunt_squares
from tactics.rules.sides import are_foes
from tactics.ui.app import App
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.toolkit.blocks import caption, prose
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, ListDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button, choice

_KINDS = {"act": "Describe it", "shove": "Shove", "overturn": "Overturn a table", "free": "Free roll"}
_ABOUT = {
    "act": "It spends the act. Afterwards, right-click a figure to hurt it, heal it or give it a condition.",
    "shove": "It spends the act. The other goes back a square, over any drop there, or with no room falls prone.",
    "overturn": "It spends the act. The table then gives the cover of a low wall, and whoever stood on it falls prone.",
    "free": "It spends nothing, and changes nothing.",
}
_USUAL_NEED = 5


class SomethingElseDialog(Dialog):
    def __init__(self, app: App, state: State, figure: Figure, give: Give) -> None:
        super().__init__(app.window, "Something else")
        self._app, self._state, self._give = app, state, give
        self.figure, self.kind, self.words = figure, "act", ""
        self.needed: int | None = None
        self.square: Square | None = None

    @property
    def _stunt(self) -> Stunt | None:
        return "shove" if self.kind == "shove" else "overturn" if self.kind == "overturn" else None

    def _squares(self) -> dict[Square | None, str]:
        """What the stunt could be done to, enemies first."""
        state, stunt = self._state, self._stunt
        found = stunt_squares(state, self.figure, stunt) if stunt else []
        if stunt != "shove":
            return {square: f"At {label(square)}" for square in found}
        others = (state.figures[state.occupants[square]] for square in found)
        return {f.square: f.name for f in sorted(others, key=lambda f: not are_foes(state.options, self.figure, f))}

    def _choose_kind(self, kind: str) -> None:
        self.kind, self.needed = kind, {"shove": _USUAL_NEED, "free": 0}.get(kind)
        self.square = next(iter(self._squares()), None)

    def _choose_figure(self, figure: str) -> None:
        self.figure = self._state.figures[figure]
        self.square = next(iter(self._squares()), None)

    def _ask_figure(self) -> None:
        names = {figure.id: figure.name for figure in self._state.fighters()}
        self._app.push(ListDialog(self.window, "Who?", names, self._choose_figure, self.figure.id))

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 720, 424)
        yes, no = columns(cut_bottom(body, 42, 8), 2, 10)
        choice(ui, cut_top(body, 34, 10), _KINDS, self.kind, self._choose_kind)
        row = cut_top(body, 40, 10)
        button(ui, cut_left(row, 190, 8), self.figure.name, self._ask_figure, icon="account", name="who")
        hint = "swings from the chandelier" if self.kind == "act" else "Words for the audience, if you like"
        ui.focused = self.window.focused = self.window.focused or "words"
        text_field(ui, row, "words", self.words, partial(setattr, self, "words"), hint=hint, most=200)
        self._draw_die(ui, body)
        if squares := self._squares():
            choice(ui, cut_top(body, 32, 10), squares, self.square, partial(setattr, self, "square"))
        command = Improvise(
            self.figure.id, self.words.strip(), self.needed, self.kind != "free", self._stunt, self.square
        )
        prose(ui, body, _ABOUT[self.kind], 14, dim=True, gap=4)
        if reason := refusal(self._state, command):
            ui.paragraph(f"{reason}.", body, 15, ui.theme.bad)
        act = None if reason else partial(self.answer, partial(self._give, command))
        button(ui, yes, "Do it" if self.needed is None else "Call for the die", act, style="primary", key="return")
        button(ui, no, "Cancel", self.window.pop, key="escape")

    def _draw_die(self, ui: Canvas, body: FRect) -> None:
        chance = f": {chance_to_pass(self.needed):.0%}" if self.needed else ""
        caption(ui, body, f"The die must show this or more{chance}")
        row, choose = cut_top(body, 32, 10), partial(setattr, self, "needed")
        plain: dict[int | None, str] = {0: "Just roll"} if self.kind == "free" else {None: "No die"}
        choice(ui, cut_left(row, 110, 4), plain, self.needed, choose)
        needs: dict[int | None, str] = {need: str(need) for need in range(1, 10)}
        choice(ui, row, needs, self.needed, choose)
