"""Values as people type them into properties, packs and commands, for pydantic to check."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError

from tactics import ids
from tactics.errors import InputError
from tactics.model.locations import LOCATIONS, Location, LocationMask, mask_of
from tactics.model.scenario import ADDED_RULES

Model = TypeVar("Model", bound=BaseModel)


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
    return value.strip().replace("−", "-") if isinstance(value, str) else value


def split_list(value: Any) -> Any:
    """A comma list as a list."""
    if isinstance(value, str):
        return [part.strip() for part in re.split(r"[,;\n]", value) if part.strip()]
    return value


Number = Annotated[int, BeforeValidator(_number)]
Flag = Annotated[bool, BeforeValidator(lambda value: value.strip() if isinstance(value, str) else value)]
Text = Annotated[str, BeforeValidator(lambda value: str(value).strip() if type(value) in (str, int) else value)]
Names = Annotated[tuple[Text, ...], BeforeValidator(split_list)]


def one_of(choices: Iterable[str] | type[StrEnum], what: str) -> BeforeValidator:
    """Accept any spelling of one of a few ids."""
    known = [str(choice) for choice in choices]
    return BeforeValidator(lambda value: ids.lookup(str(value), known, what))


def parse_added_rules(text: str) -> tuple[str, ...]:
    """A preset, or a list of the options that are ours.

    >>> parse_added_rules("Author's"), parse_added_rules("powers, Wounds"), len(parse_added_rules("full"))
    ((), ('wounds', 'powers'), 4)
    """
    typed = (re.sub(r"['’]|[\s_-]+rules$", "", part.lower()) for part in split_list(text.replace("+", ",")))
    named = {ids.lookup(part, ("authors", "full", *ADDED_RULES), "preset or option") for part in typed}
    return tuple(name for name in ADDED_RULES if name in named or "full" in named)


def parse_location(text: str) -> Location:
    """A location by its name or its number."""
    if re.fullmatch(r"\s*[0-9]\s*", text):
        return Location(int(text))
    return Location[ids.lookup(text, [each.id for each in LOCATIONS], "location").upper()]


def parse_cover(value: object, presets: Mapping[str, LocationMask]) -> LocationMask:
    """A preset, or a list of locations by name, number or span.

    >>> parse_cover("0-2, Head", {}) == mask_of([0, 1, 2, 9])
    True
    """
    parts = value if isinstance(value, list | tuple) else split_list(str(value))
    mask = 0
    for part in map(str, parts):
        if span := re.fullmatch(r"([0-9])\s*(?:-|–|to|\.\.)\s*([0-9])", part):
            low, high = sorted(map(int, span.groups()))
            mask |= mask_of(range(low, high + 1))
        elif re.fullmatch(r"[0-9](\s+[0-9])*", part):
            mask |= mask_of(map(int, part.split()))
        else:
            name = ids.lookup(part, [*presets, *(each.id for each in LOCATIONS)], "cover or location")
            mask |= presets[name] if name in presets else 1 << parse_location(name)
    return mask


def field_errors(error: ValidationError) -> list[tuple[str, str]]:
    """A ValidationError as (field, cause) pairs, in plain words."""
    found = []
    for each in error.errors():
        cause = each["msg"].removeprefix("Value error, ").replace("Input should", "should")
        if each["type"] == "missing":
            cause = "is missing"
        elif each["type"] == "extra_forbidden":
            cause = "is not a known property"
        elif not isinstance(each.get("ctx", {}).get("error"), InputError):
            cause = cause.partition(", unable to")[0].replace("valid integer", "whole number")
            cause = cause.replace("a valid boolean", "true or false").replace("a valid tuple", "a list")
            if isinstance(each["input"], str | int | float):
                cause += f", not {str(each['input'])[:40]!r}"
        found.append((".".join(map(str, each["loc"])), cause))
    return found


def validated(model: type[Model], data: object, file: object = None, place: str | None = None) -> Model:
    """The data as a model, or one InputError that names all that is wrong with it."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        causes = [f"{field}: {cause}" if field else cause for field, cause in field_errors(error)]
        raise InputError("; ".join(causes[:10]), None if file is None else str(file), place) from None


def canonical_keys(table: Mapping[str, Any], known: Iterable[str], what: str = "property") -> dict[str, Any]:
    """The table with each key spelt as we spell it. An unknown key is an error."""
    known = list(known)
    return {ids.lookup(name, known, what): value for name, value in table.items()}
