"""Places labels and tooltips over the board, where they do not hide the figures that they speak of."""

from collections.abc import Iterable

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model.state import State
from tactics.ui.board.camera import Camera
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import inset, place_beside
from tactics.ui.toolkit.theme import Colour
from tactics.ui.toolkit.widgets import pill, pill_size


class Labels:
    """The labels of one frame. Each keeps off those before it, and off other figures where that is easy."""

    def __init__(self, ui: Canvas, camera: Camera, state: State, within: FRect) -> None:
        self._ui, self._camera, self._within = ui, camera, inset(within, 6)
        self._figures = self._boxes(filter(camera.visible_squares().collidepoint, state.occupants))
        self._placed: list[FRect] = []

    def _boxes(self, squares: Iterable[Square]) -> list[FRect]:
        return [self._ui.units(self._camera.rect(square)) for square in squares]

    def place(
        self, size: tuple[float, float], near: Square, about: Iterable[Square] = (), avoid: Iterable[Square] = ()
    ) -> FRect:
        """A rectangle beside `near` that leaves it, and the squares that the label is `about`, in view."""
        clear, others = self._boxes(about) + self._placed, self._figures + self._boxes(avoid)
        self._placed.append(place_beside(self._boxes([near])[0], size, self._within, clear, others))
        return self._placed[-1]

    def pill(
        self, text: str, near: Square, about: Iterable[Square] = (), colour: Colour | None = None, size: float = 12
    ) -> None:
        place = self.place(pill_size(self._ui, text, size), near, about)
        pill(self._ui, text, place.center, colour, size, self._within)

    def pill_if_room(self, text: str, under: Square) -> None:
        """A lesser label, which is left out if it would hide any figure or label."""
        square, box = self._boxes([under])[0], FRect((0, 0), pill_size(self._ui, text, 12))
        box.midtop = square.centerx, square.bottom + 3
        if self._within.contains(box) and box.collidelist(self._figures + self._placed) < 0:
            self._placed.append(pill(self._ui, text, box.center, None, 12))
