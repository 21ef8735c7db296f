"""Enums and class defaults, which Tiled keeps only in the project file above a map."""

from collections.abc import Iterable
from pathlib import Path

from tactics.files.confinement import bundle_root
from tactics.files.tiled import limits, tiled_schema
from tactics.files.tiled.document import Properties
from tactics.files.tiled.parsing import anchor_portraits, errors_in, read_raw


def find_project(map_file: Path) -> Path | None:
    """A map never names its project, so take the nearest."""
    root = bundle_root(map_file := map_file.resolve())
    for folder in map_file.parents:
        if root and folder == root.parent:
            break
        for found in sorted(folder.glob("*.tiled-project")):
            # macOS leaves a "._" twin beside each file in an archive.
            if not found.name.startswith("._"):
                return found
    return None


class CustomTypes:
    def __init__(self, project: Path | None) -> None:
        self._types: dict[str, tiled_schema.CustomTypeData] = {}
        self.defaults: dict[str, Properties] = {}
        if project:
            with errors_in(project):
                types = tiled_schema.parse_as(tiled_schema.ProjectData, read_raw(project, "project")).types
                self._types = {custom.name: custom for custom in types}
                for custom in types:
                    if custom.type == "class":
                        anchor_portraits(custom.members, project)
                        self.defaults[custom.name] = self.values(custom.members)

    def values(self, properties: Iterable[tiled_schema.PropertyData]) -> dict[str, object]:
        """Properties by name: enums as their words, lists as lists, and classes as dicts."""
        return {entry.name: self._convert(entry.value, entry.propertytype, 0) for entry in properties}

    def _convert(self, value: object, type_name: str, depth: int) -> object:
        limits.at_most(depth, limits.DEPTH, "properties inside one another")
        if isinstance(value, str):
            limits.at_most(len(value), limits.TEXT, "characters in a property")
            return tiled_schema.strip_controls(value)
        custom = self._types.get(type_name)
        if isinstance(value, list):
            items = (
                tiled_schema.parse_as(tiled_schema.PropertyData, i if isinstance(i, dict) else {"value": i})
                for i in value
            )
            return [self._convert(item.value, item.propertytype, depth + 1) for item in items]
        if isinstance(value, dict):
            types = {member.name: member.propertytype for member in custom.members} if custom else {}
            given = {name: self._convert(v, types.get(name, ""), depth + 1) for name, v in value.items()}
            return {**self.defaults.get(type_name, {}), **given}
        if custom and custom.type == "enum" and type(value) is int:
            if custom.flags:
                return ",".join(word for bit, word in enumerate(custom.values) if value >> bit & 1)
            if 0 <= value < len(custom.values):
                return custom.values[value]
        return value
