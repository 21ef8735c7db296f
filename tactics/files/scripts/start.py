"""How a script begins: from the map that its first line names, or from a start that it carries on its last."""

import os
import re
from dataclasses import replace
from pathlib import Path

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps import bundled_maps, load_map
from tactics.files.maps.lookup import source_of
from tactics.files.saves import is_save, load_battle
from tactics.files.saves.moved_maps import present_source
from tactics.files.saves.reading import read_scenario
from tactics.files.saves.writing import scenario_text
from tactics.files.scripts.lines import without_comment
from tactics.files.tiled.parsing import is_file
from tactics.model.scenario import Scenario

START_LINE = re.compile(r"\s*start\s+(\{.*)", re.IGNORECASE)
_NO_MAP = "none"
_ABOUT_START = "# The field, figures and rules as the battle began. With this line, the map gives only the picture."


def start_lines(scenario: Scenario, folder: Path) -> tuple[str, list[str]]:
    """The `map` line of a script in this folder, and the lines to end it with, so that it needs no other file."""
    name = scenario.source or _NO_MAP
    if name in bundled_maps():
        if load_map(name).scenario == scenario:
            return f"map {name}", []
    elif Path(name).is_absolute() and Path(name).drive == folder.resolve().drive:
        name = Path(os.path.relpath(name, folder.resolve())).as_posix()
    start = scenario_text(replace(scenario, source=""))
    return f"map {' '.join(name.splitlines())}", ["", _ABOUT_START, f"start {start}"]


def carried_start(line: str) -> Scenario | None:
    """What a `start` line holds; None for any other line."""
    found = START_LINE.match(line)
    try:
        return read_scenario(found[1]) if found else None
    except InputError as error:
        raise InputError(f"the 'start' line is damaged, or from a newer version: {error.cause}") from None


def _file_names(text: str) -> list[str]:
    """With and without what may be a comment, since a file's name can have a # in it."""
    return [name.strip("\"'“”‘’").replace("\\", "/") for name in (text, without_comment(text))]


def party_file(line: str, folder: Path) -> Path:
    _, *rest = line.split(maxsplit=1)
    if not rest:
        raise InputError("'party' takes a warband's file, as in 'party company.toml'")
    paths = [folder / name for name in _file_names(rest[0])]
    return next(filter(is_file, paths), paths[-1])


def named_file(line: str, folder: Path) -> Path | str:
    """The file that the first line names, or else the name as it stands, which may be a bundled scenario's."""
    word, *rest = line.split(maxsplit=1)
    if word.lower() not in ("map", "adventure") or not rest:
        raise InputError("a script starts with 'map FILE' or 'adventure FILE'")
    names = _file_names(rest[0])
    for name in names:
        if is_save(folder / name) or (folder / name).is_file():
            return folder / name
    return names[-1] if ids.find(names[-1], bundled_maps()) or not Path(names[-1]).suffix else folder / names[-1]


def starting_scenario(line: str, folder: Path, carried: Scenario | None) -> Scenario:
    named = named_file(line, folder)
    if carried is None:
        return (load_battle(named) if is_save(named) else load_map(named)).scenario
    if isinstance(named, str):
        return replace(carried, source=ids.find(named, bundled_maps()) or "")
    return replace(carried, source=present_source(source_of(named), folder))
