"""A map or a save as figures on a board, for the commands that take either."""

from dataclasses import replace
from pathlib import Path

from tactics.battle import Battle
from tactics.files.maps import LoadedMap, load_map, map_files
from tactics.files.saves import is_save, load_battle
from tactics.model.scenario import Scenario

Position = LoadedMap | Battle


def open_position(source: str) -> tuple[Position, tuple[Path, ...]]:
    """A save, a map or a bundled scenario, and the files that were read for it."""
    if is_save(Path(source)):
        battle = load_battle(Path(source))
        art = map_files(Path(battle.scenario.source)) if Path(battle.scenario.source).is_file() else ()
        return battle, (Path(source), *art)
    loaded = load_map(source)
    return loaded, loaded.files


def as_it_stands(position: Position) -> Scenario:
    """A map's scenario, or one with a battle's present board, things and living figures."""
    if isinstance(position, LoadedMap):
        return position.scenario
    state = position.state
    return replace(
        position.scenario,
        ruleset=state.ruleset,
        board=state.board,
        figures=tuple(figure for figure in state.figures.values() if figure.ep > 0),
        horses=state.horses,
        items=state.items,
        bodies=state.bodies,
        objectives=state.objectives,
        options=state.options,
    )


def fired_in(position: Position) -> frozenset[int]:
    """The triggers that have fired, by number."""
    return frozenset() if isinstance(position, LoadedMap) else position.state.story.fired
