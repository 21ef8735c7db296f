"""Watching a battle again, with a scrubber."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tactics.battle import Battle, fresh_seed
from tactics.model.state import PERSON
from tactics.story.objective_text import headline
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.play_screen import people, viewer
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header, draw_facts, facts
from tactics.ui.panels.strike_panel import draw_strike_panel
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top
from tactics.ui.toolkit.widgets import button, heading, panel, slider

_READING_SPEED = 22  # characters a second, for a caption


def copy_of(battle: Battle, entries: int) -> Battle:
    """The first entries of a battle, as one of its own."""
    record = [(entry.command, entry.events, entry.by, entry.reason) for entry in battle.journal[:entries]]
    return Battle.restore(battle.scenario, battle.seed, record)


class ReplayScreen(BattleScreen):
    def __init__(self, app: App, battle: Battle) -> None:
        # The fog stays down on a battle that is still being fought.
        side = None if battle.winner else viewer(battle)
        battle = copy_of(battle, battle.cursor + 1)
        battle.go_to(0)
        super().__init__(app, battle, side)
        self.playing = True
        self._last = len(battle.journal) - 1
        self._pause = 0.8

    def update(self, seconds: float) -> bool:
        battle, changed = self.battle, super().update(seconds)
        if self.playing and not self.stage.busy:
            self._pause -= seconds
            if self._pause <= 0:
                self.playing = battle.cursor < self._last
                battle.go_to(battle.cursor + 1)
                captions = [
                    line.text
                    for line in self.stage.chronicle.entry_lines(battle.cursor)
                    if line and line.kind == "caption"
                ]
                self._pause = sum(1 + len(text) / _READING_SPEED for text in captions)
                return True
        return changed

    def _seek(self, index: int) -> None:
        self.battle.go_to(index)
        self.stage.jump()
        self.playing = False

    def _step(self, way: int) -> None:
        """To the next entry that tells of something."""
        index = self.battle.cursor + way
        while 0 < index < self._last and not any(self.stage.chronicle.entry_lines(index)):
            index += way
        self.playing = False
        self.stage.skip()
        self.battle.go_to(index)

    def _toggle(self) -> None:
        if not self.playing and self.battle.cursor == self._last:
            self._seek(0)
        self.playing, self._pause = not self.playing, 0.0

    def _play_on(self) -> None:
        battle = copy_of(self.battle, self.battle.cursor + 1)
        if battle.seed is None:
            battle.seed = fresh_seed()
        if len(people(battle)) == 1:
            self._fight(battle, "")
        else:
            sides = {side: f"As the {side.replace('_', ' ')}" for side in battle.state.sides}
            self.app.push(
                ListDialog(self.app.window, "Play on", sides | {"": "As it is set"}, partial(self._fight, battle))
            )

    def _fight(self, battle: Battle, mine: str) -> None:
        from tactics.ui.opening import fight

        if mine:
            battle.seat(dict.fromkeys(battle.state.sides, self.app.settings.level) | {mine: PERSON})
        fight(self.app, battle, briefing=False)

    def tools(self) -> Iterator[ToolButton | None]:
        yield ToolButton("arrow_left", "Leave the replay", self.app.pop, "escape")
        yield None
        yield from super().tools()

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        # Drawn last, so that they work while something is being acted out.
        battle, controls = self.battle, self._controls.copy()
        slider(
            ui,
            cut_top(controls, 26, 4),
            "scrubber",
            battle.cursor / max(1, self._last),
            lambda share: self._seek(round(share * self._last)),
            1 / max(1, self._last),
        )
        buttons: tuple[tuple[str, str, Action, str], ...] = (
            ("skip_backward", "To the start", partial(self._seek, 0), "ctrl+left"),
            ("step_backward", "Back a step", partial(self._step, -1), "left"),
            ("pause" if self.playing else "play", "Play or pause", self._toggle, "space"),
            ("step_forward", "On a step", partial(self._step, 1), "right"),
            ("skip_forward", "To the end", partial(self._seek, self._last), "ctrl+right"),
        )
        for cell, (icon, tip, action, key) in zip(columns(cut_top(controls, 36, 6), 5, 5), buttons, strict=True):
            button(ui, cell, "", action, icon=icon, tip=tip, key=key)
        button(
            ui, controls, "Play on from here", None if battle.winner else self._play_on, style="primary", key="return"
        )

    def side_depends(self) -> object:
        return self.subject()

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        self._controls, state = cut_bottom(rect, 112, 8), self.state
        if self.stage.show:
            draw_strike_panel(ui, rect, self.stage.show)
            return
        heading(
            ui, cut_top(rect, 34, 6), headline(state.winner) if state.winner else self.battle.scenario.title or "Replay"
        )
        if figure := self.subject():
            draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 10)), state, figure)
            draw_facts(ui, rect, facts(state, figure))
