"""The survivors' camp between two battles."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.files.user.warbands import new_warband_path, save_warband
from tactics.model.figure import Figure
from tactics.model.warband import LONGEST_NAME, Warband
from tactics.rules.party.between_battles import CHORES, Chore, chores_for
from tactics.ui.app import App
from tactics.ui.destinations import ToScenarios, ToSkirmish
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.figure_widgets import figure_row
from tactics.ui.toolkit.blocks import card, flow_layout
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import button

_ICONS = {"repair": "anvil", "rest": "sleep", "drink": "bottle_tonic_plus"}


class CampScreen(MenuScreen):
    title = "Camp"
    subtitle = f"Each survivor has time for {CHORES} chores. Whatever is not mended goes on to the next battle."

    def __init__(self, app: App, band: Warband) -> None:
        super().__init__(app)
        self.band, self.name = band, band.name
        self.stages = [[member] for member in band.members]  # each member after each chore

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        with scrolling(ui, body, "survivors") as content:
            for stages in self.stages:
                self._member(ui, content, stages)
        rename = partial(setattr, self, "name")
        text_field(ui, cut_left(actions, 280).inflate(0, -4), "name", self.name, rename, most=LONGEST_NAME, size=17)
        main_action(
            ui, actions, "Next battle", self._next_battle, "sword_cross", "They are also kept among your warbands"
        )
        side_action(ui, actions, "On to a scenario", self._next_scenario, "map_legend", "In place of its own heroes")
        side_action(ui, actions, "Keep for later", self._keep_for_later, "content_save", "Among your warbands")

    def _member(self, ui: Canvas, box: FRect, stages: list[Figure]) -> None:
        figure, left = stages[-1], CHORES + 1 - len(stages)
        chores = chores_for(self.band.ruleset, figure)
        labels = [self._label(figure, chore) for chore in chores]
        work = FRect(box.left + 430, box.top + 19, box.width - 490, 1000)
        cells = list(flow_layout(ui, work, labels, 52))
        row = cut_top(box, max(68, work.top - box.top + 14), 8)
        inner = card(ui, row, figure.name, None)
        inner.height = 56
        figure_row(ui, inset(cut_left(inner, 310, 14), 0, 2), figure, self.band.ruleset)
        for done in range(CHORES):
            mark = cut_left(inner, 26).center
            ui.icon("timer_sand", mark, 22, ui.theme.gold if done < left else ui.theme.line)
        for cell, label, chore in zip(cells, labels, chores, strict=True):
            do = partial(stages.append, chore.after) if left else None
            button(
                ui,
                cell,
                label,
                do,
                icon=_ICONS[chore.kind],
                size=14,
                name=f"{figure.name} {chore.armour or chore.kind}",
            )
        if not chores:
            ui.text("Whole, and ready.", (box.left + 430, inner.centery), 15, ui.theme.good, "italic")
        if len(stages) > 1:
            place = inset(cut_right(inner, 36), 0, 10)
            button(ui, place, "", stages.pop, icon="undo", tip="Take back the last chore")

    def _label(self, figure: Figure, chore: Chore) -> str:
        ruleset, after = self.band.ruleset, chore.after
        if chore.armour:
            rating = next(piece.rating for piece in figure.armour if piece.id == chore.armour)
            return f"Repair {ruleset.name_of(chore.armour)}, now {rating}/{ruleset.armour[chore.armour].rating}"
        gains = {"EP": after.ep - figure.ep, "WP": after.wp - figure.wp}
        verb = "Rest" if chore.kind == "rest" else "Laumspur"
        return f"{verb}: " + ", ".join(f"+{gain} {score}" for score, gain in gains.items() if gain)

    def _save_warband(self) -> Warband:
        members = tuple(stages[-1] for stages in self.stages)
        band = replace(self.band, name=self.name.strip() or self.band.name, members=members)
        save_warband(band, new_warband_path(band.name))
        return band

    def _keep_for_later(self) -> None:
        band = self._save_warband()
        self.app.back_to_title()
        self.app.notify(f"“{band.name}” is among your warbands.")

    def _next_battle(self) -> None:
        band = self._save_warband()
        self.app.back_to_title()
        self.app.go(ToSkirmish([band]))

    def _next_scenario(self) -> None:
        band = self._save_warband()
        self.app.back_to_title()
        self.app.go(ToScenarios(band))
