"""The user's own scenarios and adventures: those that they have opened, and those in their folder."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from tactics.errors import InputError
from tactics.files.disk import read_text, write_atomically
from tactics.files.kinds import ADVENTURE_SUFFIXES, FileKind, kind_of
from tactics.files.tiled.parsing import is_file
from tactics.files.user import home
from tactics.paths import MAPS

MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".zip")
_MOST_REMEMBERED = 40


def own_scenarios() -> list[Path]:
    """Those opened, the latest first, and then the rest by name."""
    return list(dict.fromkeys([*filter(is_file, _opened()), *_in_folder()]))


def is_in_folder(path: Path) -> bool:
    return home.scenarios().resolve() in (path.parent, path.parent.parent)


def add_to_list(path: Path) -> None:
    """Note a map, an adventure or a bundle that has been opened. It does no harm if this fails."""
    if is_file(path) and path.resolve().parent != MAPS:
        _store([path.resolve(), *_opened()])


def forget(path: Path) -> None:
    _store([each for each in _opened() if each != path])


def _in_folder() -> Iterator[Path]:
    """A friend's project may be copied in whole, so the folders in it are looked at too."""
    folder = home.scenarios().resolve()
    for path in sorted([*folder.glob("*"), *folder.glob("*/*")], key=lambda each: str(each).casefold()):
        suffix = path.suffix.lower()
        named = suffix in (*MAP_SUFFIXES, *ADVENTURE_SUFFIXES) and not path.name.startswith(".") and is_file(path)
        if named and (suffix != ".json" or kind_of(path) is FileKind.MAP):
            yield path


def _opened() -> list[Path]:
    try:
        return TypeAdapter(list[Path]).validate_json(read_text(home.opened_maps()))
    except (InputError, ValidationError):
        return []


def _store(paths: list[Path]) -> None:
    kept = list(dict.fromkeys(map(str, paths)))[:_MOST_REMEMBERED]
    with suppress(InputError):
        write_atomically(home.opened_maps(), json.dumps(kept, indent=1))
