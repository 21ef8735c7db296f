"""The screen on which a player fights a battle."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model.overrides import Command
from tactics.picture.scenery import Scenery
from tactics.ui.app import App
from tactics.ui.battle.battle_dialogs import BriefingDialog
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.control.side_feed import Bookmark
from tactics.ui.battle.orders_bar import ask_for_orders, draw_orders_bar
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.battle.turn_input import TurnInput
from tactics.ui.battle.tutorial_tips import TUTORIAL_MAP, TutorialTips
from tactics.ui.battle.unseen_turns import UnseenTurnWait
from tactics.ui.board.tint import Tint
from tactics.ui.toolkit.canvas import Canvas


class PlayScreen(BattleScreen):
    def __init__(self, app: App, controls: PlayerControls, scenery: Scenery | None = None, tips: bool = True) -> None:
        super().__init__(app, controls.feed, scenery)
        self.controls = controls
        self.turn = TurnInput(self, controls, self.give, partial(ask_for_orders, app, self.give))
        tutorial = self.feed.bare_scenario.source == TUTORIAL_MAP and self.state.round == 1
        self._tips = TutorialTips() if tips and tutorial else None
        self._wait = UnseenTurnWait(controls)
        self._ending_shown_at: Bookmark | None = None

    def close(self) -> None:
        self.controls.close()

    def show_briefing(self) -> None:
        """Open the briefing, if the battle has one and is not over."""
        scenario = self.feed.bare_scenario
        if (scenario.briefing or scenario.objectives) and not self.feed.winner:
            self.app.push(BriefingDialog(self.app, self.feed))

    def give(self, *commands: Command) -> None:
        self.board.camera.locked = False
        self.controls.give(*commands)
        self.update(0)

    def update(self, seconds: float) -> bool:
        waits = self.app.settings.speed != "instant" and self._wait.applies(self.state)
        self.animator.holds_turn = waits and self._wait.update(seconds, asking=self.turn.asking)
        speeches, paced = self.animator.speeches, self.app.settings.speed != "instant"
        changed = self.turn.run_battle(hold_computer=paced and len(speeches) > 1, ahead=waits)
        changed |= super().update(seconds)
        changed |= self.turn.update_mode()
        self.controls.record_win()
        present = self.feed.bookmark(self.feed.cursor)
        if self.feed.winner and not (self.animator.busy or self.animator.speeches) and self._ending_shown_at != present:
            self._ending_shown_at = present
            self.controls.open_ending()
        return changed

    def toolbar_buttons(self) -> Iterator[ToolButton | None]:
        yield from self.turn.toolbar_buttons()
        yield from super().toolbar_buttons()

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        self.turn.bind_keys(ui)
        if self.turn.mode and self._tips and self._tips.showing:
            ui.key("return", self._tips.show_next)
        self.bind_cursor_keys(ui)

    def tints(self) -> tuple[Tint, ...]:
        return self.turn.tints()

    def draw_under_figures(self, ui: Canvas) -> None:
        self.turn.draw_under_figures(ui)

    def draw_over_figures(self, ui: Canvas) -> None:
        if self.turn.mode and self._tips:
            self._tips.draw(ui, self.board_rect, self.turn.mode)
        draw_orders_bar(ui, self.board_rect, self.give, self.state)
        self.turn.draw_over_figures(ui)

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        self.turn.draw_side_panel(ui, rect)

    def click(self, square: Square) -> None:
        self.turn.click(square)
