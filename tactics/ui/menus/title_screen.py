"""The title screen. It lies under every battle, so it imports and reads nothing until it is shown."""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from pygame import FRect

from tactics.ui.app import TITLE, App
from tactics.ui.panels.quarter_labels import QUARTER_LABELS
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.theme import faded
from tactics.ui.toolkit.widgets import button, focus_ring

if TYPE_CHECKING:
    from tactics.files.saves import SaveSummary

_SCREENS = {
    "Scenarios": ("menus.fields", "scenario_list"),
    "Quick skirmish": ("menus.skirmish", "SkirmishScreen"),
    "Warbands": ("menus.warbands", "WarbandsScreen"),
    "Load": ("menus.saving", "LoadScreen"),
    "Lessons": ("menus.lessons", "LessonsScreen"),
    "Game master": ("menus.fields", "table_list"),
    "Settings": ("menus.settings", "SettingsScreen"),
    "Help": ("help", "HelpScreen"),
}
_MENU: tuple[tuple[str, str, str, str], ...] = (
    ("Scenarios", "map_legend", "s", "Battles with a story; start with The Bridge"),
    ("Quick skirmish", "sword_cross", "k", "Any warbands, on any field"),
    ("Warbands", "account_group", "w", "Raise and arm your own"),
    ("Load", "folder_open", "l", "Saved battles and replays"),
    ("Lessons", "school", "e", "The rules, shown step by step"),
    ("Game master", "projector", "g", "Run a table, with a second screen"),
)
_WIDTH = 430


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app

    @cached_property
    def latest(self) -> "SaveSummary | None":
        from tactics.files.saves import latest_autosave

        return latest_autosave()

    def update(self, seconds: float) -> bool:
        from tactics.ui.menus.common.background import background_picture

        return background_picture().work()

    def draw(self, ui: Canvas) -> None:
        from tactics.ui.menus.common.background import draw_background

        theme, left = ui.theme, max(48, ui.rect.width * 0.05)
        draw_background(ui, clear_from=left + _WIDTH)
        height = min(ui.rect.height - 48, 730 if self.latest else 660)
        box = FRect(left, ui.rect.centery - height / 2, _WIDTH, height)
        ui.text(TITLE, cut_top(box, 66).midleft, 53, theme.gold, "title", room=_WIDTH)
        tagline = "Skirmishes by two sets of Lone Wolf house rules"
        ui.text(tagline, cut_top(box, 24, 10).midleft, 17, theme.text, "italic", room=_WIDTH)
        for cell, (quarter, (icon, _)) in zip(columns(cut_top(box, 22, 12), 4, 0), QUARTER_LABELS.items(), strict=True):
            ui.icon(icon, cut_left(cell, 20, 5).center, 18, theme.gold)
            ui.text(quarter.title(), cell.midleft, 13, theme.dim, "bold")
        ui.box(cut_top(box, 1, 18), faded(theme.gold, 0.5))
        small = columns(cut_bottom(box, 42, 14), 3, 8)
        pitch = box.height / (len(_MENU) + bool(self.latest))
        if latest := self.latest:
            about = f"{latest.title}, " + ("ended" if latest.winner else f"round {latest.round}")
            self._entry(ui, cut_top(box, pitch - 6, 6), "Continue", "play", "c", about, self._resume, True)
        for index, (place, icon, key, about) in enumerate(_MENU):
            first = not index and not latest
            self._entry(ui, cut_top(box, pitch - 6, 6), place, icon, key, about, partial(self._go, place), first)
        button(ui, small[0], "Settings", partial(self._go, "Settings"), icon="cog")
        button(ui, small[1], "Help", partial(self._go, "Help"), icon="help_circle", key="f1")
        button(ui, small[2], "Quit", self.app.quit, icon="exit_to_app")
        ui.key("ctrl+q", self.app.quit)

    @staticmethod
    def _entry(
        ui: Canvas, rect: FRect, label: str, icon: str, key: str, about: str, action: Action, first: bool
    ) -> None:
        theme, spot = ui.theme, ui.hotspot(label, rect, action)
        hovered = ui.hovered == spot.name
        ui.key(key, action)
        if first:
            ui.key("return", action)
            ui.box(rect, theme.bright_gold if hovered else theme.gold, 9)
        else:
            ui.box(rect, theme.hover if hovered else faded(theme.panel, 0.85), 9)
        focus_ring(ui, spot, rect, 9)
        inner, quiet = inset(rect, 16, 0), theme.ink if first else theme.dim
        ui.icon(icon, cut_left(inner, 30, 14).center, 28, theme.ink if first else theme.gold)
        ui.text("Enter" if first else key.upper(), inner.midright, 13, quiet, anchor="midright")
        ui.text(label, (inner.left, inner.centery - 10), 20, theme.ink if first else theme.text, "title")
        ui.text(about, (inner.left, inner.centery + 13), 13, quiet, room=inner.width - 44)

    def _resume(self) -> None:
        from tactics.files.saves import load_battle
        from tactics.ui.opening import carry_on

        latest = self.latest
        del self.latest
        if latest:
            carry_on(self.app, load_battle(latest.path))

    def _go(self, place: str) -> None:
        # Whatever is played from there will be the latest on coming back.
        self.__dict__.pop("latest", None)
        self.app.push(_screen(self.app, place))


def _screen(app: App, place: str) -> Screen:
    module, name = _SCREENS[place]
    make: Callable[[App], Screen] = getattr(import_module(f"tactics.ui.{module}"), name)
    return make(app)
