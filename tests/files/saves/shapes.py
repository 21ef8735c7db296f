"""The shape of all that a save of some format can hold, in the stored names."""

from dataclasses import is_dataclass
from enum import Enum
from typing import Annotated, Literal, get_args, get_origin

from tactics.files.saves.records import REQUIRED
from tactics.files.saves.schema import RECORD_OF


def shapes(number):
    """Each record's fields as "type" or "type = default", and each enumeration's values."""
    found = {}

    def spelt(hint):
        if get_origin(hint) is Annotated:
            return spelt(get_args(hint)[0])
        if get_origin(hint) is Literal:
            found[name := f"one of {get_args(hint)[0]} to {get_args(hint)[-1]}"] = dict.fromkeys(get_args(hint), "= ")
            return name
        if get_args(hint):
            kinds = [each for each in get_args(hint) if each not in RECORD_OF or RECORD_OF[each].since <= number]
            return f"{get_origin(hint).__name__.replace('UnionType', 'Union')}[{', '.join(map(spelt, kinds))}]"
        if isinstance(hint, type) and issubclass(hint, Enum):
            found[hint.__name__] = {str(member.value): "= " for member in hint}
        return RECORD_OF[hint].tag if hint in RECORD_OF else getattr(hint, "__name__", "...")

    def described(record, field):
        hint = Literal[record.released[field.name]] if number == 1 and field.name in record.released else field.hint
        default = RECORD_OF[type(field.default)].tag if is_dataclass(field.default) else field.default
        return spelt(hint) + f" = {default}" * (default is not REQUIRED)

    for record in RECORD_OF.values():
        if record.since <= number:
            found[record.tag] = {f.name: described(record, f) for f in record.fields if f.since <= number}
    return found
