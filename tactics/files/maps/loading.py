"""From a Tiled document to a scenario."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps import roles
from tactics.files.maps.board_builder import BoardBuilder
from tactics.files.maps.lookup import find_map, source_of
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.objective_parser import parse_objectives
from tactics.files.maps.problems import FilePosition, MapError, Problem, Problems
from tactics.files.maps.properties import MAP_CLASS, BattleProperties
from tactics.files.maps.property_reader import PropertyReader
from tactics.files.maps.scenario_objects import ScenarioObjects
from tactics.files.packs.loading import packs_beside, ruleset_for, standard_ruleset
from tactics.files.tiled.document import Document, ObjectLayer, TileLayer
from tactics.files.tiled.parsing import errors_in
from tactics.files.tiled.reader import read_document
from tactics.grid.geometry import Edge
from tactics.model.scenario import Options, Scenario


@dataclass(frozen=True, eq=False)
class LoadedMap:
    scenario: Scenario
    document: Document
    warnings: tuple[Problem, ...]
    # The features that are shown in Tiled, but only as outlines.
    bare: NDArray[np.bool_]  # [y, x]
    bare_edges: frozenset[Edge]

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file whose saving, or coming into being, changes the map."""
        return _files(self.document)


def _files(document: Document) -> tuple[Path, ...]:
    return *document.files, *packs_beside(document.path)


def map_files(path: Path) -> tuple[Path, ...]:
    """The files to watch for a map, even a broken one."""
    try:
        return _files(read_document(path))
    except InputError as error:
        return tuple({path, Path(error.file or path)})


def load_map(name: str | Path, folder: Path | None = None) -> LoadedMap:
    """A map by its path, from `folder` if that is relative, or by a bundled scenario's name.

    Raises InputError, which tells every error in the map. No picture is decoded.
    """
    document = read_document(find_map(name, folder))
    problems = Problems(document.path)
    loaded = interpret(document, problems)
    if errors := problems.errors():
        raise MapError(errors)
    return loaded


def interpret(document: Document, problems: Problems) -> LoadedMap:
    """As much of the battle as can be read. What cannot is noted and left out."""
    for fault in document.faults:
        problems.refused(fault)
    try:
        ruleset = ruleset_for(document.path)
    except InputError as error:
        problems.refused(error)
        ruleset = standard_ruleset()
    reading, outlines = PropertyReader(document, problems), ObjectGeometry(document)
    terrains, pieces = BoardBuilder(reading, outlines, ruleset), ScenarioObjects(reading, outlines)
    spot = FilePosition(document.path, "map properties")
    given = reading.checked(
        BattleProperties, reading.gather(MAP_CLASS, [(document.kind, document.properties)], spot), spot
    )
    with errors_in(document.path):
        _read_layers(reading, outlines, terrains, pieces)
        scenario = Scenario(
            ruleset,
            terrains.board(),
            options=_options(given),
            title=given.title or ids.words(ids.to_id(document.path.stem)).capitalize(),
            briefing=given.briefing,
            source=source_of(document.path),
        )
        scenario = pieces.placed_on(scenario)
    # With a figure missing, an objective that names it would be blamed for nothing.
    if pieces.all_figures_read:
        try:
            scenario = replace(scenario, objectives=parse_objectives(given.objective, scenario))
        except InputError as error:
            problems.error(f"objective: {error.cause}", spot)
        if not scenario.figures:
            problems.warn("the map has no figures; add objects whose Class is figure", FilePosition(document.path))
    return LoadedMap(scenario, document, problems.warnings(), terrains.bare, frozenset(terrains.bare_edges))


def _options(given: BattleProperties) -> Options:
    return Options(
        diagonals=given.diagonals,
        duels=given.duels,
        parting_blows=given.parting_blows,
        fog=given.fog,
        round_limit=given.round_limit,
        environment=ids.find(given.environment, ["wilderness"]) or ids.to_id(given.environment),
    )


def _read_layers(
    reading: PropertyReader, outlines: ObjectGeometry, terrains: BoardBuilder, pieces: ScenarioObjects
) -> None:
    document = reading.document
    for content in document.layers:
        layer = content.layer
        for above in roles.layer_and_groups(layer):
            spot = FilePosition(document.path, f"layer '{above.name}'")
            reading.note_class(above.kind, above.properties, spot)
            reading.note_unused(above, spot)
        if isinstance(content, TileLayer):
            terrains.add_tiles(content)
        for thing in content.objects if isinstance(content, ObjectLayer) else ():
            part = f"layer '{layer.name}', object {thing.id}" + (f" '{thing.name}'" if thing.name else "")
            spot = FilePosition(document.path, part, outlines.square(layer, thing))
            reading.note_class(thing.kind, thing.properties, spot)
            role = roles.object_role(document, layer, thing)
            if role is None:
                reading.note_classless(thing.properties, spot)
            elif role in roles.FEATURES:
                terrains.add_object(role, layer, thing, spot)
            else:
                pieces.add(role, layer, thing, spot)
