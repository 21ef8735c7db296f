"""Finding a saved battle's map after it has been moved. The map gives only the picture."""

import json
import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from pydantic import TypeAdapter, ValidationError

from tactics.errors import InputError
from tactics.files.bundles.unpacking import unpacked_again
from tactics.files.disk import read_text, write_atomically
from tactics.files.user import home
from tactics.paths import ADVENTURES

_LEVELS = 4  # how many folders up from the save, and from the map, the two may part


def present_source(source: str, folder: Path) -> str:
    """Where the map at `source` is now, for a save or a script in `folder`. Unchanged if it is nowhere to be found.

    A project is moved whole, so the end of the map's old path is tried from that folder and from those above it.
    """
    parts = PureWindowsPath(source).parts  # which takes either kind of slash
    if len(parts) < 2 or parts[0] == ADVENTURES.name:
        return source
    if not os.path.isfile(source) and (unpacked := unpacked_again(source, folder)):  # noqa: PTH113
        return unpacked
    folder = folder.resolve()
    bases = [folder, *folder.parents[: _LEVELS - 1], Path()]
    endings = [parts[-length:] for length in range(min(_LEVELS, len(parts) - 1), 0, -1)]
    near = [str(base.joinpath(*ending)) for ending in endings for base in bases]
    found = next(filter(os.path.isfile, [_chosen_places().get(source, ""), source, *near]), source)
    return source if found == source else os.path.realpath(found)


def remember_move(source: str, now: str) -> None:
    """Note where the user found a map, for every other save that names it. It does no harm if this fails."""
    with suppress(InputError):
        write_atomically(home.moved_maps(), json.dumps(_chosen_places() | {source: now}, indent=1))


def _chosen_places() -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(read_text(home.moved_maps()))
    except (InputError, ValidationError):
        return {}
