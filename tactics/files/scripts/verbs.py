"""A figure's verbs in a script, and how the words after each are read."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tactics import ids
from tactics.errors import InputError
from tactics.files import values
from tactics.files.maps.known_names import word_splits
from tactics.files.packs.figure_properties import known_id
from tactics.grid.geometry import Direction, Square
from tactics.model import commands as c
from tactics.model.locations import Location
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.state import State
from tactics.rules.actions.gear import potion
from tactics.rules.board.contact import in_contact

_SQUARE = re.compile(r"\(?\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*\)?")


class Arguments(NamedTuple):
    state: State
    figure: str
    verb: str
    text: str  # what follows the verb
    words: str  # the description in quotes, if any


_Build = Callable[..., c.FigureCommand]


class Verb(NamedTuple):
    kind: _Build
    read: Callable[[_Build, Arguments], c.FigureCommand]
    needs: str = ""  # what must follow it, in words


def leading_ids(text: str, known: Iterable[str]) -> list[tuple[str, str]]:
    """Each known id that the text starts with, longest first, and what is left."""
    known = list(known)
    return [(found, rest) for head, rest in reversed(word_splits(text)) if (found := ids.find(head, known))]


def _squares(text: str) -> tuple[Square, ...]:
    if _SQUARE.sub("", text).strip(" ;") or not _SQUARE.search(text):
        raise InputError(f"'{text}' is not a square; write it as x,y, such as 4,2")
    return tuple((int(x), int(y)) for x, y in _SQUARE.findall(text))


def _target_and_aim(text: str, state: State) -> tuple[str, Location | None]:
    readings = leading_ids(text, state.figures)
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


def _nothing(kind: _Build, given: Arguments) -> c.FigureCommand:
    if given.text:
        raise InputError(f"nothing may follow '{given.verb}', but '{given.text}' does")
    return kind(given.figure)


def _one_square(kind: _Build, given: Arguments) -> c.FigureCommand:
    square, *more = _squares(given.text)
    if more:
        raise InputError(f"'{given.verb}' takes one square")
    return kind(given.figure, square)


def _one_figure(kind: _Build, given: Arguments) -> c.FigureCommand:
    return kind(given.figure, ids.lookup(given.text, given.state.figures, "figure"))


def _one_id(what: str, known: Callable[[Ruleset], Iterable[str]]) -> Callable[[_Build, Arguments], c.FigureCommand]:
    def read(kind: _Build, given: Arguments) -> c.FigureCommand:
        return kind(given.figure, known_id(given.text, known(given.state.ruleset), what, given.state.ruleset))

    return read


def _strike(kind: _Build, given: Arguments) -> c.FigureCommand:
    target, aim = _target_and_aim(given.text, given.state)
    if aim is None:
        raise InputError(f"'{given.verb}' needs a location after the target, as in '{given.verb} {target} chest'")
    return kind(given.figure, target, aim, given.words)


def _pick_up(kind: _Build, given: Arguments) -> c.FigureCommand:
    text, ruleset = given.text, given.state.ruleset
    place = _SQUARE.search(text)
    item = known_id(text[: place.start()] if place else text, ruleset.items, "item", ruleset)
    return kind(given.figure, item, _squares(text[place.start() :])[0] if place else None)


def _cast(kind: _Build, given: Arguments) -> c.FigureCommand:
    state, figure, _, text, words = given
    ruleset = state.ruleset
    spell, rest = next(iter(leading_ids(text, [*ruleset.spells, *ruleset.aliases])), (text.split()[0], ""))
    spell = known_id(spell, ruleset.spells, "spell", ruleset)
    if ruleset.spells[spell].effect == "counter" and state.paused:
        return c.Counter(figure)
    if not rest:
        return kind(figure, spell)
    if ruleset.spells[spell].effect != "missile" and (ally := ids.find(rest, state.figures)):
        return kind(figure, spell, ally)
    return kind(figure, spell, *_target_and_aim(rest, state), words)


def _use(kind: _Build, given: Arguments) -> c.FigureCommand:
    """A trigger and an item may have one name. It is then the item, if the figure carries one."""
    state, ruleset = given.state, given.state.ruleset
    triggers = [trigger.id for trigger in state.story.triggers if trigger.when.kind == "use"]
    named = known_id(
        given.text, dict.fromkeys([*triggers, *ruleset.items]), "item or trigger" if triggers else "item", ruleset
    )
    is_item = named not in triggers or (named in state.figures[given.figure].carries and potion(ruleset, named))
    return kind(given.figure, named) if is_item else c.UseTrigger(given.figure, named)


_A_SQUARE, _A_STRIKE = "a square, such as 4,2,", "a target and a location"

# Of two verbs for one command, the first is the one that is written.
VERBS = {
    "move": Verb(c.Move, lambda kind, given: kind(given.figure, _squares(given.text)), _A_SQUARE),
    "run": Verb(c.Run, _nothing),
    "evade": Verb(c.Run, _nothing),
    "stand": Verb(c.Stand, _nothing),
    "draw": Verb(c.Draw, _one_id("weapon", lambda ruleset: [*ruleset.items, UNARMED]), "an id"),
    "pick_up": Verb(c.PickUp, _pick_up, "an id"),
    "face": Verb(
        c.Face,
        lambda kind, given: kind(given.figure, Direction(ids.lookup(given.text, Direction, "direction"))),
        "a direction",
    ),
    "mount": Verb(c.Mount, lambda kind, given: kind(given.figure, _horse(given.text, given.figure, given.state))),
    "dismount": Verb(c.Dismount, _one_square, _A_SQUARE),
    "open": Verb(c.Open, _one_square, _A_SQUARE),
    "close": Verb(c.Close, _one_square, _A_SQUARE),
    "pick_lock": Verb(c.PickLock, _one_square, _A_SQUARE),
    "take_aim": Verb(c.TakeAim, _one_figure, "a target"),
    "shoot": Verb(c.Shoot, _strike, _A_STRIKE),
    "throw": Verb(c.Shoot, _strike, _A_STRIKE),
    "attack": Verb(c.Attack, _strike, _A_STRIKE),
    "cast": Verb(c.Cast, _cast, "a spell"),
    "counter": Verb(c.Counter, _nothing),
    "repair": Verb(c.Repair, _one_id("armour", lambda ruleset: ruleset.armour), "an id"),
    "use": Verb(c.Use, _use, "an item or a trigger"),
    "free": Verb(c.Free, _one_figure, "a figure"),
    "wake": Verb(c.Wake, _one_figure, "a figure"),
    "done": Verb(c.Done, _nothing),
}
