"""Typing in a gamebook's Action Chart. The hero becomes a warband of one, and a figure in the user's pack."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from tactics.files.packs.loading import ruleset_for
from tactics.files.user.own_pack import own_ruleset
from tactics.files.user.warbands import new_warband_path, save_warband
from tactics.model.figure import Figure, Rank
from tactics.model.ruleset import Ruleset
from tactics.model.warband import Warband, with_member
from tactics.rules.party.new_hero import CS_BASE, EP_BASE
from tactics.story.melee_totals import melee_totals
from tactics.ui.app import App
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action
from tactics.ui.shared.creature_dialog import keep_in_own_pack
from tactics.ui.shared.figure_form import FigureForm
from tactics.ui.shared.figure_widgets import portrait_in
from tactics.ui.shared.portrait_dialog import dropped_picture, with_picture
from tactics.ui.toolkit.blocks import caption, prose
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import MessageDialog
from tactics.ui.toolkit.rects import cut_left, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, panel

# In the gamebooks' order.
_DISCIPLINES = (
    *("camouflage", "hunting", "sixth_sense", "tracking", "healing"),
    *("weaponskill", "mindshield", "mindblast", "animal_kinship", "mind_over_matter"),
)
_BLANK = replace(
    Figure("lone_wolf", "Lone Wolf", "", CS_BASE + 5, EP_BASE + 5, EP_BASE + 5, holding="axe"),
    character_class="kai_lord",
    rank=Rank.PLAYER,
    pronoun="he",
)
_NEXT_BOX = {"name": "CS", "CS": "EP", "EP": None}
_ADVICE = (
    "Give CS as you rolled it: the game adds Weaponskill, Mindblast, a shield and your special items where they count. "
    "Armour here stops damage, and adds no EP."
)


def _draw_totals(ui: Canvas, box: FRect, ruleset: Ruleset, figure: Figure) -> None:
    ui.box(cut_top(box, 1, 10), ui.theme.line)
    caption(ui, box, "In melee, face to face")
    for each in melee_totals(ruleset, figure):
        row = cut_top(box, 30, 2)
        ui.text(each.name, cut_left(row, 88).midleft, 14, ui.theme.dim, "bold")
        ui.text(str(each.total), cut_left(row, 64).midleft, 22, ui.theme.gold, "bold")
        ui.text(each.terms, row.midleft, 15, room=row.width)


class ActionChartScreen(MenuScreen):
    title = "Action Chart"
    subtitle = "Copy it from your gamebook. Tab goes on to the next box."
    first_field = "CS"

    def __init__(self, app: App, then: Callable[[Warband, Path], object]) -> None:
        super().__init__(app)
        self.then, self.figure, self.ruleset = then, _BLANK, own_ruleset()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        form = FigureForm(self.app, self.ruleset, self.figure, partial(setattr, self, "figure"))
        left = inset(panel(ui, cut_left(body, 270, 14)), 4, 6)
        face = cut_top(left, 220, 10)
        portrait_in(ui, face, self.figure, 0)
        tip = "One of ours, or a picture of your own. You can also drop one on the window"
        button(ui, cut_top(left, 38, 16), "Choose a portrait", form.ask_portrait, icon="image_plus", tip=tip)
        prose(ui, left, _ADVICE, 14, dim=True)
        with scrolling(ui, inset(panel(ui, body), 6, 6), "chart") as box:
            form.draw_name(ui, box, with_portrait=False)
            form.draw_scores(ui, box, ("CS", "EP"))
            form.draw_traits(ui, box, "Disciplines", _DISCIPLINES)
            form.draw_arms(ui, box)
            form.draw_carried(ui, box)
            form.draw_armour(ui, box)
            _draw_totals(ui, box, form.ruleset, self.figure)
        main_action(ui, actions, "Keep this hero", self._keep if self.figure.name.strip() else None, "check")
        if ui.focused in _NEXT_BOX:
            # Enter finishes the box, and not yet the chart.
            ui.key("return", partial(setattr, self.app.window, "focused", _NEXT_BOX[ui.focused]))

    def go_back(self) -> None:
        if self.figure == _BLANK:
            self.app.pop()
        else:
            answers = {"Keep": self._keep, "Throw it away": self.app.pop, "Stay": None}
            self.app.push(MessageDialog(self.app.window, "Keep this hero?", "It has not been kept yet.", answers))

    def handle(self, event: pygame.Event) -> bool:
        if picture := dropped_picture(event):
            self.figure = with_picture(self.figure, picture)
        elif event.type == pygame.DROPFILE:
            self.app.notify("Only a picture can be dropped here. It becomes the portrait.")
        return event.type == pygame.DROPFILE

    def _keep(self) -> None:
        def kept(_: Figure) -> None:
            name = self.figure.name.strip()
            path = new_warband_path(name)
            band = with_member(Warband(name, (), ruleset_for(path)), self.figure)
            save_warband(band, path)
            self.app.pop()
            self.then(band, path)

        keep_in_own_pack(self.app, self.figure, self.ruleset, kept)
