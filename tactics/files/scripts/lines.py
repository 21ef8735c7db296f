"""One line of a script as a command, and a command as a line."""

import json
import re
from collections.abc import Iterable

from tactics import ids
from tactics.errors import InputError
from tactics.files import values
from tactics.files.packs.figure_properties import known_id
from tactics.files.saves.codec import Encoder, decode, parse_object
from tactics.files.saves.schema import OVERRIDE_RECORDS, RECORD_OF
from tactics.grid.geometry import Direction, Square, label
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.locations import Location
from tactics.model.ruleset import UNARMED
from tactics.model.scenario import Horse, Item
from tactics.model.state import State
from tactics.rules.board.contact import in_contact

VERBS: dict[str, type] = {
    "move": c.Move,
    "run": c.Run,
    "evade": c.Run,
    "draw": c.Draw,
    "pick_up": c.PickUp,
    "face": c.Face,
    "mount": c.Mount,
    "dismount": c.Dismount,
    "open": c.Open,
    "close": c.Close,
    "pick_lock": c.PickLock,
    "take_aim": c.TakeAim,
    "shoot": c.Shoot,
    "throw": c.Shoot,
    "attack": c.Attack,
    "cast": c.Cast,
    "counter": c.Counter,
    "repair": c.Repair,
    "use": c.Use,
    "done": c.Done,
}
_VERB_OF = {kind: verb for verb, kind in reversed(VERBS.items())}
_OVERRIDES = {re.sub(r"(?<=.)([A-Z])", r"_\1", record.tag).lower(): record.kind for record in OVERRIDE_RECORDS}
_SQUARE = re.compile(r"\(?\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*\)?")
_LONGEST_NAME = 12  # words


def _splits(text: str) -> list[tuple[str, str]]:
    """Every way to cut the text in two between words, shortest first part first: ids may hold spaces."""
    words = text.split()
    return [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, min(len(words), _LONGEST_NAME) + 1)]


def _leading(text: str, known: Iterable[str]) -> list[tuple[str, str]]:
    """Each known id that the text starts with, longest first, and what is left."""
    known = list(known)
    return [(found, rest) for head, rest in reversed(_splits(text)) if (found := ids.find(head, known))]


def split_figure_command(text: str, state: State) -> tuple[str, str, str] | None:
    """The figure, the verb and the rest, if the line starts with a figure and a verb."""
    for figure, rest in _leading(text, state.figures):
        for verb, arguments in _leading(rest, VERBS):
            return figure, verb, arguments
    return None


def parse_figure_command(text: str, state: State) -> c.FigureCommand:
    """A line such as `bright_fox attack giak head "his own words"`."""
    text, words = _described(text)
    parts = split_figure_command(text, state)
    if parts is None:
        raise _misread(text, state)
    figure, verb, rest = parts
    kind, ruleset = VERBS[verb], state.ruleset
    if kind in (c.Run, c.Counter, c.Done):
        if rest:
            raise InputError(f"nothing may follow '{verb}', but '{rest}' does")
        return kind(figure)
    if not rest and kind is not c.Mount:
        raise InputError(f"'{verb}' needs {_NEEDS.get(kind, 'an id')} after it")
    if kind is c.Move:
        return c.Move(figure, _squares(rest))
    if kind in (c.Dismount, c.Open, c.Close, c.PickLock):
        square, *more = _squares(rest)
        if more:
            raise InputError(f"'{verb}' takes one square")
        return kind(figure, square)
    if kind in (c.Shoot, c.Attack):
        target, aim = _target_and_aim(rest, state)
        if aim is None:
            raise InputError(f"'{verb}' needs a location after the target, as in '{verb} {target} chest'")
        return kind(figure, target, aim, words)
    match verb:
        case "draw":
            return c.Draw(figure, known_id(rest, [*ruleset.items, UNARMED], "weapon", ruleset))
        case "pick_up":
            place = _SQUARE.search(rest)
            item = known_id(rest[: place.start()] if place else rest, ruleset.items, "item", ruleset)
            return c.PickUp(figure, item, _squares(rest[place.start() :])[0] if place else None)
        case "face":
            return c.Face(figure, Direction(ids.lookup(rest, Direction, "direction")))
        case "mount":
            return c.Mount(figure, _horse(rest, figure, state))
        case "take_aim":
            return c.TakeAim(figure, ids.lookup(rest, state.figures, "figure"))
        case "repair":
            return c.Repair(figure, known_id(rest, ruleset.armour, "armour", ruleset))
        case "use":
            return c.Use(figure, known_id(rest, ruleset.items, "item", ruleset))
    spell, rest = next(iter(_leading(rest, [*ruleset.spells, *ruleset.aliases])), (rest.split()[0], ""))
    spell = known_id(spell, ruleset.spells, "spell", ruleset)
    if ruleset.spells[spell].effect == "counter" and state.paused:
        return c.Counter(figure)
    if not rest:
        return c.Cast(figure, spell)
    if ruleset.spells[spell].effect != "missile" and (ally := ids.find(rest, state.figures)):
        return c.Cast(figure, spell, ally)
    return c.Cast(figure, spell, *_target_and_aim(rest, state), words)


_NEEDS: dict[type, str] = {
    **dict.fromkeys((c.Move, c.Dismount, c.Open, c.Close, c.PickLock), "a square, such as 4,2,"),
    **dict.fromkeys((c.Shoot, c.Attack), "a target and a location"),
    c.TakeAim: "a target",
    c.Face: "a direction",
    c.Cast: "a spell",
}


def _described(text: str) -> tuple[str, str]:
    found = re.fullmatch(r'([^#]*?)\s["“](.*)["”]\s*(#.*)?', text)
    return (found[1], found[2]) if found else (without_comment(text), "")


def without_comment(text: str) -> str:
    return re.split(r"\s#", text, maxsplit=1)[0].strip()


def _misread(text: str, state: State) -> InputError:
    if not text:
        return InputError("a figure and its order must follow, as in 'giak move 4,2'")
    try:
        for figure, rest in _leading(text, state.figures):
            if not rest:
                return InputError(f"'{figure}' needs something to do, such as 'move 4,2' or 'done'")
            ids.lookup(rest.split()[0], VERBS, "verb")
        for head, rest in _splits(text):
            if _leading(rest, VERBS):
                ids.lookup(head, state.figures, "figure")
        ids.lookup(text.split()[0], [*state.figures, "dice", "seed", "skip", "say"], "figure or word")
    except InputError as error:
        return error
    return InputError(f"cannot read '{text}'")


def _squares(text: str) -> tuple[Square, ...]:
    if _SQUARE.sub("", text).strip(" ;") or not _SQUARE.search(text):
        raise InputError(f"'{text}' is not a square; write it as x,y, such as 4,2")
    return tuple((int(x), int(y)) for x, y in _SQUARE.findall(text))


def _target_and_aim(text: str, state: State) -> tuple[str, Location | None]:
    readings = _leading(text, state.figures)
    if not readings:
        ids.lookup(" ".join(text.split()[:-1]) or text, state.figures, "figure")
    error = None
    # "giak 2" may be the second Giak, or the first one's thigh: a reading with a location comes first.
    for target, rest in sorted(readings, key=lambda reading: not reading[1]):
        try:
            return target, values.parse_location(rest) if rest else None
        except InputError as unknown:
            error = error or unknown
    raise error or InputError(f"cannot read '{text}'")


def _horse(text: str, figure: str, state: State) -> str:
    """A plain "horse" is also whichever one is at hand."""
    loose = [horse.id for horse in state.horses]
    near = [horse.id for horse in state.horses if in_contact(state, state.figures[figure].square, horse.square)]
    if not ids.find(text, loose) and ids.key(text) in ("", "horse") and near:
        return near[0]
    return ids.lookup(text, loose, "loose horse")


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
