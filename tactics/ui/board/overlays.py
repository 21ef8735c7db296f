"""Overlays on the board: range, sight, cover and threats for one figure, and what the rules see."""

from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
import pygame

from tactics import progress
from tactics.grid.geometry import Place, Square
from tactics.grid.layers import widened
from tactics.grid.rasterise import ends_of
from tactics.model.board import OPEN, Feature, Terrain
from tactics.model.figure import Figure
from tactics.model.locations import within
from tactics.model.route import Toll
from tactics.model.ruleset import TerrainRules
from tactics.model.state import State
from tactics.rules.board.ground import ground_of
from tactics.rules.board.sight import feature_name, hides
from tactics.rules.board.step_cost import impassable, table_toll, toll_for
from tactics.rules.combat.missile import missiles
from tactics.rules.combat.odds import cover_chance
from tactics.rules.combat.ranges import BANDS, band_limits
from tactics.rules.previews import bands_around, threatened
from tactics.rules.sides import enemies_of
from tactics.rules.visibility.awareness import watched_squares
from tactics.story.language.grammar import format_number
from tactics.ui.board import marks, tint
from tactics.ui.board.camera import Camera
from tactics.ui.board.tint import Tint
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.theme import Colour

Overlay = Literal["range", "sight", "cover", "threat", "sentries", "rules"]
BUTTONS: dict[Overlay, tuple[str, str, str]] = {
    "range": ("bullseye", "r", "Range bands"),
    "sight": ("eye", "v", "What a figure can see"),
    "cover": ("wall", "c", "Cover from a figure's shots"),
    "threat": ("alert_octagon", "t", "Where enemies can reach"),
    "sentries": ("eye_circle", "shift+v", "Where the unaware would notice you"),
    "rules": ("magnify_scan", "i", "Inspect what the rules see"),
}
_DARK = (6, 8, 18, 150)
_BAND_TINTS = ((110, 230, 130, 40), (250, 220, 90, 75), (250, 140, 60, 95), (200, 50, 110, 105))
_TERRAIN_TINTS: dict[Terrain, Colour] = {
    Terrain.OPEN: (120, 230, 120),
    Terrain.WALL: (255, 70, 70),
    Terrain.GAP: (70, 120, 255),
    Terrain.DOOR: (255, 170, 40),
    Terrain.WINDOW: (90, 230, 255),
    Terrain.LOW_WALL: (255, 240, 90),
    Terrain.TABLE: (220, 130, 255),
    Terrain.OBSTACLE: (255, 150, 190),
    Terrain.ANVIL: (255, 150, 190),
}
# Cover is worked out line by line, so only within this many squares of the middle of the view.
_COVER_RADIUS = 24
_MOST_SQUARES_WITH_EDGES = 40_000


@dataclass(slots=True)
class ComputedOverlay:
    """An overlay, worked out for one state and one figure."""

    legend: str
    tints: tuple[Tint, ...] = ()
    labels: dict[Square, str] = field(default_factory=dict)
    solid: list[frozenset[Square] | marks.Border] = field(default_factory=list)
    dashed: frozenset[Square] = frozenset()

    def draw(self, ui: Canvas, camera: Camera) -> None:
        marks.outline(ui, camera, self.dashed, (*marks.WHITE, 170), dashed=True)
        for squares in self.solid:
            marks.outline(ui, camera, squares, (*marks.WHITE, 200))
        visible, few = camera.visible_squares(), len(self.labels) < 20
        drawn: list[pygame.FRect] = []
        for square, text in self.labels.items():
            if visible.collidepoint(square) and (camera.scale >= 22 * ui.scale or few):
                box = _tag_box(ui, camera, square, text)
                # Zoomed out, the names of the range bands would pile up.
                if not few or box.collidelist(drawn) < 0:
                    drawn.append(box)
                    _tag(ui, box, text)


def _tag_box(ui: Canvas, camera: Camera, place: Place, text: str) -> pygame.FRect:
    x, y = marks.to_units(ui, camera.centre_of(place))
    width = ui.measure(text, 12, "bold") + 8
    return pygame.FRect(x - width / 2, y - 9, width, 18)


def _tag(ui: Canvas, box: pygame.FRect, text: str) -> None:
    ui.box(box, (*marks.SHADOW, 210), 5)
    ui.text(text, box.center, 12, marks.WHITE, "bold", "center")


def _unseen(state: State, square: Square) -> Tint:
    return tint.from_masks([(~ground_of(state).visible(square), _DARK)])


def compute_overlay(
    overlay: Overlay, state: State, figure: Figure | None, cursor: Square | None, middle: Square
) -> ComputedOverlay:
    if overlay == "rules":
        tints = np.array([(*_TERRAIN_TINTS[f.terrain], 90 * (f != OPEN)) for f in state.board.palette], np.uint8)
        sight = (_unseen(state, cursor),) if cursor else ()
        return ComputedOverlay(
            "What the rules see, and sight from the cursor", (*sight, Tint(tints[state.board.cells]))
        )
    if figure is None:
        return ComputedOverlay("Point at a figure")
    if overlay == "sentries":
        return _sentries(state, figure)
    if overlay == "sight" and not figure.alert:
        watched = watched_squares(state, figure)
        lit = np.zeros(state.board.cells.shape, bool)
        for x, y in (figure.square, *watched):
            lit[y, x] = True
        legend = f"Where {figure.called}, who is unaware, would notice an enemy"
        return ComputedOverlay(legend, (tint.from_masks([(~lit, _DARK)]),), solid=[frozenset(watched)])
    if overlay == "sight":
        return ComputedOverlay(f"What {figure.called} can see", (_unseen(state, figure.square),))
    if overlay == "range":
        return _range(state, figure)
    return _cover(state, figure, middle) if overlay == "cover" else _threat(state, figure)


def _sentries(state: State, figure: Figure) -> ComputedOverlay:
    """For an unaware figure, its own watch. For any other, that of each of its unaware enemies."""
    if figure.alert:
        sentries = [enemy for enemy in enemies_of(state, figure) if not enemy.alert]
        legend = f"Where the unaware would notice {figure.called}; point at one to see its own"
    else:
        sentries, legend = [figure], f"Where {figure.called} would notice an enemy"
    if not sentries:
        return ComputedOverlay(f"{figure.subject} knows of no enemy who is unaware")
    watched = frozenset().union(*(watched_squares(state, each, figure if figure.alert else None) for each in sentries))
    shading = tint.from_squares(state.board, dict.fromkeys(watched, (255, 90, 30, 85)))
    return ComputedOverlay(legend, (shading,), solid=[watched])


def _range(state: State, figure: Figure) -> ComputedOverlay:
    weapon = max(missiles(state, figure), key=lambda each: each.ranges, default=None)
    if weapon is None:
        return ComputedOverlay(f"{figure.subject} holds nothing to shoot or throw")
    bands, limits = bands_around(state, figure.square, weapon), band_limits(weapon)
    shading = tint.from_masks(
        [(bands == len(limits), _DARK)] + [(bands == i, _BAND_TINTS[i]) for i in range(len(limits))]
    )
    overlay = ComputedOverlay(
        f"{weapon.name.capitalize()}: "
        + ", ".join(f"{band} to {feet} ft" for band, feet in zip(BANDS, limits, strict=False)),
        (shading,),
    )
    x, y = figure.square
    for index, penalty in enumerate(state.ruleset.numbers.range_penalties[: len(limits)]):
        overlay.solid.append(marks.border_of(bands <= index))
        across, down = (np.flatnonzero(bands[y] == index).tolist(), np.flatnonzero(bands[:, x] == index).tolist())
        ends = [(each, y) for each in across[:1] + across[-1:]] + [(x, each) for each in down[:1] + down[-1:]]
        overlay.labels |= dict.fromkeys(ends, f"{BANDS[index].capitalize()} {format_number(penalty)}")
    return overlay


def _cover(state: State, figure: Figure, middle: Square) -> ComputedOverlay:
    ground, board = ground_of(state), state.board
    covering = np.array([bool(hides(feature, ground.rules)) for feature in board.palette])[board.cells]
    sources = [(x, y) for y, x in np.argwhere(covering).tolist()]
    around = widened(
        (slice(middle[1], middle[1] + 1), slice(middle[0], middle[0] + 1)), _COVER_RADIUS + 1, board.width, board.height
    )
    sources += [square for edge in board.edges_among(around) if hides(board.at(edge), ground.rules) for square in edge]
    near = {
        (x + dx, y + dy)
        for x, y in sources
        if max(abs(x - middle[0]), abs(y - middle[1])) <= _COVER_RADIUS
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
    }
    seen = ground.visible(figure.square)
    lines = {s: ground.sightline(figure.square, s) for s in near if ground.standable(s) and seen[s[1], s[0]]}
    chances = {square: cover_chance(line.covered) for square, line in lines.items() if line.covered}
    shading = tint.from_squares(board, {s: (80, 170, 255, 50 + round(130 * chance)) for s, chance in chances.items()})
    legend = f"Cover from {figure.called}: the share of shots stopped; dark is out of sight"
    return ComputedOverlay(
        legend, (_unseen(state, figure.square), shading), {s: f"{chance:.0%}" for s, chance in chances.items()}
    )


def _threat(state: State, figure: Figure) -> ComputedOverlay:
    struck: set[Square] = set()
    reached: set[Square] = set()
    for enemy in progress.over(enemies_of(state, figure)):
        if enemy.alert:
            walk, run = threatened(state, enemy)
            struck |= walk
            reached |= run
    tints = dict.fromkeys(reached, (255, 150, 60, 55)) | dict.fromkeys(struck, (255, 50, 40, 85))
    legend = f"Where {figure.called}'s alert enemies can strike (solid), or only run to (dashed)"
    return ComputedOverlay(
        legend, (tint.from_squares(state.board, tints),), {}, [frozenset(struck)], frozenset(reached | struck)
    )


def _climbing_toll(feature: Feature, rules: TerrainRules) -> Toll | None:
    return table_toll(False, feature.terrain is Terrain.TABLE, rules)


def _door_words(door: Feature, state: State) -> str:
    if door.sealed:
        return f"{'open' if door.open else 'sealed'}, and cannot be moved by hand"
    if not door.locked:
        return "open" if door.open else "closed"
    ways = [f"the {state.ruleset.name_of(door.key)} opens it"] * bool(door.key)
    return "locked, " + ", or ".join(ways + [f"{door.lock} to pick"] * bool(door.lock))


def describe_feature(feature: Feature, state: State) -> str:
    """A feature's state, cost and cover, in words."""
    rules, notes = state.ruleset.terrain, []
    if feature.terrain is Terrain.DOOR:
        notes.append(_door_words(feature, state))
    if impassable(feature):
        notes.append("impassable")
    elif toll := toll_for(feature, rules):
        notes.append(f"+{toll.squares} to pass")
    elif toll := _climbing_toll(feature, rules):
        notes.append(f"+{toll.squares} on or off")
    if feature.opaque:
        notes.append("blocks sight")
    elif mask := hides(feature, rules):
        notes.append("hides " + ", ".join(location.words for location in within(mask)))
    return feature_name(feature).capitalize() + (": " + "; ".join(notes) if notes else "")


def draw_features(ui: Canvas, camera: Camera, state: State, tags: bool = True) -> None:
    """An outline round each feature and a line on each edge, and close up, each feature's cost and cover."""
    board, visible = state.board, camera.visible_squares(1).clip(0, 0, state.board.width, state.board.height)
    window = slice(visible.top, visible.bottom), slice(visible.left, visible.right)
    # From far off, the lines of a large board would run together, and take many frames to draw.
    edges = board.edges_among(window) if 0 < visible.width * visible.height <= _MOST_SQUARES_WITH_EDGES else []
    # A tint alone is lost on art of the same colour.
    cells = board.cells[window]
    for index, feature in enumerate(board.palette):
        if replace(feature, traced=False) != OPEN and camera.scale >= 12:
            border = marks.Border(*(corners + visible.topleft for corners in marks.border_of(cells == index)))
            marks.outline(ui, camera, border, _TERRAIN_TINTS[feature.terrain])
    for edge in edges:
        a, b = map(camera.pixel, ends_of(edge))
        primitives.line(ui.surface, a, b, _TERRAIN_TINTS[board.at(edge).terrain], marks.line_width(camera, 0.09) + 1)
    if not tags or camera.scale < 30 * ui.scale:
        return
    squares = [(x, y) for y in range(visible.top, visible.bottom) for x in range(visible.left, visible.right)]
    places: list[Place] = [*edges, *squares]
    for place in places:
        feature, rules = board.at(place), state.ruleset.terrain
        toll = toll_for(feature, rules) or _climbing_toll(feature, rules)
        cost, hidden = toll.squares if toll else 0, [int(location) for location in within(hides(feature, rules))]
        unbroken = len(hidden) > 1 and hidden[-1] - hidden[0] + 1 == len(hidden)
        cover = f"{hidden[0]}-{hidden[-1]}" if unbroken else "".join(map(str, hidden))
        barred = f"lock {feature.lock}" * bool(feature.lock), "key" * bool(feature.key), "sealed" * feature.sealed
        if text := " ".join(filter(None, (f"+{cost}" * bool(cost), cover, *barred))):
            _tag(ui, _tag_box(ui, camera, place, text), text)
