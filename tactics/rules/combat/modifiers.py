"""Every modifier to a strike. The dice, the aim panel, the odds, the duel solver and the computer all get them here."""

from collections.abc import Callable, Iterator
from typing import Literal

from tactics.model.condition import GRANTED
from tactics.model.locations import EVERYTHING
from tactics.model.parts import PARTS
from tactics.model.ruleset import PackModifier, Ruleset
from tactics.model.strike import Infliction, Modifier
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
    if target.shield and target.both_hands:
        yield "defence", Modifier("hands", 0, "Shield, but both hands are in use")
    elif target.shield and target.alert and not matchup.behind:
        yield "defence", Modifier("shield", ruleset.numbers.shield, "Shield")
    elif target.shield:
        yield "defence", Modifier("shield", 0, f"Shield, but {'struck from behind' if target.alert else 'unaware'}")


def _stealth(ruleset: Ruleset, matchup: Matchup) -> _Found:
    if matchup.target.off_guard:
        yield "defence", Modifier("stealth", ruleset.numbers.unaware_defence, "Unaware")


def _conditions(_: Ruleset, matchup: Matchup) -> _Found:
    roles: tuple[tuple[AppliesTo, Fighter], ...] = (("attack", matchup.attacker), ("defence", matchup.target))
    for role, fighter in roles:
        for condition in fighter.conditions:
            value = condition.attack if role == "attack" else condition.defence
            if value or condition.used_up_by == role:
                yield role, Modifier("gm" if condition.id == GRANTED else "condition", value, condition.name)


class _RowIndex:
    """Most rows need a trait that neither figure has, and can be passed over together."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.rows = [(row.needs, row) for row in ruleset.modifiers.values()]
        self.general = [(needs, row) for needs, row in self.rows if needs is None]
        self.needed = frozenset(needs for needs, _ in self.rows)


_latest: list[_RowIndex | None] = [None]


def _rows_that_hold(ruleset: Ruleset, matchup: Matchup) -> list[PackModifier]:
    index = _latest[0]
    if index is None or index.ruleset is not ruleset:
        index = _latest[0] = _RowIndex(ruleset)
    ours, theirs = matchup.attacker.has, matchup.target.has
    rows = index.general if index.needed.isdisjoint(ours) and index.needed.isdisjoint(theirs) else index.rows
    if not rows:
        return []
    possible = (row for needs, row in rows if needs is None or needs in ours or needs in theirs)
    return [row for row in possible if all(fact_holds(fact, matchup) for fact in row.when)]


def _packs(ruleset: Ruleset, matchup: Matchup) -> _Found:
    for row in _rows_that_hold(ruleset, matchup):
        values: dict[AppliesTo, int] = {"attack": row.attack, "defence": row.defence, "damage": row.damage}
        yield from ((to, Modifier("pack", value, row.name)) for to, value in values.items() if value)


def inflictions_for(ruleset: Ruleset, matchup: Matchup, wounds: bool) -> tuple[Infliction, ...]:
    """The conditions that the strike may give: by a telling blow, and by packs' modifiers."""
    rows = _rows_that_hold(ruleset, matchup)
    if not (rows or wounds):
        return ()
    telling = ruleset.numbers.telling
    found = [(p.condition, telling, f"Telling blow to the {p.id}", p.locations) for p in PARTS if wounds]
    found += [(row.inflicts, row.least_damage, row.name, EVERYTHING) for row in rows]
    held = {condition.id for condition in matchup.target.conditions}
    return tuple(
        Infliction(ruleset.conditions[kind], least, why, within, kind in held)
        for kind, least, why, within in found
        if kind
    )


# In the order in which the working lists them.
MODIFIER_RULES: tuple[Callable[[Ruleset, Matchup], _Found], ...] = (
    _range,
    _outnumbering,
    _shield,
    _stealth,
    _conditions,
    _packs,
)


def modifiers_for(ruleset: Ruleset, matchup: Matchup) -> dict[AppliesTo, tuple[Modifier, ...]]:
    found: dict[AppliesTo, tuple[Modifier, ...]] = {"attack": (), "defence": (), "damage": ()}
    for rule in MODIFIER_RULES:
        for applies_to, modifier in rule(ruleset, matchup):
            found[applies_to] += (modifier,)
    return found
