"""Giving a lesson: a captioned battle, one step to a click."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from tactics.battle import Battle
from tactics.story.narration.narrator import Narrator
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import SIDE_WIDTH
from tactics.ui.battle.replay_screen import copy_of
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.gm.audience.audience_view import hurry_to_the_blow
from tactics.ui.gm.key_help import table_help
from tactics.ui.gm.panel_layout import remark, section
from tactics.ui.gm.presenter import MORE_CLICKER, Desk
from tactics.ui.gm.stepping.stepper_panel import draw_stepper
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper, stepper_from
from tactics.ui.gm.tabs.display_panel import draw_display_panel
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, choice, heading, panel, slider


@dataclass(frozen=True, slots=True)
class LessonStep:
    cursor: int
    text: str
    walk: StrikeStepper | None = None
    caption: bool = False


def lesson_steps(battle: Battle) -> list[LessonStep]:
    """Each thing that is told, and each line of each strike."""
    chronicle, stops, index = Narrator(battle), [], 1
    while index <= battle.cursor:
        if walk := stepper_from(battle, index, battle.cursor):
            walks = [replace(walk, line=line) for line in range(walk.last + 1)]
            stops += [LessonStep(each.cursor, each.told[-1].text, each) for each in walks]
            index = walk.after or battle.cursor
        if lines := [line for line in chronicle.entry_lines(index) if line and line.kind not in ("round", "quarter")]:
            stops.append(LessonStep(index, lines[0].text, caption=lines[0].kind == "caption"))
        index += 1
    return stops if stops and stops[0].caption else [LessonStep(0, battle.scenario.briefing), *stops]


class LessonScreen(Desk):
    def __init__(self, app: App, battle: Battle, title: str = "") -> None:
        battle = copy_of(battle, battle.cursor + 1)
        self.title = title or battle.scenario.title or "Lesson"
        self.stops = lesson_steps(battle)
        # Whatever comes before the first caption only sets the scene.
        self.at = next((index for index, stop in enumerate(self.stops) if stop.caption), 0)
        battle.go_to(self.stops[self.at].cursor)
        super().__init__(app, battle, None)
        self.seat_audience()
        self.audience.title = self.title
        self.tab = "Lesson"

    def step(self, way: int) -> None:
        if self.walk and self.walk.trial:
            self.walk = self.walk.step(way)
        else:
            self.go(self.at + way)

    def go(self, at: int) -> None:
        at = max(0, min(at, len(self.stops) - 1))
        onward, self.at, stop = at == self.at + 1, at, self.stops[at]
        self.stage.skip()
        self.battle.go_to(stop.cursor)
        self.walk = stop.walk
        if not onward:
            self.stage.jump()
        elif stop.walk and stop.cursor == stop.walk.after:
            hurry_to_the_blow(self.stage)

    def _take_over(self) -> None:
        from tactics.ui.opening import run_table

        run_table(self.app, copy_of(self.battle, self.battle.cursor + 1))

    def tools(self) -> Iterator[ToolButton | None]:
        yield ToolButton("arrow_left", "Leave the lesson", self.app.pop, "escape")
        yield None
        yield from table_help(self.app, super().tools())

    def bind_keys(self, ui: Canvas) -> None:
        super().bind_keys(ui)
        for key, way in MORE_CLICKER.items():
            ui.key(key, partial(self.step, way))

    def draw_controls(self, ui: Canvas, rect: FRect) -> None:
        ui.hotspot("controls", cut_right(ui.rect, SIDE_WIDTH))
        tabs = {name: name for name in ("Lesson", "Screen")}
        choice(ui, cut_top(rect, 32, 8), tabs, self.tab, partial(setattr, self, "tab"))
        last, foot = len(self.stops) - 1, cut_bottom(rect, 76, 8)
        row = cut_top(foot, 26, 6)
        ui.text(f"{self.at + 1} of {last + 1}", cut_left(row, 76).midleft, 14, ui.theme.dim, room=76)
        slider(
            ui, row, "progress", self.at / max(1, last), lambda share: self.go(round(share * last)), 1 / max(1, last)
        )
        back, on = columns(foot, 2, 6)
        button(ui, back, "Back", partial(self.step, -1) if self.at else None, note="PgUp", size=16)
        if self.at < last:
            button(ui, on, "Next", partial(self.step, 1), note="PgDn", style="primary", size=16)
        else:
            button(ui, on, "Finish", self.app.pop, key="return", style="primary", size=16)
        if self.tab == "Screen":
            with scrolling(ui, rect, "screen") as content:
                draw_display_panel(ui, content, self.app, self.audience.board.camera)
        elif self.walk:
            draw_stepper(ui, rect, self.walk, partial(setattr, self, "walk"))
        else:
            self._draw_notes(ui, rect)

    def _draw_notes(self, ui: Canvas, rect: FRect) -> None:
        stop = self.stops[self.at]
        heading(ui, cut_top(rect, 32, 6), self.title, 20)
        tip = "Leave the script, and run the battle yourself"
        button(ui, cut_bottom(rect, 32, 8), "Play on from here", self._take_over, icon="sword_cross", tip=tip)
        with scrolling(ui, rect, "notes") as content:
            if stop.text:
                body = panel(ui, cut_top(content, ui.height_of(stop.text, content.width - 24, 19) + 22, 8))
                ui.paragraph(stop.text, body, 19, ui.theme.gold if stop.caption else ui.theme.text)
            if following := self.stops[self.at + 1 : self.at + 2]:
                section(ui, content, "Coming next")
                remark(ui, content, following[0].text)
