"""A trigger's `do`: one action a line, or with `;` between."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import cast, get_args

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.known_names import WHO, KnownNames, first_word, word_splits
from tactics.files.maps.objective_parser import parse_objectives
from tactics.files.maps.orders_parser import parse_orders
from tactics.files.maps.roles import FEATURES
from tactics.grid.geometry import label
from tactics.model.board import Feature, Terrain
from tactics.model.figure import LARGEST_SCORE
from tactics.model.state import DRAW
from tactics.model.triggers import SETTER, Action, ActionVerb

VERBS: tuple[str, ...] = get_args(ActionVerb)
_SAY = re.compile(r"(?i)(?:^|;)\s*(say\b.*)")
_EXAMPLES = {
    "hurt": "hurt who 3",
    "heal": "heal who 3",
    "inflict": "inflict who lamed",
    "cure": "cure who lamed",
    "strike": "strike who with spear at 16",
    "give": "give who laumspur",
    "take": "take who laumspur",
    "join": "join who heroes",
    "order": "order who hold",
    "put": "put who 4,2",
    "paint": "paint ford gap",
    "say": "say gaoler: Who goes there?",
    "objective": "objective reach exit",
}


def statements(line: str) -> list[str]:
    """A line's actions. `say` takes the rest of its line."""
    said = _SAY.search(line)
    parts = (line[: said.start()] if said else line).split(";")
    return [part.strip() for part in (*parts, said[1] if said else "") if part.strip()]


def parse_actions(line: str, names: KnownNames) -> list[Action]:
    actions: list[Action] = []
    for text in statements(line):
        try:
            actions.append(parse_action(text, names))
        except InputError as error:
            # An objective's own clauses have `;` between them too.
            if not actions or actions[-1].verb != "objective":
                raise
            try:
                actions[-1] = replace(actions[-1], objectives=actions[-1].objectives + parse_objectives(text, names))
            except InputError:
                raise error from None
    return actions


def parse_action(text: str, names: KnownNames) -> Action:
    word, rest = first_word(text)
    verb = cast(ActionVerb, ids.lookup(word.removesuffix(":"), VERBS, "action"))
    if not rest and verb in _EXAMPLES:
        raise _incomplete(verb)
    match verb:
        case "say":
            return _say(text.strip()[len(word) :].strip(), names)
        case "set" | "clear":
            return Action(verb, name=names.flag(re.sub(r"(?i)^flag (?=.)", "", rest)))
        case "arrive":
            return Action(verb, name=names.lookup(rest, "group"))
        case "open" | "close" | "lock" | "unlock":
            return Action(verb, name=names.lookup(rest, "door"))
        case "reveal":
            return Action(verb, name=names.lookup(rest, "zone"))
        case "paint":
            return _paint(rest, names)
        case "objective":
            return Action(verb, objectives=parse_objectives(rest, names))
        case "win":
            return Action(verb, name=DRAW if ids.key(rest) == DRAW else names.lookup(rest, "side"))
        case "alert" | "release" | "dismiss":
            return Action(verb, _find_who(rest, names) or names.lookup(rest, *WHO))
    return _with_who(verb, rest, names, lambda after: _after_who(verb, after, names))


def _incomplete(verb: str) -> InputError:
    return InputError(f"'{verb}' is written as in '{_EXAMPLES[verb]}'")


def _find_who(text: str, names: KnownNames) -> str | None:
    return SETTER if ids.key(text) == SETTER else names.find(text, *WHO)


def _with_who(verb: ActionVerb, text: str, names: KnownNames, read_rest: Callable[[str], Action]) -> Action:
    """Names may hold spaces, so "hurt giak 2" is tried both as the second Giak and as 2 EP off the first."""
    errors = []
    for head, rest in reversed(word_splits(text)):
        if who := _find_who(head, names):
            try:
                return replace(read_rest(rest), who=who)
            except InputError as error:
                errors.append(error)
    if errors:
        raise errors[0]
    unknown = first_word(text)[0]
    for head, rest in reversed(word_splits(text)):
        with suppress(InputError):
            read_rest(rest)
            unknown = head
    ids.lookup(unknown, [SETTER, *names.all(*WHO)], "figure, group or side")
    raise _incomplete(verb)


def _after_who(verb: ActionVerb, text: str, names: KnownNames) -> Action:
    ruleset = names.ruleset
    if not text:
        raise _incomplete(verb)
    match verb:
        case "hurt" | "heal" if amount := re.fullmatch(r"(?i)(?:for |by )?([0-9]{1,9})(?: ?ep)?", text):
            return Action(verb, number=_score(amount[1]))
        case "inflict" | "cure":
            return Action(verb, name=names.row(text, ruleset.conditions, "condition"))
        case "strike" if blow := re.fullmatch(r"(?i)with (.+) at (?:cs ?)?([0-9]{1,9})(?: ?cs)?", text):
            return Action(verb, name=names.row(blow[1], ruleset.weapons, "weapon"), number=_score(blow[2]))
        case "give":
            return Action(verb, name=names.carried_item(text))
        case "take":
            return Action(verb, name=names.row(text, ruleset.items, "item"))
        case "join":
            if ids.key(text) in ("", DRAW):
                raise InputError(f"a side cannot be called '{text}'")
            return Action(verb, name=names.find(text, "side") or ids.to_id(text))
        case "order":
            return Action(verb, orders=parse_orders(text, names))
        case "put" if at := re.fullmatch(r"(?i)(?:at |on )?\(? ?(-?[0-9]{1,9}) ?, ?(-?[0-9]{1,9}) ?\)?", text):
            if (square := (int(at[1]), int(at[2]))) not in names.board:
                raise InputError(f"{label(square)} is off the map ({names.board.width}x{names.board.height})")
            return Action(verb, square=square)
    raise _incomplete(verb)


def _score(digits: str) -> int:
    if int(digits) > LARGEST_SCORE:
        raise InputError(f"{digits} is too large; the most is {LARGEST_SCORE}")
    return int(digits)


def _say(text: str, names: KnownNames) -> Action:
    """Words before a colon that name nobody are part of the text."""
    speaker, colon, words = text.partition(":")
    who = _find_who(speaker, names) if colon else None
    if who and not words.strip():
        raise _incomplete("say")
    return Action("say", who, text=words.strip()) if who else Action("say", text=text)


def _paint(text: str, names: KnownNames) -> Action:
    zones = [(zone, rest) for head, rest in reversed(word_splits(text)) if rest and (zone := names.find(head, "zone"))]
    if not zones:
        names.lookup(text.rpartition(" ")[0] or text, "zone")
        raise _incomplete("paint")
    zone, feature = next((each for each in zones if ids.find(each[1], FEATURES)), zones[0])
    return Action("paint", name=zone, feature=Feature(Terrain(ids.lookup(feature, FEATURES, "feature"))))
