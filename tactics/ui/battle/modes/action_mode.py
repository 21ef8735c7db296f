"""A person's other decisions: an act in the Action Quarter, Countermagic, and a real die."""

from functools import partial

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model import commands as c
from tactics.model.state import Check, PausedSpell
from tactics.rules.actions.spells import castable
from tactics.rules.combat.odds import odds
from tactics.rules.legal_commands import does_anything, legal_commands
from tactics.ui.battle.modes.input_mode import Give, InputMode, describe_order
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import ButtonStyle, button, heading, key_name, panel


class ActionMode(InputMode):
    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        heading(ui, cut_top(rect, 34, 6), "One other act")
        draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 8)), self.state, self.figure)
        button(ui, cut_bottom(rect, 44, 8), "Pass", self.done, key="space", size=17, name="done")
        orders = [order for order in legal_commands(self.state)[:-1] if does_anything(self.state, order)]
        with scrolling(ui, rect, "acts") as content:
            for number, order in enumerate(orders, 1):
                (label, icon, note), act = describe_order(self.state, order), partial(self.give, order)
                # A lock costs nothing to try; a potion or WP should not go on one press of Enter too many.
                free = number == 1 and isinstance(order, c.PickLock | c.Repair)
                key = "return" if free else str(number) if number < 10 else ""
                ui.key(str(number), act)
                style: ButtonStyle = "primary" if free else "plain"
                tip = key and f"Key: {key_name(key)}"
                button(
                    ui,
                    cut_top(content, 42, 6),
                    label,
                    act,
                    icon=icon,
                    note=note,
                    key=key,
                    left=True,
                    tip=tip,
                    style=style,
                )


class CounterMode(InputMode):
    def draw_underfoot(self, ui: Canvas, camera: Camera, pointed: Square | None) -> None:
        held, figures = self.state.paused, self.state.figures
        assert isinstance(held, PausedSpell)
        marks.brackets(ui, camera, figures[held.figure].square, marks.RED)
        marks.shot(ui, camera, figures[held.figure].square, figures[held.target].square, marks.RED)

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        state, held = self.state, self.state.paused
        assert isinstance(held, PausedSpell)
        counter = castable(state, self.figure, "counter")[0]
        heading(ui, cut_top(rect, 34, 6), counter.name)
        draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 14)), state, self.figure)
        target = "" if held.target == held.figure else f" on {state.figures[held.target].called}"
        casting = f"{state.figures[held.figure].subject} is casting {state.ruleset.spells[held.spell].name}{target}."
        if held.strike:
            mean, fell = odds(held.strike).mean[held.aim], odds(held.strike).fell[held.aim]
            casting += f" It does {mean:.1f} damage on average, and fells {fell:.0%} of the time."
        ui.paragraph(f"{casting}\n\n{self.figure.subject} can make it fail, for {counter.wp} WP.", rect, 17)
        actions = cut_bottom(rect, 44)
        button(ui, cut_right(actions, 124, 8), "Let it", self.done, key="space", name="done")
        stop = partial(self.give, c.Counter(self.figure.id))
        button(ui, actions, "Counter it", stop, style="primary", key="return", size=17, name="counter")


class RollMode(InputMode):
    """The ten faces, under whatever the roll is for."""

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        draw_faces(ui, cut_bottom(rect, FACES), f"Roll a die for {self.figure.called}", self._give)
        if isinstance(lock := self.state.rolling, Check):
            heading(ui, cut_top(rect, 34, 6), "Picking a lock")
            ui.paragraph(f"It opens at {lock.needed} or more.", rect, 17)


FACES = 72


def draw_faces(ui: Canvas, rect: FRect, title: str, give: Give) -> None:
    ui.text(title, cut_top(rect, 26, 4).midleft, 15, ui.theme.gold, "bold", room=rect.width)
    for face, cell in enumerate(columns(rect, 10, 4)):
        button(ui, cell, str(face), partial(give, c.Die(face)), style="primary", size=17, name=f"face {face}")
        ui.key(str(face), partial(give, c.Die(face)))
