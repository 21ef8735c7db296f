"""Building a Scenario from a Tiled document."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps import roles
from tactics.files.maps.alliances import with_alliances
from tactics.files.maps.board_builder import BoardBuilder
from tactics.files.maps.figure_portraits import FigurePortraits, pack_portrait_files
from tactics.files.maps.known_names import KnownNames
from tactics.files.maps.lookup import find_map, source_of
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.objective_parser import parse_objectives
from tactics.files.maps.problems import FilePosition, MapError, Problem, Problems
from tactics.files.maps.properties import MAP_CLASS, PATH_CLASS, BattleProperties
from tactics.files.maps.property_reader import PropertyReader
from tactics.files.maps.scenario_objects import ScenarioObjects
from tactics.files.maps.triggers.trigger_reader import TriggerReader
from tactics.files.packs.loading import packs_beside, ruleset_for, standard_ruleset
from tactics.files.tiled.document import Document, ObjectLayer, TileLayer
from tactics.files.tiled.parsing import errors_in
from tactics.files.tiled.reader import read_document
from tactics.grid.geometry import Edge
from tactics.model.scenario import Options, Scenario

_ENVIRONMENTS = ["wilderness"]  # those that the rules know


@dataclass(frozen=True, eq=False)
class LoadedMap:
    scenario: Scenario
    document: Document
    warnings: tuple[Problem, ...]
    # The features that are visible in Tiled, but only as outlines: the game gives them art.
    outline_squares: NDArray[np.bool_]  # [y, x]
    outline_edges: frozenset[Edge]
    portrait_files: tuple[Path, ...] = ()  # those that the map names; its packs may name more
    trigger_positions: tuple[FilePosition, ...] = ()

    @property
    def files(self) -> tuple[Path, ...]:
        """The files to watch: the map changes when one of them is saved or created."""
        return *_files(self.document), *self.portrait_files


def _files(document: Document) -> tuple[Path, ...]:
    return *document.files, *packs_beside(document.path), *pack_portrait_files(document.path)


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
    loaded = build_map(document, problems)
    if errors := problems.errors():
        raise MapError(errors)
    return loaded


def build_map(document: Document, problems: Problems) -> LoadedMap:
    """As much of the map as can be read. The rest is recorded in `problems` and left out."""
    for error in document.errors:
        problems.add_error_from(error)
    try:
        ruleset = ruleset_for(document.path)
    except InputError as error:
        problems.add_error_from(error)
        ruleset = standard_ruleset()
    reader, geometry = PropertyReader(document, problems), ObjectGeometry(document)
    builder, scenario_objects = BoardBuilder(reader, geometry, ruleset), ScenarioObjects(reader, geometry)
    triggers = TriggerReader(reader, geometry)
    position = FilePosition(document.path, "map properties")
    given = reader.validate(
        BattleProperties, reader.collect(MAP_CLASS, [(document.kind, document.properties)], position), position
    )
    if not ids.find(given.environment, _ENVIRONMENTS) and (meant := ids.nearest(given.environment, _ENVIRONMENTS)):
        problems.warn(f"environment: '{given.environment}' has no effect; did you mean '{meant}'?", position)
    with errors_in(document.path):
        portrait_files = _read_layers(reader, geometry, builder, scenario_objects, triggers)
        board = builder.board()
        scenario = Scenario(
            ruleset,
            board,
            # With no trigger to ask for a door by its Name, the battle can still be saved in the oldest format.
            doors=builder.named_doors(board) if triggers else (),
            options=_options(given),
            title=given.title or ids.words(ids.to_id(document.path.stem)).capitalize(),
            briefing=given.briefing,
            source=source_of(document.path),
        )
        scenario = scenario_objects.added_to(scenario, given.objective)
        names = KnownNames(scenario)
        triggers.add_new_sides(names)
        scenario = replace(scenario, options=with_alliances(scenario.options, given, names, problems, position))
        scenario = scenario_objects.with_orders_and_facings(scenario, names)
        # With a figure missing, a trigger or an objective that names it would give a second, false error.
        if scenario_objects.all_figures_read:
            scenario = replace(scenario, triggers=triggers.triggers(names))
    if scenario_objects.all_figures_read:
        try:
            scenario = replace(scenario, objectives=parse_objectives(given.objective, names))
        except InputError as error:
            problems.error(f"objective: {error.cause}", position)
        if not scenario.figures:
            problems.warn("the map has no figures; add objects whose Class is figure", FilePosition(document.path))
    return LoadedMap(
        scenario,
        document,
        problems.warnings(),
        builder.outline_squares,
        frozenset(builder.outline_edges),
        portrait_files,
        tuple(triggers.positions),
    )


def _options(given: BattleProperties) -> Options:
    return Options(
        diagonals=given.diagonals,
        duels=given.duels,
        parting_blows=given.parting_blows,
        fog=given.fog,
        round_limit=given.round_limit,
        wounds=given.wounds,
        morale=given.morale,
        stealth=given.stealth,
        powers=given.powers,
        environment=ids.find(given.environment, _ENVIRONMENTS) or ids.to_id(given.environment),
    )


def _read_layers(
    reader: PropertyReader,
    geometry: ObjectGeometry,
    builder: BoardBuilder,
    scenario_objects: ScenarioObjects,
    triggers: TriggerReader,
) -> tuple[Path, ...]:
    """Returns the files of the figures' portraits."""
    document, portraits = reader.document, FigurePortraits(reader)
    for content in document.layers:
        layer = content.layer
        for above in roles.layer_and_groups(layer):
            position = FilePosition(document.path, f"layer '{above.name}'")
            reader.check_class(above.kind, above.properties, position)
            reader.check_layer_properties(above, position)
        if isinstance(content, TileLayer):
            builder.add_tiles(content)
        for obj in content.objects if isinstance(content, ObjectLayer) else ():
            position = geometry.position(layer, obj)
            reader.check_class(obj.kind, obj.properties, position)
            role = roles.object_role(document, layer, obj)
            if ids.key(obj.kind) == PATH_CLASS:
                scenario_objects.add_path(layer, obj)
            if triggers.add(layer, obj, position):
                # A trigger takes no class from its layer, but its own tile may be an obstacle, as a chest is.
                if (own := roles.own_role(document, obj.kind, obj.properties)) in roles.FEATURES:
                    builder.add_object(own, layer, obj, position)
            elif role is None or (ids.key(obj.kind) == PATH_CLASS and role in roles.OBJECT_ROLES):
                reader.check_classless(obj.properties, position)
                builder.add_classless(layer, obj)
            elif role in roles.FEATURES:
                builder.add_object(role, layer, obj, position)
            else:
                obj = portraits.with_portrait(layer, obj, position) if role == "figure" else obj
                scenario_objects.add(role, layer, obj, position)
    return tuple(portraits.files)
