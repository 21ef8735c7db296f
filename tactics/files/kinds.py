"""What kind of file something is, told from its content and never from its name."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from tactics.errors import InputError

SAMPLE_BYTES = 1 << 16
BUNDLE_MANIFEST = "four-quarters-bundle.json"  # the first file in a bundle
ADVENTURE_SUFFIXES = (".twee", ".tw", ".twee3", ".tw3")


class FileKind(StrEnum):
    """Each value completes the sentence "This is ..."."""

    MAP = "a Tiled map"
    TILESET = "a Tiled tileset"
    TEMPLATE = "a Tiled template"
    PROJECT = "a Tiled project"
    UVTT = "a Universal VTT export"
    SAVE = "a saved battle"
    ADVENTURE = "an adventure"
    SCRIPT = "a battle script"
    PACK = "a content pack"
    WARBAND = "a warband"
    PNG = "a PNG picture"
    JPEG = "a JPEG picture"
    PICTURE = "a picture"
    PDF = "a PDF document"
    BUNDLE = "a bundle"
    ARCHIVE = "a zip or other archive"
    HTML = "a web page"
    RESULTS = "a table of results"
    JSON = "JSON"
    TEXT = "text"
    BINARY = "binary data"
    EMPTY = "empty"


_XML = rb"(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE [^>]*>\s*){0,8}+<"
_PACK_TABLES = (
    rb"weapons|items|armou?r|profiles|classes|traits|spells|modifiers|conditions|covers|aliases|numbers|terrain"
)
# The first that matches the start of a file is its kind.
_PATTERNS = (
    (FileKind.PNG, rb"\x89PNG"),
    (FileKind.JPEG, rb"\xff\xd8\xff"),
    (FileKind.PICTURE, rb"GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|8BPS\0|....ftyp(?:hei|avif|mif)"),
    (FileKind.PDF, rb"%PDF-"),
    (FileKind.BUNDLE, rb"PK\x03\x04.{26}" + re.escape(BUNDLE_MANIFEST.encode())),
    (FileKind.ARCHIVE, rb"PK(?:\x03\x04|\x05\x06)|7z\xbc\xaf|Rar!\x1a|\x1f\x8b|\xfd7zXZ"),
    (FileKind.SAVE, rb'\{"four_quarters":"battle"'),
    (FileKind.MAP, _XML + rb"map\b"),
    (FileKind.TILESET, _XML + rb"tileset\b"),
    (FileKind.TEMPLATE, _XML + rb"template\b"),
    (FileKind.PICTURE, _XML + rb"svg\b"),
    (FileKind.HTML, rb"<!doctype html|<html\b"),
    (FileKind.UVTT, rb'\{.*"(?:pixels_per_grid|line_of_sight)"\s*:'),
    (FileKind.PROJECT, rb'\{.*"(?:propertyTypes|extensionsPath)"\s*:'),
    (FileKind.MAP, rb'\{.*"(?:layers"\s*:|type"\s*:\s*"map")'),
    (FileKind.TEMPLATE, rb'\{.*"type"\s*:\s*"template"'),
    (FileKind.TILESET, rb'\{.*"(?:tilecount"\s*:|type"\s*:\s*"tileset")'),
    (FileKind.JSON, rb'\{\s*"'),
    (FileKind.SCRIPT, rb"(?:#[^\n]*+\s*+)*+(?:map|adventure)[ \t]+[^\s=]"),
    (FileKind.ADVENTURE, rb"[^\0]*?^::[ \t]*[^\s:][^\0]*+\Z"),
    (FileKind.WARBAND, rb".*^[ \t]*\[\[[ \t]*figures[ \t]*\]\]"),
    (FileKind.WARBAND, rb".*^[ \t]*figures[ \t]*=[ \t]*\["),
    (FileKind.RESULTS, rb'"?battle"?[,;]"?seed\b'),
    (FileKind.PACK, rb".*^[ \t]*\[[ \t]*(?:" + _PACK_TABLES + rb")[ \t]*[.\]]"),
    (FileKind.BINARY, rb".*\0"),
    (FileKind.TEXT, rb"."),
)
_FOR_PICTURES = "to play on it, open it with `tactics gm`, or make a map of it with `tactics import --across`"
_FOR_PARTS = "it belongs to a map, so name the map"
_ADVICE = {
    FileKind.MAP: "open it with `tactics play`",
    FileKind.ADVENTURE: "open it with `tactics play`",
    FileKind.BUNDLE: "open it with `tactics play`",
    FileKind.TILESET: _FOR_PARTS,
    FileKind.TEMPLATE: _FOR_PARTS,
    FileKind.PROJECT: "open it in Tiled, or name one of its maps",
    FileKind.UVTT: "make a map of it with `tactics import`",
    FileKind.SAVE: "open it with `tactics play`, `tactics replay` or `tactics show`",
    FileKind.SCRIPT: "play it with `tactics run` or `tactics replay`",
    FileKind.PACK: "it is read with the map beside it, so name the map",
    FileKind.WARBAND: "choose it for a skirmish in the game",
    FileKind.PNG: _FOR_PICTURES,
    FileKind.JPEG: _FOR_PICTURES,
    FileKind.PICTURE: _FOR_PICTURES,
    FileKind.PDF: "",
    FileKind.ARCHIVE: "unpack it, and name a file from inside",
    FileKind.HTML: "if it was meant as a download, fetch the file itself and not its page",
}


def kind_of(path: Path) -> FileKind | None:
    """A damaged file keeps its kind while its start is sound. None if there is no file there that can be read."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return kind_of_content(file.read(SAMPLE_BYTES))
    except (OSError, ValueError):
        return None


def kind_of_content(content: bytes) -> FileKind:
    start = content[:SAMPLE_BYTES].removeprefix(codecs.BOM_UTF8).lstrip()
    flags = re.DOTALL | re.IGNORECASE | re.MULTILINE
    return next((kind for kind, pattern in _PATTERNS if re.match(pattern, start, flags)), FileKind.EMPTY)


def refuse_other_kind(path: Path, *wanted: FileKind) -> None:
    """Raise InputError, naming the file for what it is, if it is plainly none of these."""
    kind = kind_of(path)
    if kind in _ADVICE and kind not in wanted:
        advice = f"; {_ADVICE[kind]}" if _ADVICE[kind] else ""
        raise InputError(f"this is {kind}, not {' or '.join(wanted)}{advice}", path) from None


@contextmanager
def expecting(path: Path, wanted: FileKind) -> Iterator[None]:
    """If reading the file fails inside, and it is plainly of another kind, the error says that instead."""
    try:
        yield
    except InputError:
        refuse_other_kind(path, wanted)
        raise
