"""Finding and parsing the files of a map."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree

from tactics.errors import InputError
from tactics.files.confinement import bundle_root
from tactics.files.disk import read_text
from tactics.files.tiled import limits
from tactics.files.tiled.tiled_schema import PropertyData
from tactics.files.tiled.xml_to_json import Raw, xml_as_json
from tactics.ids import key
from tactics.paths import ASSETS

_MOST_DEPTH = 16


@contextmanager
def errors_in(file: Path, place: str | None = None) -> Iterator[None]:
    """Add this file and place to any InputError raised inside that names no file."""
    try:
        yield
    except InputError as error:
        if error.file is None:
            error.file, error.place = file, error.place or place
        raise


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this is also false for a name that is too long or may not be looked at.
    return os.path.isfile(path)  # noqa: PTH113


def resolve_path(holder: Path, reference: str) -> Path:
    """The file that another refers to. One saved on Windows may use backslashes, and any letter case.

    A file in a bundle can refer only to its fellows and to our tilesets; anything else raises InputError.
    """
    path = _joined(holder, reference)
    root = bundle_root(holder)
    if root is None:
        return _in_any_case(path)
    inside = bundle_root(path) == root
    if inside and is_file(path := _in_any_case(path)):
        return path
    ours = our_tileset_files().get(path.name.casefold())
    if found := (_by_ending(root, reference) if not (ours and inside) else None) or ours:
        return found
    if not inside:
        raise InputError(f"'{reference[:200]}' is outside the bundle, and a bundle may use only its own files")
    return path


def _by_ending(root: Path, reference: str) -> Path | None:
    """The author's path may be absolute, or pass above the bundle's top folder. Its end is tried from that folder."""
    parts = PureWindowsPath(reference).parts[-_MOST_DEPTH:]  # which takes either kind of slash
    endings = (root.joinpath(*parts[start:]) for start in range(len(parts)))
    return next((path for path in endings if bundle_root(path) == root and is_file(path)), None)


@cache
def our_tileset_files() -> dict[str, Path]:
    """The tilesets and sheets that every install has, by name."""
    return {path.name: path for path in (ASSETS / "tilesets").iterdir()}


def looks_like_path(text: str) -> bool:
    """Whether a property's value is a file, and not an id or the data itself."""
    return not text.startswith("data:") and any(sign in text for sign in "./\\")


def anchor_portraits(properties: Iterable[PropertyData], holder: Path) -> None:
    """Make a `portrait` path absolute, since the object that inherits it may be in another folder."""
    for entry in properties:
        if isinstance(entry.value, str) and key(entry.name) == "portrait" and looks_like_path(entry.value):
            entry.value = str(_joined(holder.absolute(), entry.value.strip()))


def _joined(holder: Path, reference: str) -> Path:
    return Path(os.path.normpath(holder.parent / reference.replace("\\", "/")))


def _in_any_case(path: Path) -> Path:
    if is_file(path):
        return path
    found = Path(path.anchor)
    try:
        for part in path.parts[1 if path.anchor else 0 :]:
            if not (found / part).exists():
                part = next(p.name for p in sorted(found.iterdir()) if p.name.casefold() == part.casefold())
            found /= part
    except (OSError, ValueError, StopIteration):
        return path
    return found


def read_content(path: Path, most: int = limits.FILE_BYTES) -> str:
    if text := read_text(path, most).lstrip():
        return text
    raise InputError("the file is empty", path)


def parse_json(text: str) -> Any:
    limits.at_most(text.count("[") + text.count("{"), limits.JSON_PARTS, "lists and objects in the file")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"damaged or cut-short JSON: {cause}", place=f"line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deep, or holds an endless number") from None


def _parse_xml(text: str) -> Raw:
    if "<!ENTITY" in text:
        raise InputError("XML entities are not allowed, and Tiled writes none")
    limits.at_most(text.count("<") - text.count("</"), limits.XML_ELEMENTS, "XML elements in the file")
    limits.at_most(text.count("<property") + text.count("<item"), limits.PROPERTY_COUNT, "properties")
    try:
        return xml_as_json(ElementTree.fromstring(text))
    except ElementTree.ParseError as error:
        cause = str(error).rpartition(": line")[0]
        raise InputError(f"damaged or cut-short XML: {cause}", place=f"line {error.position[0]}") from None


def read_raw(path: Path, kind: str) -> Raw:
    """A Tiled file of this kind, as JSON data. The format is told from its first character, not its name."""
    text = read_content(path)
    if text[0] not in "<{":
        raise InputError(f"this is not a Tiled {kind}: it is neither XML nor a JSON object")
    raw: Raw = _parse_xml(text) if text[0] == "<" else parse_json(text)
    if "line_of_sight" in raw:
        raise InputError("this is a Universal VTT export; make a map of it with `tactics import`")
    if kind == "map" and not raw.keys() & {"type", "layers", "tilewidth"}:
        raise InputError("this is JSON, but not a Tiled map")
    if raw.get("type", kind) != kind:
        raise InputError(f"this is a {str(raw['type'])[:40]}, not a Tiled {kind}")
    return raw
