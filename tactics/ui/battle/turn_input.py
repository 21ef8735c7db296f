"""Taking turns on a battle screen: it keeps the battle running, and opens the input mode for each decision."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tactics.errors import InputError, Refused
from tactics.grid.geometry import Square
from tactics.model.commands import Done, FigureCommand
from tactics.model.overrides import Command
from tactics.model.prompts import Reaction, Roll, Turn
from tactics.model.state import Quarter
from tactics.model.undo_mode import UndoMode
from tactics.story.language.grammar import capital, side_name
from tactics.story.objective_text import headline
from tactics.story.undo_text import UNDO_SUMMARIES
from tactics.ui.battle.battle_dialogs import HandoverScreen, PauseMenu
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.control.side_feed import Bookmark
from tactics.ui.battle.group_move import GroupMove
from tactics.ui.battle.modes.action_mode import ActionMode
from tactics.ui.battle.modes.aim_mode import AimActions, AimMode
from tactics.ui.battle.modes.counter_mode import CounterMode
from tactics.ui.battle.modes.input_mode import FIGHT_ON_KEY, Give, InputMode
from tactics.ui.battle.modes.move_mode import MoveMode
from tactics.ui.battle.modes.move_panel import AskForOrders, MoveActions
from tactics.ui.battle.modes.roll_mode import DIE_BUTTONS_HEIGHT, RollMode
from tactics.ui.battle.planned_acts import PlannedAct
from tactics.ui.battle.standing_orders import FightingOn
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.board.tint import Tint
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header, draw_facts, draw_goals, facts
from tactics.ui.panels.strike_panel import draw_strike_panel
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import cut_bottom, cut_top
from tactics.ui.toolkit.widgets import button, heading, panel

_CATCH_UP_SECONDS = 0.006  # the most that a frame spends on running the battle


class TurnInput:
    """A part of the player's screen and of the game master's. `give` is the screen's way to give commands."""

    def __init__(
        self, screen: BattleScreen, controls: PlayerControls, give: Give, ask_for_orders: AskForOrders | None = None
    ) -> None:
        self._ask_for_orders = ask_for_orders
        self._screen, self._controls, self._give = screen, controls, give
        self.mode: InputMode | None = None  # None while no person is asked
        self._asked_at: Bookmark | None = None
        self._framed: object = ()  # what the mode last asked of the camera
        self._marked_targets: dict[str, str] = {}  # the enemy that each figure was last clicked towards
        self._fighting_on: FightingOn | None = None
        self._routine: Command | None = None  # what fighting on will do in the next frame, in place of a mode
        self._held = False

    @property
    def asking(self) -> bool:
        """Whether a person's turn has come, even if fighting on will answer for them."""
        return bool(self.mode or self._routine)

    def run_battle(self, hold_computer: bool = False, ahead: bool = False) -> bool:
        """Take the steps that need no person. Call it before the screen animates. True if anything has changed.

        With `ahead`, the computer does not wait for the animation.
        """
        animator, changed, deadline = self._screen.animator, False, time.perf_counter() + _CATCH_UP_SECONDS
        self._held = hold_computer
        while self._controls.advance(not hold_computer and (ahead or animator.caught_up)):
            changed = True
            animator.update(0)
            if time.perf_counter() > deadline:
                break
        return changed

    def update_mode(self) -> bool:
        """Open or close the input mode to suit the battle. Call it after the screen animates. True if it did."""
        screen, feed = self._screen, self._screen.feed
        present, asking = feed.bookmark(feed.cursor), not screen.animator.busy and self._controls.needs_person
        changed = present != self._asked_at and (self.asking or asking)
        if changed:
            self.mode = self._asked_at = self._routine = None
            if asking:
                self._ask(present)
        elif self._routine and not self._held:
            self._give_routine(self._routine)
            return True
        if (mode := self.mode) and (mode.focus_squares, mode.close_up) != self._framed:
            self._framed = mode.focus_squares, mode.close_up
            if not screen.show([*mode.also_in_view, *mode.focus_squares], mode.close_up):
                screen.board.camera.zoom_to_show(*mode.focus_squares)
        return changed

    def ask_again(self) -> None:
        """Close the input mode, so that it is opened afresh on the screen's new view."""
        self.mode = self._asked_at = None

    def _ask(self, present: Bookmark) -> None:
        screen = self._screen
        if self._controls.hand_over():
            screen.switch_feed(self._controls.feed)
            if screen.feed.side:
                screen.app.push(HandoverScreen(screen.app, screen.feed.side))
        self._asked_at, self.mode, self._framed, screen.cursor = present, self._mode_for_prompt(), (), None
        if (order := self._fighting_on) and self.mode and self.mode.figure.side == order.side:
            if change := order.change(screen.state):
                self._fighting_on = None
                screen.app.notify(change)
            elif routine := self.mode.routine_command():
                order.last_struck = order.last_struck if isinstance(routine, Done) else screen.state.round
                self.mode, self._routine = None, routine

    def _fight_on(self, first: Command) -> None:
        assert self.mode
        state = self._screen.state
        self._fighting_on = FightingOn(self.mode.figure.side, state, state.round)
        self._give(first)

    def _give_routine(self, command: Command) -> None:
        self._routine = self._asked_at = None
        try:
            self._give(command)
        except (InputError, Refused):
            self._fighting_on = None
            raise

    def _stop_fighting_on(self) -> None:
        if self._routine:
            self._asked_at = None
        self._fighting_on = self._routine = None

    def _move_group(self, group: GroupMove, commands: Sequence[Command]) -> None:
        feed = self._screen.feed
        before = feed.cursor
        self._controls.set_group_move(group)
        try:
            self._give(*commands)
        finally:
            if feed.cursor == before:
                self._controls.set_group_move(None)

    def _plan_act(self, act: PlannedAct, commands: Sequence[Command]) -> None:
        planned = self._controls.planned_acts
        planned[act.command.figure] = act
        try:
            self._give(*commands)
        except (InputError, Refused):
            planned.pop(act.command.figure, None)
            raise

    def _mode_for_prompt(self) -> InputMode | None:
        awaited, state, give = self._controls.awaited(), self._screen.state, self._give
        figure, throw_requests = state.figures.get(awaited.figure or ""), self._controls.throw_requests
        if figure is None:
            return None
        match awaited:
            case Roll():
                return RollMode(state, figure, give)
            case Turn(_, Quarter.MOVEMENT):
                mark = partial(self._marked_targets.__setitem__, figure.id)
                actions = MoveActions(
                    throw_requests,
                    self._ask_which,
                    mark,
                    self._stay_all,
                    self._fight_on,
                    self._move_group,
                    self._plan_act,
                    self._ask_for_orders,
                )
                return MoveMode(state, figure, give, actions)
            case Turn(_, Quarter.ACTION):
                return ActionMode(state, figure, give, self._stay_all)
            case Reaction(_, "counter"):
                return CounterMode(state, figure, give)
        marked = self._marked_targets.pop(figure.id, None)
        later = AimActions(self._fight_on, self._controls.always_asked)
        return AimMode(state, figure, give, marked, (state.round, figure.id) in throw_requests, later)

    def _ask_which(self, title: str, commands: dict[FigureCommand, str]) -> None:
        app = self._screen.app
        app.push(ListDialog(app.window, title, commands, self._give))

    def _stay_all(self) -> None:
        self._controls.stay_all()
        self._screen.update(0)

    def undo(self) -> None:
        self._stop_fighting_on()
        self._controls.undo()
        self._screen.update(0)

    def redo(self) -> None:
        self._controls.redo()
        self._screen.animator.jump()
        self._screen.update(0)

    def toolbar_buttons(self) -> Iterator[ToolButton | None]:
        app = self._screen.app
        yield ToolButton("menu", "Menu", lambda: app.push(PauseMenu(app, self._controls)), "escape")
        if (mode := self._screen.feed.undo_mode) is UndoMode.FREE or self._controls.can_undo:
            yield ToolButton("undo", "Undo", self.undo, "ctrl+z")
        else:
            yield ToolButton("undo", UNDO_SUMMARIES[mode], None)
        yield ToolButton("redo", "Redo", self.redo if self._controls.can_redo else None, "ctrl+y")
        yield None

    def bind_keys(self, ui: Canvas) -> None:
        ui.key("ctrl+s", self._controls.open_save_dialog)
        ui.key("ctrl+z", self.undo)
        ui.key("ctrl+shift+z", self.redo)
        self.bind_turn_keys(ui)

    def bind_turn_keys(self, ui: Canvas) -> None:
        """Call it after the side panel has bound its own."""
        if self.mode:
            self.mode.bind_keys(ui)
            self._screen.skip_guard.bind_keys(ui)
        if self._fighting_on:
            ui.key(FIGHT_ON_KEY, self._stop_fighting_on)

    def click(self, square: Square) -> None:
        if self.mode:
            self.mode.click(square)

    def tints(self) -> tuple[Tint, ...]:
        return self.mode.tints if self.mode else ()

    def draw_under_figures(self, ui: Canvas) -> None:
        screen = self._screen
        if self.mode:
            if not screen.chosen_overlay:
                self.mode.draw_tint_outlines(ui, screen.board.camera)
            self.mode.draw_under_figures(ui, screen.board.camera, screen.pointed)

    def draw_over_figures(self, ui: Canvas) -> None:
        screen, mode, pointed = self._screen, self.mode, self._screen.pointed
        if mode:
            mode.draw_over_figures(ui, screen.board.camera, pointed, screen.board_rect)
        screen.draw_hover_details(ui, mode.hint(pointed) if mode and pointed else "")
        if self._fighting_on and not screen.state.winner:
            place = FRect(0, 0, 250, 34).move_to(midtop=(screen.board_rect.centerx, screen.board_rect.top + 8))
            button(
                ui, place, "Stop fighting on", self._stop_fighting_on, icon="pause", key=FIGHT_ON_KEY, style="chosen"
            )

    @property
    def _between_strikes(self) -> bool:
        """The last strike stays in the panel until the next, since it passes too quickly to read."""
        controls, screen = self._controls, self._screen
        playing = not (self.mode or controls.paused or screen.state.winner)
        return playing and controls.has_person and screen.state.quarter in (Quarter.MISSILE, Quarter.COMBAT)

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        animator = self._screen.animator
        if animator.strike_display and (animator.striking or self._between_strikes):
            room = rect.copy()
            cut_bottom(room, DIE_BUTTONS_HEIGHT + 8 if self.mode else 0)
            draw_strike_panel(ui, room, animator.strike_display)
        elif not self.mode:
            self._draw_waiting(ui, rect)
        if self.mode:
            self.mode.draw_side_panel(ui, rect)

    def _draw_waiting(self, ui: Canvas, rect: FRect) -> None:
        screen, controls, state = self._screen, self._controls, self._screen.state
        actor, title = state.figures.get(screen.animator.scene.actor or ""), cut_top(rect, 34, 6)
        if state.winner:
            heading(ui, title, headline(state.winner))
            foot = cut_bottom(rect, 44)
            button(ui, foot, "The story of the battle", controls.open_ending, style="primary", key="return")
        else:
            heading(ui, title, capital(side_name(actor.side)) if actor else "Out of sight" * state.options.fog)
        if actor:
            draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 10)), state, actor)
        draw_goals(ui, rect, state, screen.feed.side)
        if actor:
            draw_facts(ui, rect, facts(state, actor)[1:])
        if not state.winner and not controls.has_person:
            label, icon = ("Go on", "play") if controls.paused else ("Pause", "pause")
            toggle_pause = partial(setattr, controls, "paused", not controls.paused)
            button(ui, cut_bottom(rect, 44), label, toggle_pause, icon=icon, key="k")
