"""The game master's brushes: features, cover, doors, fog, and things lying about."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.errors import Refused
from tactics.grid.geometry import Edge, Place, Square, edge, is_edge, squares_of
from tactics.grid.rasterise import Point, edges_along, is_inside
from tactics.model import overrides as gm
from tactics.model.board import EDGE_TERRAINS, OPEN, Board, Feature, Terrain
from tactics.model.locations import LOCATIONS, LocationMask
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import State
from tactics.rules.board.sight import hides
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.gm.panel_layout import cells, remark, section
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_top
from tactics.ui.toolkit.widgets import button, choice, stepper, toggle

_ERASE, _SWING, _LOCK, _REVEAL, _CONCEAL = "Erase", "Open or shut", "Lock or unlock", "Reveal", "Cover again"
_THINGS = ("Horse", "Body", "Item")
_NEAR = 0.25  # of a square, for a click to mean an edge that is already there


def _features(state: State) -> dict[str, Feature]:
    covers = state.ruleset.covers
    plain = {capital(t.replace("_", " ")): Feature(t) for t in Terrain if t is not Terrain.OPEN}
    return plain | {
        "Parapet": Feature(Terrain.LOW_WALL, covers["parapet"]),
        "Arrow slit": Feature(Terrain.WALL, covers["arrow_slit"]),
        "Undergrowth": Feature(cover=state.ruleset.terrain.low_wall_cover),
    }


def _nearest_edge(point: Point) -> tuple[Edge, float]:
    x, y = int(point[0]), int(point[1])
    gaps = {(-1, 0): point[0] - x, (1, 0): x + 1 - point[0], (0, -1): point[1] - y, (0, 1): y + 1 - point[1]}
    (dx, dy), gap = min(gaps.items(), key=lambda each: each[1])
    return edge((x, y), (x + dx, y + dy)), gap


def _block(board: Board, start: Point, end: Point) -> list[Square]:
    (left, right), (top, bottom) = (sorted((int(start[axis]), int(end[axis]))) for axis in (0, 1))
    across, down = (range(max(0, left), min(board.width, right + 1)), range(max(0, top), min(board.height, bottom + 1)))
    return [(x, y) for y in down for x in across]


class Brushes:
    def __init__(self, app: App) -> None:
        self.app = app
        self.brush = "Wall"
        self.thin = False
        self.cover: LocationMask | None = None  # in place of the feature's own
        self.lock = 5
        self.item = "sword"

    def places(self, state: State, start: Point, end: Point) -> Sequence[Place]:
        """What a stroke from one point to another would touch."""
        board, feature, block = state.board, _features(state).get(self.brush), _block(state.board, start, end)
        near, gap = _nearest_edge(start)
        size = board.width, board.height
        if feature and self.thin and feature.terrain in EDGE_TERRAINS:
            dragged = abs(start[0] - end[0]) + abs(start[1] - end[1]) > 0.7
            return (edges_along([start, end], size) if dragged else []) or [near] * is_inside(near, size)
        if self.brush in (_SWING, _LOCK):
            doors: list[Place] = [near, *block[:1]]
            return [place for place in doors if board.at(place).terrain is Terrain.DOOR][:1]
        if self.brush == _ERASE:
            if len(block) == 1 and gap < _NEAR and near in board.edges:
                return [near]
            inside = set(block)
            return [*block, *(each for each in board.edges if inside.issuperset(each))]
        return block[:1] if self.brush in _THINGS else block

    def stroke(self, state: State, start: Point, end: Point) -> list[gm.Command]:
        places, board = tuple(self.places(state, start, end)), state.board
        squares = tuple(squares_of(place)[0] for place in places if not is_edge(place))
        if self.brush in (_SWING, _LOCK):
            if not places:
                raise Refused("There is no door there")
            door = board.at(places[0])
            swung = replace(door, open=not door.open, lock=0)
            locked = replace(door, open=False, lock=0 if door.lock else self.lock)
            return [gm.Paint(places, swung if self.brush == _SWING else locked)]
        if self.brush in (_REVEAL, _CONCEAL):
            return [gm.Reveal(squares, self.brush == _REVEAL)]
        if self.brush in _THINGS:
            made: tuple[Horse | Body | Item, ...] = (
                Horse("horse", squares[0]),
                Body(squares[0]),
                Item(self.item, squares[0]),
            )
            return [gm.Scatter(made[_THINGS.index(self.brush)])]
        feature = _features(state).get(self.brush, OPEN)
        if self.cover is not None and self.brush != _ERASE:
            feature = replace(feature, cover=self.cover)
        changed, swept = tuple(place for place in places if board.at(place) != feature), set(squares)
        lying: tuple[Horse | Body | Item, ...] = (*state.horses, *state.items, *state.bodies)
        commands: list[gm.Command] = [gm.Paint(changed, feature)] if changed else []
        return commands + [gm.Scatter(t, remove=True) for t in lying if self.brush == _ERASE and t.square in swept]

    def _take(self, brush: str) -> None:
        self.brush, self.cover = brush, None

    def _ask_item(self, state: State) -> None:
        def choose(item: str) -> None:
            self.item, self.brush = item, "Item"

        items = {item: capital(state.ruleset.name_of(item)) for item in state.ruleset.items}
        self.app.push(ListDialog(self.app.window, "Lay down", items, choose, self.item))

    def draw(self, ui: Canvas, box: FRect, state: State, set_fog: Callable[[bool], object]) -> None:
        def brushes(names: Sequence[str], across: int) -> None:
            for name, cell in zip(names, cells(box, across, 30), strict=False):
                take = partial(self._ask_item, state) if name == "Item" else partial(self._take, name)
                button(ui, cell, name, take, style="chosen" if name == self.brush else "plain", size=14)

        features = _features(state)
        remark(ui, box, "Click or drag on the board. The right button pans.")
        brushes([*features, _ERASE], 3)
        feature = features.get(self.brush)
        if feature and feature.terrain in EDGE_TERRAINS:
            shapes = {False: "Whole squares", True: "Thin, along edges"}
            choice(ui, cut_top(box, 30, 6).move(0, 3), shapes, self.thin, partial(setattr, self, "thin"))
        else:
            cut_top(box, 36)
        self._draw_cover(ui, box, state, feature)
        section(ui, box, "Doors")
        brushes((_SWING, _LOCK), 2)
        stepper(
            ui, cut_top(box, 28, 2), "The roll that picks the lock", self.lock, partial(setattr, self, "lock"), 1, 9
        )
        section(ui, box, "Fog")
        toggle(ui, cut_top(box, 28, 4), "Fog of war", state.options.fog, set_fog)
        if state.options.fog:
            brushes((_REVEAL, _CONCEAL), 2)
        section(ui, box, "Things")
        brushes(_THINGS, 3)

    def _draw_cover(self, ui: Canvas, box: FRect, state: State, feature: Feature | None) -> None:
        ui.text("The locations that it covers", cut_top(box, 20, 2).midleft, 13, ui.theme.dim)
        own = hides(feature, state.ruleset.terrain) if feature else 0
        mask = own if self.cover is None else self.cover
        for cell, location in zip(columns(cut_top(box, 28, 2), 10, 3), LOCATIONS, strict=True):
            button(
                ui,
                cell,
                str(int(location)),
                partial(setattr, self, "cover", mask ^ 1 << location) if feature else None,
                style="chosen" if mask >> location & 1 else "plain",
                tip=capital(location.words),
                size=14,
                name=f"cover {int(location)}",
            )
