"""The game master's hand on the board: carrying a figure, or making a stroke with a brush."""

import math

import pygame

from tactics.grid.geometry import is_edge, squares_of
from tactics.grid.rasterise import Point
from tactics.model.figure import Figure
from tactics.model.overrides import Put
from tactics.model.state import State
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.figures_and_props import draw_token, token_of
from tactics.ui.gm.tabs.ground_tab import Brushes
from tactics.ui.toolkit.canvas import Canvas

_DRAG_SQUARES = 0.3


class Hand:
    def __init__(self, camera: Camera, give: Give) -> None:
        self.camera, self.give = camera, give
        self._start: Point | None = None
        self._figure: Figure | None = None
        self.carrying = False

    def handle(self, event: pygame.Event, mouse: Point, state: State, brushes: Brushes | None) -> str:
        """ "used", "click" for a figure that was pressed and not moved, or nothing if the event is not for it."""
        point, square, start = self.camera.point(mouse), self.camera.square(mouse), self._start
        left = getattr(event, "button", 0) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and left and square:
            self._figure, self.carrying = None if brushes else state.figure_at(square), False
            self._start = point if brushes or self._figure else None
            return "used" if self._start else ""
        if start and event.type == pygame.MOUSEMOTION:
            self.carrying |= self._figure is not None and math.dist(start, point) > _DRAG_SQUARES
            return "used"
        if not (start and event.type == pygame.MOUSEBUTTONUP and left):
            return ""
        figure, self._start, self._figure, self.carrying = self._figure, None, None, False
        if brushes and (commands := brushes.stroke(state, start, point)):
            self.give(*commands)
        elif figure and square == figure.square:
            return "click"
        elif figure and square:
            self.give(Put(figure.id, square))
        return "used"

    def draw(self, ui: Canvas, mouse: Point, state: State, brushes: Brushes | None) -> None:
        camera = self.camera
        point = camera.point(mouse)
        if self.carrying and self._figure:
            draw_token(ui, camera, token_of(state, self._figure), point, 0.85)
        elif brushes and (self._start or camera.square(mouse)):
            places = brushes.places(state, self._start or point, point)
            marks.outline(ui, camera, frozenset(squares_of(p)[0] for p in places if not is_edge(p)), marks.GOLD)
            for place in filter(is_edge, places):
                marks.highlight(ui, camera, place, marks.GOLD)
