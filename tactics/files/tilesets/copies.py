"""Telling our own files, in an author's project, from those that the author has changed."""

import hashlib
from functools import cache
from pathlib import Path

from tactics.files.tiled.parsing import is_file, our_tileset_files
from tactics.paths import ASSETS

RELEASED_DIGESTS = ASSETS / "released_kit.txt"


def digest(name: str, content: bytes) -> str:
    """Line endings are set aside, since version control changes them."""
    plain = content if name.endswith(".png") else content.replace(b"\r\n", b"\n")
    return hashlib.blake2b(plain, digest_size=8).hexdigest()


@cache
def _released() -> frozenset[str]:
    return frozenset(RELEASED_DIGESTS.read_text(encoding="utf-8").splitlines())


def is_unchanged(path: Path, name: str, current: bytes) -> bool:
    """Whether it is the kit's file of this name, as it is today or as any release wrote it."""
    found = digest(name, path.read_bytes())
    return found == digest(name, current) or f"{found} {name}" in _released()


def _is_copy(path: Path) -> bool:
    ours = our_tileset_files().get(path.name)
    return ours is not None and is_file(path) and is_unchanged(path, f"tilesets/{path.name}", ours.read_bytes())


def is_our_tileset(path: Path) -> bool:
    """Whether it is a tileset or a sheet that every install has. A tileset whose sheet is repainted is the author's."""
    sheet = path.with_suffix(".png")
    return _is_copy(path) and (sheet == path or not is_file(sheet) or _is_copy(sheet))
