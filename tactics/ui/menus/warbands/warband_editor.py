"""The warband editor. Every change is saved as it is made, and can be undone."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from tactics.errors import InputError
from tactics.files.user.own_pack import with_own_rows_for
from tactics.files.user.warbands import bundled_warbands, save_warband
from tactics.model.board import Board
from tactics.model.figure import Figure
from tactics.model.scenario import Options, Scenario
from tactics.model.warband import LONGEST_NAME, Warband, with_member
from tactics.rules.party.new_hero import CS_BASE, EP_BASE, new_hero
from tactics.skirmish.lineup import Lineup
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.destinations import ToScenarios, ToSkirmish, ToWarbands
from tactics.ui.menus.common import forecast_panel
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.menus.common.recruit_dialog import RecruitDialog
from tactics.ui.shared.campaigning import go_campaigning
from tactics.ui.shared.creature_dialog import keep_in_own_pack
from tactics.ui.shared.figure_form import FigureForm, roll_die
from tactics.ui.shared.figure_widgets import figure_row
from tactics.ui.shared.portrait_dialog import dropped_picture, with_picture
from tactics.ui.toolkit.blocks import caption, card, empty_notice
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button, panel

_SAVE_DELAY = 0.8  # seconds after a change before it is written


class WarbandEditorScreen(MenuScreen):
    title = "Warband"

    def __init__(self, app: App, band: Warband, path: Path, on_close: Callback, can_fight: bool = True) -> None:
        super().__init__(app)
        self.band, self.path, self.on_close, self.can_fight = band, path, on_close, can_fight
        self.subtitle = f"Changes are kept as you make them, in {path.name}."
        self.index = 0
        self.history: list[Warband] = []
        self.foe = next(each for each in bundled_warbands()[1:] if each.name != band.name)
        self.forecast = forecast_panel.ForecastPanel()
        self.forecast.restart(self._forecast_scenario, {})
        self._saved, self._wait = band, 0.0

    def update(self, seconds: float) -> bool:
        before, self._wait = self._wait, self._wait - seconds
        if before > 0 >= self._wait:
            self._save()
        return self.forecast.update(seconds) | super().update(seconds)

    def close(self) -> None:
        self.forecast.stop()
        self._save()
        self.on_close()

    def handle(self, event: pygame.Event) -> bool:
        picture = dropped_picture(event) if self.band.members else None
        if picture:
            self._replace(with_picture(self.band.members[self.index], picture))
        return picture is not None

    def _save(self) -> None:
        if self.band != self._saved:
            try:
                save_warband(self.band, self.path)
                self._saved = self.band
            except InputError as error:
                self.app.notify(f"The warband was not saved. {error}")

    def _set_band(self, band: Warband) -> None:
        self.band, self._wait = band, _SAVE_DELAY
        self.index = max(0, min(self.index, len(band.members) - 1))
        self.forecast.restart(self._forecast_scenario, {})

    def _change(self, band: Warband) -> None:
        if band != self.band:
            self.history.append(self.band)
            self._set_band(band)

    def _forecast_scenario(self) -> Scenario | None:
        if not self.band.members:
            return None
        side = 14 + int(max(len(self.band.members), len(self.foe.members)) ** 0.5) * 2
        field = Scenario(self.band.ruleset, Board.of(side + 4, side), options=Options(environment="wilderness"))
        return Lineup(field, [self.band, self.foe]).scenario()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        self._roster(ui, panel(ui, cut_left(body, 360, 14)))
        forecast_box = panel(ui, cut_bottom(body, forecast_panel.HEIGHT + 18, 12))
        form = inset(panel(ui, body), 4, 2)
        if self.band.members:
            with scrolling(ui, form, "member") as content:
                member = self.band.members[self.index]
                FigureForm(self.app, self.band.ruleset, member, self._replace).draw(ui, content)
        else:
            empty_notice(ui, form, "account_plus", "Roll up a hero of your own, or add a ready-made figure.")
        against = cut_left(forecast_box, 240, 20)
        caption(ui, against, "On open ground against")
        button(ui, cut_top(against, 40), self.foe.name, self._ask_foe, icon="sword_cross", left=True, name="foe")
        self.forecast.draw(ui, forecast_box)
        if self.can_fight:
            tip = "Battles that are made to fit this warband"
            main_action(
                ui, actions, "To missions", self._to_missions if self.band.members else None, "sign_direction", tip
            )
            side_action(ui, actions, "Other battles", self._ask_battle if self.band.members else None, "sword_cross")
        else:
            main_action(ui, actions, "Done", self.app.pop, "check")
        chosen = self.band.members[self.index : self.index + 1]
        side_action(ui, actions, "Dismiss", self._dismiss if chosen else None, "account_minus")
        side_action(ui, actions, "Another", partial(self._add, *chosen) if chosen else None, "content_copy")
        keep, tip = partial(self._keep_member, *chosen) if chosen else None, "Keep this figure in your pack"
        side_action(ui, actions, "To your pack", keep, "bag_personal", tip)
        undo = (lambda: self._set_band(self.history.pop())) if self.history else None
        button(ui, cut_right(actions, min(160, actions.width), 10), "Undo", undo, icon="undo", key="ctrl+z")

    def _roster(self, ui: Canvas, box: FRect) -> None:
        def rename(name: str) -> None:
            self._change(replace(self.band, name=name))

        text_field(ui, cut_top(box, 42, 10), "warband", self.band.name, rename, most=LONGEST_NAME, size=18)
        ready, fresh = cut_bottom(box, 38, 6), cut_bottom(box, 38, 10)
        with scrolling(ui, box, "roster") as content:
            for index, member in enumerate(self.band.members):
                choose = partial(setattr, self, "index", index)
                inner = card(ui, cut_top(content, 56, 6), f"member {index}", choose, index == self.index)
                figure_row(ui, inner, member, self.band.ruleset)
        tip = f"CS is {CS_BASE} and a die; EP is {EP_BASE} and a die"
        button(ui, fresh, "Roll up a hero", self._ask_class, icon="dice_multiple", tip=tip)
        heroes, beasts = columns(ready, 2, 6)
        button(ui, heroes, "Add a hero", partial(self._ask_profile, True), icon="account_star")
        button(ui, beasts, "Bestiary", partial(self._ask_profile, False), icon="paw")

    def _band_for(self, figure: Figure) -> Warband:
        return replace(self.band, ruleset=with_own_rows_for(self.band.ruleset, figure))

    def _keep_member(self, figure: Figure) -> None:
        def kept(profile: Figure) -> None:
            self.app.notify(f"{profile.name} is in your pack, and is offered wherever figures are chosen.")

        keep_in_own_pack(self.app, figure, self.band.ruleset, kept)

    def _add(self, figure: Figure) -> None:
        self._change(with_member(self._band_for(figure), figure))
        self.index = len(self.band.members) - 1

    def _replace(self, figure: Figure) -> None:
        members = self.band.members
        self._change(
            replace(self._band_for(figure), members=(*members[: self.index], figure, *members[self.index + 1 :]))
        )

    def _dismiss(self) -> None:
        members = self.band.members
        self._change(replace(self.band, members=members[: self.index] + members[self.index + 1 :]))

    def _ask_class(self) -> None:
        ruleset = self.band.ruleset

        def roll_up(character_class: str) -> None:
            self._add(new_hero(ruleset, character_class, roll_die(), roll_die()))

        classes = {key: f"{capital(row.name)}: moves {row.movement}" for key, row in ruleset.classes.items()}
        self.app.push(ListDialog(self.app.window, "Choose a class", classes, roll_up))

    def _ask_profile(self, heroes: bool) -> None:
        self.app.push(RecruitDialog(self.app, self.band.ruleset, heroes, self._add))

    def _ask_foe(self) -> None:
        def choose(band: Warband, _: Path | None) -> None:
            self.foe = band
            self.forecast.restart(self._forecast_scenario, {})

        self._save()
        self.app.go(ToWarbands(choose))

    def _to_missions(self) -> None:
        self.app.pop()
        go_campaigning(self.app, self.band, self.path)

    def _ask_battle(self) -> None:
        options: dict[Callback, str] = {
            self._fight: f"A skirmish against {self.foe.name}",
            self._to_scenario: "A scenario",
        }
        self.app.push(ListDialog(self.app.window, "Other battles", options, lambda go: go()))

    def _fight(self) -> None:
        self.app.pop()
        self.app.go(ToSkirmish([self.band, self.foe]))

    def _to_scenario(self) -> None:
        self.app.pop()
        self.app.go(ToScenarios(self.band))
