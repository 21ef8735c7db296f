"""The base of the game master's tabs. A new tab is a subclass, listed in `gm_screen`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model.overrides import SetOptions
from tactics.model.state import State
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.battle.modes.roll_mode import DIE_BUTTONS_HEIGHT, draw_die_buttons, roller
from tactics.ui.battle.turn_input import TurnInput
from tactics.ui.gm.gm_controls import GameMasterControls
from tactics.ui.gm.presenter import Presenter
from tactics.ui.gm.stepping.live_stepping import LiveStepping
from tactics.ui.gm.tools.drag_tools import DragTool
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import choice


@dataclass(frozen=True, slots=True)
class TabContext:
    """The parts of the game master's screen that a tab may use."""

    screen: BattleScreen
    controls: GameMasterControls
    turn: TurnInput
    stepping: LiveStepping
    presenter: Presenter
    give: Give


class Tab:
    title: ClassVar[str]
    edits_board: ClassVar[bool] = False  # clicks on the board go to `click`, and not to the awaited figure
    drag_tool: DragTool | None = None  # in place of dragging figures

    def __init__(self, context: TabContext) -> None:
        self.context = context
        self.app, self.give = context.screen.app, context.give

    @property
    def state(self) -> State:
        """The true state, at the battle's present."""
        return self.context.controls.battle.state

    def set_option(self, option: str, value: Any) -> None:
        if getattr(self.state.options, option) != value:
            self.give(SetOptions(replace(self.state.options, **{option: value})))

    def draw(self, ui: Canvas, rect: FRect) -> None:
        """By default, `draw_content` in a scrolling box."""
        self.draw_awaited_die(ui, rect)
        with scrolling(ui, rect, self.title.lower()) as box:
            self.draw_content(ui, box)

    def draw_content(self, ui: Canvas, box: FRect) -> None:
        """Cut what is used from the top of the box."""

    def draw_awaited_die(self, ui: Canvas, rect: FRect) -> bool:
        """Cut the ten faces from the foot of the tab if a typed die is awaited. True if one is."""
        if roll := self.context.controls.awaited_die:
            state = self.context.controls.battle.state
            title = f"Type the {roll.purpose} die for {roller(state, state.figures[roll.figure])}"
            draw_die_buttons(ui, cut_bottom(rect, DIE_BUTTONS_HEIGHT, 8), title, self.give)
        return roll is not None

    def click(self, square: Square) -> None:
        """A click on the board."""

    def draw_under_figures(self, ui: Canvas) -> None:
        """Marks on the board."""

    def update(self, seconds: float) -> bool:
        """Called whether or not the tab is open. True asks for a new frame."""
        return False

    def close(self) -> None:
        """Called when the screen closes."""


_T = TypeVar("_T", bound=Tab)


class TabSet:
    """The row of tabs, and the one that is open."""

    def __init__(self, tabs: Sequence[Tab]) -> None:
        self._tabs = {tab.title: tab for tab in tabs}
        self.current = tabs[0]

    def open(self, kind: type[_T]) -> _T:
        self.current = tab = next(tab for tab in self._tabs.values() if isinstance(tab, kind))
        return tab

    def update(self, seconds: float) -> bool:
        changes = [tab.update(seconds) for tab in self._tabs.values()]
        return any(changes)

    def close(self) -> None:
        for tab in self._tabs.values():
            tab.close()

    def draw(self, ui: Canvas, rect: FRect, on_change: Callback) -> None:
        def choose(title: str) -> None:
            self.current = self._tabs[title]
            on_change()

        choice(ui, cut_top(rect, 32, 8), {title: title for title in self._tabs}, self.current.title, choose, 13)
        self.current.draw(ui, rect)
