"""The Play tab: the awaited figure's panel, or the strike being stepped through."""

from functools import partial

from pygame import FRect

from tactics.model.overrides import GoOn
from tactics.model.state import PERSON
from tactics.ui.gm.encounter.next_encounter import ask_next_encounter
from tactics.ui.gm.stepping.stepper_panel import draw_stepper
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.gm.tabs.tab import Tab, TabContext
from tactics.ui.gm.tabs.win_chances import WinChances
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.widgets import ButtonStyle, button, heading


class PlayTab(Tab):
    title = "Play"

    def __init__(self, context: TabContext) -> None:
        super().__init__(context)
        self._win_chances = WinChances()

    def update(self, seconds: float) -> bool:
        return self._win_chances.update(seconds, self.state)

    def close(self) -> None:
        self._win_chances.close()

    def draw(self, ui: Canvas, rect: FRect) -> None:
        self._draw_foot(ui, cut_bottom(rect, 26, 6))
        if stepper := self.context.stepping.stepper:
            self._draw_stepping(ui, rect, stepper)
        elif not self.state.figures:
            heading(ui, cut_top(rect, 34, 6), "An empty field")
            ui.paragraph("Add figures under Figures, and walls and cover under Ground.", rect, 16)
        elif self.context.controls.battle.round_waits and not self.context.screen.animator.busy:
            heading(ui, cut_top(rect, 34, 6), f"Round {self.state.round} is played")
            text = "Nobody has a turn left. Make any other rulings first: right-click a figure to hurt it or heal it."
            ui.paragraph(text, rect, 16)
            go_on = partial(self.give, GoOn())
            button(ui, cut_bottom(rect, 44), "End the round", go_on, style="primary", key="space", size=17)
        else:
            if self.context.screen.state.winner:
                ask = partial(ask_next_encounter, self.app, self.context.controls.battle)
                button(ui, cut_bottom(rect, 44, 8), "Next encounter…", ask, icon="map_marker_path", style="primary")
            self.context.turn.draw_side_panel(ui, rect)
            self.context.screen.bind_cursor_keys(ui)

    def _draw_foot(self, ui: Canvas, foot: FRect) -> None:
        state, controls = self.state, self.context.controls
        if not state.winner and any(state.player(side) != PERSON for side in state.sides):
            label, icon = ("Paused", "play") if controls.paused else ("Pause", "pause")
            style: ButtonStyle = "chosen" if controls.paused else "plain"
            tip = "Stop or start the computer (K)"
            button(ui, cut_right(foot, 92, 8), label, controls.toggle_pause, icon=icon, tip=tip, size=13, style=style)
        if len(state.sides) > 1 and not state.winner:
            self._win_chances.draw(ui, foot)

    def _draw_stepping(self, ui: Canvas, rect: FRect, stepper: StrikeStepper) -> None:
        stepping = self.context.stepping
        if not self.draw_awaited_die(ui, rect):
            row = cut_bottom(rect, 36, 8)
            onward, back = (partial(stepping.step, way, self.context.screen.animator) for way in (1, -1))
            label = "Go on" if stepper.line == stepper.last and not stepper.trial else "Next"
            button(ui, cut_right(row, row.width / 2, 6), label, onward, note="PgDn", style="primary")
            button(ui, row, "Back", back, note="PgUp")
        ui.key("escape", partial(stepping.show, None))
        draw_stepper(ui, rect, stepper, stepping.show)
