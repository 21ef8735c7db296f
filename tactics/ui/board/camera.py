"""Which part of the board is visible. Board points are in squares; screen points are in pixels."""

import math

import pygame

from tactics.grid.geometry import Place, Square, centre
from tactics.grid.rasterise import Point

MAX_SCALE = 256
_NOTCH = 1.25  # the zoom factor of one notch of the wheel
_EASE, _GENTLE_EASE = 14.0, 8.0  # the rates, per second, at which the camera eases towards its goal


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.viewport = pygame.Rect(0, 0, 1, 1)
        self.centre = pygame.Vector2(width / 2, height / 2)
        self.goal = self.centre.copy()
        self.scale = 32.0  # pixels per square; a whole number whenever the camera is at rest
        self.goal_scale = 32
        self.fitted = False  # it shows the whole board, and keeps doing so when the window is resized
        self.locked = False  # `pan_to_show` and `zoom_to_show` do nothing
        self.zoomed_by_hand = False  # the game leaves the scale as the user has set it
        self._unused_notches = 0.0
        self._ease = _EASE
        self._scale_before: int | None = None  # the scale before `zoom_to_show` zoomed out
        self._view_before_fit: tuple[Point, int] | None = None
        self._zoom_anchor: tuple[pygame.Vector2, pygame.Vector2] | None = None

    @property
    def fitting_scale(self) -> int:
        whole = min(self.viewport.width / self.size[0], self.viewport.height / self.size[1])
        return max(1, min(160, int(whole)))

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the board's top left corner."""
        return (
            self.viewport.centerx - round(self.centre.x * self.scale),
            self.viewport.centery - round(self.centre.y * self.scale),
        )

    @property
    def resting_centre(self) -> pygame.Vector2:
        return self._clamped(self.goal, self.goal_scale)

    def pixel(self, point: Point) -> Point:
        left, top = self.origin
        return left + point[0] * self.scale, top + point[1] * self.scale

    def centre_of(self, place: Place) -> Point:
        return self.pixel(centre(place))

    def rect(self, square: Square) -> pygame.Rect:
        left, top = map(round, self.pixel(square))
        right, bottom = map(round, self.pixel((square[0] + 1, square[1] + 1)))
        return pygame.Rect(left, top, right - left, bottom - top)

    def point(self, pixel: Point) -> Point:
        left, top = self.origin
        return (pixel[0] - left) / self.scale, (pixel[1] - top) / self.scale

    def square(self, pixel: Point) -> Square | None:
        x, y = self.point(pixel)
        inside = self.viewport.collidepoint(pixel) and 0 <= x < self.size[0] and 0 <= y < self.size[1]
        return (int(x), int(y)) if inside else None

    def visible_squares(self, margin: int = 0) -> pygame.Rect:
        """The squares in view."""
        left, top = map(math.floor, self.point(self.viewport.topleft))
        right, bottom = map(math.ceil, self.point(self.viewport.bottomright))
        return pygame.Rect(left, top, right - left, bottom - top).inflate(2 * margin, 2 * margin)

    def set_viewport(self, viewport: pygame.Rect) -> None:
        if viewport != self.viewport:
            self.viewport = viewport.copy()
            if self.fitted:
                self.fit()
            self.snap()

    def copy_view_of(self, other: "Camera") -> None:
        """Take the position and scale of another camera, whose board may be of another size, and lock."""
        self.locked = True
        self.viewport, self.goal, self.goal_scale = other.viewport, other.goal, other.goal_scale
        self.snap()

    def fit(self) -> None:
        self.look_at((self.size[0] / 2, self.size[1] / 2), self.fitting_scale)
        self.fitted = True

    def look_at(self, point: Point, scale: int | None = None, gently: bool = False) -> None:
        self.goal, self._zoom_anchor, self._ease = pygame.Vector2(point), None, _GENTLE_EASE if gently else _EASE
        if scale is not None:
            self.goal_scale, self.fitted, self._scale_before = max(1, min(MAX_SCALE, scale)), False, None

    def pan_to_show(self, *squares: Square) -> None:
        """Pan as little as will show the squares. If they do not all fit, the last one is shown."""
        goal = self.goal.copy()
        for square in squares:
            for axis in (0, 1):
                half = self.viewport.size[axis] / 2 / self.goal_scale
                slack, at = max(0.0, half - min(4.5, half * 0.6)), square[axis] + 0.5
                goal[axis] = min(max(goal[axis], at - slack), at + slack)
        if goal != self.goal and not self.locked:
            self.look_at((goal.x, goal.y))

    def zoom_to_show(self, *squares: Square) -> None:
        """Like `pan_to_show`, but zooms out to fit the squares if they stay legible. A later call zooms back in."""
        usual = self._scale_before or self.goal_scale
        spans = [max(along) - min(along) + 6 for along in zip(*squares, strict=True)]
        wide = min(side // span for side, span in zip(self.viewport.size, spans, strict=True))
        scale = max(wide, self.fitting_scale) if self.viewport.width / 80 <= wide < usual else usual
        if not self.locked and not self.fitted and self.viewport.width > 1:
            self.goal_scale, self._scale_before = scale, usual if scale != usual else None
        self.pan_to_show(*squares)

    def fit_or_return(self) -> None:
        """Show the whole board; or if that was asked for already, go back, and let the game choose the scale again."""
        if self.fitted and self.zoomed_by_hand:
            self.zoomed_by_hand = False
            if self._view_before_fit:
                self.look_at(*self._view_before_fit)
        else:
            self._view_before_fit = None if self.fitted else ((self.goal.x, self.goal.y), self.goal_scale)
            self.zoomed_by_hand = True
            self.fit()

    def drag(self, pixels: Point) -> None:
        self.centre = self._clamped(self.centre - pygame.Vector2(pixels) / self.scale, self.scale)
        self.goal, self._zoom_anchor = self.centre.copy(), None

    def pan(self, x: float, y: float) -> None:
        """Pan by a fraction of the viewport."""
        step = min(self.viewport.size) / self.goal_scale
        self.look_at((self.goal.x + x * step, self.goal.y + y * step))

    def zoom(self, notches: float, about: Point | None = None) -> None:
        self._scale_before, self.zoomed_by_hand, self._ease = None, True, _EASE
        # The scale is a whole number, so a trackpad's small steps are added up until they change it.
        self._unused_notches += notches
        wanted = round(self.goal_scale * _NOTCH**self._unused_notches)
        if wanted == self.goal_scale and abs(self._unused_notches) >= 1:
            wanted += 1 if notches > 0 else -1
        if wanted != self.goal_scale:
            used = math.log(max(1, wanted) / self.goal_scale, _NOTCH)
            self._unused_notches = self._unused_notches - used if abs(notches) < 1 and abs(used) < 1 else 0.0
        self.goal_scale = max(min(self.fitting_scale, 24), min(MAX_SCALE, wanted))
        self.fitted = self.goal_scale == self.fitting_scale
        about = about or self.viewport.center
        self._zoom_anchor = pygame.Vector2(self.point(about)), pygame.Vector2(about) - self.viewport.center
        self.goal = self._zoom_anchor[0] - self._zoom_anchor[1] / self.goal_scale

    def snap(self) -> None:
        """Jump to the goal, without easing."""
        self.scale, self._zoom_anchor = float(self.goal_scale), None
        self.goal = self._clamped(self.goal, self.scale)
        self.centre = self.goal.copy()

    def update(self, seconds: float) -> bool:
        """True while it moves."""
        self.goal = self._clamped(self.goal, self.goal_scale)
        if self.scale == self.goal_scale and self.centre == self.goal:
            return False
        share = 1 - math.exp(-self._ease * seconds)
        self.scale *= (self.goal_scale / self.scale) ** share
        # While zooming, the point under the mouse stays under it.
        held = self._zoom_anchor and self._zoom_anchor[0] - self._zoom_anchor[1] / self.scale
        self.centre = self._clamped(self.centre.lerp(self.goal, share) if held is None else held, self.scale)
        if abs(self.scale / self.goal_scale - 1) < 0.006:
            self.scale, self._zoom_anchor = float(self.goal_scale), None
            if self.centre.distance_to(self.goal) * self.scale < 1:
                self.snap()
        return True

    def _clamped(self, point: pygame.Vector2, scale: float) -> pygame.Vector2:
        clamped = point.copy()
        for axis in (0, 1):
            half, size = self.viewport.size[axis] / 2 / scale, self.size[axis]
            clamped[axis] = size / 2 if 2 * half >= size else min(max(point[axis], half), size - half)
        return clamped
