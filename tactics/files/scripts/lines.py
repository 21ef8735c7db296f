"""One line of a script as a command, and a command as a line."""

import json
import re

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.known_names import word_splits
from tactics.files.saves.codec import Encoder, decode, parse_object
from tactics.files.saves.schema import OVERRIDE_RECORDS, RECORD_OF
from tactics.files.scripts.verbs import VERBS, Arguments, leading_ids
from tactics.grid.geometry import label
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.locations import Location
from tactics.model.scenario import Horse, Item
from tactics.model.state import State

_OVERRIDES = {re.sub(r"(?<=.)([A-Z])", r"_\1", record.tag).lower(): record.kind for record in OVERRIDE_RECORDS}
_VERB_OF: dict[object, str] = {row.kind: verb for verb, row in reversed(VERBS.items())} | {c.UseTrigger: "use"}


def split_figure_command(text: str, state: State) -> tuple[str, str, str] | None:
    """The figure, the verb and the rest, if the line starts with a figure and a verb."""
    for figure, rest in leading_ids(text, state.figures):
        for verb, arguments in leading_ids(rest, VERBS):
            return figure, verb, arguments
    return None


def parse_figure_command(text: str, state: State) -> c.FigureCommand:
    """A line such as `bright_fox attack giak head "his own words"`."""
    text, words = _described(text)
    parts = split_figure_command(text, state)
    if parts is None:
        raise _misread(text, state)
    figure, verb, rest = parts
    kind, read, needs = VERBS[verb]
    if needs and not rest:
        raise InputError(f"'{verb}' needs {needs} after it")
    return read(kind, Arguments(state, figure, verb, rest, words))


def _described(text: str) -> tuple[str, str]:
    found = re.fullmatch(r'([^#]*?)\s["“](.*)["”]\s*(#.*)?', text)
    return (found[1], found[2]) if found else (without_comment(text), "")


def without_comment(text: str) -> str:
    return re.split(r"\s#", text, maxsplit=1)[0].strip()


def _misread(text: str, state: State) -> InputError:
    if not text:
        return InputError("a figure and its order must follow, as in 'giak move 4,2'")
    try:
        for figure, rest in leading_ids(text, state.figures):
            if not rest:
                return InputError(f"'{figure}' needs something to do, such as 'move 4,2' or 'done'")
            ids.lookup(rest.split()[0], VERBS, "verb")
        for head, rest in word_splits(text):
            if leading_ids(rest, VERBS):
                ids.lookup(head, state.figures, "figure")
        ids.lookup(text.split()[0], [*state.figures, "dice", "seed", "skip", "say"], "figure or word")
    except InputError as error:
        return error
    return InputError(f"cannot read '{text}'")


def parse_override(text: str, state: State) -> gm.Override:
    """What follows `gm`: the override's name, then its fields as a JSON object."""
    name, brace, fields = text.partition("{")
    kind = _OVERRIDES[ids.lookup(name, _OVERRIDES, "override")]
    try:
        given = parse_object(brace + fields or "{}")
    except InputError as error:
        raise InputError(f"what follows '{name.strip()}' {error.cause}") from None
    override: gm.Override = decode(kind, given, tag_choices=False)
    match override:
        case gm.Scatter(Horse(name, square), remove) if name in state.ruleset.items:
            # A horse and an item are written alike.
            return gm.Scatter(Item(name, square), remove)
    return override


def write_line(command: gm.Command) -> str:
    """The line that gives this command. A Die becomes `dice N`, which must be put before the line that rolls it."""
    match command:
        case c.Die(face):
            return f"dice {face}"
        case gm.Say(text):
            return f"say {' '.join(text.split())}"
        case gm.Waive(waived):
            return f"waive {write_line(waived)}"
        case _ if not isinstance(command, c.FigureCommand):
            name = next(name for name, kind in _OVERRIDES.items() if isinstance(command, kind))
            return f"gm {name} {json.dumps(Encoder().fields(command, tag_choices=False), ensure_ascii=False)}"
    parts = [command.figure, _VERB_OF[type(command)]]
    for stored in RECORD_OF[type(command)].fields[1:]:
        field, value = stored.name, stored.get(command)
        if field == "to":
            parts += map(label, value)
        elif field == "words":
            parts += [f'"{" ".join(value.split())}"'] if value.strip() else []
        elif value is not None and field != "cautious":
            parts.append(label(value) if field == "square" else Location(value).id if field == "aim" else value)
    return " ".join(parts)
