"""`play --watch`: the battle starts afresh whenever its map is saved."""

from collections.abc import Callable
from pathlib import Path

import pygame

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.maps import LoadedMap, load_map, map_files
from tactics.files.saves.reading import KEPT_IN
from tactics.files.tiled.images import preload_sheets
from tactics.picture.scenery import Scenery
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import SIDE_WIDTH
from tactics.ui.battle.play_screen import PlayScreen, people
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import centred, cut_bottom, cut_right, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, panel

_LOOK_EVERY = 0.1
_Stamp = tuple[int, int] | None


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class MapWatcher(Screen):
    """Holds the last good map's battle, and lays the problems of a broken save over it."""

    def __init__(self, app: App, path: Path, start: Callable[[LoadedMap], Battle]) -> None:
        self.app, self.path, self._start = app, path, start
        self.fight: PlayScreen | None = None
        self.problems = ""
        self._broken = self._held = False
        self._stamps: dict[Path, _Stamp] = {}
        self._wait = 0.0
        self.reload()
        app.tick_callbacks.append(self._look)

    def close(self) -> None:
        self.app.tick_callbacks.remove(self._look)
        if self.fight:
            self.fight.close()

    def _look(self, seconds: float) -> None:
        """Also under a dialog or the victory screen, which a new save sweeps away."""
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = _LOOK_EVERY
            if any(_stamp(path) != stamp for path, stamp in self._stamps.items()):
                self.reload()
                while self.app.window.top is not self:
                    self.app.pop()
                self.app.window.invalidate()

    def reload(self) -> None:
        # Stamped before reading, so that a save made while reading is noticed.
        self._stamps = {path: _stamp(path) for path in (self.path, *self._stamps)}
        try:
            loaded = load_map(self.path)
            # Kept only so that the next reload need not decode them again.
            self._sheets = preload_sheets(loaded.document)
            fight = PlayScreen(self.app, self._battle_on(loaded), Scenery.of_map(loaded))
        except InputError as error:
            self.problems, self._broken = str(error), True
            self._stamps = {path: _stamp(path) for path in map_files(self.path)} | self._stamps
            return
        self._stamps = {path: self._stamps.get(path) or _stamp(path) for path in loaded.files}
        self.problems, self._broken = "\n".join(warning.message for warning in loaded.warnings), False
        fight.coach = None
        # Or the computer would walk off with the figures that the author has just placed.
        self._held = fight.conductor.paused = True
        if old := self.fight:
            old.close()
            fight.board.camera.copy_view_of(old.board.camera)
            fight.board.camera_placed, fight.reading = old.board.camera_placed, old.reading
            self.app.notify(f"Reloaded {self.path.name}")
        self.fight = fight

    def _battle_on(self, loaded: LoadedMap) -> Battle:
        """It takes over the last one's autosave, or an evening's edits would crowd out every real battle."""
        battle = self._start(loaded)
        if self.fight:
            self.fight.conductor.save()
            if kept := KEPT_IN.get(self.fight.battle):
                KEPT_IN[battle] = kept
        return battle

    def update(self, seconds: float) -> bool:
        if not self.fight:
            return False
        changed = self.fight.update(seconds)
        if self._held and (self.fight.conductor.needs_person or not self.fight.conductor.paused):
            self._begin()
        return changed

    def _begin(self) -> None:
        assert self.fight
        self._held = self.fight.conductor.paused = False

    def handle(self, event: pygame.Event) -> bool:
        return bool(self.fight and self.fight.handle(event))

    def draw(self, ui: Canvas) -> None:
        if self.fight:
            self.fight.draw(ui)
            if self._held and people(self.fight.battle) and self.fight.battle.computer_to_play():
                foot = cut_bottom(inset(cut_right(ui.rect, SIDE_WIDTH), 10), 44)
                button(ui, foot, "Start the battle", self._begin, style="primary", key="space")
        else:
            ui.box(ui.rect, ui.theme.back)
            ui.key("escape", self.app.pop)
        if not self.problems:
            return
        area = self.fight.board_rect if self.fight else ui.rect
        width, height = (
            min(720, area.width - 24),
            ui.height_of(self.problems, min(720, area.width - 24) - 40, 14) + 62,
        )
        rect = centred(area, width, min(height, area.height * 0.6))
        if self.fight:
            # Over the log, which is empty as yet, and not over the map.
            rect.bottom = ui.rect.bottom - 12
        body = panel(ui, rect, floating=True)
        title = cut_top(body, 28, 8)
        button(
            ui, cut_right(title, 28, 8), "", self._dismiss if self.fight else self.app.pop, icon="close", tip="Close"
        )
        shown = "this is the last good one" if self.fight else "mend it in Tiled and save"
        text = f"The map has problems; {shown}" if self._broken else "The map has warnings"
        ui.text(text, title.midleft, 16, ui.theme.bad if self._broken else ui.theme.gold, "bold", room=title.width)
        with scrolling(ui, body, "problems") as content:
            content.top = ui.paragraph(self.problems, content, 14)

    def _dismiss(self) -> None:
        self.problems = ""
