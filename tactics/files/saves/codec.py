"""Commands, events and scenarios to JSON and back, by the records in `schema`. A file can build nothing else."""

import json
import operator
from collections.abc import Iterable, Mapping
from dataclasses import field, make_dataclass
from enum import Enum
from functools import cache, partial, reduce
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from pydantic import AfterValidator, ConfigDict, PlainValidator, Tag, TypeAdapter, ValidationError

from tactics.errors import InputError
from tactics.files.saves.records import REQUIRED, Record
from tactics.files.saves.schema import COMMAND_RECORDS, EVENT_RECORDS, RECORD_OF
from tactics.files.values import field_errors
from tactics.model.event import Event
from tactics.model.overrides import Command

T = TypeVar("T")
_SCALARS = {str, int, bool, type(None)}


def _by_tag(records: Iterable[Record]) -> dict[str, Record]:
    return {record.tag: record for record in records}


_COMPACT = json.JSONEncoder(separators=(",", ":"))
_COMMANDS, _EVENTS = _by_tag(COMMAND_RECORDS), _by_tag(EVENT_RECORDS)


def _choices(hint: Any) -> dict[str, Record]:
    """The records of a field that holds one of several kinds. A save tags those: a horse looks just like an item."""
    kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else ()
    return _by_tag(RECORD_OF[kind] for kind in kinds) if all(kind in RECORD_OF for kind in kinds) else {}


@cache
def _fields_with_choices(record: Record) -> frozenset[str]:
    return frozenset(each.name for each in record.fields if _choices(each.hint))


class Encoder:
    """`format` is the lowest that can hold all that it has encoded."""

    def __init__(self, newer_ids: frozenset[str] = frozenset()) -> None:
        self.format = 1
        self._newer_ids = newer_ids

    def tagged(self, thing: object) -> dict[str, Any]:
        """A command or an event, with its tag under "type"."""
        return {"type": RECORD_OF[type(thing)].tag, **self.fields(thing)}

    def fields(self, thing: object, tag_choices: bool = True) -> dict[str, Any]:
        record = RECORD_OF[type(thing)]
        choices = _fields_with_choices(record) if tag_choices else ()
        needs, data = record.since, {}
        for name, _, _, get, default, since in record.fields:
            value = get(thing)
            if since > 1:
                if value == default:
                    continue
                needs = max(needs, since)
            data[name] = (
                value if type(value) in _SCALARS else self.tagged(value) if name in choices else self._value(value)
            )
        for name, words in record.released.items():
            needs = needs if data[name] in words else max(needs, 2)
        if record.names and not self._newer_ids.isdisjoint(record.names(thing)):
            needs = max(needs, 2)
        self.format = max(self.format, needs)
        return data

    def _value(self, value: Any) -> Any:
        if type(value) in RECORD_OF:
            return self.fields(value)
        if isinstance(value, tuple | list):
            return [each if type(each) in _SCALARS else self._value(each) for each in value]
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, frozenset):
            return self._value(sorted(value))
        if isinstance(value, Mapping):
            return {key: self._value(each) for key, each in value.items()}
        return value


def _annotation(hint: Any, tag_choices: bool) -> Any:
    """What pydantic checks a stored value against. Records become their stored fields, and are then built."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is None:
        return _record_annotation(RECORD_OF[hint], tag_choices) if hint in RECORD_OF else hint
    if origin is Literal:
        return hint
    if origin is Annotated:
        return Annotated[_annotation(arguments[0], tag_choices), *arguments[1:]]
    choices = _choices(hint)
    if choices and tag_choices:
        return Annotated[Any, PlainValidator(partial(_decode_tagged, choices))]
    inner = [_annotation(each, tag_choices) for each in arguments]
    if choices:
        inner = [Annotated[each, Tag(tag)] for each, tag in zip(inner, choices, strict=True)]
    return reduce(operator.or_, inner) if origin in (Union, UnionType) else origin[*inner]


@cache
def _record_annotation(record: Record, tag_choices: bool) -> Any:
    def default(value: Any) -> Any:
        return field() if value is REQUIRED else field(default_factory=lambda: value)

    fields = [(each.name, _annotation(each.hint, tag_choices), default(each.default)) for each in record.fields]
    pairs = [(each.argument, each.name) for each in record.fields]

    def build(stored: object) -> Any:
        values = vars(stored)
        return record.build(**{argument: values[name] for argument, name in pairs})

    return Annotated[make_dataclass(record.tag, fields, kw_only=True, eq=False, repr=False), AfterValidator(build)]


@cache
def _adapter(kind: type, tag_choices: bool) -> TypeAdapter[Any]:
    # A plain dataclass takes its configuration from whatever holds it.
    return TypeAdapter(tuple[_annotation(kind, tag_choices)], config=ConfigDict(extra="forbid"))  # type: ignore[misc, arg-type]


def decode(kind: type[T], data: object, tag_choices: bool = True) -> T:
    """A record's class, or a pydantic model, from its fields. Raises InputError."""
    try:
        return cast(T, _adapter(cast(type, kind), tag_choices).validate_python((data,))[0])
    except ValidationError as error:
        place, cause = field_errors(error)[0]
        name = RECORD_OF[kind].tag if kind in RECORD_OF else kind.__name__
        cause = cause.replace("Unexpected keyword argument", "is not known")
        raise InputError(f"{name}{place.removeprefix('0')[:80]}: {cause}") from None


def _decode_tagged(records: Mapping[str, Record], data: object) -> Any:
    tag = data.get("type") if isinstance(data, dict) else None
    if not isinstance(data, dict) or not isinstance(tag, str) or tag not in records:
        raise InputError(f"unknown type {str(tag)[:40]!r}")
    return decode(records[tag].kind, {key: value for key, value in data.items() if key != "type"})


def decode_command(data: object) -> Command:
    return cast(Command, _decode_tagged(_COMMANDS, data))


def decode_event(data: object) -> Event:
    return cast(Event, _decode_tagged(_EVENTS, data))


def parse_object(text: str | bytes) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise InputError("is not a JSON object")
    return data


def compact_json(data: Mapping[str, Any]) -> str:
    return _COMPACT.encode(data)


def write_command(command: Command) -> str:
    return compact_json(Encoder().tagged(command))


def read_command(text: str) -> Command:
    return decode_command(parse_object(text))
