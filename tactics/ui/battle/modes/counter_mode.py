"""The input mode for countering a spell, or letting it through."""

from functools import partial

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model import commands as c
from tactics.model.state import PausedSpell
from tactics.rules.actions.spells import castable
from tactics.rules.combat.odds import odds
from tactics.ui.battle.modes.input_mode import InputMode
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.widgets import button, heading, panel


class CounterMode(InputMode):
    def draw_under_figures(self, ui: Canvas, camera: Camera, pointed: Square | None) -> None:
        spell, figures = self.state.paused, self.state.figures
        assert isinstance(spell, PausedSpell)
        marks.brackets(ui, camera, figures[spell.figure].square, marks.RED)
        marks.shot(ui, camera, figures[spell.figure].square, figures[spell.target].square, marks.RED)

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        state, spell = self.state, self.state.paused
        assert isinstance(spell, PausedSpell)
        counter = castable(state, self.figure, "counter")[0]
        heading(ui, cut_top(rect, 34, 6), counter.name)
        draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 14)), state, self.figure)
        target = "" if spell.target == spell.figure else f" on {state.figures[spell.target].called}"
        casting = f"{state.figures[spell.figure].subject} is casting {state.ruleset.spells[spell.spell].name}{target}."
        if spell.strike:
            mean, fell = odds(spell.strike).mean[spell.aim], odds(spell.strike).fell[spell.aim]
            casting += f" It does {mean:.1f} damage on average, and fells {fell:.0%} of the time."
        ui.paragraph(f"{casting}\n\n{self.figure.subject} can make it fail, for {counter.wp} WP.", rect, 17)
        actions = cut_bottom(rect, 44)
        button(ui, cut_right(actions, 124, 8), "Let it", self.end_turn, key="space", name="done")
        stop = partial(self.give, c.Counter(self.figure.id))
        button(ui, actions, "Counter it", stop, style="primary", key="return", size=17, name="counter")
