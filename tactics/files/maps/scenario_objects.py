"""A map's figures, horses, items, bodies, zones and paths."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.known_names import KnownNames, NothingNear, first_word, known_item
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.orders_parser import ORDERS, parse_orders
from tactics.files.maps.placement import PlacementChecker
from tactics.files.maps.problems import FilePosition
from tactics.files.maps.properties import ItemProperties, PlacedProperties, ZoneProperties
from tactics.files.maps.property_reader import PropertyReader
from tactics.files.maps.zones import merged_by_name
from tactics.files.packs.figure_properties import FigureError, build_figure
from tactics.files.packs.losses import with_losses
from tactics.files.tiled import limits
from tactics.files.tiled.document import Layer, MapObject
from tactics.grid.geometry import Square
from tactics.model.figure import WHEN_CALLED, Figure
from tactics.model.orders import Orders, PatrolPath
from tactics.model.ruleset import Ruleset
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
        self._orders: dict[str, tuple[str, FilePosition]] = {}
        self._unfaced: set[str] = set()
        self._groups: dict[str, str] = {}
        self._paths: list[tuple[str, tuple[Square, ...]]] = []
        self.all_figures_read = True

    def add(self, role: str, layer: Layer, obj: MapObject, position: FilePosition) -> None:
        sources = [(obj.kind, obj.properties), *self._reader.inherited(role, layer)]
        given = self._reader.collect(role, sources, position)
        entries = self._entries.setdefault(role, [])
        entries.append(_Entry(layer, obj, given, self._geometry.square(layer, obj), position))
        limits.at_most(len(self._all("figure")), limits.FIGURES, "figures")

    def add_path(self, layer: Layer, obj: MapObject) -> None:
        """Other games have paths too, so one that cannot be ours is passed over."""
        if obj.shape in ("polyline", "polygon") and obj.points and ids.key(obj.name):
            width, height = self._reader.document.width, self._reader.document.height
            points = self._geometry.outline(layer, obj)
            points += points[:1] * (obj.shape == "polygon")
            corners = ((min(max(int(x), 0), width - 1), min(max(int(y), 0), height - 1)) for x, y in points)
            squares = tuple(square for square, _ in groupby(corners))
            self._paths.append((obj.name, squares))

    def _all(self, role: str) -> list[_Entry]:
        return self._entries.get(role, [])

    def added_to(self, scenario: Scenario, objective: str) -> Scenario:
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
        path_ids = unique_ids([name for name, _ in self._paths])
        return replace(
            scenario,
            figures=figures,
            horses=tuple(horses),
            items=tuple(self._items(scenario, placement)),
            bodies=tuple(bodies),
            zones=merged_by_name(list(self._zones()), [bool(entry.name) for entry in self._all("zone")], objective),
            paths=tuple(
                PatrolPath(path, squares) for (path, _), (_, squares) in zip(path_ids, self._paths, strict=True)
            ),
        )

    def with_orders_and_facings(self, scenario: Scenario, names: KnownNames) -> Scenario:
        """Both depend on the whole map: on what orders can name, and on who is whose enemy."""
        figures = []
        for figure in scenario.figures:
            if figure.id in self._unfaced:
                figure = replace(figure, facing=towards_nearest_enemy(figure, scenario.figures, scenario.options))
            if figure.id in self._orders and self.all_figures_read:
                orders = self._read_orders(*self._orders[figure.id], names.seen_from(figure.square))
                figure = replace(figure, orders=orders)
            figures.append(figure)
        return replace(scenario, figures=tuple(figures))

    def _read_orders(self, text: str, position: FilePosition, names: KnownNames) -> Orders | None:
        try:
            return parse_orders(text, names)
        except NothingNear as error:
            self._problems.warn(f"orders: {error.cause}", position)
            return None
        except InputError as error:
            # With one of our words first, it is not some other game's property.
            report = self._problems.error if ids.find(first_word(text)[0], ORDERS) else self._reader.report
            report(f"orders: {error.cause}", position)
            return None

    def _as_placed(self, figure: Figure, entry: _Entry, ruleset: Ruleset) -> Figure:
        own = {name: value for name, value in entry.given.items() if name in PlacedProperties.model_fields}
        given = self._reader.validate(PlacedProperties, own, entry.position)
        try:
            figure = with_losses(figure, given, ruleset)
        except InputError as error:
            self._reader.report(error.cause, entry.position)
        if given.orders:
            self._orders[figure.id] = given.orders, entry.position
        if not str(entry.given.get("facing", "")).strip():
            self._unfaced.add(figure.id)
        group = ids.key(given.group) and self._groups.setdefault(ids.key(given.group), ids.to_id(given.group))
        arrives = WHEN_CALLED if group and not figure.arrives else figure.arrives
        return replace(
            figure,
            square=entry.square,
            captive=given.captive,
            hidden=given.hidden,
            group=group or None,
            arrives=arrives,
        )

    def _figure(self, scenario: Scenario, entry: _Entry, figure_id: str) -> Figure | None:
        given = {name: value for name, value in entry.given.items() if name not in PlacedProperties.model_fields}
        try:
            return build_figure(scenario.ruleset, given, id=figure_id, name=entry.name)
        except FigureError as error:
            ignored = {self._reader.report(cause, entry.position) for cause in error.causes}
        rest = {name: value for name, value in given.items() if name not in ignored}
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
                    entry.name or "the figure",
                    entry.square,
                    entry.position,
                    later=bool({"arrives", "group"} & entry.given.keys()),
                )
                continue
            name = figure.name if repeat == 1 or figure.name.endswith(f" {repeat}") else f"{figure.name} {repeat}"
            figure = self._as_placed(replace(figure, name=name), entry, scenario.ruleset)
            if placement.check_standing(
                name, entry.square, entry.position, mounted=figure.mounted, later=bool(figure.arrives)
            ):
                placed.append(figure)
        self.all_figures_read = len(placed) == len(entries)
        return tuple(placed)

    def _items(self, scenario: Scenario, placement: PlacementChecker) -> Iterator[Item]:
        items = scenario.ruleset.items
        known: dict[str, str] = {}
        for entry in self._all("item"):
            typed = self._reader.validate(ItemProperties, entry.given, entry.position).item
            on_map = placement.check_lying("the item", entry.square, entry.position)
            try:
                if not (typed := typed or ids.find(entry.name, items) or ""):
                    raise InputError("is missing; say what lies here, such as sword or laumspur")
                known[typed] = known.get(typed) or known_item(typed, scenario.ruleset)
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
