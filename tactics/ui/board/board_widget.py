"""The board in a window: the camera over the map's picture, the figures on it, and a minimap."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.model.scenario import Scenario
from tactics.picture.edited_scenery import EditedScenery
from tactics.picture.saved_scenery import scenery_for
from tactics.picture.scenery import Scenery
from tactics.picture.side_order import side_number
from tactics.picture.sprites.tokens import side_colour
from tactics.rules.visibility.view import View
from tactics.ui.board import marks, tint
from tactics.ui.board.camera import Camera
from tactics.ui.board.effects import draw_effects
from tactics.ui.board.figures_and_props import FigureLayer, draw_props
from tactics.ui.board.framing import SMALL_BOARD_ROWS
from tactics.ui.board.map_cache import MapCache
from tactics.ui.board.scene import Scene
from tactics.ui.board.tint import Tint
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.widgets import pill
from tactics.ui.toolkit.window import ARROWS, wheel_turn

_OVERVIEW_DELAY = 1.0  # seconds after an edit, so that the minimap is painted once for a run of strokes
# A board is opened whole unless that would make its squares smaller than this many units.
_MIN_LEGIBLE_SCALE = 17
_DRAG_PIXELS = 6
_SCROLLS_ACROSS = 24  # notches that pan by the height of the view
_LEAST_PINCH = 0.002  # two fingers that scroll also part a little
_PINCH_NOTCHES = 25  # for fingers that part by the width of the trackpad


class BoardWidget:
    def __init__(self, scenario: Scenario, scenery: Scenery | None = None) -> None:
        """The scenario gives only the ground. Whatever stands on it comes from each `Scene`'s view."""
        size = scenario.board.width, scenario.board.height
        self.camera = Camera(*size)
        self.edited_scenery = EditedScenery(scenery or scenery_for(scenario), scenario)
        self.map_cache = MapCache(self.edited_scenery, size)
        self.camera_placed = False  # the camera has been given its first view
        self._figures = FigureLayer()
        self._clock = 0.0
        self._fog: tuple[bytes, Tint] | None = None
        self._fog_view: View | None = None
        self._minimap: tuple[object, pygame.Surface] | None = None
        self._pressed: Point | None = None
        self._dragged = False
        self._edited_at = -math.inf

    def update(self, seconds: float) -> bool:
        self._clock += seconds
        scenery, visible = self.edited_scenery.scenery, self.camera.visible_squares()
        changed = scenery.set_time(int(self._clock * 1000)) if scenery.animated and self.camera.scale >= 12 else ()
        self.map_cache.invalidate(changed, overview=False)
        animating = any(map(visible.collidepoint, changed))
        settled = not self.map_cache.unfinished and self._clock - self._edited_at > _OVERVIEW_DELAY
        if painted := settled and self.map_cache.paint_overview():
            self._minimap = None
        return self.camera.update(seconds) or self.map_cache.unfinished or animating or painted

    def show_grid(self, grid: bool) -> None:
        self.map_cache.show_grid(grid)

    def draw(
        self,
        ui: Canvas,
        rect: FRect,
        scene: Scene,
        tints: tuple[Tint, ...] = (),
        underfoot: Callable[[], object] | None = None,
    ) -> None:
        """`underfoot` draws whatever belongs between the ground and the figures."""
        camera, view = self.camera, scene.view
        camera.set_viewport(ui.px(rect))
        if not self.camera_placed:
            self._place_camera(ui, scene)
        # A view gives unexplored squares as open ground, which must not erase the map's walls.
        if self.edited_scenery.update(view.state.board, view.known):
            self.map_cache.invalidate(self.edited_scenery.changed_squares)
            self._edited_at = self._clock
        with ui.clipped(rect):
            self.map_cache.draw(ui.surface, camera, (*self._fog_of(view), *tints), ui.theme.back)
            self._draw_zones(ui, view)
            draw_props(ui, camera, scene)
            if underfoot:
                underfoot()
            self._figures.draw(ui, camera, scene)
            draw_effects(ui, camera, scene)

    def _place_camera(self, ui: Canvas, scene: Scene) -> None:
        camera, self.camera_placed = self.camera, True
        camera.fit()
        state = scene.view.state
        if camera.fitting_scale < _MIN_LEGIBLE_SCALE * ui.scale and (first := next(iter(state.fighters()), None)):
            camera.look_at(state.figures.get(scene.actor or "", first).square, ui.pixels(44))
        camera.snap()

    def _fog_of(self, view: View) -> tuple[Tint, ...]:
        if view.seen is None or view.known is None:
            return ()
        if view is not self._fog_view or self._fog is None:
            key = view.seen.tobytes() + view.known.tobytes()
            if self._fog is None or key != self._fog[0]:
                self._fog = key, tint.for_fog(view.seen, view.known)
            self._fog_view = view
        return (self._fog[1],)

    def _draw_zones(self, ui: Canvas, view: View) -> None:
        for name in dict.fromkeys(objective.zone for objective in view.state.objectives if objective.zone):
            zone = view.state.zone(name)
            marks.outline(ui, self.camera, zone.squares, marks.GOLD, dashed=True)
            top = min(y for _, y in zone.squares)
            across = [x for x, y in zone.squares if y == top]
            pixel = self.camera.pixel(((min(across) + max(across) + 1) / 2, top))
            if self.camera.viewport.inflate(2, 2).collidepoint(pixel):
                bounds = ui.units(self.camera.viewport)
                pill(ui, zone.name, marks.to_units(ui, pixel), ui.theme.gold, 12, bounds)

    def draw_minimap(self, ui: Canvas, rect: FRect, view: View) -> None:
        """Drawn in the corner, and only when much of the board is out of view."""
        camera, (width, height) = self.camera, self.camera.size
        leaning_in = not camera.zoomed_by_hand and camera.fitting_scale * SMALL_BOARD_ROWS >= camera.viewport.height
        if leaning_in or camera.goal_scale < camera.fitting_scale * 1.6:
            return
        unit = min(300 / width, 130 / height)
        box = FRect(0, 0, width * unit, height * unit)
        box.bottomright = rect.right - 12, rect.bottom - 12
        fog, size = self._fog_of(view), ui.px(box).size
        if self._minimap is None or self._minimap[0] != (fog, size):
            self._minimap = ((fog, size), pygame.transform.smoothscale(self.map_cache.overview(ui.surface, fog), size))
        picture = self._minimap[1]

        def draw() -> None:
            ui.box(box.inflate(6, 6), ui.theme.back)
            ui.blit(picture, box.topleft, "topleft")
            for figure in view.state.fighters():
                x, y = box.left + (figure.square[0] + 0.5) * unit, box.top + (figure.square[1] + 0.5) * unit
                number = side_number(view.state, figure.side)
                ui.box(FRect(x - 2.5, y - 2.5, 5, 5), side_colour(number), 0 if number else 2.5)

        ui.draw_cached("minimap", box.inflate(6, 6), draw, picture)
        seen = FRect(camera.visible_squares().clip(0, 0, width, height))
        ui.box(
            FRect(box.left + seen.x * unit, box.top + seen.y * unit, seen.w * unit, seen.h * unit),
            marks.WHITE,
            width=1.5,
        )
        ui.hotspot(
            "minimap", box, drag=lambda at: camera.look_at(((at[0] - box.left) / unit, (at[1] - box.top) / unit))
        )

    def bind_keys(self, ui: Canvas) -> None:
        camera = self.camera
        for key, (x, y) in ARROWS.items():
            ui.key(f"shift+{key}", partial(camera.pan, x / 4, y / 4))
        for key, notches in {"+": 1, "=": 1, "-": -1}.items():
            ui.key(key, partial(camera.zoom, notches))
        ui.key("home", camera.fit_or_return)

    def handle(self, event: pygame.Event, mouse: Point, scroll_pans: bool = False) -> int | None:
        """Pan by dragging and zoom by the wheel. Returns the mouse button if the event ends a click, not a drag."""
        inside = self.camera.viewport.collidepoint(mouse)
        if event.type == pygame.MOUSEWHEEL and inside:
            self._scroll(*wheel_turn(event), mouse, scroll_pans)
        elif event.type == pygame.MULTIGESTURE and inside and scroll_pans and event.num_fingers == 2:
            if abs(event.pinched) > _LEAST_PINCH:
                self.camera.zoom(event.pinched * _PINCH_NOTCHES, mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and inside:
            self._pressed, self._dragged = mouse, False
        elif event.type == pygame.MOUSEMOTION and self._pressed and any(event.buttons):
            moved = mouse[0] - self._pressed[0], mouse[1] - self._pressed[1]
            if self._dragged or max(map(abs, moved)) > _DRAG_PIXELS:
                self.camera.drag(moved)
                self._pressed, self._dragged = mouse, True
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            self._pressed = None
            return None if self._dragged else int(event.button)
        return None

    def _scroll(self, right: float, up: float, mouse: Point, pans: bool) -> None:
        """Ctrl always zooms, which is also how Windows reports a pinch."""
        held, step = pygame.key.get_mods(), self.camera.viewport.height / _SCROLLS_ACROSS
        if held & pygame.KMOD_SHIFT and not right:
            right, up = -up, 0.0
        if held & (pygame.KMOD_CTRL | pygame.KMOD_META) or (not pans and abs(up) > abs(right)):
            self.camera.zoom(up, mouse)
        else:
            self.camera.drag((-right * step, up * step * pans))
