"""What stands and lies on the board: doors, bodies, items, horses and figures."""

import math
import zlib
from collections.abc import Callable
from functools import lru_cache

import pygame

from tactics.grid.geometry import Place, centre, is_edge
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.board import Board, Terrain
from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.picture.map_image import door_is_upright
from tactics.picture.side_order import side_number
from tactics.picture.sprites import props, tokens
from tactics.rules.board.contact import engaged_with
from tactics.rules.visibility.view import View
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.scene import Scene
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas

_SMALLEST_TOKEN = 14
Sprite = Callable[[int], pygame.Surface]


_stretched = lru_cache(maxsize=64)(pygame.transform.scale_by)


def draw_sprite(ui: Canvas, camera: Camera, sprite: Sprite, point: Point, alpha: float = 1.0, least: int = 2) -> None:
    """Centre a sprite on a board point. While zooming, a sprite of a fixed size is stretched."""
    scale = max(least, round(camera.scale))
    if camera.scale == camera.goal_scale or scale == least:
        picture = sprite(scale)
    else:
        made = 32 if scale < 40 else 96
        picture = _stretched(sprite(made), scale / made)
    if alpha < 1:
        picture = picture.copy()
        picture.fill((255, 255, 255, round(255 * max(0.0, alpha))), special_flags=pygame.BLEND_RGBA_MULT)
    x, y = camera.pixel(point)
    ui.surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))


@lru_cache(maxsize=4)
def _doors(board: Board) -> list[tuple[Place, bool]]:
    return [(place, door_is_upright(board, place)) for place in board.places(Terrain.DOOR)]


def draw_props(ui: Canvas, camera: Camera, scene: Scene) -> None:
    """Doors, bodies, items, horses and arrows."""
    state, visible = scene.view.state, camera.visible_squares(2)
    if camera.scale < 6:
        return
    for place, upright in _doors(state.board):
        if visible.collidepoint(centre(place)):
            door = state.board.at(place)
            swing = float(door.open)
            if isinstance(scene.event, e.DoorMoved) and scene.event.door == place:
                swing = scene.eased if scene.event.feature.open else 1 - scene.eased
            look = upright, swing, door.lock > 0, not is_edge(place)
            draw_sprite(ui, camera, _with(props.door, *look), centre(place))
    lying: list[tuple[Sprite, Point]] = []
    for body in state.bodies:
        figure = state.figures.get(body.figure or "")
        side = side_number(state, figure.side) if figure else None
        beast = figure is not None and body_plan(figure, state.ruleset).beast
        variant = zlib.crc32(repr(body).encode())
        lying.append((_with(props.body, side, variant, beast), centre(body.square)))
    crowded = {body.square: 1 for body in state.bodies} | dict.fromkeys(state.occupants, 1)
    for item in state.items:
        # Things that share a square are fanned out, so that each shows.
        count = crowded[item.square] = crowded.get(item.square, 0) + 1
        fixed = item.id in state.ruleset.weapons and state.ruleset.weapons[item.id].size == "fixed"
        (x, y), out = centre(item.square), 0.27 * (count > 1 and not fixed)
        lying.append((_item(item.id), (x + out * math.cos(count * 2.1), y - out * math.sin(count * 2.1))))
    lying += [(props.horse, centre(horse.square)) for horse in state.horses]
    lying += [(_with(props.arrow, arrow.degrees), arrow.point) for arrow in scene.arrows]
    for sprite, point in lying:
        if visible.collidepoint(point):
            draw_sprite(ui, camera, sprite, point)


def _with(sprite: Callable[..., pygame.Surface], *details: object) -> Sprite:
    return lambda scale: sprite(scale, *details)


def _item(item: str) -> Sprite:
    return lambda scale: props.item(item, scale)


def token_of(state: State, figure: Figure) -> tokens.Token:
    return tokens.Token.of(figure, side_number(state, figure.side), bool(engaged_with(state, figure)))


def draw_token(ui: Canvas, camera: Camera, look: tokens.Token, point: Point, alpha: float = 1.0) -> None:
    look = look.showing(ui.gore)
    draw_sprite(ui, camera, lambda scale: tokens.token(look, scale), point, alpha, least=ui.pixels(_SMALLEST_TOKEN))


class FigureLayer:
    """Draws the figures, and caches their tokens until the view changes."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._tokens: list[tuple[Figure, tokens.Token]] = []

    def draw(self, ui: Canvas, camera: Camera, scene: Scene) -> None:
        view, state, visible = scene.view, scene.view.state, camera.visible_squares(2)
        if view is not self._view:
            falling = scene.event.strike.target if isinstance(scene.event, e.Struck) else None
            present = [f for f in state.figures.values() if f.fighting or f.id == falling]
            self._view, self._tokens = view, [(figure, token_of(state, figure)) for figure in present]
        for sighting in view.lost.values():
            point = centre(sighting.figure.square)
            look = tokens.Token.of(sighting.figure, side_number(state, sighting.figure.side))
            draw_token(ui, camera, look, point, 0.4)
            ui.icon("help", marks.to_units(ui, camera.pixel(point)), max(8, camera.scale / ui.scale * 0.4), marks.WHITE)
        if (
            isinstance(scene.event, e.Fell)
            and scene.before
            and (fallen := scene.before.figures.get(scene.event.figure))
        ):
            draw_token(ui, camera, token_of(scene.before, fallen), centre(fallen.square), 1 - scene.eased)
        actor = scene.actor
        in_view = [each for each in self._tokens if visible.collidepoint(each[0].square)]
        for figure, look in sorted(in_view, key=lambda each: each[0].id == actor):
            point = scene.position(figure) if scene.event else centre(figure.square)
            if figure.id == actor:
                marks.ring(ui, camera, camera.pixel(point), marks.GOLD, wide=figure.mounted)
            if figure.holding and state.ruleset.weapons[figure.holding].size == "fixed":
                draw_sprite(ui, camera, _item(figure.holding), point)
            draw_token(ui, camera, look, point, 0.5 if figure.hidden else 1.0)
            if figure.hidden and camera.scale >= 20:
                x, y = marks.to_units(ui, camera.pixel(point))
                ui.circle((x, y), camera.scale / ui.scale * 0.22, marks.SHADOW)
                ui.icon("eye_off", (x, y), camera.scale / ui.scale * 0.3, marks.WHITE)
        for figure, _ in self._tokens:
            if figure.aim and (target := state.figures.get(figure.aim.target or "")) and target.fighting:
                primitives.dashes(
                    ui.surface, camera.centre_of(figure.square), camera.centre_of(target.square), marks.WHITE, 1.5
                )
