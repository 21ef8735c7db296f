"""The user's warbands and the ready-made ones: to edit, or to choose one from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from tactics.errors import InputError
from tactics.files.packs.loading import packs_beside, ruleset_for, standard_ruleset
from tactics.files.user import home
from tactics.files.user.campaigns import load_campaign
from tactics.files.user.warbands import (
    WARBAND_SUFFIX,
    bundled_warbands,
    load_warband,
    new_warband_path,
    save_warband,
    warband_files,
)
from tactics.model.campaign import Campaign
from tactics.model.figure import Rank
from tactics.model.warband import LONGEST_NAME, Warband
from tactics.ui.app import App
from tactics.ui.destinations import ToActionChart, ToOwnPack, ToWarbandEditor
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.campaigning import go_campaigning
from tactics.ui.shared.figure_widgets import portrait_row, warband_summary
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.blocks import card, empty_notice, two_lines
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import MessageDialog, TextDialog
from tactics.ui.toolkit.rects import columns, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, heading, panel


@dataclass(frozen=True, slots=True)
class _Entry:
    band: Warband
    path: Path | None = None  # None for a ready-made one
    fault: str = ""
    campaign: Campaign | None = None


def _read_entry(path: Path) -> _Entry:
    try:
        campaign = load_campaign(path)
        return _Entry(campaign.party.band if campaign else load_warband(path), path, campaign=campaign)
    except InputError as error:
        return _Entry(Warband(path.stem, (), standard_ruleset()), path, str(error))


class WarbandListScreen(MenuScreen):
    """With `choose`, a click chooses a warband; without, it opens the editor."""

    def __init__(self, app: App, choose: Callable[[Warband, Path | None], object] | None = None) -> None:
        super().__init__(app)
        self.choose = choose
        self.title = "Choose a warband" if choose else "Warbands"
        self.subtitle = "" if choose else "Each is a small text file that you can also edit by hand."
        self.ready = [_Entry(band) for band in bundled_warbands()]
        self._refresh()

    def _refresh(self) -> None:
        self.own = sorted(map(_read_entry, warband_files(home.warbands())), key=lambda entry: not entry.campaign)

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        lists = (("Yours", self.own), ("Ready-made", self.ready))
        for side, (cell, (title, entries)) in enumerate(zip(columns(body, 2, 14), lists, strict=True)):
            box = panel(ui, cell)
            heading(ui, cut_top(box, 34, 8), title, 20)
            if not entries:
                empty_notice(
                    ui,
                    box,
                    "account_group",
                    "Type in your own Lone Wolf, raise a warband, or start from a ready-made one.",
                )
            with scrolling(ui, box, title) as content:
                for entry in entries:
                    self._row(ui, cut_top(content, 68, 8), entry, side)
        main_action(ui, actions, "New warband", self._ask_name, "plus")
        chart = partial(self.app.go, ToActionChart(self._typed_in))
        side_action(ui, actions, "Type in an Action Chart", chart, "book_open_variant", "Your own hero from a gamebook")
        pack = partial(self.app.go, ToOwnPack(self._refresh))
        side_action(ui, actions, "Your pack", pack, "bag_personal", "Invent creatures, weapons, items and traits")
        side_action(ui, actions, "Open a file", self._browse, "folder_open")

    def _row(self, ui: Canvas, rect: FRect, entry: _Entry, side: int) -> None:
        band, path = entry.band, entry.path
        # A campaign's file, or a second warband of the same name, is told apart by its file's name.
        name = path.stem if path and path.stem.startswith(f"{band.name} ") else band.name
        inner = card(ui, rect, name, partial(self._open, entry))
        if path and not self.choose:
            delete = partial(self._ask_to_delete, band, path)
            place = inset(cut_right(inner, 36, 6), 0, 10)
            button(ui, place, "", delete, icon="delete", style="quiet", tip=f"Delete {name}")
        if band.members and not self.choose:
            tip = (
                "Its camp, its deeds and its missions" if entry.campaign else f"Send a copy of {band.name} on missions"
            )
            go, place = partial(go_campaigning, self.app, band, path), inset(cut_right(inner, 112, 6), 0, 10)
            label, icon = ("Camp", "campfire") if entry.campaign else ("Missions", "sign_direction")
            button(ui, place, label, go, icon=icon, size=14, tip=tip, name=f"{label}: {name}")
        about = "Cannot be read: click to see why" if entry.fault else warband_summary(band)
        about += f" · {entry.campaign.party.gold} gold" if entry.campaign else ""
        two_lines(ui, cut_left(inner, 230, 6), name, about, 17, bad=bool(entry.fault))
        hostile = [member for member in band.members if member.rank is not Rank.PLAYER]
        portrait_row(ui, inset(inner, 0, 6), band.members, int(bool(side and hostile)))

    def _open(self, entry: _Entry) -> None:
        if entry.fault:
            self._refresh()
            self.app.alert("This warband cannot be read", entry.fault)
        elif self.choose and entry.band.members:
            self.app.pop()
            self.choose(entry.band, entry.path)
        else:
            self._edit(entry.band, entry.path or new_warband_path(entry.band.name))

    def _typed_in(self, band: Warband, path: Path) -> None:
        self._refresh()
        self._open(_Entry(band, path))

    def _edit(self, band: Warband, path: Path) -> None:
        self.app.go(ToWarbandEditor(band, path, self._refresh, can_fight=self.choose is None))

    def _ask_name(self) -> None:
        def create(name: str) -> None:
            name = name[:LONGEST_NAME].strip() or "New warband"
            path = new_warband_path(name)
            band = Warband(name, (), ruleset_for(path))
            save_warband(band, path)
            self._edit(band, path)

        self.app.push(TextDialog(self.app.window, "Name the warband", create, hint="The Grey Company"))

    def _browse(self) -> None:
        def opened(path: Path) -> None:
            self._open(_Entry(load_warband(path), path))

        self.app.push(FileChooser(self.app, "Open a warband", (WARBAND_SUFFIX,), opened))

    def _ask_to_delete(self, band: Warband, path: Path) -> None:
        def delete() -> None:
            try:
                path.unlink(missing_ok=True)
                packs_beside(path)[-1].unlink(missing_ok=True)
            except OSError as error:
                raise InputError(f"cannot be deleted: {error.strerror}", path) from None
            finally:
                self._refresh()

        text = f"“{path.stem}” will be gone for good."
        self.app.push(MessageDialog(self.app.window, "Delete this warband?", text, {"Delete": delete, "Keep it": None}))
