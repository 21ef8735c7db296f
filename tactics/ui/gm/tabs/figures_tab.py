"""The Figures tab: adding a figure from the bestiary, or choosing one to edit."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.files.user.own_pack import with_own_rows
from tactics.grid.geometry import Square
from tactics.model import overrides as gm
from tactics.model.figure import Figure
from tactics.model.scenario import HEROES
from tactics.model.state import State
from tactics.rules.board.contact import towards_nearest_enemy
from tactics.rules.sides import are_enemies
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import side_label
from tactics.ui.battle.control.viewers import audience_side
from tactics.ui.board import marks
from tactics.ui.gm.encounter.newcomers import Newcomers
from tactics.ui.gm.panel_layout import cells, remark, section
from tactics.ui.gm.sides import DEFAULT_ENEMY_SIDE, ask_side, founding
from tactics.ui.gm.tabs.figure_editor import FigureEditor
from tactics.ui.gm.tabs.tab import Tab, TabContext
from tactics.ui.shared.creature_dialog import CreatureDialog
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_top
from tactics.ui.toolkit.widgets import button, toggle


def _party(state: State, audience: str) -> str:
    """The players' side. In a skirmish it is named after their warband; a field of monsters has none yet."""
    stock = (state.ruleset.profiles.get(figure.profile or "") for figure in state.figures.values())
    only_monsters = len(state.sides) < 2 and all(row and row.side != HEROES for row in stock)
    return HEROES if HEROES in state.sides or only_monsters else audience


def _usual_side(state: State, stock_side: str, audience: str) -> str:
    """A stock hero joins the party. Anything else joins its enemies, which are its own side if that is among them."""
    party = _party(state, audience)
    if stock_side == HEROES:
        return party
    enemies = [side for side in state.sides if are_enemies(state.options, party, side)]
    if enemies and stock_side not in enemies:
        return enemies[0]
    return stock_side if are_enemies(state.options, party, stock_side) else DEFAULT_ENEMY_SIDE


class FiguresTab(Tab):
    title = "Figures"
    edits_board = True

    def __init__(self, context: TabContext) -> None:
        super().__init__(context)
        self.chosen: str | None = None  # the figure being edited
        self.profile: str | None = None  # what a click on the board adds
        self.side = ""  # by default, the one that suits the profile
        self.hidden = False
        self._newcomers = Newcomers(self.app, context.controls.battle, self.give)
        self._editor = FigureEditor(
            self.app, context.controls.battle, self.give, partial(setattr, self, "chosen", None)
        )

    def select(self, figure: str) -> None:
        self.chosen, self.profile = figure, None

    def click(self, square: Square) -> None:
        state = self.state
        lying = (f for f in state.figures.values() if f.square == square and not self.profile)
        if figure := state.figure_at(square) or next(lying, None):
            self.select(figure.id)
        elif self.profile:
            new = self._new_figure(state, square)
            self.give(*founding(state, new.side), gm.AddFigure(new))
        else:
            self.chosen = None

    def _choose_profile(self, profile: str | None) -> None:
        if profile is None or profile in self.state.ruleset.profiles:
            self.profile = profile
        else:
            self._newcomers.bring_own_pack(profile)

    def _invent(self) -> None:
        self.app.push(CreatureDialog(self.app, lambda made: self._choose_profile(made.profile)))

    def _new_figure(self, state: State, square: Square) -> Figure:
        figure = build_figure(state.ruleset, {"profile": self.profile}, id=self.profile or "", side=DEFAULT_ENEMY_SIDE)
        usual = _usual_side(state, figure.side, audience_side(self.context.controls.battle))
        figure = replace(figure, square=square, side=self.side or usual, hidden=self.hidden)
        # Facing a hidden enemy would give it away.
        seen = [each for each in state.fighters() if not each.hidden and not state.options.fog]
        return replace(figure, facing=towards_nearest_enemy(figure, seen, state.options))

    def draw_under_figures(self, ui: Canvas) -> None:
        screen = self.context.screen
        if figure := screen.state.figures.get(self.chosen or ""):
            marks.brackets(ui, screen.board.camera, figure.square, marks.WHITE)

    def draw_content(self, ui: Canvas, box: FRect) -> None:
        state = self.state
        if figure := state.figures.get(self.chosen or ""):
            self._editor.draw(ui, box, state, figure, self.side)
        else:
            self._draw_bestiary(ui, box, state)

    def _draw_bestiary(self, ui: Canvas, box: FRect, state: State) -> None:
        remark(
            ui,
            box,
            "Choose a figure here, then click the board. Click one on the board to change it, or drag it anywhere.",
        )
        band, invent = columns(cut_top(box, 32, 6), 2, 8)
        button(ui, band, "Add a warband…", self._newcomers.ask_warband, icon="account_group", size=14)
        button(ui, invent, "Invent one…", self._invent, icon="creation", size=14, tip="A creature, kept in your pack")
        side, hidden = columns(cut_top(box, 32, 8), 2, 8)
        ask = partial(ask_side, self.app, state, partial(setattr, self, "side"), {"": "Its usual side"}, self.side)
        button(ui, side, f"Side: {side_label(self.side) or 'usual'}", ask, size=14, name="side")
        toggle(ui, hidden, "Add hidden", self.hidden, partial(setattr, self, "hidden"), size=14)
        offered = with_own_rows(state.ruleset)
        own_first = sorted(offered.profiles.items(), key=lambda row: row[0] in standard_ruleset().profiles)
        for (key, row), cell in zip(own_first, cells(box, 2, 30), strict=False):
            armed = key == self.profile
            tip = f"CS {row.cs}, EP {row.ep}, {weapon_name(row, offered)}"
            choose = partial(self._choose_profile, None if armed else key)
            button(
                ui,
                cell,
                row.name,
                choose,
                style="chosen" if armed else "plain",
                tip=tip,
                size=13,
                left=True,
                name=f"add {key}",
            )
        if absent := [figure for figure in state.figures.values() if not figure.fighting]:
            section(ui, box, "Fallen, gone, or yet to come")
            for figure, cell in zip(absent, cells(box, 2, 30), strict=False):
                button(ui, cell, figure.name, partial(setattr, self, "chosen", figure.id), size=13, left=True)
