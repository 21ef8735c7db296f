"""Bringing an older project up to date. Whatever the author has added or changed stays as it is."""

import json
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tactics.errors import InputError
from tactics.files.kit.project_file import MOST_TICKS, PYTHON_ARGUMENTS, this_program
from tactics.files.tiled import tiled_schema
from tactics.files.tiled.parsing import errors_in, read_raw
from tactics.files.tilesets.copies import digest, is_our_tileset, is_unchanged

Json = dict[str, Any]


@dataclass
class KitUpdate:
    contents: dict[Path, bytes] = field(default_factory=dict)  # of the files to replace
    left_alone: list[str] = field(default_factory=list)  # the author's files and types that have names of ours

    def consider_file(self, folder: Path, name: str, content: bytes) -> None:
        path = folder / name
        if not path.is_file() or digest(name, path.read_bytes()) == digest(name, content):
            return
        # A tileset and its sheet change together or not at all.
        tileset = path.with_suffix(".tsx") if name.startswith("tilesets/") else None
        if is_our_tileset(tileset) if tileset else is_unchanged(path, name, content):
            self.contents[path] = content
        else:
            self.left_alone.append(name)

    def consider_project(self, path: Path, ours: Json) -> None:
        with errors_in(path):
            project = read_raw(path, "project")
            tiled_schema.parse_as(tiled_schema.ProjectData, project)
        before = json.dumps(project)
        try:
            self._merge_types(project.setdefault("propertyTypes", []), ours["propertyTypes"])
            _mend_commands(project.get("commands", []))
        except (AttributeError, KeyError, TypeError):
            raise InputError("its types or commands are damaged; open it in Tiled and save it", path) from None
        if json.dumps(project) != before:
            self.contents[path] = (json.dumps(project, indent=1) + "\n").encode()

    def _merge_types(self, theirs: list[Json], ours: list[Json]) -> None:
        for custom in ours:
            same = next((each for each in theirs if each.get("name") == custom["name"]), None)
            if same is None:
                theirs.append(custom | {"id": max((each.get("id", 0) for each in theirs), default=0) + 1})
                continue
            key = "values" if custom["type"] == "enum" else "members"
            had, wanted = _names(same.get(key, [])), _names(custom[key])
            added = [entry for entry, name in zip(custom[key], wanted, strict=True) if name not in had]
            unrelated = same.get("type") != custom["type"] or (any(had) and not set(had) & set(wanted) - {""})
            if unrelated or (same.get("valuesAsFlags") and len(had) + len(added) > MOST_TICKS):
                self.left_alone.append(f"the type {custom['name']}")
            elif added:
                # At the end, since a map may store an enum's value as its place in the list.
                same.setdefault(key, []).extend(added)


def _names(entries: list[Any]) -> list[str]:
    return [entry if isinstance(entry, str) else entry["name"] for entry in entries]


def _mend_commands(commands: list[Json]) -> None:
    """A project from another machine, or another installation, names a Python or a program that is not there."""
    program, prefix = this_program()
    for command in commands:
        named, arguments = command.get("command", ""), command.get("arguments", "")
        is_ours = arguments.startswith(PYTHON_ARGUMENTS) or re.search(r"[/\\]tactics(\.exe)?$", named)
        if is_ours and not shutil.which(named):
            command.update(command=program, arguments=prefix + arguments.removeprefix(PYTHON_ARGUMENTS))
