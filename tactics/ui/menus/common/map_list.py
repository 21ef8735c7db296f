"""A grid of maps to choose from, the user's own and then ours, with a button for any other map file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from tactics import ids
from tactics.files.adventures.own_files import is_adventure_file, own_maps
from tactics.files.kinds import ADVENTURE_SUFFIXES
from tactics.files.maps import LoadedMap, load_map
from tactics.files.maps.lookup import scenarios_in_order
from tactics.files.user import home, scenarios
from tactics.files.user.record import Win, best_win
from tactics.model.scenario import Scenario
from tactics.model.state import before_battle
from tactics.picture.side_order import sides_in_order
from tactics.rules.sides import are_allies
from tactics.story.added_rules import rules_in_force
from tactics.story.objective_text import objective_texts
from tactics.story.undo_text import UNDO_NAMES
from tactics.ui.app import App
from tactics.ui.destinations import ToAdventures
from tactics.ui.menus.common.map_preview import MapPreview, thumbnail
from tactics.ui.menus.common.menu_screen import MenuScreen, side_action
from tactics.ui.menus.common.own_previews import OwnPreviews
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.blocks import card, two_lines
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.theme import faded
from tactics.ui.toolkit.widgets import button

_ACROSS = 4
_SUFFIXES = (*scenarios.MAP_SUFFIXES, *ADVENTURE_SUFFIXES)


class MapListScreen(MenuScreen):
    """`extras` are further buttons: a label, an icon and what it does."""

    def __init__(
        self,
        app: App,
        title: str,
        subtitle: str,
        choose: Callable[[LoadedMap], object],
        extras: Sequence[tuple[str, str, Callback]] = (),
    ) -> None:
        super().__init__(app)
        self.title, self.subtitle, self.choose, self.extras = title, subtitle, choose, extras
        self.names = scenarios_in_order()
        self.wins: list[Win] = []  # to be shown on the cards
        self.own = own_maps()
        self._previews = OwnPreviews()

    def update(self, seconds: float) -> bool:
        # Load every map before painting any, so that the titles appear first.
        pictures = sorted(map(thumbnail, self.names), key=lambda picture: picture.loaded is not None)
        return self._previews.work() or any(picture.work() for picture in pictures) or super().update(seconds)

    def takes(self, path: Path) -> bool:
        """Whether a dropped file is for this list."""
        return path.suffix.lower() in _SUFFIXES

    def handle(self, event: pygame.Event) -> bool:
        is_map = event.type == pygame.DROPFILE and self.takes(Path(event.file))
        if is_map:
            self._open(Path(event.file))
        return is_map

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        # The top of a third row shows that there is more.
        height = min((body.height - 16) / 2.2, body.width / _ACROSS * 1.1)
        with scrolling(ui, body, "fields") as content:
            if self.own:
                _section(ui, content, "Yours and your friends'")
                for cell, path in zip(_cells(content, height, len(self.own)), self.own, strict=False):
                    self._own_card(ui, cell, path, cell.colliderect(body))
                cut_top(content, 12)
                _section(ui, content, "With the game")
            for index, cell in enumerate(_cells(content, height, len(self.names))):
                name = self.names[index]
                self._card(ui, cell, name, thumbnail(name), ids.words(name).title())
                ui.key(str(index + 1), partial(self._open, name))
        tip = f"A Tiled map or a bundle, which stays on this screen. So does any that you put in {home.scenarios()}"
        side_action(ui, actions, "Open a map file", self._browse, "folder_open", tip)
        for label, icon, action in self.extras:
            side_action(ui, actions, label, action, icon)

    def _own_card(self, ui: Canvas, rect: FRect, path: Path, in_view: bool) -> None:
        self._card(ui, rect, path, self._previews.of(path, in_view), path.stem)
        if not scenarios.is_in_folder(path):
            corner, tip = cut_right(cut_top(inset(rect, 12), 28), 28), f"Take {path.name} off this list. The file stays"
            button(ui, corner, "", partial(self._forget, path), icon="close", tip=tip)

    def _card(self, ui: Canvas, rect: FRect, name: str | Path, picture: MapPreview | None, unread_title: str) -> None:
        theme, scenario = ui.theme, picture.loaded.scenario if picture and picture.loaded else None
        card(ui, rect, str(name), partial(self._open, name), tip=str(name) if isinstance(name, Path) else "")
        inner = inset(rect, 7)
        words = inset(cut_bottom(inner, 86, 6), 6, 0)
        if picture:
            picture.draw(ui, inner, fill=True)
        if scenario:
            self._ribbon(ui, inner, scenario)
        title = scenario.title if scenario else unread_title
        ui.text(title, cut_top(words, 26).midleft, 18, theme.gold, "title", room=words.width)
        if scenario:
            counts = " against ".join(map(str, _strengths(scenario)))
            if not scenario.figures:
                counts = "No figures"
            elif scenario.options.fog:
                counts = f"{counts.split()[0]} against the unknown"
            facts = [counts, f"{scenario.board.width}×{scenario.board.height}"]
            line = " · ".join(facts)
            ui.text(line, cut_bottom(words, 22).midleft, 13, theme.dim, room=words.width)
            aims = [goal.text for goal in objective_texts(before_battle(scenario)) if goal.side == scenario.home_side]
            with ui.clipped(words):
                ui.paragraph("".join(aims[:1]), words, 14)

    def _ribbon(self, ui: Canvas, picture: FRect, scenario: Scenario) -> None:
        """The best win, along the foot of the picture."""
        if not (win := best_win(self.wins, scenario)):
            return
        how = [UNDO_NAMES[win.undo], *["with a warband"] * (not win.is_with_own_heroes(scenario))]
        how += [rules_in_force(scenario.options.with_added_rules(win.rules))] * bool(win.rules)
        ribbon = cut_bottom(picture.copy(), 42)
        ui.box(ribbon, faded(ui.theme.back, 0.88))
        ui.icon("trophy", cut_left(ribbon, 38).center, 24, ui.theme.gold)
        two_lines(ui, inset(ribbon, 2, 0), f"Won against the {win.level}", " · ".join(how), 14)

    def _browse(self) -> None:
        self.app.push(FileChooser(self.app, "Open a map", _SUFFIXES, self._open))

    def _open(self, name: str | Path) -> None:
        if isinstance(name, Path) and is_adventure_file(name):
            self._open_adventure(name)
            return
        self.app.run_job(f"Opening {Path(name).stem}", lambda: load_map(name), partial(self._opened, name))

    def _open_adventure(self, path: Path | None = None) -> None:
        self.app.go(ToAdventures(path))

    def _opened(self, name: str | Path, loaded: LoadedMap) -> None:
        if isinstance(name, Path):
            scenarios.add_to_list(name)
            self.own = own_maps()
        self.choose(loaded)

    def _forget(self, path: Path) -> None:
        scenarios.forget(path)
        self.own = [each for each in self.own if each != path]


def _section(ui: Canvas, content: FRect, label: str) -> None:
    ui.text(label, cut_top(content, 24, 6).midleft, 15, ui.theme.dim, "bold")


def _cells(content: FRect, height: float, count: int) -> list[FRect]:
    rows = [cut_top(content, height, 14 * (start + _ACROSS < count)) for start in range(0, count, _ACROSS)]
    return [cell for row in rows for cell in columns(row, _ACROSS, 14)][:count]


def _strengths(scenario: Scenario) -> list[int]:
    """Of each alliance, without neutrals, captives or groups that wait to be called."""
    sides = [side for side in sides_in_order(scenario) if side not in scenario.options.neutral]
    first_ally = {side: next(each for each in sides if are_allies(scenario.options, side, each)) for side in sides}
    present = [first_ally.get(each.side) for each in scenario.figures if not (each.captive or each.waiting)]
    return [present.count(side) for side in sides if side in present] or [0]
