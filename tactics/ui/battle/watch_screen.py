"""`play --watch`: the battle starts afresh whenever its map is saved."""

from collections.abc import Iterator

import pygame

from tactics.picture.scenery import Scenery
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import SIDE_PANEL_WIDTH
from tactics.ui.battle.control.map_reloader import AuthorControls, MapReloader
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import centred, cut_bottom, cut_right, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, panel

_POLL_SECONDS = 0.1


class AuthorPlayScreen(PlayScreen):
    """The fog is lifted at the author's wish, and while the inspection overlay is on."""

    controls: AuthorControls
    shows_triggers = True

    def __init__(self, app: App, controls: AuthorControls, scenery: Scenery) -> None:
        super().__init__(app, controls, scenery, tips=False)
        self.without_fog = False

    def update(self, seconds: float) -> bool:
        has_secrets = self.state.options.fog or bool(self.feed.bare_scenario.triggers or self.feed.bare_scenario.paths)
        lifted = has_secrets and (self.without_fog or self.chosen_overlay == "rules")
        changed = lifted != self.controls.fog_lifted
        if changed:
            self.controls.fog_lifted = lifted
            if self.controls.hand_over():
                self.switch_feed(self.controls.feed)
                self.turn.ask_again()
        return super().update(seconds) or changed

    def toolbar_buttons(self) -> Iterator[ToolButton | None]:
        if self.state.options.fog:
            yield ToolButton("weather_fog", "Lift the fog", self._toggle_fog, "f2", self.controls.fog_lifted)
        yield from super().toolbar_buttons()

    def _toggle_fog(self) -> None:
        self.without_fog = not self.controls.fog_lifted
        if self.chosen_overlay == "rules":
            self.chosen_overlay = None


class WatchScreen(Screen):
    """Plays the last good version of a map, with the problems of a broken save laid over it."""

    def __init__(self, app: App, reloader: MapReloader) -> None:
        self.app, self._reloader = app, reloader
        self.play: AuthorPlayScreen | None = None
        self._problems = ""
        self._broken = False
        self._held = False  # the computer is paused until the author starts the battle
        self._until_poll = 0.0
        self._show(self._load())

    def opened(self) -> None:
        self.app.tick_callbacks.append(self._poll)

    def close(self) -> None:
        self.app.tick_callbacks.remove(self._poll)
        if self.play:
            self.play.close()

    def _poll(self, seconds: float) -> None:
        """Runs under a dialog or the victory screen too, and closes them on a reload."""
        self._until_poll -= seconds
        if self._until_poll <= 0 and not self.app.busy:
            self._until_poll = _POLL_SECONDS
            if self._reloader.files_changed():
                self.app.run_job(f"Reloading {self._reloader.path.name}", self._load, self._show_reloaded)

    def _load(self) -> AuthorPlayScreen | None:
        """None if the map has errors. It may take long."""
        if (loaded := self._reloader.load()) is None:
            return None
        play = AuthorPlayScreen(self.app, *loaded)
        play.controls.prepare()
        return play

    def _show_reloaded(self, play: AuthorPlayScreen | None) -> None:
        self._show(play)
        while self.app.window.top is not self:
            self.app.pop()
        self.app.window.invalidate()

    def _show(self, play: AuthorPlayScreen | None) -> None:
        self._problems, self._broken = self._reloader.problems, play is None
        if play is None:
            return
        # Or the computer would walk off with the figures that the author has just placed.
        self._held = play.controls.paused = True
        play.board.camera.zoomed_by_hand = True  # an author wants the whole map
        if old := self.play:
            old.close()
            play.board.camera.copy_view_of(old.board.camera)
            play.board.camera_placed, play.chosen_overlay = old.board.camera_placed, old.chosen_overlay
            play.without_fog = old.without_fog
            self.app.notify(f"Reloaded {self._reloader.path.name}")
        self.play = play

    def update(self, seconds: float) -> bool:
        if not self.play:
            return False
        changed = self.play.update(seconds)
        if self._reloader.finish_checking():
            self._problems, changed = self._reloader.problems, True
        if self._held and (self.play.controls.needs_person or not self.play.controls.paused):
            self._start_battle()
        return changed

    def _start_battle(self) -> None:
        assert self.play
        self._held = self.play.controls.paused = False

    def handle(self, event: pygame.Event) -> bool:
        return bool(self.play and self.play.handle(event))

    def draw(self, ui: Canvas) -> None:
        if self.play:
            self.play.draw(ui)
            if self._held and self.play.controls.has_person and self.play.controls.computer_to_play:
                foot = cut_bottom(inset(cut_right(ui.rect, SIDE_PANEL_WIDTH), 10), 44)
                button(ui, foot, "Start the battle", self._start_battle, style="primary", key="space")
        else:
            ui.box(ui.rect, ui.theme.back)
            ui.key("escape", self.app.pop)
        if self._problems:
            self._draw_problems(ui)

    def _draw_problems(self, ui: Canvas) -> None:
        area = self.play.board_rect if self.play else ui.rect
        width = min(720, area.width - 24)
        height = ui.height_of(self._problems, width - 40, 14) + 62
        rect = centred(area, width, min(height, area.height * 0.6))
        if self.play:
            # Over the log, which is empty as yet, and not over the map.
            rect.bottom = ui.rect.bottom - 12
        body = panel(ui, rect, floating=True)
        title = cut_top(body, 28, 8)
        button(ui, cut_right(title, 28, 8), "", self._dismiss if self.play else self.app.pop, icon="close", tip="Close")
        shown = "this is the last good one" if self.play else "mend it in Tiled and save"
        text = f"The map has problems; {shown}" if self._broken else "The map has warnings"
        ui.text(text, title.midleft, 16, ui.theme.bad if self._broken else ui.theme.gold, "bold", room=title.width)
        with scrolling(ui, body, "problems") as content:
            content.top = ui.paragraph(self._problems, content, 14)

    def _dismiss(self) -> None:
        self._problems = ""
