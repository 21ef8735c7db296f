"""A map's figures, horses, items, bodies and zones."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.placement import PlacementChecker
from tactics.files.maps.problems import FilePosition
from tactics.files.maps.properties import ItemProperties, ZoneProperties
from tactics.files.maps.property_reader import PropertyReader
from tactics.files.packs.figure_properties import FigureError, build_figure, known_id
from tactics.files.tiled import limits
from tactics.files.tiled.document import Layer, MapObject
from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.scenario import Body, Horse, Item, Scenario, Zone
from tactics.rules.board.contact import towards_nearest_enemy


class _Entry(NamedTuple):
    layer: Layer
    thing: MapObject
    given: dict[str, object]
    square: Square
    spot: FilePosition

    @property
    def name(self) -> str:
        return " ".join(self.thing.name.split())


def unique_ids(names: list[str], taken: frozenset[str] = frozenset()) -> list[tuple[str, int]]:
    """An id for each name, and which repeat of the name it is. A repeat never takes another name's id.

    >>> unique_ids(["Giak", "giak", "Giak 2"])
    [('giak', 1), ('giak_3', 3), ('giak_2', 1)]
    """
    bases = [ids.to_id(name) for name in names]
    reserved, counts = {*bases, *taken}, Counter(taken)
    found = []
    for base in bases:
        counts[base] += 1
        while counts[base] > 1 and f"{base}_{counts[base]}" in reserved:
            counts[base] += 1
        found.append((base if counts[base] == 1 else f"{base}_{counts[base]}", counts[base]))
    return found


class ScenarioObjects:
    def __init__(self, reading: PropertyReader, outlines: ObjectGeometry) -> None:
        self._reading, self._outlines, self._problems = reading, outlines, reading.problems
        self._entries: dict[str, list[_Entry]] = {}
        self.all_figures_read = True

    def add(self, role: str, layer: Layer, thing: MapObject, spot: FilePosition) -> None:
        sources = [(thing.kind, thing.properties), *self._reading.inherited(role, layer)]
        given = self._reading.gather(role, sources, spot)
        entries = self._entries.setdefault(role, [])
        entries.append(_Entry(layer, thing, given, self._outlines.square(layer, thing), spot))
        limits.at_most(len(self._all("figure")), limits.FIGURES, "figures")

    def _all(self, role: str) -> list[_Entry]:
        return self._entries.get(role, [])

    def placed_on(self, scenario: Scenario) -> Scenario:
        standing = PlacementChecker(scenario, self._problems, self._reading.document.infinite)
        figures = self._figures(scenario, standing)
        taken = frozenset(name for figure in figures for name in (figure.id, figure.horse) if name)
        names = unique_ids([entry.name or "horse" for entry in self._all("horse")], taken)
        horses = [
            Horse(horse, entry.square)
            for (horse, _), entry in zip(names, self._all("horse"), strict=True)
            if standing.stand(entry.name or "the horse", entry.square, entry.spot, mounted=True)
        ]
        bodies = [Body(e.square) for e in self._all("body") if standing.lie("the body", e.square, e.spot)]
        return replace(
            scenario,
            figures=figures,
            horses=tuple(horses),
            items=tuple(self._items(scenario, standing)),
            bodies=tuple(bodies),
            zones=tuple(self._zones()),
        )

    def _figures(self, scenario: Scenario, standing: PlacementChecker) -> tuple[Figure, ...]:
        entries = self._all("figure")
        profiles = [ids.find(str(entry.given.get("profile", "")), scenario.ruleset.profiles) for entry in entries]
        names = [entry.name or profile or "figure" for entry, profile in zip(entries, profiles, strict=True)]
        placed = []
        for (figure_id, repeat), entry in zip(unique_ids(names), entries, strict=True):
            try:
                figure = build_figure(scenario.ruleset, entry.given, id=figure_id, name=entry.name)
            except FigureError as error:
                for cause in error.causes:
                    self._problems.error(cause, entry.spot)
                standing.stand(entry.name or "the figure", entry.square, entry.spot, later="arrives" in entry.given)
                continue
            name = figure.name if repeat == 1 or figure.name.endswith(f" {repeat}") else f"{figure.name} {repeat}"
            if standing.stand(name, entry.square, entry.spot, mounted=figure.mounted, later=figure.arrives > 0):
                placed.append((replace(figure, name=name, square=entry.square), entry))
        self.all_figures_read = len(placed) == len(entries)
        figures = [figure for figure, _ in placed]
        return tuple(
            figure
            if str(entry.given.get("facing", "")).strip()
            else replace(figure, facing=towards_nearest_enemy(figure, figures, scenario.options.diagonals))
            for figure, entry in placed
        )

    def _items(self, scenario: Scenario, standing: PlacementChecker) -> Iterator[Item]:
        items = scenario.ruleset.items
        known: dict[str, str] = {}
        for entry in self._all("item"):
            typed = self._reading.checked(ItemProperties, entry.given, entry.spot).item
            on_map = standing.lie("the item", entry.square, entry.spot)
            try:
                if not (typed := typed or ids.find(entry.name, items) or ""):
                    raise InputError("is missing; say what lies here, such as sword or laumspur")
                known[typed] = known.get(typed) or known_id(typed, items, "item", scenario.ruleset)
                if on_map:
                    yield Item(known[typed], entry.square)
            except InputError as error:
                self._problems.error(f"item: {error.cause}", entry.spot)

    def _zones(self) -> Iterator[Zone]:
        entries, total = self._all("zone"), 0
        for (zone, _), entry in zip(unique_ids([e.name or "zone" for e in entries]), entries, strict=True):
            side = self._reading.checked(ZoneProperties, entry.given, entry.spot).side
            patch = self._outlines.area(entry.layer, entry.thing)
            total += int(patch.mask.sum())
            limits.at_most(total, limits.ZONE_SQUARES, "squares in the zones")
            if not patch.mask.any():
                self._problems.warn("this zone holds no square's centre; move or enlarge it", entry.spot)
            yield Zone(zone, entry.name or ids.words(zone), ids.to_id(side) or None, frozenset(patch.squares()))
