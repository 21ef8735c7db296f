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
    obj: MapObject
    given: dict[str, object]
    square: Square
    position: FilePosition

    @property
    def name(self) -> str:
        return " ".join(self.obj.name.split())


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
    def __init__(self, reader: PropertyReader, geometry: ObjectGeometry) -> None:
        self._reader, self._geometry, self._problems = reader, geometry, reader.problems
        self._entries: dict[str, list[_Entry]] = {}
        self.all_figures_read = True

    def add(self, role: str, layer: Layer, obj: MapObject, position: FilePosition) -> None:
        sources = [(obj.kind, obj.properties), *self._reader.inherited(role, layer)]
        given = self._reader.collect(role, sources, position)
        entries = self._entries.setdefault(role, [])
        entries.append(_Entry(layer, obj, given, self._geometry.square(layer, obj), position))
        limits.at_most(len(self._all("figure")), limits.FIGURES, "figures")

    def _all(self, role: str) -> list[_Entry]:
        return self._entries.get(role, [])

    def added_to(self, scenario: Scenario) -> Scenario:
        placement = PlacementChecker(scenario, self._problems, self._reader.document.infinite)
        figures = self._figures(scenario, placement)
        taken = frozenset(name for figure in figures for name in (figure.id, figure.horse) if name)
        names = unique_ids([entry.name or "horse" for entry in self._all("horse")], taken)
        horses = [
            Horse(horse, entry.square)
            for (horse, _), entry in zip(names, self._all("horse"), strict=True)
            if placement.check_standing(entry.name or "the horse", entry.square, entry.position, mounted=True)
        ]
        bodies = [Body(e.square) for e in self._all("body") if placement.check_lying("the body", e.square, e.position)]
        return replace(
            scenario,
            figures=figures,
            horses=tuple(horses),
            items=tuple(self._items(scenario, placement)),
            bodies=tuple(bodies),
            zones=tuple(self._zones()),
        )

    def _figure(self, scenario: Scenario, entry: _Entry, figure_id: str) -> Figure | None:
        try:
            return build_figure(scenario.ruleset, entry.given, id=figure_id, name=entry.name)
        except FigureError as error:
            ignored = {self._reader.report(cause, entry.position) for cause in error.causes}
        rest = {name: value for name, value in entry.given.items() if name not in ignored}
        return None if None in ignored else build_figure(scenario.ruleset, rest, id=figure_id, name=entry.name)

    def _figures(self, scenario: Scenario, placement: PlacementChecker) -> tuple[Figure, ...]:
        entries = self._all("figure")
        profiles = [ids.find(str(entry.given.get("profile", "")), scenario.ruleset.profiles) for entry in entries]
        names = [entry.name or profile or "figure" for entry, profile in zip(entries, profiles, strict=True)]
        placed = []
        for (figure_id, repeat), entry in zip(unique_ids(names), entries, strict=True):
            figure = self._figure(scenario, entry, figure_id)
            if figure is None:
                placement.check_standing(
                    entry.name or "the figure", entry.square, entry.position, later="arrives" in entry.given
                )
                continue
            name = figure.name if repeat == 1 or figure.name.endswith(f" {repeat}") else f"{figure.name} {repeat}"
            if placement.check_standing(
                name, entry.square, entry.position, mounted=figure.mounted, later=figure.arrives > 0
            ):
                placed.append((replace(figure, name=name, square=entry.square), entry))
        self.all_figures_read = len(placed) == len(entries)
        figures = [figure for figure, _ in placed]
        return tuple(
            figure
            if str(entry.given.get("facing", "")).strip()
            else replace(figure, facing=towards_nearest_enemy(figure, figures, scenario.options))
            for figure, entry in placed
        )

    def _items(self, scenario: Scenario, placement: PlacementChecker) -> Iterator[Item]:
        items = scenario.ruleset.items
        known: dict[str, str] = {}
        for entry in self._all("item"):
            typed = self._reader.validate(ItemProperties, entry.given, entry.position).item
            on_map = placement.check_lying("the item", entry.square, entry.position)
            try:
                if not (typed := typed or ids.find(entry.name, items) or ""):
                    raise InputError("is missing; say what lies here, such as sword or laumspur")
                known[typed] = known.get(typed) or known_id(typed, items, "item", scenario.ruleset)
                if on_map:
                    yield Item(known[typed], entry.square)
            except InputError as error:
                self._problems.error(f"item: {error.cause}", entry.position)

    def _zones(self) -> Iterator[Zone]:
        entries, total = self._all("zone"), 0
        for (zone, _), entry in zip(unique_ids([e.name or "zone" for e in entries]), entries, strict=True):
            side = self._reader.validate(ZoneProperties, entry.given, entry.position).side
            patch = self._geometry.area(entry.layer, entry.obj)
            total += int(patch.mask.sum())
            limits.at_most(total, limits.ZONE_SQUARES, "squares in the zones")
            if not patch.mask.any():
                self._problems.warn("this zone holds no square's centre; move or enlarge it", entry.position)
            yield Zone(zone, entry.name or ids.words(zone), ids.to_id(side) or None, frozenset(patch.squares()))
