"""The base of the input modes. A mode is given only its side's view of the state."""

from collections.abc import Callable, Sequence

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.sides import on_same_side
from tactics.ui.board.camera import Camera
from tactics.ui.board.tint import Tint
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_right
from tactics.ui.toolkit.widgets import button

Give = Callable[..., object]  # takes the commands of one decision


FIGHT_ON_KEY = "shift+return"


def fight_on_button(ui: Canvas, rect: FRect, fight_on: Callback) -> None:
    tip = "Fight on until something changes: everyone stays, and strikes with the best aim. Key: Shift+Enter"
    button(ui, rect, "Fight on", fight_on, key=FIGHT_ON_KEY, tip=tip)


def whole_side_button(
    ui: Canvas, foot: FRect, state: State, figure: Figure, label: str, end_turns: Callback, tip: str
) -> None:
    """Cut from the right of `foot`. For a side's last figure there is no button, but the key still works."""
    if any(on_same_side(state.figures[each], figure) for each in state.queue if each != figure.id):
        button(ui, cut_right(foot, 132, 8), label, end_turns, key="a", tip=tip)
    else:
        ui.key("a", end_turns)


class InputMode:
    """One decision of a person's: what it draws on the board and in the side panel, and what a click means."""

    def __init__(self, state: State, figure: Figure, give: Give) -> None:
        self.state = state
        self.figure = figure
        self.give = give
        self.tints: tuple[Tint, ...] = ()

    @property
    def focus_squares(self) -> tuple[Square, ...]:
        """The squares for the camera to show. If it cannot show all, it shows the last."""
        return (self.figure.square,)

    @property
    def also_in_view(self) -> Sequence[Square]:
        """Further squares to show, when the game chooses the scale."""
        return ()

    @property
    def close_up(self) -> bool:
        """Whether the camera may lean in."""
        return False

    def routine_command(self) -> c.FigureCommand | None:
        """What the figure does while its side fights on. None if the player must still be asked."""
        return None

    def end_turn(self) -> None:
        self.give(c.Done(self.figure.id))

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        raise NotImplementedError

    def bind_keys(self, ui: Canvas) -> None:
        """Keys that take the place of the screen's own."""

    def draw_tint_outlines(self, ui: Canvas, camera: Camera) -> None:
        """Outlines around the tinted squares. An overlay hides both."""

    def draw_under_figures(self, ui: Canvas, camera: Camera, pointed: Square | None) -> None:
        """Marks between the ground and the figures."""

    def draw_over_figures(self, ui: Canvas, camera: Camera, pointed: Square | None, within: FRect) -> None:
        """Labels over the figures."""

    def hint(self, square: Square) -> str:
        """What a click on the figure there would do, for its card."""
        return ""

    def click(self, square: Square) -> None:
        """A click on the board."""
