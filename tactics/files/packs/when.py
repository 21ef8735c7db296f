"""A modifier's `when`: from the words that people type to facts, and back."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from tactics import ids
from tactics.errors import InputError
from tactics.files.packs.figure_properties import known_id
from tactics.files.values import split_list
from tactics.model.condition import AIMING, UNAWARE, VIGOUR
from tactics.model.ruleset import Fact, Ruleset
from tactics.rules.combat.facts import FIGURE_FACTS, STRIKE_FACTS

_ROLES = ("attacker", "target")


def _first(words: list[str], known: Iterable[str], what: str) -> tuple[str, list[str]]:
    """The known id that the words begin with, and the rest. An id may be typed as two words, as in "on table"."""
    known = list(known)
    if len(words) > 1 and (found := ids.find(" ".join(words[:2]), known)):
        return found, words[2:]
    if words and (found := ids.find(words[0], known)):
        return found, words[1:]
    given = f"unknown {what} '{words[0]}'" if words else f"a {what} is missing"
    guess = words and ids.nearest(words[0], known)
    raise InputError(
        f"{given}; did you mean '{guess}'?" if guess else f"{given}; use {', '.join(known[:-1])} or {known[-1]}"
    )


def _named(test: str, text: str, ruleset: Ruleset) -> str | None:
    """The id that follows `weapon` or `has`."""
    if test not in ("weapon", "has"):
        if text:
            raise InputError(f"nothing may follow '{test}', but '{text}' does; put a comma between two facts")
        return None
    if not text:
        raise InputError(f"'{test}' needs an id after it")
    if test == "weapon":
        return known_id(text, ruleset.weapons, "weapon", ruleset)
    known = [*ruleset.traits, *ruleset.items, *ruleset.conditions, UNAWARE, AIMING, VIGOUR]
    if ids.find(text, ruleset.profiles) and not ids.find(text, [*known, *ruleset.aliases]):
        raise InputError(f"'{text}' is a profile; give that profile a trait, and name the trait here")
    return known_id(text, known, "trait, item or condition", ruleset)


def parse_fact(text: str, ruleset: Ruleset) -> Fact:
    """As in "not target has helmet". The `not` may also follow `attacker` or `target`."""
    words = ids.words(ids.to_id(text)).split()
    role = next((word for word in words[:2] if word in _ROLES), None) if words[:1] == ["not"] else None
    role = role or next((word for word in words[:1] if word in _ROLES), None)
    if role:
        words.remove(role)
    negated = words[:1] == ["not"]
    words = words[negated:]
    try:
        if text.startswith(("-", "!")):
            raise InputError(f"leave out the '{text[0]}'; to turn a fact round, write 'not' before it")
        if role is None and any(ids.find(" ".join(words[:count]), FIGURE_FACTS) for count in (1, 2)):
            raise InputError(f"say of whom, as in 'attacker {' '.join(words)}'")
        test, rest = _first(words, FIGURE_FACTS if role else [*STRIKE_FACTS, *_ROLES], "fact")
        named = _named(test, " ".join(rest), ruleset)
    except InputError as error:
        raise InputError(f"when: '{text}': {error.cause}") from None
    return Fact(test, "strike" if role is None else "attacker" if role == "attacker" else "target", named, negated)


def _contradict(first: Fact, second: Fact) -> bool:
    if {first.test, second.test} == {"melee", "missile"}:
        return first.negated == second.negated
    if first.test == second.test == "weapon" and not first.negated and not second.negated:
        return first.id != second.id
    return first == replace(second, negated=not second.negated)


def parse_facts(texts: Iterable[str], ruleset: Ruleset) -> tuple[Fact, ...]:
    """Facts that cannot hold together are refused: their author most likely took the comma for "or"."""
    facts = tuple(parse_fact(part, ruleset) for text in texts for part in split_list(text))
    for first, second in combinations(facts, 2):
        if _contradict(first, second):
            raise InputError(
                f"when: '{fact_text(first)}' and '{fact_text(second)}' never both hold, and every fact must; "
                "to have either one count, write a modifier for each"
            )
    return facts


def fact_text(fact: Fact) -> str:
    """
    >>> fact_text(Fact("has", "target", "helmet", negated=True))
    'not target has helmet'
    """
    words = ["not" if fact.negated else None, None if fact.of == "strike" else fact.of, fact.test, fact.id]
    return " ".join(filter(None, words))
