"""Noticing that an unknown id is in a pack that is near a map, but not where the map would read it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tactics import ids
from tactics.errors import InputError
from tactics.files.packs.loading import packs_beside, read_toml

_FOLDERS_ABOVE = 3
_TABLES = {
    "profile": ("profiles",),
    "weapon": ("weapons",),
    "item": ("weapons", "items"),
    "armour": ("armour",),
    "class": ("classes",),
    "trait": ("traits",),
    "spell": ("spells",),
    "condition": ("conditions",),
    "cover or location": ("covers",),
}


def _unread_packs(path: Path) -> Iterator[Path]:
    """Those in the folders above, as after a move, and those beside it under another name, as after renaming."""
    for folder in list(path.parents)[: 1 + _FOLDERS_ABOVE]:
        packs = (folder / "pack.toml", *sorted(folder.glob("*.pack.toml")))
        yield from (pack for pack in packs if pack not in packs_beside(path))


def with_pack_left_behind(cause: str, path: Path) -> str:
    """The cause of an error in a map or a warband. If a pack nearby has the unknown id, that replaces any guess."""
    unknown = re.search(rf"unknown ({'|'.join(_TABLES)}) '(.*?)'(?=;|$)", cause)
    if unknown is None:
        return cause
    path = path.absolute()
    for pack in _unread_packs(path):
        with suppress(InputError):
            tables = (rows for name, rows in read_toml(pack).items() if ids.key(name) in _TABLES[unknown[1]])
            if any(isinstance(rows, dict) and ids.find(unknown[2], rows) for rows in tables):
                wanted = packs_beside(path)[pack.name != "pack.toml"].name
                fix = f"which is not read from there; copy it beside {path.name}, as {wanted}"
                return f"{cause[: unknown.end()]}; it is in {os.path.relpath(pack, path.parent)}, {fix}"
    return cause
