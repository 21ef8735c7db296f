"""What stands and lies on the board: doors, bodies, items, horses and figures."""

import math
import zlib
from dataclasses import replace
from functools import lru_cache, partial

from tactics.grid.geometry import Place, centre, is_edge
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.board import Board, Terrain
from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure
from tactics.model.state import State, Story
from tactics.picture.map_image import door_is_upright
from tactics.picture.side_order import side_number, sides_in_order
from tactics.picture.sprites import props, strike_sprites, tokens
from tactics.picture.sprites.condition_marks import ALLY, NEUTRAL
from tactics.picture.sprites.trigger_props import trigger_props, trigger_sprite
from tactics.rules.board.contact import engaged_with
from tactics.rules.sides import are_allies
from tactics.rules.visibility.view import View
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.poses import Pose, body_alpha, fall_pose, pose_of
from tactics.ui.board.scene import Scene
from tactics.ui.board.sprite_drawing import Sprite, draw_sprite, sprite_of
from tactics.ui.board.traces import Stain, StuckArrow
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas

_SMALLEST_TOKEN = 14
_MOST_ARROWS_IN_ONE = 3


@lru_cache(maxsize=4)
def _doors(board: Board) -> list[tuple[Place, bool]]:
    return [(place, door_is_upright(board, place)) for place in board.places(Terrain.DOOR)]


def draw_props(ui: Canvas, camera: Camera, scene: Scene) -> None:
    """Blood, doors, levers, bodies, items, horses and arrows."""
    state, visible = scene.view.state, camera.visible_squares(2)
    if camera.scale < 6:
        return
    for stain in scene.traces:
        if isinstance(stain, Stain) and visible.collidepoint(stain.point):
            sprite = sprite_of(strike_sprites.stain, stain.colour, stain.size, stain.degrees, stain.variant)
            draw_sprite(ui, camera, sprite, stain.point)
    for place, upright in _doors(state.board):
        if visible.collidepoint(centre(place)):
            door = state.board.at(place)
            swing = float(door.open)
            if _is_swinging(scene, place):
                swing = scene.eased if door.open else 1 - scene.eased
            draw_sprite(ui, camera, sprite_of(props.door, upright, swing, door, not is_edge(place)), centre(place))
    if state.story.triggers:
        _draw_triggers(ui, camera, state.story)
    lying: list[tuple[Sprite, Point]] = []
    falling = {each.event.figure: body_alpha(each) for each in scene.effects if isinstance(each.event, e.Fell)}
    for body in state.bodies:
        if not visible.collidepoint(body.square):
            continue
        figure = state.figures.get(body.figure or "")
        side = side_number(state, figure.side) if figure else None
        beast = figure is not None and body_plan(figure, state.ruleset).beast
        variant = zlib.crc32(repr(body).encode())
        draw_sprite(
            ui,
            camera,
            sprite_of(props.body, side, variant, beast),
            centre(body.square),
            falling.get(body.figure or "", 1.0),
        )
    crowded = {body.square: 1 for body in state.bodies} | dict.fromkeys(state.occupants, 1)
    for item in state.items:
        # Things that share a square are fanned out, so that each shows.
        count = crowded[item.square] = crowded.get(item.square, 0) + 1
        fixed = item.id in state.ruleset.weapons and state.ruleset.weapons[item.id].is_fixed
        (x, y), out = centre(item.square), 0.27 * (count > 1 and not fixed)
        lying.append((_item(item.id), (x + out * math.cos(count * 2.1), y - out * math.sin(count * 2.1))))
    lying += [(props.horse, centre(horse.square)) for horse in state.horses]
    fallen = {body.figure: centre(body.square) for body in state.bodies if body.figure not in falling}
    for arrow in scene.traces:
        if isinstance(arrow, StuckArrow) and (origin := fallen.get(arrow.figure) if arrow.figure else (0, 0)):
            lying.append(_arrow_at(arrow, origin))
    for sprite, point in lying:
        if visible.collidepoint(point):
            draw_sprite(ui, camera, sprite, point)


def _is_swinging(scene: Scene, door: Place) -> bool:
    event = scene.event
    if isinstance(event, e.DoorSet) and scene.before:
        return door in event.places and scene.before.board.at(door).open != event.feature.open
    return isinstance(event, e.DoorMoved) and event.door == door


def _draw_triggers(ui: Canvas, camera: Camera, story: Story) -> None:
    visible = camera.visible_squares(2)
    for picture, square in trigger_props(story.triggers, story.fired):
        if visible.collidepoint(square):
            draw_sprite(ui, camera, sprite_of(trigger_sprite, picture), centre(square))


def _arrow_at(arrow: StuckArrow, origin: Point) -> tuple[Sprite, Point]:
    return sprite_of(props.arrow, arrow.degrees), (origin[0] + arrow.point[0], origin[1] + arrow.point[1])


def _item(item: str) -> Sprite:
    return lambda scale: props.item(item, scale)


def token_of(state: State, figure: Figure, viewer: str = "") -> tokens.Token:
    """Allies are marked for the side that is looking, or else for the first."""
    look = tokens.Token.of(figure, side_number(state, figure.side), bool(engaged_with(state, figure)))
    options = state.options
    if figure.side in options.neutral:
        return replace(look, stance=NEUTRAL)
    if options.allies and figure.side != (viewer := viewer or sides_in_order(state)[0]):
        return replace(look, stance=ALLY) if are_allies(options, figure.side, viewer) else look
    return look


def draw_token(ui: Canvas, camera: Camera, look: tokens.Token, point: Point, alpha: float = 1.0) -> None:
    _draw_posed(ui, camera, look, Pose(point, alpha=alpha))


def _draw_posed(ui: Canvas, camera: Camera, look: tokens.Token, pose: Pose) -> None:
    if pose.wielding or pose.shielding:
        look = replace(look, weapon=None if pose.wielding else look.weapon, shield=look.shield and not pose.shielding)
    look, least = look.showing(ui.gore), ui.pixels(_SMALLEST_TOKEN)
    draw_sprite(ui, camera, partial(tokens.token, look), pose.point, pose.alpha, least, pose.tilt, pose.flash)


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
            self._view, self._tokens = view, [(figure, token_of(state, figure, view.side)) for figure in present]
        for sighting in view.lost.values():
            if sighting.figure.id in scene.walkers:
                continue
            point = centre(sighting.figure.square)
            look = tokens.Token.of(sighting.figure, side_number(state, sighting.figure.side))
            draw_token(ui, camera, look, point, 0.4)
            ui.icon("help", marks.to_units(ui, camera.pixel(point)), max(8, camera.scale / ui.scale * 0.4), marks.WHITE)
        for effect in scene.effects:
            if isinstance(effect.event, e.Fell) and (fallen := effect.before.figures.get(effect.event.figure)):
                look = tokens.Token.of(replace(fallen, horse=None), side_number(state, fallen.side))
                _draw_posed(ui, camera, look, fall_pose(pose_of(scene, fallen), effect))
            gone = effect.before.figures.get(effect.event.figure) if isinstance(effect.event, e.Left) else None
            if gone and gone.fighting:
                draw_token(ui, camera, token_of(effect.before, gone), centre(gone.square), 1 - effect.progress)
        actor, moving = scene.actor, bool(scene.event or scene.effects or scene.walkers)
        in_view = [
            each for each in self._tokens if visible.collidepoint(each[0].square) and each[0].id not in scene.walkers
        ]
        in_view += [(walker, token_of(state, walker, view.side)) for walker, _ in scene.walkers.values()]
        arrows: dict[str | None, list[StuckArrow]] = {}
        for trace in scene.traces:
            if isinstance(trace, StuckArrow):
                arrows.setdefault(trace.figure, []).append(trace)
        for figure, look in sorted(in_view, key=lambda each: each[0].id == actor):
            pose = pose_of(scene, figure) if moving else Pose(centre(figure.square))
            point = pose.point
            if figure.id == actor:
                marks.ring(ui, camera, camera.pixel(point), marks.GOLD, wide=figure.mounted)
            if figure.holding and state.ruleset.weapons[figure.holding].is_fixed:
                draw_sprite(ui, camera, _item(figure.holding), point)
            _draw_posed(ui, camera, look, replace(pose, alpha=0.5) if figure.hidden else pose)
            for arrow in arrows.get(figure.id, [])[-_MOST_ARROWS_IN_ONE:]:
                draw_sprite(ui, camera, *_arrow_at(arrow, point))
            if figure.hidden and camera.scale >= 20:
                x, y = marks.to_units(ui, camera.pixel(point))
                ui.circle((x, y), camera.scale / ui.scale * 0.22, marks.SHADOW)
                ui.icon("eye_off", (x, y), camera.scale / ui.scale * 0.3, marks.WHITE)
        for figure, _ in self._tokens:
            if figure.aim and (target := state.figures.get(figure.aim.target or "")) and target.fighting:
                primitives.dashes(
                    ui.surface, camera.centre_of(figure.square), camera.centre_of(target.square), marks.WHITE, 1.5
                )
