"""Commands, events and scenarios as JSON. Only the kinds listed here can ever be built from a file."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_type_hints

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tactics.errors import InputError
from tactics.files.tiled.limits import SIDE
from tactics.files.values import field_errors
from tactics.grid.geometry import Edge
from tactics.model import events
from tactics.model.board import Board, Feature
from tactics.model.events import Event
from tactics.model.overrides import Command
from tactics.model.scenario import Scenario

T = TypeVar("T")
EVENTS = {name: kind for name, kind in vars(events).items() if isinstance(kind, type) and Event in kind.__bases__}
COMMANDS: dict[str, type] = {kind.__name__: kind for kind in get_args(Command)}


class StoredBoard(BaseModel, extra="forbid"):
    width: Annotated[int, Field(ge=1, le=SIDE)]
    height: Annotated[int, Field(ge=1, le=SIDE)]
    palette: Annotated[list[Feature], Field(max_length=1 << 16)]
    cells: str  # little-endian 16-bit indices into the palette, row by row, then zlib and base64
    edges: list[tuple[Edge, Feature]]


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    # A plain dataclass takes its configuration from whatever holds it.
    return TypeAdapter(tuple[kind], config=ConfigDict(extra="forbid", arbitrary_types_allowed=True))  # type: ignore[valid-type]


@cache
def _choices(kind: type) -> dict[str, dict[str, type]]:
    """The fields that may hold one of several kinds. These are named in the file: a horse looks just like an item."""
    return {
        field: {each.__name__: each for each in get_args(hint)}
        for field, hint in get_type_hints(kind).items()
        if len(get_args(hint)) > 1 and all(is_dataclass(each) for each in get_args(hint))
    }


def checked(kind: type[T], data: object) -> T:
    try:
        return cast(T, _adapter(cast(type, kind)).validate_python((data,))[0])
    except ValidationError as error:
        field, cause = field_errors(error)[0]
        cause = cause.replace("Unexpected keyword argument", "is not known")
        raise InputError(f"{kind.__name__}{field.removeprefix('0')[:80]}: {cause}") from None


def fields_of(thing: object) -> dict[str, Any]:
    """What `checked` builds it from again."""
    kind: type = type(thing)
    fields: dict[str, Any] = _adapter(kind).dump_python((thing,), mode="json", warnings=False)[0]
    return fields


def encode(thing: object) -> dict[str, Any]:
    """A command or an event."""
    kind: type = type(thing)
    return {"type": kind.__name__, **fields_of(thing), **{key: encode(getattr(thing, key)) for key in _choices(kind)}}


def decode(data: object, kinds: Mapping[str, type]) -> Any:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(data, dict) or not isinstance(name, str) or name not in kinds:
        raise InputError(f"unknown type {str(name)[:40]!r}")
    fields = {key: value for key, value in data.items() if key != "type"}
    for key, choices in _choices(kinds[name]).items():
        fields[key] = decode(fields.get(key), choices)
    return checked(kinds[name], fields)


def parse(text: str | bytes) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise InputError("is not a JSON object")
    return data


def unparse(data: Mapping[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":"))


def write_command(command: Command) -> str:
    return unparse(encode(command))


def read_command(text: str) -> Command:
    return cast(Command, decode(parse(text), COMMANDS))


def encode_scenario(scenario: Scenario) -> dict[str, Any]:
    board = scenario.board
    stored = StoredBoard.model_construct(
        width=board.width,
        height=board.height,
        palette=list(board.palette),
        cells=base64.b64encode(zlib.compress(board.cells.astype("<u2").tobytes(), 3)).decode(),
        edges=list(board.edges.items()),
    )
    rest = _adapter(Scenario).dump_python((scenario,), exclude={0: {"board"}}, warnings=False)[0]
    rest["zones"] = [zone | {"squares": sorted(zone["squares"])} for zone in rest["zones"]]
    rest["ruleset"]["terrain"] = scenario.ruleset.terrain._asdict()
    return {**rest, "board": stored.model_dump(mode="json")}


def decode_scenario(data: Mapping[str, Any]) -> Scenario:
    stored = checked(StoredBoard, data.get("board"))
    try:
        most = 2 * stored.width * stored.height
        packed = zlib.decompressobj().decompress(base64.b64decode(stored.cells), most + 2)
        cells = np.frombuffer(packed, "<u2").reshape(stored.height, stored.width)
        board = Board(cells, stored.palette, dict(stored.edges))
    except (ValueError, IndexError, zlib.error):
        raise InputError("the board's squares do not fit its size and its features") from None
    return checked(Scenario, {**data, "board": board})
