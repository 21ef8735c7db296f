"""Reading pack files, and laying their tables over one another."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from tactics import ids
from tactics.errors import InputError
from tactics.files.disk import read_text
from tactics.files.packs.tables import PACK_FORMAT, Pack
from tactics.files.toml_keys import with_keys_joined
from tactics.files.toml_mistakes import toml_error
from tactics.files.values import canonical_keys, validated

Row = TypeVar("Row")
PackLayers = list[tuple[Path, dict[str, Any]]]


def read_toml(path: Path, *, join_keys: bool = True) -> dict[str, Any]:
    text = read_text(path)
    try:
        table = tomllib.loads(text)
        return with_keys_joined(table) if join_keys else table
    except tomllib.TOMLDecodeError as error:
        raise toml_error(error, text, path) from None
    except (RecursionError, ValueError) as error:
        if isinstance(error, InputError):
            raise InputError(error.cause, path, error.place) from None
        raise InputError("holds a value too large or too deeply nested to read", path) from None


def read_pack(path: Path) -> Pack:
    tables = read_toml(path)
    if isinstance(tables.get("format"), int) and tables["format"] > PACK_FORMAT:
        raise InputError("was written for a newer version of Four Quarters", path)
    try:
        return validated(Pack, canonical_keys(tables, Pack.model_fields, "table"))
    except InputError as error:
        raise InputError(error.cause, path) from None


class Tables:
    """Packs laid over one another, field by field, so that a pack need say only what it changes."""

    def __init__(self, packs: Iterable[tuple[Path, Pack]]) -> None:
        self.packs = list(packs)

    def layered(self, model: type[BaseModel], layers: Iterable[tuple[Path, Any]], place: str) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for path, layer in layers:
            try:
                fields |= canonical_keys(layer, model.model_fields)
                checked = validated(model, fields)
            except InputError as error:
                raise InputError(error.cause, path, place) from None
        return dict(checked)

    def numbers(self, table: str, model: type[BaseModel]) -> dict[str, Any]:
        return self.layered(model, [(path, getattr(pack, table)) for path, pack in self.packs], f"[{table}]")

    def layers(self, table: str) -> dict[str, PackLayers]:
        found: dict[str, PackLayers] = {}
        spelt: dict[str, str] = {}
        for path, pack in self.packs:
            for name, fields in getattr(pack, table).items():
                row_id = spelt.setdefault(ids.key(name), ids.to_id(name))
                first = {} if row_id in found else {"name": ids.words(row_id)}
                found.setdefault(row_id, []).append((path, first | fields))
        return found

    def rows(self, table: str, model: type[BaseModel], row: type[Row]) -> dict[str, Row]:
        return {
            row_id: row(**{"id": row_id} | self.layered(model, layers, f"[{table}.{row_id}]"))
            for row_id, layers in self.layers(table).items()
        }

    def error(self, cause: str, table: str, row_id: str) -> InputError:
        """An error in a row, blamed on the last pack that has it."""
        return InputError(cause, self.layers(table)[row_id][-1][0], f"[{table}.{row_id}]")
