"""The input mode for typing in a real die."""

from functools import partial

from pygame import FRect

from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.state import LOCK, NERVE, Check, PendingStrike, State
from tactics.rules.actions.locks import roll_needed
from tactics.rules.gm.improvising import ACTION, FREE_ROLL
from tactics.story.language.grammar import capital
from tactics.ui.battle.modes.input_mode import Give, InputMode
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top
from tactics.ui.toolkit.widgets import button, heading

DIE_BUTTONS_HEIGHT = 72


class RollMode(InputMode):
    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        draw_die_buttons(
            ui, cut_bottom(rect, DIE_BUTTONS_HEIGHT), f"Roll a die for {roller(self.state, self.figure)}", self.give
        )
        if isinstance(check := self.state.rolling, Check):
            usual = capital(check.purpose), f"It succeeds at {check.needed} or more."
            title, text = {
                LOCK: ("Picking a lock", f"It opens at {roll_needed(self.state, self.figure, check.needed)} or more."),
                NERVE: ("A roll for nerve", f"{self.figure.subject} breaks on a roll over {check.needed - 1}."),
                ACTION: ("Something else", usual[1]),
                FREE_ROLL: ("A free roll", usual[1] * bool(check.needed)),
            }.get(check.purpose, usual)
            heading(ui, cut_top(rect, 34, 6), title)
            ui.paragraph(text, rect, 17)


def roller(state: State, figure: Figure) -> str:
    """Whom the awaited die is for. A trap's target rolls for the trap too."""
    rolling = state.rolling
    is_trap = isinstance(rolling, PendingStrike) and rolling.strike.trap and rolling.landed is None
    return "the trap" if is_trap else figure.called


def draw_die_buttons(ui: Canvas, rect: FRect, title: str, give: Give) -> None:
    ui.text(title, cut_top(rect, 26, 4).midleft, 15, ui.theme.gold, "bold", room=rect.width)
    for face, cell in enumerate(columns(rect, 10, 4)):
        button(ui, cell, str(face), partial(give, c.Die(face)), style="primary", size=17, name=f"face {face}")
        ui.key(str(face), partial(give, c.Die(face)))
