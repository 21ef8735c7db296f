"""One of the adventure's maps, drawn from a plan in text. Positions are in squares."""

from itertools import pairwise
from textwrap import dedent
from xml.etree.ElementTree import Element

import numpy as np

from assets.paint.textures import seeded_rng
from assets.tarnhow.landmarks import LANDMARKS, SQUARES
from tactics.files.tiled.tmx_writer import PropertyValue, add_properties
from tactics.files.tilesets import autotile
from tactics.files.tilesets.autotile import Array2D
from tactics.files.tilesets.bundled import SQUARE_PIXELS, bundled_tileset, portrait_for
from tactics.files.tilesets.map_builder import MapBuilder
from tactics.grid.geometry import Square
from tactics.grid.rasterise import Point
from tactics.skirmish.generator.noise import smooth_noise

Box = tuple[int, int, int, int]  # left, top, width, height
FULL_RULES = dict.fromkeys(("wounds", "morale", "stealth", "powers"), True)

# A plan also has # for a wall, = for a table, T for a tree and D for a dead one. Any other sign is bare ground.
_PROPS = {
    "A": "anvil",
    "B": "boulder",
    "H": "hearth",
    "P": "pillar",
    "S": "sacks",
    "W": "well",
    "b": "bush",
    "c": "cot",
    "e": "reeds",
    "f": "ferns",
    "h": "hay",
    "i": "brazier",
    "k": "stakes",
    "l": "log",
    "o": "barrel",
    "r": "rocks",
    "s": "stump",
    "t": "round_table",
    "v": "shelves",
    "x": "crate",
    "*": "campfire",
}
_TRIFLES = {"%": "bones", "'": "straw", "n": "stool", "u": "puddle", "!": "banner", ":": "pebbles"}
_FIRES = "Hi*"
_LANDMARKS_GID = 10_001  # above those of all the bundled tilesets together
_READY_PARTY = {
    "kai_lord": "Grey Plover",
    "sommlending_knight": "Sir Aumery",
    "border_ranger": "Sefa Lind",
    "crystal_star_brother": "Brother Ennis",
}


class Site(MapBuilder):
    def __init__(self, title: str, plan: str, ground: str = "meadow") -> None:
        self.plan = np.array([list(row) for row in dedent(plan).split()])
        super().__init__(self.plan.shape[1], self.plan.shape[0], seeded_rng(title), "../../../assets/tilesets")
        self.title, self.snowy = title, ground == "snowfield"
        self._y, self._x = np.indices((self.height + 1, self.width + 1))
        self._has_landmarks = False
        self.fill("Ground", ground)

    def band(self, half_width: float, *points: Point) -> Array2D:
        """The depth of each corner in a road or a river through these points."""
        here, gaps = self._x + 1j * self._y, []
        for start, end in pairwise(complex(*point) for point in points):
            along = ((here - start) / (end - start)).real.clip(0, 1)
            gaps.append(np.abs(here - start - along * (end - start)))
        return np.asarray(half_width - np.min(gaps, axis=0) + 0.12 * smooth_noise(self, 3))

    def patch(self, x: float, y: float, across: float, down: float) -> Array2D:
        """The depth of each corner in a rough oval with these radii."""
        inside = 1 - np.hypot((self._x - x) / across, (self._y - y) / down)
        return np.asarray(inside * min(across, down) + 0.15 * smooth_noise(self, 3))

    def region(self, tileset: str, *depths: Array2D, layer: str = "") -> None:
        self.paint_region(layer or tileset.capitalize(), tileset, np.max(depths, axis=0))

    def set_opacity(self, layer: str, opacity: float) -> None:
        self._layers[layer].set("opacity", str(opacity))

    def floor(self, tileset: str, box: Box) -> None:
        self.fill("Floors", tileset, self.rectangle(box[:2], *box[2:]))

    def furnish(self, trees: tuple[str, ...] = ("oak", "autumn"), strewn: tuple[str, ...] = ()) -> None:
        """Lay all that the plan shows. `strewn` trifles go at random on its full stops."""
        if not self.snowy:
            self.fill("Light and shade", "mottle")
        for y, x in np.argwhere(np.isin(self.plan, list(_FIRES))).tolist():
            self.wash("firelight", (x + 0.5, y + 0.5), 5.5)
        if strewn:
            self.scatter("Trifles", "trifles", strewn, (self.plan == ".") & (self.rng.random(self.plan.shape) < 0.13))
        for sign, picture in _TRIFLES.items():
            self.scatter("Trifles", "trifles", [picture], self.plan == sign)
        self.paint("Tables", "tables", autotile.table_tiles(bundled_tileset("tables"), self.plan == "=", self.rng))
        for sign, picture in _PROPS.items():
            self.scatter("Things", "props", ["snowy_" * (self.snowy and sign in "Br") + picture], self.plan == sign)
        self.paint("Walls", "walls", autotile.wall_tiles(bundled_tileset("walls"), self.plan == "#", self.rng))
        self.scatter("Trees", "trees", trees, self.plan == "T")
        self.scatter("Trees", "trees", ["dead_tree"], self.plan == "D")

    def wash(self, picture: str, centre: Point, size: float) -> None:
        self.tile_object("Light", "washes", picture, centre, size)

    def hidden(self, feature: str, box: Box, layer: str = "Scenery") -> None:
        """The rules for something whose picture is an object."""
        self.box(layer, feature, box[:2], *box[2:]).set("visible", "0")

    def house(self, left: int, top: int) -> None:
        """Five squares by three."""
        if self.snowy:
            self.landmark("snowy_roof", (left + 2.5, top + 1.5))
        else:
            self.tile_object("Scenery", "scenery", "roof", (left + 2.5, top + 1.5))
        self.hidden("wall", (left, top, 5, 3))

    def tent(self, left: int, top: int) -> None:
        self.tile_object("Scenery", "scenery", "tent", (left + 1.5, top + 1.5))
        self.hidden("wall", (left, top, 3, 3))

    def landmark(self, picture: str, centre: Point, layer: str = "Scenery") -> None:
        self._has_landmarks = True
        element = self.box(layer, "", (centre[0] - SQUARES / 2, centre[1] + SQUARES / 2), SQUARES, SQUARES)
        element.set("gid", str(_LANDMARKS_GID + LANDMARKS.index(picture)))

    def wagon(self, left: int, top: int) -> None:
        """Three squares by one."""
        self.landmark("sledge" if self.snowy else "wagon", (left + 1.5, top + 0.5))
        self.hidden("obstacle", (left, top, 3, 1))

    def edge(self, feature: str, *points: Point, name: str = "", **properties: PropertyValue) -> None:
        self._describe(self.line("Buildings", feature, *points), name, properties)

    def gate(self, name: str, square: Square, picture: str = "gate_upright") -> None:
        """Only a trigger opens it."""
        self._describe(self._tile("Buildings", "door", "fittings", picture, square), name, {"sealed": True})

    def zone(self, name: str, box: Box, side: str = "") -> None:
        self._describe(self.box("Zones", "zone", box[:2], *box[2:]), name, {"side": side} if side else {})

    def start(self, name: str, box: Box) -> None:
        """The party's zone. The ready party stands in it, so that the map can also be played by itself."""
        self.zone(name, box, "heroes")
        for place, (profile, hero) in enumerate(_READY_PARTY.items()):
            self.figure(profile, (box[0] + place % 2, box[1] + place // 2), name=hero)

    def path(self, name: str, *squares: Square) -> None:
        self.line("Zones", "path", *((x + 0.5, y + 0.5) for x, y in squares)).set("name", name)

    def figure(self, profile: str, *squares: Square, name: str = "", **properties: PropertyValue) -> None:
        for square in squares:
            token = self._tile("Figures", "figure", "tokens", portrait_for(profile), square)
            self._describe(token, name, {"profile": profile, **properties})

    def trigger(self, name: str, when: str, *do: str, at: Box | None = None, test: str = "", who: str = "") -> None:
        """One that has no place of its own lies along the top of the map, where an author can find it."""
        box = at or (len(self.objects("Story")) % self.width, 0, 1, 1)
        values = {"when": when, "if": test, "who": who, "do": "\n".join(do)}
        self._describe(self.box("Story", "trigger", box[:2], *box[2:]), name, {k: v for k, v in values.items() if v})

    def usable(self, name: str, picture: str, square: Square, *do: str) -> None:
        if picture in LANDMARKS:
            self.landmark(picture, (square[0] + 0.5, square[1] + 0.5), "Fittings")
            thing = self.box("Story", "trigger", square, 1, 1)
        else:
            thing = self._tile("Story", "trigger", "fittings", picture, square)
        self._describe(thing, name, {"when": "use", "who": "heroes", "do": "\n".join(do)})

    def finished(self, objective: str, briefing: str, tint: str = "", **properties: PropertyValue) -> str:
        """The TMX. `tint` colours all but the lights and the figures."""
        if self._has_landmarks:
            self.writer.tileset(_LANDMARKS_GID, "landmarks.tsx")
        if tint:
            self.tints = dict.fromkeys([*self._cells, "Scenery"], tint) | self.tints
        told = {"title": self.title, "objective": objective, "briefing": briefing, "environment": "wilderness"}
        add_properties(self.writer.root, {**told, **FULL_RULES, "round_limit": 30, **properties})
        return self.tmx()

    def _tile(self, layer: str, kind: str, tileset: str, picture: str, square: Square) -> Element:
        sheet = bundled_tileset(tileset)
        # A tileset with a margin shifts its pictures by that much.
        shift, size = sheet.margin / SQUARE_PIXELS, sheet.size / SQUARE_PIXELS if sheet.margin else 1
        element = self.tile_object(layer, tileset, picture, (square[0] + 0.5 + shift, square[1] + 0.5 - shift), size)
        element.set("type", kind)
        return element

    @staticmethod
    def _describe(element: Element, name: str, properties: dict[str, PropertyValue]) -> None:
        if name:
            element.set("name", name)
        if properties:
            add_properties(element, properties)
