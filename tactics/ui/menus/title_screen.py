"""The title screen. It lies under every battle, so it reads no file until it is shown."""

from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial

from pygame import FRect

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.files.adventures.saving import load_saved
from tactics.files.saves import SaveSummary, latest_autosave
from tactics.files.user.campaigns import KeptCampaign, kept_campaigns
from tactics.ui.app import TITLE, App
from tactics.ui.destinations import (
    ScreenDestination,
    ToAdventures,
    ToCamp,
    ToGameMasterMaps,
    ToHelp,
    ToLessons,
    ToLoad,
    ToScenarios,
    ToSettings,
    ToSkirmish,
    ToWarbands,
)
from tactics.ui.menus.common.background import background_picture, draw_background
from tactics.ui.panels.quarter_labels import QUARTER_LABELS
from tactics.ui.shared.campaigning import go_campaigning
from tactics.ui.shared.starting_battle import destination_for
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.theme import faded
from tactics.ui.toolkit.widgets import button, focus_ring

_WIDTH = 430


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app

    @cached_property
    def latest(self) -> SaveSummary | None:
        return latest_autosave()

    @cached_property
    def in_camp(self) -> KeptCampaign | None:
        """The campaign that was played last, unless a battle or an adventure has been played since."""
        kept = next(kept_campaigns(), None)
        with suppress(OSError):
            if kept and (not self.latest or datetime.fromtimestamp(kept.path.stat().st_mtime) > self.latest.saved):
                return kept
        return None

    def _menu(self) -> tuple[tuple[str, str, str, str, ScreenDestination], ...]:
        missions = ToWarbands(partial(go_campaigning, self.app))
        return (
            ("Scenarios", "map_legend", "s", "One battle each; The Bridge teaches the game", ToScenarios()),
            ("Adventures", "book_open_page_variant", "a", "A story, and a party that lasts", ToAdventures()),
            ("Missions", "sign_direction", "m", "Battles without end, made to fit your party", missions),
            ("Quick skirmish", "sword_cross", "k", "Any warbands, on any field", ToSkirmish()),
            ("Warbands", "account_group", "w", "Raise your own, or type in your Lone Wolf", ToWarbands()),
            ("Lessons", "school", "e", "The rules, shown step by step", ToLessons()),
            ("Game master", "projector", "g", "Run a table, with a second screen", ToGameMasterMaps()),
        )

    def update(self, seconds: float) -> bool:
        return background_picture().work()

    def draw(self, ui: Canvas) -> None:
        theme, left = ui.theme, max(48, ui.rect.width * 0.05)
        draw_background(ui, clear_from=left + _WIDTH)
        resumes, menu = bool(self.latest or self.in_camp), self._menu()
        height = min(ui.rect.height - 48, 730 if resumes else 660)
        box = FRect(left, ui.rect.centery - height / 2, _WIDTH, height)
        ui.text(TITLE, cut_top(box, 66).midleft, 53, theme.gold, "title", room=_WIDTH)
        tagline = "Skirmishes by two sets of Lone Wolf house rules"
        ui.text(tagline, cut_top(box, 24, 10).midleft, 17, theme.text, "italic", room=_WIDTH)
        for cell, (quarter, (icon, _)) in zip(columns(cut_top(box, 22, 12), 4, 0), QUARTER_LABELS.items(), strict=True):
            ui.icon(icon, cut_left(cell, 20, 5).center, 18, theme.gold)
            ui.text(quarter.title(), cell.midleft, 13, theme.dim, "bold")
        ui.box(cut_top(box, 1, 18), faded(theme.gold, 0.5))
        small = columns(cut_bottom(box, 42, 14), 4, 8)
        pitch = box.height / (len(menu) + resumes)
        if kept := self.in_camp:
            sortie, go = kept.campaign.sortie, partial(self._go, ToCamp(kept))
            about = f"{kept.campaign.party.band.name}, {f'at {sortie.title}' if sortie else 'in camp'}"
            self._entry(ui, cut_top(box, pitch - 6, 6), "Continue", "play", "c", about, go, True)
        elif latest := self.latest:
            about = f"{latest.title}, " + ("ended" if latest.winner else latest.passage or f"round {latest.round}")
            self._entry(ui, cut_top(box, pitch - 6, 6), "Continue", "play", "c", about, self._resume, True)
        for index, (label, icon, key, about, destination) in enumerate(menu):
            first = not index and not resumes
            self._entry(ui, cut_top(box, pitch - 6, 6), label, icon, key, about, partial(self._go, destination), first)
        button(ui, small[0], "Load", partial(self._go, ToLoad()), icon="folder_open", key="l", tip="Saves and replays")
        button(ui, small[1], "Settings", partial(self._go, ToSettings()), icon="cog")
        button(ui, small[2], "Help", partial(self._go, ToHelp()), icon="help_circle", key="f1")
        button(ui, small[3], "Quit", self.app.quit, icon="exit_to_app")
        ui.key("ctrl+q", self.app.quit)

    @staticmethod
    def _entry(
        ui: Canvas, rect: FRect, label: str, icon: str, key: str, about: str, action: Callback, first: bool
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
        latest = self.latest
        self._forget()
        if latest:
            self.app.run_job(f"Opening {latest.path.stem}", partial(load_saved, latest.path), self._go_on_with)

    def _go_on_with(self, saved: Battle | AdventureRun) -> None:
        self.app.go(destination_for(self.app, saved))

    def _go(self, destination: ScreenDestination) -> None:
        self._forget()
        self.app.go(destination)

    def _forget(self) -> None:
        """Something newer may be saved before the title is shown again."""
        for name in ("latest", "in_camp"):
            self.__dict__.pop(name, None)
