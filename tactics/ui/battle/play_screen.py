"""The screen on which a battle is fought."""

import time
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tactics.battle import Battle, Entry
from tactics.grid.geometry import Square
from tactics.model.commands import FigureCommand
from tactics.model.prompts import Reaction, Roll, Turn
from tactics.model.state import PERSON, Quarter
from tactics.picture.scenery import Scenery
from tactics.story.language.grammar import capital, side_name
from tactics.story.objective_text import headline
from tactics.ui.app import App
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.battle_dialogs import HandoverScreen, PauseMenu
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.control.turn_driver import TurnDriver
from tactics.ui.battle.modes.action_mode import FACES, ActionMode, CounterMode, RollMode
from tactics.ui.battle.modes.aim_mode import AimMode
from tactics.ui.battle.modes.input_mode import InputMode
from tactics.ui.battle.modes.move_mode import MoveMode
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.battle.tutorial_tips import TUTORIAL, TutorialTips
from tactics.ui.board.tint import Tint
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tactics.ui.menus.saves.save_dialog import SaveDialog
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header, draw_facts, draw_goals, facts
from tactics.ui.panels.strike_panel import draw_strike_panel
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import cut_bottom, cut_top
from tactics.ui.toolkit.widgets import button, heading, panel

_CATCH_UP_SECONDS = 0.006


def people(battle: Battle) -> list[str]:
    return [side for side in battle.state.sides if battle.state.player(side) == PERSON]


def viewer(battle: Battle) -> str | None:
    """Whose eyes the battle is seen through: None, for everything, when no one person has secrets to keep."""
    sides = people(battle)
    if len(sides) > 1 and battle.state.options.fog:
        return battle.side_awaited() if battle.side_awaited() in sides else sides[0]
    return sides[0] if len(sides) == 1 else None


class PlayScreen(BattleScreen):
    announces_end = True

    def __init__(self, app: App, battle: Battle, scenery: Scenery | None = None) -> None:
        super().__init__(app, battle, self.viewer(battle), scenery)
        self.conductor = TurnDriver(battle, app.settings, app.notify)
        self.choosing: InputMode | None = None
        self.coach = TutorialTips() if battle.scenario.source == TUTORIAL and battle.state.round == 1 else None
        self._asked: Entry | None = None
        self._ended: Entry | None = None
        self._framed: tuple[Square, ...] = ()
        self._marks: dict[str, str] = {}  # whom each figure last went for

    def viewer(self, battle: Battle) -> str | None:
        return viewer(battle)

    def close(self) -> None:
        self.conductor.close()

    def update(self, seconds: float) -> bool:
        changed, deadline = False, time.perf_counter() + _CATCH_UP_SECONDS
        while self.conductor.update(not self.stage.busy):
            changed = True
            self.stage.update(0)
            if time.perf_counter() > deadline:
                break
        changed |= super().update(seconds)
        present, ready = self.conductor.present, not self.stage.busy
        if present is not self._asked and (self.choosing or (ready and self.conductor.needs_person)):
            self.choosing = self._asked = None
            if ready and self.conductor.needs_person:
                self._ask(present)
            changed = True
        if self.choosing and self.choosing.concerns != self._framed:
            self._framed = self.choosing.concerns
            self.board.camera.zoom_to_show(*self._framed)
        if ready and self.battle.winner and self._ended is not present and self.announces_end:
            self._ended = present
            self.show_ending()
        return changed

    def show_ending(self) -> None:
        sides = people(self.battle)
        self.app.push(EndScreen(self.app, self.battle, sides[0] if len(sides) == 1 else None))

    def _ask(self, present: Entry) -> None:
        side = self.viewer(self.battle)
        if side != self.stage.side:
            self.stage, self.pinned = EventAnimator(self.battle, side, self.app.settings, self.sounds), None
            if side:
                self.app.push(HandoverScreen(self.app, side))
        self._asked, self.choosing, self.cursor = present, self._choosing(), None
        self._framed = ()

    def _choosing(self) -> InputMode | None:
        awaited, state, give, stops = self.battle.awaited, self.state, self.give, self.conductor.stops
        figure = state.figures.get(awaited.figure or "")
        if figure is None:
            return None
        match awaited:
            case Roll():
                return RollMode(state, figure, give)
            case Turn(_, Quarter.MOVEMENT):
                mark = partial(self._marks.__setitem__, figure.id)
                return MoveMode(state, figure, give, stops, self._pick, mark, self._rest)
            case Turn(_, Quarter.ACTION):
                return ActionMode(state, figure, give)
            case Reaction(_, "counter"):
                return CounterMode(state, figure, give)
        return AimMode(state, figure, give, self._marks.pop(figure.id, None), (state.round, figure.id) in stops)

    def give(self, *orders: FigureCommand) -> None:
        self.board.camera.locked = False
        self.conductor.give(*orders)
        self.update(0)

    def _rest(self) -> None:
        self.conductor.rest()
        self.update(0)

    def _pick(self, title: str, orders: dict[FigureCommand, str]) -> None:
        self.app.push(ListDialog(self.app.window, title, orders, self.give))

    def undo(self) -> None:
        self.conductor.undo()
        self.update(0)

    def redo(self) -> None:
        self.conductor.redo()
        self.stage.jump()
        self.update(0)

    def tools(self) -> Iterator[ToolButton | None]:
        yield ToolButton(
            "menu", "Menu", lambda: self.app.push(PauseMenu(self.app, self.battle, self.stage.side)), "escape"
        )
        yield ToolButton("undo", "Undo", self.undo, "ctrl+z")
        yield ToolButton(
            "redo", "Redo", self.redo if self.battle.cursor + 1 < len(self.battle.journal) else None, "ctrl+y"
        )
        yield None
        yield from super().tools()

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        ui.key("ctrl+s", lambda: self.app.push(SaveDialog(self.app, self.battle)))
        ui.key("ctrl+shift+z", self.redo)
        if self.choosing and self.coach and self.coach.showing:
            ui.key("return", self.coach.next)
        self.bind_cursor(ui)

    def tints(self) -> tuple[Tint, ...]:
        return self.choosing.tints if self.choosing else ()

    def draw_underfoot(self, ui: Canvas) -> None:
        if self.choosing and not self.reading:
            self.choosing.draw_bounds(ui, self.board.camera)
        if self.choosing:
            self.choosing.draw_underfoot(ui, self.board.camera, self.pointed)

    def draw_overhead(self, ui: Canvas) -> None:
        choosing, pointed = self.choosing, self.pointed
        if choosing and self.coach:
            self.coach.draw(ui, self.board_rect, choosing)
        if choosing:
            choosing.draw_overhead(ui, self.board.camera, pointed, self.board_rect)
        self.draw_pointed(ui, choosing.hint(pointed) if choosing and pointed else "")

    def click(self, square: Square) -> None:
        if self.choosing:
            self.choosing.click(square)

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        if self.stage.striking and self.stage.show:
            room = rect.copy()
            cut_bottom(room, FACES + 8 if self.choosing else 0)
            draw_strike_panel(ui, room, self.stage.show)
        elif not self.choosing:
            self._draw_waiting(ui, rect)
        if self.choosing:
            self.choosing.draw_side(ui, rect)

    def _draw_waiting(self, ui: Canvas, rect: FRect) -> None:
        state, conductor = self.state, self.conductor
        actor = state.figures.get(self.stage.scene.actor or "")
        if state.winner:
            heading(ui, cut_top(rect, 34, 6), headline(state.winner))
            button(ui, cut_bottom(rect, 44), "The story of the battle", self.show_ending, style="primary", key="return")
        else:
            heading(
                ui,
                cut_top(rect, 34, 6),
                capital(side_name(actor.side)) if actor else "Out of sight" if state.options.fog else "",
            )
        if actor:
            draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 10)), state, actor)
            draw_facts(ui, rect, facts(state, actor)[1:])
        draw_goals(ui, rect, state, self.stage.side)
        if not state.winner and not people(self.battle):
            self._draw_pause(ui, cut_bottom(rect, 44), conductor)

    @staticmethod
    def _draw_pause(ui: Canvas, rect: FRect, conductor: TurnDriver) -> None:
        label, icon = ("Go on", "play") if conductor.paused else ("Pause", "pause")
        button(ui, rect, label, partial(setattr, conductor, "paused", not conductor.paused), icon=icon, key="k")
