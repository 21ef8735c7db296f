"""Every modifier to a strike. The dice, the aim panel, the odds, the duel solver and the computer all get them here."""

from collections.abc import Callable, Iterator
from typing import Literal

from tactics.model.condition import GRANTED
from tactics.model.ruleset import Ruleset
from tactics.model.strike import Modifier
from tactics.rules.combat.facts import fact_holds
from tactics.rules.combat.matchup import Fighter, Matchup
from tactics.rules.combat.ranges import BANDS, band_limits, band_of

AppliesTo = Literal["attack", "defence", "damage"]
_Found = Iterator[tuple[AppliesTo, Modifier]]


def _range(ruleset: Ruleset, matchup: Matchup) -> _Found:
    if matchup.feet is not None:
        weapon = ruleset.weapons[matchup.weapon]
        band = band_of(weapon, matchup.feet)
        assert band, "the caller checks the range"
        index = BANDS.index(band)
        reason = f"{band.capitalize()} range, {matchup.feet} of {band_limits(weapon)[index]} ft"
        yield "attack", Modifier("range", ruleset.numbers.range_penalties[index], reason)


def _outnumbering(ruleset: Ruleset, matchup: Matchup) -> _Found:
    if matchup.feet is None and matchup.allies:
        bonus = min(matchup.allies * ruleset.numbers.outnumbering, ruleset.numbers.outnumbering_most)
        yield "attack", Modifier("outnumbering", bonus, f"Outnumbering, {matchup.allies + 1} to 1")


def _shield(ruleset: Ruleset, matchup: Matchup) -> _Found:
    target = matchup.target
    if target.shield and target.alert and not matchup.behind:
        yield "defence", Modifier("shield", ruleset.numbers.shield, "Shield")
    elif target.shield:
        yield "defence", Modifier("shield", 0, f"Shield, but {'struck from behind' if target.alert else 'unaware'}")


def _conditions(_: Ruleset, matchup: Matchup) -> _Found:
    roles: tuple[tuple[AppliesTo, Fighter], ...] = (("attack", matchup.attacker), ("defence", matchup.target))
    for role, fighter in roles:
        for condition in fighter.conditions:
            value = condition.attack if role == "attack" else condition.defence
            if value or condition.used_up_by == role:
                yield role, Modifier("gm" if condition.id == GRANTED else "condition", value, condition.name)


def _packs(ruleset: Ruleset, matchup: Matchup) -> _Found:
    for row in ruleset.modifiers.values():
        if all(fact_holds(fact, matchup) for fact in row.when):
            values: dict[AppliesTo, int] = {"attack": row.attack, "defence": row.defence, "damage": row.damage}
            yield from ((to, Modifier("pack", value, row.name)) for to, value in values.items() if value)


# In the order in which the working lists them.
MODIFIER_RULES: tuple[Callable[[Ruleset, Matchup], _Found], ...] = (_range, _outnumbering, _shield, _conditions, _packs)


def modifiers_for(ruleset: Ruleset, matchup: Matchup) -> dict[AppliesTo, tuple[Modifier, ...]]:
    found: dict[AppliesTo, tuple[Modifier, ...]] = {"attack": (), "defence": (), "damage": ()}
    for rule in MODIFIER_RULES:
        for applies_to, modifier in rule(ruleset, matchup):
            found[applies_to] += (modifier,)
    return found
