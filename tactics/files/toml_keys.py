"""Joining the keys of a TOML file that differ only in case, spaces or hyphens, which TOML itself keeps apart."""

from collections.abc import Iterable
from typing import Any

from tactics import ids
from tactics.errors import InputError


def with_keys_joined(table: dict[str, Any]) -> dict[str, Any]:
    """Tables that are spelt two ways become one, under the first spelling. Two values for one key are an error.

    >>> with_keys_joined({"weapons": {"sword": 9}, "Weapons": {"axe": 8}, "Format": 1})
    {'weapons': {'sword': 9, 'axe': 8}, 'format': 1}
    """
    return {"format" if ids.key(key) == "format" else key: value for key, value in _table(table.items(), "").items()}


def _table(pairs: Iterable[tuple[str, Any]], place: str) -> dict[str, Any]:
    spellings: dict[str, list[tuple[str, Any]]] = {}
    for key, value in pairs:
        spellings.setdefault(ids.key(key), []).append((key, value))
    return {given[0][0]: _value(given, place) for given in spellings.values()}


def _value(given: list[tuple[str, Any]], place: str) -> Any:
    (key, first), values = given[0], [value for _, value in given]
    if all(isinstance(value, dict) for value in values):
        return _table((pair for value in values for pair in value.items()), f"{place}.{key}")
    if all(isinstance(value, list) and all(isinstance(row, dict) for row in value) for value in values):
        rows = (row for value in values for row in value)
        return [_table(row.items(), f"{place}.{key} {number}") for number, row in enumerate(rows, 1)]
    for other, value in given[1:]:
        if value != first:
            cause = f"'{key}' and '{other}' are the same key, with different values; keep one of them"
            raise InputError(cause, place=f"[{place[1:]}]" if place else None)
    return first
