"""The picture of a battle, whose map may have been edited, broken or taken away since the battle began."""

from tactics import progress
from tactics.errors import InputError
from tactics.files.maps import LoadedMap, find_map
from tactics.files.maps.map_loader import build_map
from tactics.files.maps.problems import Problems
from tactics.files.positions import Position
from tactics.files.tiled.reader import read_document
from tactics.model.scenario import Scenario
from tactics.picture.edited_scenery import EditedScenery
from tactics.picture.scenery import Scenery

_FAULTS: dict[str, InputError] = {}  # by source; kept so that asking why does not read a large map again


def scenery_for(scenario: Scenario, loaded: LoadedMap | None = None) -> Scenery:
    """The map's art. If that cannot be had, art made from the board, and `picture_fault` says why.

    `loaded` is the scenario's map, if it has just been read.
    """
    progress.stage("Drawing the map")
    _FAULTS.pop(scenario.source, None)
    if scenario.source:
        try:
            return Scenery.of_map(loaded) if loaded else map_scenery(scenario)
        except InputError as error:
            _FAULTS[scenario.source] = error
    return Scenery.of_board(scenario.board, scenario.options.in_wilderness)


def scenery_of(position: Position) -> Scenery:
    """A map's art, or a battle's with the game master's edits."""
    if isinstance(position, LoadedMap):
        return Scenery.of_map(position)
    edited = EditedScenery(scenery_for(position.scenario), position.scenario)
    edited.update(position.state.board)
    return edited.scenery


def picture_fault(scenario: Scenario) -> InputError | None:
    """Why `scenery_for` last did without this battle's map."""
    return _FAULTS.get(scenario.source)


def map_scenery(scenario: Scenario) -> Scenery:
    """The map's art, with the battle's own walls and furniture wherever the map's now differ.

    A mistake in the map's figures or packs does not matter, since the battle has its own.
    """
    document = read_document(find_map(scenario.source))
    if document.errors:
        raise document.errors[0]
    loaded, board = build_map(document, Problems(document.path)), scenario.board
    if (document.width, document.height) != (board.width, board.height):
        cause = f"is {document.width}×{document.height} squares, and this battle's map was {board.width}×{board.height}"
        raise InputError(cause, document.path)
    edited = EditedScenery(Scenery.of_map(loaded), loaded.scenario, spare_painting=True)
    edited.update(board)
    return edited.scenery
