"""The dialog that gathers all that concerns the encounter as a whole."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from tactics import ids
from tactics.analysis.simulation.estimate import FEWEST_TO_SHOW, QUICK_BATTLES, Estimate
from tactics.analysis.simulation.verdict import heroes_of, verdict_text
from tactics.battle import Battle
from tactics.files.positions import as_it_stands
from tactics.model.overrides import Perform
from tactics.model.state import DRAW
from tactics.model.triggers import Action
from tactics.rules.sides import allied_sides
from tactics.rules.victory import is_sandbox
from tactics.story.language.grammar import counted
from tactics.story.objective_text import headline
from tactics.ui.app import App
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.gm.encounter.keeping import ask_to_keep_map, print_handouts, save_picture
from tactics.ui.gm.encounter.newcomers import Newcomers
from tactics.ui.gm.encounter.next_encounter import ask_next_encounter
from tactics.ui.gm.notes import ask_note, notes_in
from tactics.ui.gm.panel_layout import remark, section
from tactics.ui.toolkit.blocks import prose
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import Dialog, ListDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, choice

_Entry = tuple[str, str, Callback | None]  # a button's label, icon and action


class EncounterDialog(Dialog):
    def __init__(self, app: App, battle: Battle, give: Give) -> None:
        super().__init__(app.window, "The encounter")
        self._app, self._battle, self._give = app, battle, give
        self._estimate: Estimate | None = None
        self._counted = 0

    def close(self) -> None:
        if self._estimate:
            self._estimate.cancel()

    def update(self, seconds: float) -> bool:
        counted, self._counted = self._counted, self._estimate.chances.battles if self._estimate else 0
        return counted != self._counted

    def _check(self) -> None:
        heroes = [hero.id for hero in heroes_of(as_it_stands(self._battle))]
        self._estimate = Estimate(self._battle.state, battles=QUICK_BATTLES, heroes=heroes)

    def _perform(self, action: Action) -> None:
        self._give(Perform(action))

    def _ask_winner(self) -> None:
        state = self._battle.state
        sides = (*(side for side in state.sides if side not in state.options.neutral), DRAW)
        endings = {Action("win", name=side): headline(side) for side in sides}
        self._app.push(ListDialog(self.window, "End the fight", endings, self._perform))

    def draw(self, ui: Canvas) -> None:
        app, battle, state = self._app, self._battle, self._battle.state
        body, newcomers = dialog_box(ui, self.title, 960, 470), Newcomers(app, battle, self._give)
        button(ui, cut_right(cut_bottom(body, 40, 8), 180), "Close", self.window.pop, key="escape")
        before, during, paper = columns(body, 3, 22)
        section(ui, before, "Who is in it")
        entries: list[_Entry] = [
            ("Add a warband…", "account_group", newcomers.ask_warband),
            ("Add creatures from a pack…", "paw", newcomers.ask_pack),
            ("Next encounter…", "map_marker_path", partial(ask_next_encounter, app, battle)),
        ]
        self._draw_buttons(ui, before, entries)
        self._draw_check(ui, before)
        with scrolling(ui, during, "during") as content:
            section(ui, content, "During the fight")
            groups = dict.fromkeys(f.group for f in state.figures.values() if f.group and f.waiting and f.ep)
            entries = [
                (f"Call in {ids.words(group)}", "bugle", partial(self._perform, Action("arrive", name=group)))
                for group in groups
            ]
            entries += [
                ("End the fight…", "flag_checkered", self._ask_winner if state.sides and not state.winner else None)
            ]
            self._draw_buttons(ui, content, [*entries, ("A private note…", "note", partial(ask_note, app, self._give))])
            for note in notes_in(battle):
                about = state.figures.get(note.figure or "")
                remark(ui, content, f"{about.name}: {note.text}" if about else note.text)
        section(ui, paper, "Keep and print")
        cards = partial(print_handouts, app, battle, ["cards"], "cards") if state.figures else None
        entries = [
            ("Keep as a Tiled map…", "map", partial(ask_to_keep_map, app, battle)),
            ("Save a picture", "image", partial(save_picture, app, battle)),
            ("Print the map and cards", "printer", partial(print_handouts, app, battle, ["map", "cards"])),
            ("Print the cards alone", "card_account_details", cards),
            (
                "Print the rules on one page",
                "book_open_variant",
                partial(print_handouts, app, battle, ["crib"], "rules"),
            ),
        ]
        self._draw_buttons(ui, paper, entries)
        sizes = {"a4": "A4", "letter": "US Letter"}
        choice(ui, cut_top(paper, 30), sizes, app.settings.paper, partial(app.change_setting, "paper"))

    def _draw_buttons(self, ui: Canvas, box: FRect, entries: Iterable[_Entry]) -> None:
        for label, icon, action in entries:
            button(ui, cut_top(box, 38, 6), label, action and partial(self.answer, action), icon=icon, left=True)

    def _draw_check(self, ui: Canvas, box: FRect) -> None:
        state, estimate = self._battle.state, self._estimate
        section(ui, box, "Is it fair?")
        if estimate is None:
            possible = len(state.sides) > 1 and not (state.winner or is_sandbox(state))
            tip = "The computer plays every side, from here to the end" if possible else "It needs a fight to play out"
            check = self._check if possible else None
            button(ui, cut_top(box, 38, 6), "Play it out", check, icon="scale_balance", left=True, tip=tip)
        elif (battles := estimate.chances.battles) < FEWEST_TO_SHOW:
            prose(ui, box, "It could not be played out." if estimate.failed else "Playing it out…", dim=True)
        else:
            side = as_it_stands(self._battle).home_side
            wins = sum(estimate.chances.wins.get(ally, 0) for ally in allied_sides(state, side))
            prose(ui, box, verdict_text(side, wins / battles, min(1.0, estimate.hero_falls / battles)), 16)
            remark(
                ui,
                box,
                f"From {counted(battles, 'battle')} between veterans" + ", so far" * (battles < QUICK_BATTLES) + ".",
            )
