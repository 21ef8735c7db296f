"""A battle's features, figures and things as the objects of a Tiled map."""

import io
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from xml.etree.ElementTree import Element

import numpy as np

from tactics.files.maps.properties import BattleProperties
from tactics.files.packs.writing import properties_of
from tactics.files.portraits import embedded_image, is_embedded
from tactics.files.tiled.tiled_schema import strip_controls
from tactics.files.tiled.tmx_writer import MapWriter, PropertyValue, add_properties
from tactics.files.uvtt.wall_snapping import join_edges
from tactics.grid.geometry import Edge, Square
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.model.figure import Figure
from tactics.model.locations import within
from tactics.model.scenario import Options
from tactics.model.state import State
from tactics.rules.conditions import listed_conditions


def left_out(state: State) -> list[str]:
    """What a battle has that a kept map will lack."""
    kept = [figure for figure in state.figures.values() if figure.ep]
    parts = {
        "objectives": state.objectives,
        "zones": state.zones,
        "triggers": state.story.triggers,
        "orders": any(figure.orders and figure.orders.kind != "hold" for figure in kept),
        "wounds": any(figure.ep < figure.max_ep for figure in kept),
    }
    return [name for name, present in parts.items() if present]


def option_properties(options: Options) -> dict[str, PropertyValue]:
    """Those that differ from the defaults."""
    values = {name: getattr(options, name) for name in BattleProperties.model_fields if hasattr(options, name)}
    changed = {name: value for name, value in values.items() if value != getattr(Options(), name)}
    changed |= {"allies": "; ".join(map(", ".join, options.allies))} if options.allies else {}
    return changed | ({"neutral": ", ".join(options.neutral)} if options.neutral else {})


def add_features(writer: MapWriter, board: Board) -> None:
    """Walls and the like in runs, and each door by itself."""
    layers = {is_door: writer.layer("objectgroup", "doors" if is_door else "walls") for is_door in (False, True)}
    for index, feature in enumerate(board.palette):
        is_door = feature.terrain is Terrain.DOOR
        for corner, width in _runs(board.cells == index, is_door) if replace(feature, traced=False) != OPEN else ():
            _describe(writer.box(layers[is_door], feature.terrain, corner, width, 1), feature)
    edges: defaultdict[Feature, list[Edge]] = defaultdict(list)
    for edge, feature in board.edges.items():
        edges[replace(feature, traced=False)].append(edge)
    for feature, alike in edges.items():
        is_door = feature.terrain is Terrain.DOOR
        for group in ([each] for each in alike) if is_door else [alike]:
            for run in join_edges(set(group)):
                _describe(writer.outline(layers[is_door], feature.terrain, "polyline", run), feature)


def _runs(mask: np.typing.NDArray[np.bool_], singly: bool) -> Iterator[tuple[Square, int]]:
    """The first square and the length of each run along a row."""
    squares = enumerate(np.argwhere(mask).tolist())
    for _, run in groupby(squares, key=lambda each: each[0] if singly else (each[1][0], each[1][1] - each[0])):
        (_, (y, x)), *rest = run
        yield (x, y), 1 + len(rest)


def _describe(element: Element, feature: Feature) -> None:
    door: dict[str, PropertyValue] = {
        "open": feature.open,
        "lock": feature.lock,
        "key": feature.key,
        "sealed": feature.sealed,
    }
    values = {name: value for name, value in door.items() if value and feature.terrain is Terrain.DOOR}
    if feature.cover is not None:
        values["cover"] = ", ".join(location.id for location in within(feature.cover)) or "none"
    if values:
        add_properties(element, values)


def add_figures(writer: MapWriter, state: State, stem: str) -> dict[str, bytes]:
    """The living, unhurt, and what lies about. Returns the portraits that must go beside the map, by their names."""
    layer, portraits = writer.layer("objectgroup", "figures"), dict[str, str]()

    def add(kind: str, square: Square, name: str, values: dict[str, PropertyValue]) -> None:
        element = writer.box(layer, kind, square, 1, 1)
        element.set("name", strip_controls(name))
        if values:
            add_properties(element, values)

    for figure in state.figures.values():
        if figure.ep and not figure.left:
            values = _figure_properties(state, figure)
            if is_embedded(figure.portrait):
                values["portrait"] = portraits.setdefault(figure.portrait, f"{stem} portrait {len(portraits) + 1}.png")
            add("figure", figure.square, figure.name, values)
    for horse in state.horses:
        add("horse", horse.square, horse.id, {})
    for item in state.items:
        add("item", item.square, "", {"item": item.id})
    for body in state.bodies:
        add("body", body.square, "", {})
    return {name: _png(portrait) for portrait, name in portraits.items()}


def _figure_properties(state: State, figure: Figure) -> dict[str, PropertyValue]:
    base = state.ruleset.profiles.get(figure.profile or "")
    placed: dict[str, PropertyValue | None] = {
        "profile": figure.profile if base else None,
        "side": figure.side,
        "facing": figure.facing,
        "arrives": max(0, figure.arrives),
        "group": figure.group if figure.waiting else None,
        "captive": figure.captive,
        "hidden": figure.hidden,
        "orders": "hold" if figure.orders and figure.orders.kind == "hold" else None,
        "conditions": ", ".join(condition.id for condition in listed_conditions(figure)),
    }
    unaware = {} if figure.alert else {"alert": False}
    return {name: value for name, value in placed.items() if value} | unaware | properties_of(figure, base)


def _png(portrait: str) -> bytes:
    packed = io.BytesIO()
    embedded_image(portrait).save(packed, "PNG")
    return packed.getvalue()
