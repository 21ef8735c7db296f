"""Watching a battle again, with a scrubber."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tactics.story.objective_text import headline
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.control.replay_controls import ReplayControls
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header, draw_facts, facts
from tactics.ui.panels.strike_panel import draw_strike_panel
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top
from tactics.ui.toolkit.widgets import button, heading, panel, slider

_READING_SPEED = 22  # characters a second, for a caption


class ReplayScreen(BattleScreen):
    def __init__(self, app: App, controls: ReplayControls) -> None:
        super().__init__(app, controls.feed)
        self.controls = controls
        self.playing = True
        self._pause = 0.8  # seconds until the next entry
        self._scrubber_rect = FRect()

    def update(self, seconds: float) -> bool:
        feed, changed = self.feed, super().update(seconds)
        if self.playing and not self.animator.busy and len(self.animator.speeches) <= 1:
            self._pause -= seconds
            if self._pause <= 0:
                self.playing = feed.cursor < self.controls.last
                self.controls.go_to(feed.cursor + 1)
                captions = [line.text for line in feed.entry_lines(feed.cursor) if line.kind == "caption"]
                self._pause = sum(1 + len(text) / _READING_SPEED for text in captions)
                return True
        return changed

    def _seek(self, index: int, play: bool = False) -> None:
        def show(_: None) -> None:
            self.controls.go_to(index)
            self.animator.jump()
            if not index:
                self.animator.hear_opening()
            self.playing, self._pause = play, 0.0

        self.playing = False
        self.app.run_job("Finding that moment", partial(self.feed.prepare, index), show)

    def _step(self, way: int) -> None:
        """Go to the next or previous entry that has a line in the log."""
        index = self.feed.cursor + way
        while 0 < index < self.controls.last and not self.feed.entry_lines(index):
            index += way
        self.playing = False
        self.animator.skip()
        self.controls.go_to(index)

    def _play_or_pause(self) -> None:
        if not self.playing and self.feed.cursor == self.controls.last:
            self._seek(0, play=True)
        else:
            self.playing, self._pause = not self.playing, 0.0

    def toolbar_buttons(self) -> Iterator[ToolButton | None]:
        yield ToolButton("arrow_left", "Leave the replay", self.app.pop, "escape")
        yield None
        yield from super().toolbar_buttons()

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        # Drawn last, so that it works during an animation.
        self._draw_scrubber(ui, self._scrubber_rect.copy())

    def _draw_scrubber(self, ui: Canvas, rect: FRect) -> None:
        last, span = self.controls.last, max(1, self.controls.last)
        track = cut_top(rect, 26, 4)
        slider(ui, track, "scrubber", self.feed.cursor / span, lambda share: self._seek(round(share * last)), 1 / span)
        buttons: tuple[tuple[str, str, Callback, str], ...] = (
            ("skip_backward", "To the start", partial(self._seek, 0), "ctrl+left"),
            ("step_backward", "Back a step", partial(self._step, -1), "left"),
            ("pause" if self.playing else "play", "Play or pause", self._play_or_pause, "space"),
            ("step_forward", "On a step", partial(self._step, 1), "right"),
            ("skip_forward", "To the end", partial(self._seek, last), "ctrl+right"),
        )
        for cell, (icon, tip, action, key) in zip(columns(cut_top(rect, 36, 6), 5, 5), buttons, strict=True):
            button(ui, cell, "", action, icon=icon, tip=tip, key=key)
        button(
            ui,
            rect,
            "Practise from here" if self.controls.is_practice else "Play on from here",
            None if self.feed.winner else self.controls.play_on,
            style="primary",
            key="return",
        )

    def side_panel_key(self) -> object:
        return self.focus_figure()

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        self._scrubber_rect, state = cut_bottom(rect, 112, 8), self.state
        if self.animator.strike_display:
            draw_strike_panel(ui, rect, self.animator.strike_display)
            return
        heading(
            ui,
            cut_top(rect, 34, 6),
            headline(state.winner) if state.winner else self.feed.bare_scenario.title or "Replay",
        )
        if figure := self.focus_figure():
            draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 10)), state, figure)
            draw_facts(ui, rect, facts(state, figure))
