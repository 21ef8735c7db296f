"""One line of a passage: text, links, or a directive, with any `@if` before it."""

import re
from typing import cast, get_args

from tactics import ids
from tactics.adventure.directives import MOST_GOLD
from tactics.adventure.passages import Directive, DirectiveVerb, Line, Requirement
from tactics.errors import InputError
from tactics.files.adventures.twee import has_broken_link, split_links
from tactics.files.maps.known_names import KnownNames
from tactics.files.maps.triggers.when_parser import split_tests, words_of_test
from tactics.files.values import split_list
from tactics.model.figure import LARGEST_SCORE
from tactics.model.party import Ware

VERBS: tuple[str, ...] = get_args(DirectiveVerb)
_TESTS = ("flag", "has", "standing", "gold")
_IF = re.compile(r"(?i)@\s*if\b([^:]*):\s*")
_MOST_WARES = 40
_EXAMPLES = {
    "party": "company.toml", "battle": "bridge.tmx", "picture": "inn.png", "roll": "5", "gold": "10", "hurt": "3",
    "heal": "3", "shop": "laumspur 5, helmet 12", "end": "won", "leave": "wren",
}  # fmt: skip


def split_ifs(text: str) -> tuple[list[str], str]:
    """The tests of each `@if` that the line begins with, and the rest of it."""
    tests, start = [], 0
    while found := _IF.match(text, start):
        tests.append(found[1])
        start = found.end()
    return tests, text[start:]


def split_directive(text: str) -> tuple[str, str] | None:
    """Its word and the rest. Two @ signs begin a line of text with one."""
    if not text.startswith("@") or text.startswith("@@"):
        return None
    word, *rest = text[1:].split(maxsplit=1) or [""]
    return word.removesuffix(":"), "".join(rest)


def file_name(text: str) -> str:
    return text.strip("\"'“”‘’ ").replace("\\", "/")


def parse_line(number: int, text: str, names: KnownNames) -> Line:
    tests, text = split_ifs(text)
    requirements = tuple(_requirement(each, names) for listed in tests for each in split_tests(listed, _TESTS))
    if tests and not (requirements and text):
        raise InputError("'@if' is written as in '@if has rope: [[Climb->Roof]]', all on one line")
    if parts := split_directive(text):
        return Line(number, requirements, directive=_directive(*parts, names))
    if has_broken_link(text):
        raise InputError("a link begins with [[ and is not closed by ]] on the same line")
    words, links = split_links(text[1:] if text.startswith("@@") else text)
    return Line(number, requirements, words, tuple(links))


def _requirement(text: str, names: KnownNames) -> Requirement:
    negated, word, rest = words_of_test(text)
    ruleset = names.ruleset
    match ids.lookup(word, _TESTS, "test"):
        case "flag":
            return Requirement("flag", names.flag(rest), negated=negated)
        case "gold":
            return Requirement("gold", gold=_number(rest, "gold", 0, MOST_GOLD), negated=negated)
        case "has":
            known = dict.fromkeys([*ruleset.items, *ruleset.traits, *ruleset.spells, *ruleset.classes])
            return Requirement("has", names.row(rest, known, "item, trait, spell or class"), negated=negated)
    if not rest:
        raise InputError("'standing' needs a name")
    return Requirement("standing", ids.to_id(rest), negated=negated)


def _number(text: str, verb: str, least: int, most: int) -> int:
    plain = re.sub(r"[−–]", "-", text).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", plain) or not least <= int(plain) <= most:
        raise InputError(f"'{verb}' needs a whole number from {least:,} to {most:,}, not '{text[:40]}'")
    return int(plain)


def _directive(word: str, rest: str, names: KnownNames) -> Directive:
    if word.lower() == "if":
        raise InputError("'@if' needs a colon after its tests, as in '@if has rope: [[Climb->Roof]]'")
    verb, ruleset = cast(DirectiveVerb, ids.lookup(word, VERBS, "directive")), names.ruleset
    if not rest and verb in _EXAMPLES:
        raise InputError(f"'@{verb}' is written as in '@{verb} {_EXAMPLES[verb]}'")
    match verb:
        case "party" | "battle" | "picture":
            return Directive(verb, file_name(rest))
        case "roll":
            return Directive(verb, number=_number(rest, "@roll", 0, 10))
        case "gold":
            return Directive(verb, number=_number(rest, "@gold", -MOST_GOLD, MOST_GOLD))
        case "hurt" | "heal":
            return Directive(verb, number=_number(rest, f"@{verb}", 0, LARGEST_SCORE))
        case "set" | "clear":
            return Directive(verb, names.flag(rest))
        case "give" | "take":
            return Directive(verb, names.carried_item(rest))
        case "join":
            return Directive(verb, names.row(rest, ruleset.profiles, "profile"))
        case "leave":
            return Directive(verb, ids.to_id(rest))
        case "shop":
            if len(listed := split_list(rest)) > _MOST_WARES:
                raise InputError(f"a shop has at most {_MOST_WARES} things")
            return Directive(verb, wares=tuple(_ware(each, names) for each in listed))
        case "end":
            return Directive(verb, ids.lookup(rest, ("won", "lost"), "ending"))
    if rest:
        raise InputError(f"nothing may follow '@{verb}'")
    return Directive(verb)


def _ware(text: str, names: KnownNames) -> Ware:
    name, _, price = " ".join(text.split()).rpartition(" ")
    if not name or not price.isdecimal():
        raise InputError(f"'{text}' needs a price after it, as in '@shop {_EXAMPLES['shop']}'")
    for_hire = None if ids.find(name, names.ruleset.items) else ids.find(name, names.ruleset.profiles)
    return Ware(for_hire or names.carried_item(name), _number(price, "a price", 0, MOST_GOLD))
