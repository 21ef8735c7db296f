"""An adventure as a bundle."""

from dataclasses import replace
from pathlib import Path

from tactics.adventure.passages import Adventure
from tactics.errors import InputError
from tactics.files.adventures.check import adventure_problems
from tactics.files.adventures.loading import load_adventure
from tactics.files.bundles.packing import BundleContents
from tactics.files.disk import check_output, write_atomically
from tactics.files.kinds import FileKind
from tactics.files.maps import bundled_maps
from tactics.files.maps.bundling import needed_files
from tactics.files.maps.figure_portraits import pack_portrait_files
from tactics.files.maps.problems import MapError, Problem
from tactics.files.tiled.parsing import errors_in, is_file
from tactics.files.user.warbands import portrait_files


def _as_played(adventure: Adventure) -> object:
    maps = {name: replace(scenario, source="") for name, scenario in adventure.maps.items()}
    return adventure.passages, adventure.ruleset, adventure.parties, maps, list(adventure.pictures)


def bundle_adventure(name: str, output: Path) -> tuple[list[str], tuple[Problem, ...]]:
    """Write the bundle, once it is known to play as the adventure does. Returns its files' names and the warnings."""
    loaded = load_adventure(name)
    check_output(output, FileKind.BUNDLE, (Path(name), *loaded.files))
    problems = adventure_problems(loaded)
    if errors := tuple(problem for problem in problems if problem.level == "error"):
        raise MapError(errors)
    with errors_in(loaded.path):
        own_maps = (each for typed, each in loaded.maps.items() if typed.lower() not in bundled_maps())
        needed = [*loaded.own_files, *(path for each in own_maps for path in needed_files(each))]
        needed += (path for each in (loaded.path, *loaded.party_files) for path in pack_portrait_files(each))
        needed += (path for each in loaded.party_files for path in portrait_files(each))
        contents = BundleContents(loaded.path, filter(is_file, needed))
        with contents.tried_out() as copy:
            if _as_played(load_adventure(copy).adventure) != _as_played(loaded.adventure):
                raise InputError("it would play differently from a bundle; move what it uses into its folder")
    write_atomically(output, contents.zipped())
    return list(contents.files), problems
