"""Giving a lesson: a captioned battle, one step to a click."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import FRect

from tactics.battle import Battle
from tactics.story.narration.narrator import Narrator
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.battle.control.viewers import audience_side
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.destinations import ToGameMaster
from tactics.ui.gm.audience.aim_chart import AimChart, draw_aim_chart
from tactics.ui.gm.key_help import GameMasterHelp
from tactics.ui.gm.panel_layout import remark, section
from tactics.ui.gm.presenter import PRESENTER_BAR_HEIGHT, STEPPING_KEYS, Presenter
from tactics.ui.gm.stepping.journal_strikes import stepper_from
from tactics.ui.gm.stepping.stepper_panel import draw_stepper
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.gm.tabs.display_panel import draw_display_panel
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, choice, heading, panel, slider

_NAMES_AN_AIM = re.compile(r"\baims\b[^.]*\bat the\b", re.IGNORECASE)
_SPEAKS_OF_BODY = re.compile(rf"\blocations?\b|\bthe body\b|\bten aims\b|{_NAMES_AN_AIM.pattern}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class LessonStep:
    cursor: int  # the journal entry that the board shows
    text: str
    stepper: StrikeStepper | None = None
    caption: bool = False


def lesson_steps(battle: Battle) -> list[LessonStep]:
    """One step for each entry that has a line in the log, and one for each line of each strike."""
    narrator, steps, index = Narrator(battle), [], 1
    while index <= battle.cursor:
        if stepper := stepper_from(battle, index, battle.cursor):
            steppers = [replace(stepper, line=line) for line in range(stepper.last + 1)]
            steps += [LessonStep(each.board_index, each.steps_so_far[-1].text, each) for each in steppers]
            index = stepper.after or battle.cursor
        if lines := [line for line in narrator.entry_lines(index) if line and line.kind not in ("round", "quarter")]:
            steps.append(LessonStep(index, lines[0].text, caption=lines[0].kind == "caption"))
        index += 1
    return steps if steps and steps[0].caption else [LessonStep(0, battle.scenario.briefing), *steps]


class LessonScreen(BattleScreen):
    frames_the_fight = False
    board_top_margin = PRESENTER_BAR_HEIGHT

    def __init__(self, app: App, battle: Battle, title: str = "") -> None:
        self.battle = battle = battle.copy_to_present()
        self.title = title or battle.scenario.title or "Lesson"
        self.steps = lesson_steps(battle)
        # Whatever comes before the first caption only sets the scene.
        self.position = next((index for index, step in enumerate(self.steps) if step.caption), 0)
        battle.go_to(self.steps[self.position].cursor)
        super().__init__(app, SideFeed(battle, None, app.settings), audible=False)
        self.stepper: StrikeStepper | None = None
        self.presenter = Presenter(self, battle, self.title, lambda: self.stepper, keeps_secrets=False)
        self.presenter.audience.keeps_last_strike = True
        self.presenter.audience.aim_chart = self._aim_chart()
        self._tab = "Lesson"

    def opened(self) -> None:
        self.presenter.opened()

    def close(self) -> None:
        self.presenter.close()

    def step(self, way: int) -> None:
        """The clicker: 1 is forward and -1 back."""
        if self.stepper and self.stepper.trial:
            self.stepper = self.stepper.step(way)
        else:
            self.go_to(self.position + way)

    def go_to(self, position: int) -> None:
        position = max(0, min(position, len(self.steps) - 1))
        onward, self.position, step = position == self.position + 1, position, self.steps[position]
        self.animator.skip()
        self.battle.go_to(step.cursor)
        self.stepper, self.presenter.audience.aim_chart = step.stepper, self._aim_chart()
        if not onward:
            self.animator.jump()
        elif step.stepper and step.cursor == step.stepper.after:
            self.animator.skip_to_impact()

    def _aim_chart(self) -> AimChart | None:
        """For a caption that speaks of the body: the target of the next strike, or else of the last."""
        step = self.steps[self.position]
        if not (step.caption and _SPEAKS_OF_BODY.search(step.text)):
            return None
        known = self.battle.view(audience_side(self.battle), step.cursor).state
        for other in (*self.steps[self.position :], *reversed(self.steps[: self.position])):
            if other.stepper and other.stepper.real.strike.target in known.figures:
                real, named = other.stepper.real, _NAMES_AN_AIM.search(step.text) and other.cursor > step.cursor
                return AimChart(known, real.strike, real.aim if named else None)
        return None

    def _play_on(self) -> None:
        self.app.go(ToGameMaster(self.battle.copy_to_present()))

    def update(self, seconds: float) -> bool:
        self.board.camera.locked = self.presenter.shares_camera
        return super().update(seconds)

    def handle(self, event: pygame.Event) -> bool:
        return self.presenter.handle(event) or super().handle(event)

    def show_help(self) -> None:
        self.app.push(GameMasterHelp(self.app, self.show_rules))

    def toolbar_buttons(self) -> Iterator[ToolButton | None]:
        # Not Esc, which a clicker sends to end a slide show.
        yield ToolButton("arrow_left", "Leave the lesson", self.app.pop, "ctrl+w")
        yield None
        yield from super().toolbar_buttons()

    def draw(self, ui: Canvas) -> None:
        buttons = list(self.presenter.bar_buttons())
        if not self.presenter.presenting:
            super().draw(ui)
            ui.key(
                "escape", partial(self.app.notify, "To leave the lesson, press Ctrl+W or the arrow at the top left.")
            )
        self.presenter.draw(ui, buttons, self._draw_controls)
        self.presenter.bind_keys(ui, buttons, self.step)
        for key, way in STEPPING_KEYS.items():
            ui.key(key, partial(self.step, way))

    def _draw_controls(self, ui: Canvas, rect: FRect) -> None:
        tabs = {name: name for name in ("Lesson", "Screen")}
        choice(ui, cut_top(rect, 32, 8), tabs, self._tab, partial(setattr, self, "_tab"))
        last, foot = len(self.steps) - 1, cut_bottom(rect, 76, 8)
        row = cut_top(foot, 26, 6)
        ui.text(f"{self.position + 1} of {last + 1}", cut_left(row, 76).midleft, 14, ui.theme.dim, room=76)
        slider(
            ui,
            row,
            "progress",
            self.position / max(1, last),
            lambda share: self.go_to(round(share * last)),
            1 / max(1, last),
        )
        back, on = columns(foot, 2, 6)
        button(ui, back, "Back", partial(self.step, -1) if self.position else None, note="PgUp", size=16)
        if self.position < last:
            button(ui, on, "Next", partial(self.step, 1), note="PgDn", style="primary", size=16)
        else:
            button(ui, on, "Finish", self.app.pop, key="return", style="primary", size=16)
        if self._tab == "Screen":
            with scrolling(ui, rect, "screen") as content:
                draw_display_panel(ui, content, self.app, self.presenter.audience.board.camera)
        elif self.stepper:
            draw_stepper(ui, rect, self.stepper, partial(setattr, self, "stepper"))
        else:
            self._draw_notes(ui, rect)

    def _draw_notes(self, ui: Canvas, rect: FRect) -> None:
        step = self.steps[self.position]
        heading(ui, cut_top(rect, 32, 6), self.title, 20)
        tip = "Leave the script, and run the battle yourself"
        button(ui, cut_bottom(rect, 32, 8), "Play on from here", self._play_on, icon="sword_cross", tip=tip)
        with scrolling(ui, rect, "notes") as content:
            if step.text:
                body = panel(ui, cut_top(content, ui.height_of(step.text, content.width - 24, 19) + 22, 8))
                ui.paragraph(step.text, body, 19, ui.theme.gold if step.caption else ui.theme.text)
            if chart := self.presenter.audience.aim_chart:
                draw_aim_chart(ui, cut_top(content, 290, 8), chart, 15)
            if following := self.steps[self.position + 1 : self.position + 2]:
                section(ui, content, "Coming next")
                remark(ui, content, following[0].text)
