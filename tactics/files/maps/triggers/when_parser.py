"""A trigger's `when`, `if` and `who`."""

import re
from typing import get_args

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.known_names import WHO, KnownNames, first_word
from tactics.files.values import split_list
from tactics.model.condition import BUILT_IN
from tactics.model.triggers import TriggerTest, When, WhenKind

WHENS: tuple[str, ...] = get_args(WhenKind)
_TESTS = ("flag", "has", "standing")


def parse_when(text: str, names: KnownNames) -> When:
    word, rest = first_word(text)
    if not word:
        raise InputError(f"is missing; write one of {', '.join(WHENS)}")
    if numbered := re.fullmatch(r"(?i)round[\s_-]*([0-9]{1,4})", text.strip()):
        word, rest = "round", numbered[1]
    match ids.lookup(word, WHENS, "moment"):
        case "round":
            if not re.fullmatch(r"[0-9]{1,4}", rest) or not int(rest):
                raise InputError("'round' needs a number from 1 to 9999, as in 'round 3'")
            return When("round", round=int(rest))
        case "falls":
            return When("falls", names.lookup(rest, *WHO))
        case "hurt":
            return When("hurt", names.lookup(rest, *WHO))
        case "alerted":
            return When("alerted", names.lookup(rest, *WHO))
        case "opened":
            return When("opened", names.lookup(rest, "door"))
        case "flag":
            return When("flag", names.flag(rest))
        case kind if rest:
            where = "; it is the trigger's own shape that counts" if kind != "start" else ""
            raise InputError(f"nothing may follow '{kind}'{where}")
        case kind:
            return When("enter" if kind == "enter" else "use" if kind == "use" else "start")


def words_of_test(text: str) -> tuple[bool, str, str]:
    """Whether it begins with "not", its kind as typed, and the rest."""
    word, rest = first_word(text)
    return (True, *first_word(rest)) if word.lower() == "not" else (False, word, rest)


def parse_test(text: str, names: KnownNames) -> TriggerTest:
    negated, word, rest = words_of_test(text)
    ruleset = names.ruleset
    match ids.lookup(word, _TESTS, "test"):
        case "flag":
            return TriggerTest("flag", names.flag(rest), negated)
        case "has":
            known = dict.fromkeys([*ruleset.items, *ruleset.traits, *ruleset.conditions, *BUILT_IN])
            return TriggerTest("has", names.row(rest, known, "item or trait"), negated)
    return TriggerTest("standing", names.lookup(rest, *WHO), negated)


def split_tests(text: str, kinds: tuple[str, ...]) -> list[str]:
    """An "and" before a test is as good as a comma."""
    before_test = rf"\s+(?=(?:not\s+)?(?:{'|'.join(kinds)})\s)"
    if re.search(rf"(?i)\sor{before_test}", text):
        raise InputError("all the tests must hold; for an 'or', write the whole of it twice")
    return list(split_list(re.sub(rf"(?i)\sand{before_test}", ",", text)))


def parse_tests(text: str, names: KnownNames) -> tuple[TriggerTest, ...]:
    return tuple(parse_test(test, names) for test in split_tests(text, _TESTS))


def parse_who(text: str, names: KnownNames) -> tuple[str, ...]:
    return tuple(names.lookup(name, *WHO) for name in split_list(text))
