"""The adventures that can be begun, and how: with which party, at what difficulty, and against which level."""

from functools import partial
from pathlib import Path

from pygame import FRect

from tactics.adventure.difficulty import Difficulty
from tactics.adventure.passages import Adventure
from tactics.adventure.run import AdventureRun
from tactics.adventure.run_state import Paragraph
from tactics.ai.levels.registry import LEVELS
from tactics.battle import fresh_seed
from tactics.files.adventures.loading import adventure_title, bundled_adventures, load_adventure
from tactics.files.adventures.own_files import own_adventures
from tactics.files.kinds import ADVENTURE_SUFFIXES
from tactics.files.user.scenarios import add_to_list
from tactics.model.warband import Warband
from tactics.story.language.grammar import counted
from tactics.ui.app import App
from tactics.ui.destinations import ToAdventure, ToWarbands
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared import book_page as book
from tactics.ui.shared.figure_widgets import figure_row
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.shared.undo_choice import undo_choice
from tactics.ui.toolkit.blocks import caption, card, prose, two_lines
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import choice, panel


class AdventureListScreen(MenuScreen):
    """Make it in a job, since it reads the adventure that it opens on."""

    title = "Adventures"
    subtitle = "One party, carried through a story and its battles."

    def __init__(
        self, app: App, opening: Path | None = None, party: Warband | None = None, at_table: bool = False
    ) -> None:
        super().__init__(app)
        self.party, self.at_table, self.difficulty = party, at_table, Difficulty.NORMAL
        self.titles = {path: adventure_title(path) for path in (*bundled_adventures().values(), *own_adventures())}
        self.chosen: Path | None = None
        self.adventure: Adventure | None = None
        if first := opening or next(iter(self.titles), None):
            self._show(first, _read(first))

    def _show(self, path: Path, adventure: Adventure) -> None:
        self.chosen, self.adventure = path, adventure
        self.titles[path] = adventure.title
        self._first_page = AdventureRun.begin(adventure).state

    def _open(self, path: Path) -> None:
        self.app.run_job(f"Opening {path.stem}", partial(_read, path), partial(self._show, path))

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        with scrolling(ui, cut_left(body, 250, 12), "adventures") as content:
            for path, title in self.titles.items():
                inner = card(ui, cut_top(content, 56, 6), title, partial(self._open, path), path == self.chosen)
                two_lines(
                    ui, inner, title, "Comes with the game" if path in bundled_adventures().values() else path.name
                )
        if self.adventure:
            self._choices(ui, panel(ui, cut_right(body, 380, 12)))
            self._cover(ui, book.paper(ui, body), self.adventure)
        main_action(ui, actions, "Begin", self._begin if self.adventure else None, "book_open_page_variant")
        if self.party:
            side_action(ui, actions, "Its own party", partial(self._set_party, None), "account_group")
        else:
            side_action(
                ui, actions, "Bring a warband", partial(self.app.go, ToWarbands(self._set_party)), "account_group"
            )
        side_action(ui, actions, "Open a file", self._browse, "folder_open", "A Twee file, or a friend's bundle")

    def _cover(self, ui: Canvas, box: FRect, adventure: Adventure) -> None:
        ui.text(adventure.title, cut_top(box, 44, 10).center, 30, book.INK, "title", "center", room=box.width)
        size = f"{counted(len(adventure.passages), 'passage')} · {counted(len(adventure.maps), 'battle')}"
        ui.text(size, cut_bottom(box, 18, 6).center, 13, book.FAINT_INK, "italic", "center")
        if self._first_page.picture:
            book.draw_plate(ui, cut_top(box, box.height * 0.68, 14), adventure, self._first_page.picture)
        with scrolling(ui, box, "about") as content:
            book.draw_paragraphs(ui, content, [Paragraph(line) for line in adventure.about.splitlines()], 17)

    def _choices(self, ui: Canvas, box: FRect) -> None:
        settings = self.app.settings
        caption(ui, box, "Difficulty")
        options = {each: each.capitalize() for each in Difficulty}
        choice(ui, cut_top(box, 34, 12), options, self.difficulty, partial(setattr, self, "difficulty"))
        if not self.at_table:
            caption(ui, box, "The computer's level")
            choice(
                ui,
                cut_top(box, 34, 12),
                {each: each.title() for each in LEVELS},
                settings.level,
                partial(self.app.change_setting, "level"),
            )
            caption(ui, box, "Going back")
            undo_choice(ui, cut_top(box, 34, 12), self.app)
        band = self.party or self._first_page.party.band
        caption(ui, box, band.name)
        with scrolling(ui, box, "party") as content:
            for member in band.members:
                figure_row(ui, cut_top(content, 44, 6), member, band.ruleset)
            if not band.members:
                prose(ui, content, "The story gives you a party as it goes.", 14, dim=True)

    def _set_party(self, party: Warband | None, _: Path | None = None) -> None:
        self.party = party

    def _browse(self) -> None:
        self.app.push(FileChooser(self.app, "Open an adventure", (*ADVENTURE_SUFFIXES, ".zip"), self._open))

    def _begin(self) -> None:
        assert self.adventure
        run = AdventureRun.begin(self.adventure, self.party, fresh_seed(), self.difficulty)
        run.at_table = self.at_table
        if not self.at_table:
            run.level, run.undo_mode = self.app.settings.level, self.app.settings.undo_mode
        self.app.go(ToAdventure(run))


def _read(path: Path) -> Adventure:
    adventure = load_adventure(path).adventure
    if path not in bundled_adventures().values():
        add_to_list(path)
    book.load_picture(adventure, AdventureRun.begin(adventure).state.picture)
    return adventure
