"""A grid of the bundled maps to choose from, with a button for any other map file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from tactics import ids
from tactics.files.maps import LoadedMap, bundled_maps, load_map
from tactics.model.state import before_battle
from tactics.picture.side_order import sides_in_order
from tactics.story.objective_text import objective_texts
from tactics.ui.app import App
from tactics.ui.menus.common.map_preview import thumbnail
from tactics.ui.menus.common.menu_screen import MenuScreen, side_action
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.blocks import card
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
# From the tutorial to the scenarios that use the most rules.
_ORDER = ("bridge", "alehouse", "champion", "ambush", "mages", "break_in", "ski_escape", "siege")
_ACROSS = 4


class MapListScreen(MenuScreen):
    """`extras` are further buttons: a label, an icon and what it does."""

    def __init__(
        self,
        app: App,
        title: str,
        subtitle: str,
        choose: Callable[[LoadedMap], object],
        extras: Sequence[tuple[str, str, Action]] = (),
    ) -> None:
        super().__init__(app)
        self.title, self.subtitle, self.choose, self.extras = title, subtitle, choose, extras
        self.names = sorted(bundled_maps(), key=lambda name: (*_ORDER, name).index(name))

    def update(self, seconds: float) -> bool:
        # Load every map before painting any, so that the titles appear first.
        pictures = sorted(map(thumbnail, self.names), key=lambda picture: picture.loaded is not None)
        return any(picture.work() for picture in pictures) or super().update(seconds)

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        height = min((body.height - 16) / 2, body.width / _ACROSS * 1.1)
        with scrolling(ui, body, "fields") as content:
            for start in range(0, len(self.names), _ACROSS):
                cells = columns(cut_top(content, height, 14 * (start + _ACROSS < len(self.names))), _ACROSS, 14)
                for number, (cell, name) in enumerate(zip(cells, self.names[start:], strict=False), start + 1):
                    self._card(ui, cell, name, number)
        side_action(ui, actions, "Open a map file", self._browse, "folder_open", "Any map made in Tiled")
        for label, icon, action in self.extras:
            side_action(ui, actions, label, action, icon)

    def _card(self, ui: Canvas, rect: FRect, name: str, number: int) -> None:
        picture, theme = thumbnail(name), ui.theme
        scenario = picture.loaded.scenario if picture.loaded else None
        card(ui, rect, name, partial(self._open, name))
        ui.key(str(number), partial(self._open, name))
        inner = inset(rect, 7)
        words = inset(cut_bottom(inner, 86, 6), 6, 0)
        picture.draw(ui, inner, fill=True)
        title = scenario.title if scenario else ids.words(name).title()
        ui.text(title, cut_top(words, 26).midleft, 18, theme.gold, "title", room=words.width)
        if scenario:
            sides = sides_in_order(scenario)
            counts = " against ".join(str(sum(f.side == side for f in scenario.figures)) for side in sides)
            if scenario.options.fog:
                counts = f"{counts.split()[0]} against the unknown"
            facts = [counts, f"{scenario.board.width}×{scenario.board.height}"]
            line = " · ".join(facts)
            ui.text(line, cut_bottom(words, 22).midleft, 13, theme.dim, room=words.width)
            aims = [goal.text for goal in objective_texts(before_battle(scenario)) if goal.side == scenario.home_side]
            with ui.clipped(words):
                ui.paragraph("".join(aims[:1]), words, 14)

    def _browse(self) -> None:
        self.app.push(FileChooser(self.app, "Open a map", MAP_SUFFIXES, self._open))

    def _open(self, name: str | Path) -> None:
        self.app.run_job(f"Opening {Path(name).stem}", lambda: load_map(name), self.choose)
