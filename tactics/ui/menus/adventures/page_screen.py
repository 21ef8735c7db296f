"""An adventure between its battles: the page, its choices, and the party's Action Chart."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tactics.adventure.prompts import page_with_prompt
from tactics.adventure.run import AdventureRun
from tactics.errors import InputError
from tactics.files.adventures.saving import autosave_run, save_run
from tactics.files.saves import SAVE_SUFFIX
from tactics.files.user import home
from tactics.files.user.campaigns import campaign_of_band, keep_new_campaign
from tactics.missions.campaign import new_campaign
from tactics.model.party import Party
from tactics.model.state import State
from tactics.model.undo_mode import UndoMode
from tactics.rules.checks import DIE_FACES
from tactics.story.party_text import pending_offers
from tactics.story.undo_text import UNDO_NAMES
from tactics.ui.app import App
from tactics.ui.destinations import ToAdventures, ToGameMaster, ToParty, ToPlay, ToSettings
from tactics.ui.menus.common.background import background_picture, draw_background
from tactics.ui.shared import book_page as book
from tactics.ui.shared.audience_page import AudiencePage
from tactics.ui.shared.party_chart import OFFER_ICONS, party_chart
from tactics.ui.shared.projector import find_projector, open_projector
from tactics.ui.shared.starting_battle import keep_table_habits
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import MessageDialog, TextDialog
from tactics.ui.toolkit.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import ButtonStyle, button, focus_ring, panel

_LARGEST = 1700, 960
_WAY_SIZE = 16

WayOn = tuple[str, Callback]


class PageScreen(Screen):
    """`previous` is the battle just fought at the table, whose way of rolling and playing the next one keeps."""

    def __init__(self, app: App, run: AdventureRun, previous: State | None = None) -> None:
        self.app, self.run, self._previous = app, run, previous
        self.audience = AudiencePage(run, app.settings)
        self._parts_shown = 1
        self._told_unsaved = False
        self._looked_at: Party | None = None  # the party as it was when the player last saw to it

    def opened(self) -> None:
        self._save()
        if self.run.at_table:
            self._open_projector()

    def close(self) -> None:
        if (projector := find_projector(self.app)) and projector.renderer is self.audience:
            projector.show(None)

    def _repaint_projector(self) -> None:
        if projector := find_projector(self.app):
            projector.show(self.audience)

    def update(self, seconds: float) -> bool:
        parts, self._parts_shown = self._parts_shown, self.audience.parts
        return background_picture().work() or parts != self._parts_shown

    def _save(self) -> None:
        try:
            autosave_run(self.run)
        except InputError as error:
            if not self._told_unsaved:
                self.app.alert(
                    "The adventure is not being saved", f"Play can go on, but it will be lost on closing. {error}"
                )
            self._told_unsaved = True
        else:
            self._told_unsaved = False

    def draw(self, ui: Canvas) -> None:
        draw_background(ui)
        room, run = inset(ui.rect, 20, 16), self.run
        body = centred(room, min(room.width, _LARGEST[0]), min(room.height, _LARGEST[1]))
        chart = panel(ui, cut_right(body, max(286, body.width * 0.21), 12))
        self._menu(ui, cut_bottom(chart, 34, 10))
        if run.at_table:
            self._projector_controls(ui, cut_bottom(chart, 34, 8))
        party_chart(ui, chart, run.state.party, self._open_party if self._can_tend else None)
        page = book.paper(ui, body)
        self._left_page(ui, cut_left(page, page.width * 0.48, 28))
        ways = list(self._ways_on())
        heights = [ui.height_of(words, page.width - 64, _WAY_SIZE, "bold") + 16 for words, _ in ways]
        if run.at_table and run.stage in ("roll", "fate"):
            self._typed_die(ui, cut_bottom(page, 34, 8))
        with scrolling(ui, cut_bottom(page, min(sum(heights) + 5 * len(ways), page.height / 2), 10), "ways") as content:
            for number, ((words, action), height) in enumerate(zip(ways, heights, strict=True), 1):
                self._way(ui, cut_top(content, height, 5), number, words, action, only=len(ways) == 1)
        paragraphs = page_with_prompt(run)
        with scrolling(ui, page, f"page {len(run.state.visited)} {run.stage == 'fate'}") as content:
            book.draw_paragraphs(
                ui, content, paragraphs, book.size_that_fits(ui, page, paragraphs, max(21, round(page.width / 24)), 15)
            )

    def _left_page(self, ui: Canvas, box: FRect) -> None:
        run, state = self.run, self.run.state
        mode = [UNDO_NAMES[run.undo_mode]] * (run.undo_mode is not UndoMode.FREE)
        about = " · ".join([run.adventure.title, state.difficulty.capitalize(), *mode])
        ui.text(about, cut_top(box, 18, 2).midleft, 13, book.FAINT_INK, "italic", room=box.width)
        ui.text(state.passage, cut_top(box, 40, 8).midleft, 28, book.INK, "title", room=box.width)
        offers = pending_offers(state.party) if self._can_tend else {}
        for kind, text in reversed(offers.items()):
            key = "p" * (kind == next(iter(offers)))
            place = cut_bottom(box, 38, 6)
            button(
                ui,
                place,
                text,
                partial(self._open_party, first=kind),
                icon=OFFER_ICONS[kind],
                style="primary",
                left=True,
                key=key,
                name=kind,
            )
        if deeds := state.party.deeds[-3 if offers else -6 :]:
            so_far = cut_bottom(box, 22 + 19 * len(deeds), 8)
            ui.text("So far", cut_top(so_far, 20, 2).midleft, 13, book.FAINT_INK, "bold")
            for deed in deeds:
                ui.text(deed, cut_top(so_far, 19).midleft, 13, book.FAINT_INK, "italic", room=box.width)
        if not book.draw_plate(ui, inset(box, 2), run.adventure, state.picture):
            ui.icon("book_open_page_variant", box.center, min(160, box.height), book.SHADED_PAPER)

    def _way(self, ui: Canvas, row: FRect, number: int, words: str, action: Callback, only: bool) -> None:
        spot = ui.hotspot(words, row, action, focusable=True)
        hovered = ui.hovered == spot.name
        ui.box(row, book.RED_INK if hovered else book.SHADED_PAPER, 6)
        focus_ring(ui, spot, row, 6)
        inner, ink = inset(row, 10, 8), book.PAPER if hovered else book.INK
        mark = cut_left(inner, 22, 8)
        by_number = not (self.run.at_table and self.run.stage in ("roll", "fate"))
        if only:
            ui.icon("arrow_right", mark.center, 18, ink)
            ui.key("return", action)
        else:
            ui.text(str(number), mark.center, 18, book.PAPER if hovered else book.RED_INK, "title", "center")
        if by_number and number < 10:
            ui.key(str(number), action)
        ui.paragraph(words, inner, _WAY_SIZE, ink, "bold")

    def _typed_die(self, ui: Canvas, row: FRect) -> None:
        for cell, face in zip(columns(row, len(DIE_FACES), 4), DIE_FACES, strict=True):
            button(ui, cell, str(face), partial(self._roll, face), name=f"die {face}", tip="A real die showed this")
            ui.key(str(face), partial(self._roll, face))

    def _projector_controls(self, ui: Canvas, row: FRect) -> None:
        audience = self.audience
        if not find_projector(self.app):
            button(
                ui, row, "Open the audience's window", self._open_projector, icon="projector_screen", size=13, key="o"
            )
            return
        tip = "Show the page again" if audience.blackout else "Turn the audience's screen black"
        style: ButtonStyle = "primary" if audience.blackout else "plain"
        button(ui, cut_right(row, 40, 6), "", self._toggle_blackout, icon="monitor_off", key="b", tip=tip, style=style)
        for step, icon, key, cut in (
            (-1, "chevron_left", "page up", cut_left),
            (1, "chevron_right", "page down", cut_right),
        ):
            part = audience.part + step
            turn = partial(self._show_part, part) if 0 <= part < audience.parts else None
            button(ui, cut(row, 34, 4), "", turn, icon=icon, key=key, name=key, tip="Another part, on the projector")
        shown = f"Part {audience.part + 1} of {audience.parts}" if audience.parts > 1 else "On the projector"
        ui.text(shown, row.center, 13, ui.theme.dim, anchor="center", room=row.width)

    def _show_part(self, part: int) -> None:
        self.audience.part = part
        self._repaint_projector()

    def _toggle_blackout(self) -> None:
        self.audience.blackout = not self.audience.blackout
        self._repaint_projector()

    def _open_projector(self) -> None:
        open_projector(self.app).show(self.audience)

    def _menu(self, ui: Canvas, row: FRect) -> None:
        leave, save, settings = columns(row, 3, 6)
        button(ui, leave, "Leave", self._leave, icon="home", size=13, tip="It is saved, and Continue goes on from here")
        may_save = self.run.undo_mode is not UndoMode.NEVER
        tip = "Keep this page under a name" if may_save else "With no reloading, only the autosave is kept"
        button(ui, save, "Save", self._ask_for_name if may_save else None, icon="content_save", size=13, tip=tip)
        button(ui, settings, "Settings", partial(self.app.go, ToSettings()), size=13)

    @property
    def _can_tend(self) -> bool:
        return bool(self.run.state.party.members) and self.run.stage in ("choice", "roll", "ready")

    def _ways_on(self) -> Iterator[WayOn]:
        run = self.run
        match run.stage:
            case "choice":
                for number, link in enumerate(run.choices, 1):
                    yield link.words, partial(self._move_on, partial(self._choose, number))
            case "roll":
                yield "Roll the die", partial(self._move_on, self._roll)
            case "fate":
                yield "Roll the die", self._roll
            case "ready":
                yield "To battle", partial(self._move_on, self._fight)
            case "battle" | "fought":
                yield "To battle", self._fight
            case _:
                if run.state.party.members:
                    yield "Keep the party, for missions and other adventures", self._keep_party
                yield "Choose another adventure", self._another

    def _move_on(self, action: Callback) -> None:
        """Chores and loot are lost by going on, so the player is asked if none has been touched."""
        party, offers = self.run.state.party, pending_offers(self.run.state.party)
        missed = [text for kind, text in offers.items() if kind in ("camp", "loot")]
        if missed and party is not self._looked_at:
            self._looked_at = party
            answers = {"See to the party": self._open_party, "Go on anyway": action}
            self.app.push(
                MessageDialog(self.app.window, "Before you go", f"{'. '.join(missed)}. It will not wait.", answers)
            )
        else:
            action()

    def _open_party(self, member: str = "", first: str = "") -> None:
        self._looked_at = self.run.state.party
        self.app.go(ToParty(self.run.state.party, self._set_party, member, first))

    def _set_party(self, party: Party) -> None:
        self.run.set_party(party)
        self._looked_at = self.run.state.party
        self._save()

    def _choose(self, number: int) -> None:
        self.run.choose(number)
        self._turned()

    def _roll(self, face: int | None = None) -> None:
        self.run.roll((self.run.next_face() or 0) if face is None else face)
        self._turned()

    def _turned(self) -> None:
        self.run.past.clear()
        self._show_part(0)
        self._save()
        self.app.run_job(
            "Turning the page", partial(book.load_picture, self.run.adventure, self.run.state.picture), lambda _: None
        )

    def _fight(self) -> None:
        battle = self.run.battle or self.run.begin_battle()
        if self.run.at_table and self._previous:
            keep_table_habits(battle, self._previous)
        self._save()
        self.app.go(ToGameMaster(battle) if self.run.at_table else ToPlay(battle, briefing=True))

    def _ask_for_name(self) -> None:
        def save(name: str) -> None:
            save_run(self.run, path := home.unused_path(home.saves(), name, SAVE_SUFFIX))
            self.app.notify(f"Saved as “{path.stem}”.")

        suggested = f"{self.run.adventure.title[:30]}, {self.run.state.passage[:28]}"
        self.app.push(TextDialog(self.app.window, "Save the adventure", save, suggested))

    def _keep_party(self) -> None:
        party = self.run.state.party
        rules = next((each.options.added_rules for each in self.run.adventure.maps.values()), ())
        kept = campaign_of_band(party.band) or keep_new_campaign(new_campaign(party, rules))
        self.app.notify(f"“{kept.path.stem}” is among your warbands, with its gold and its deeds.")

    def _another(self) -> None:
        self.app.back_to_title()
        self.app.go(ToAdventures())

    def _leave(self) -> None:
        if not self._told_unsaved or self.run.state.ended:
            self.app.back_to_title()
            return
        answers = {"Stay": None, "Leave and lose it": self.app.back_to_title}
        self.app.push(MessageDialog(self.app.window, "It is not saved", "This adventure could not be saved.", answers))
