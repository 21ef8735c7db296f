"""What dragging with the left button does on the game master's board."""

import math
from collections.abc import Callable

import pygame

from tactics.grid.geometry import Square, is_edge
from tactics.grid.rasterise import Point
from tactics.model.figure import Figure
from tactics.model.overrides import Put
from tactics.model.state import State
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.figures_and_props import draw_token, token_of
from tactics.ui.gm.tools.brushes import Brush, squares_among
from tactics.ui.toolkit.canvas import Canvas

_DRAG_SQUARES = 0.3  # a press that moves less than this is a click


class DragTool:
    """Follows the left button from press to release. Points are in squares."""

    def __init__(self, camera: Camera, give: Give) -> None:
        self.camera, self.give = camera, give
        self.start: Point | None = None  # where the drag in progress began

    @property
    def hides_cards(self) -> bool:
        """Whether figure cards and route previews would be in the way."""
        return True

    def press(self, state: State, square: Square) -> bool:
        """True to begin a drag here. False leaves the press to pan the board."""
        return True

    def move(self, start: Point, point: Point) -> None:
        """The mouse has moved during a drag."""

    def release(self, state: State, start: Point, end: Point, square: Square | None) -> None:
        """`square` is None off the board."""
        raise NotImplementedError

    def draw(self, ui: Canvas, mouse: Point, state: State) -> None:
        """A preview, over the figures. The mouse is in pixels."""

    def handle(self, event: pygame.Event, mouse: Point, state: State) -> bool:
        """True if it used the event. The mouse is in pixels."""
        point, square, start = self.camera.point(mouse), self.camera.square(mouse), self.start
        left = getattr(event, "button", 0) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and left and square:
            self.start = point if self.press(state, square) else None
            return self.start is not None
        if start and event.type == pygame.MOUSEMOTION:
            self.move(start, point)
            return True
        if start and event.type == pygame.MOUSEBUTTONUP and left:
            self.start = None
            self.release(state, start, point, square)
            return True
        return False


class FigureDrag(DragTool):
    """Puts a figure on any square. One that is let go on its own square counts as a click."""

    def __init__(self, camera: Camera, give: Give, click: Callable[[Square], object]) -> None:
        super().__init__(camera, give)
        self._click = click
        self._figure: Figure | None = None
        self._carrying = False

    @property
    def hides_cards(self) -> bool:
        return self._carrying

    def press(self, state: State, square: Square) -> bool:
        self._figure, self._carrying = state.figure_at(square), False
        return self._figure is not None

    def move(self, start: Point, point: Point) -> None:
        self._carrying |= math.dist(start, point) > _DRAG_SQUARES

    def release(self, state: State, start: Point, end: Point, square: Square | None) -> None:
        figure, self._figure, self._carrying = self._figure, None, False
        if figure and square == figure.square:
            self._click(square)
        elif figure and square:
            self.give(Put(figure.id, square))

    def draw(self, ui: Canvas, mouse: Point, state: State) -> None:
        if self._carrying and self._figure:
            draw_token(ui, self.camera, token_of(state, self._figure), self.camera.point(mouse), 0.85)


class BrushDrag(DragTool):
    """Makes a stroke with whichever brush `brush` gives."""

    def __init__(self, camera: Camera, give: Give, brush: Callable[[State], Brush]) -> None:
        super().__init__(camera, give)
        self._brush = brush

    def release(self, state: State, start: Point, end: Point, square: Square | None) -> None:
        brush = self._brush(state)
        if commands := brush.commands(state, brush.places(state.board, start, end)):
            self.give(*commands)

    def draw(self, ui: Canvas, mouse: Point, state: State) -> None:
        camera, point = self.camera, self.camera.point(mouse)
        if self.start or camera.square(mouse):
            places = self._brush(state).places(state.board, self.start or point, point)
            marks.outline(ui, camera, frozenset(squares_among(places)), marks.GOLD)
            for place in filter(is_edge, places):
                marks.highlight(ui, camera, place, marks.GOLD)
