"""The game master's own screen: the tools that work on the board, and the tabs beside it."""

from functools import partial

import pygame
from pygame import FRect

from tactics.battle import Battle
from tactics.grid.geometry import Square, centre
from tactics.model.prompts import Roll
from tactics.model.state import PERSON
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import SIDE_WIDTH
from tactics.ui.battle.modes.action_mode import FACES, draw_faces
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.board import marks, tint
from tactics.ui.board.tint import Tint
from tactics.ui.gm.audience.audience_view import audience_side
from tactics.ui.gm.live_desk import LiveDesk
from tactics.ui.gm.stepping.stepper_panel import draw_stepper
from tactics.ui.gm.tabs import option_panels
from tactics.ui.gm.tabs.display_panel import draw_display_panel
from tactics.ui.gm.tabs.figures_tab import FiguresTab
from tactics.ui.gm.tabs.ground_tab import Brushes
from tactics.ui.gm.tabs.lesson_recorder import draw_recorder
from tactics.ui.gm.tabs.win_chances import WinChances
from tactics.ui.gm.tools.drag_tools import Hand
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, choice, heading

_TABS = ("Play", "Figures", "Ground", "Dice", "Rules", "Screen")
_UNSEEN = (*tint.FOG_COLOUR, 96)


class GameMasterScreen(LiveDesk):
    def __init__(self, app: App, battle: Battle) -> None:
        super().__init__(app, battle)
        self.figures, self.brushes = FiguresTab(app, self.give), Brushes(app)
        self.hand, self.outlook = Hand(self.board.camera, self.give), WinChances()
        self._shade: tuple[object, tuple[Tint, ...]] = None, ()

    def close(self) -> None:
        self.outlook.close()
        super().close()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.outlook.update(seconds, self.battle.state)

    @property
    def keeps_still(self) -> bool:
        return super().keeps_still or self.tab in ("Figures", "Ground")

    @property
    def playing(self) -> bool:
        """Whether the board is the awaited figure's, rather than a tool's."""
        return self.presenting or not (self.tab in ("Figures", "Ground") or self.aid or self.hand.carrying or self.walk)

    def work_board(self, event: pygame.Event) -> bool:
        mouse, state = self.app.window.mouse, self.battle.state
        square = self.board.camera.square(mouse)
        outcome = self.hand.handle(event, mouse, state, self._brushes)
        if outcome == "click" and square:
            self.stage.skip() if self.stage.busy and self.playing else self.click(square)
        return bool(outcome)

    @property
    def _brushes(self) -> Brushes | None:
        return self.brushes if self.tab == "Ground" and not self.aid else None

    def click(self, square: Square) -> None:
        if self.playing:
            super().click(square)
        elif self.tab == "Figures":
            self.figures.click(self.battle.state, square)
        elif self._brushes and (commands := self.brushes.stroke(self.battle.state, *[centre(square)] * 2)):
            self.give(*commands)

    def pin(self, square: Square) -> None:
        figure = self.state.figure_at(square)
        if figure and not self.reading:
            self.tab, self.figures.chosen, self.figures.profile = "Figures", figure.id, None
        else:
            super().pin(square)

    def tints(self) -> tuple[Tint, ...]:
        """What the audience cannot see is shaded."""
        side = audience_side(self.battle)
        if self._shade[0] != (key := (self.stage.index, id(self.stage.view), side)):
            seen = self.battle.view(side, min(self.stage.index, self.battle.cursor)).seen
            self._shade = key, () if seen is None else (tint.from_masks([(~seen, _UNSEEN)]),)
        return self._shade[1] + (super().tints() if self.playing else ())

    def draw_underfoot(self, ui: Canvas) -> None:
        if self.playing:
            super().draw_underfoot(ui)
        elif self.tab == "Figures" and (figure := self.state.figures.get(self.figures.chosen or "")):
            marks.brackets(ui, self.board.camera, figure.square, marks.WHITE)

    def draw_overhead(self, ui: Canvas) -> None:
        if self.playing:
            super().draw_overhead(ui)
        elif not (self.aid or self.hand.carrying or self._brushes):
            self.draw_pointed(ui)
        self.hand.draw(ui, self.app.window.mouse, self.state, self._brushes)
        if self.refused and self.refused.entry is self.conductor.present:
            self.refused.draw(ui, self.board_rect, self.give, partial(setattr, self, "refused", None))

    def _choose_tab(self, tab: str) -> None:
        self.tab = tab
        self.take_up(None)

    def draw_controls(self, ui: Canvas, rect: FRect) -> None:
        ui.hotspot("controls", cut_right(ui.rect, SIDE_WIDTH))
        choice(ui, cut_top(rect, 32, 8), {tab: tab for tab in _TABS}, self.tab, self._choose_tab, 13)
        if self.tab == "Play":
            self._draw_play(ui, rect)
            return
        state, give = self.battle.state, self.give
        if self.rolling:
            self._draw_faces(ui, rect)
        with scrolling(ui, rect, self.tab.lower()) as box:
            if self.tab == "Figures":
                self.figures.draw(ui, box, state)
            elif self.tab == "Ground":
                self.brushes.draw(ui, box, state, partial(option_panels.set_option, state, give, "fog"))
            elif self.tab == "Dice":
                option_panels.draw_dice_panel(ui, box, state, give)
            elif self.tab == "Rules":
                option_panels.draw_rules_panel(ui, box, state, give)
                draw_recorder(ui, box, self.app, self.battle)
            else:
                option_panels.draw_audience_side(ui, box, state, audience_side(self.battle), give)
                draw_display_panel(ui, box, self.app, self.audience.board.camera)

    def _draw_faces(self, ui: Canvas, rect: FRect) -> None:
        awaited = self.battle.awaited
        assert isinstance(awaited, Roll)
        title = f"Type the {awaited.purpose} die for {self.battle.state.figures[awaited.figure].called}"
        draw_faces(ui, cut_bottom(rect, FACES, 8), title, self.give)

    def _draw_play(self, ui: Canvas, rect: FRect) -> None:
        state, foot = self.battle.state, cut_bottom(rect, 26, 6)
        if not state.winner and any(state.player(side) != PERSON for side in state.sides):
            label, icon = ("Paused", "play") if self.paused else ("Pause", "pause")
            flip, tip = partial(self.flip_mode, "paused"), "Stop or start the computer (K)"
            button(
                ui,
                cut_right(foot, 92, 8),
                label,
                flip,
                icon=icon,
                tip=tip,
                size=13,
                style="chosen" if self.paused else "plain",
            )
        if len(state.sides) > 1 and not state.winner:
            self.outlook.draw(ui, foot)
        if self.walk:
            if self.rolling:
                self._draw_faces(ui, rect)
            else:
                steps = cut_bottom(rect, 36, 8)
                label = "Go on" if self.walk.line == self.walk.last and not self.walk.trial else "Next"
                button(
                    ui, cut_right(steps, steps.width / 2, 6), label, partial(self.step, 1), note="PgDn", style="primary"
                )
                button(ui, steps, "Back", partial(self.step, -1), note="PgUp")
            ui.key("escape", partial(setattr, self, "walk", None))
            draw_stepper(ui, rect, self.walk, partial(setattr, self, "walk"))
        elif not state.figures:
            heading(ui, cut_top(rect, 34, 6), "An empty field")
            ui.paragraph("Add figures under Figures, and walls and cover under Ground.", rect, 16)
        else:
            PlayScreen.draw_side(self, ui, rect)
            self.bind_cursor(ui)
