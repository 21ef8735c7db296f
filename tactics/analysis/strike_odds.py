"""`tactics odds`: one strike between two figures on no map, as a table or as JSON."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rich.console import RenderableType

from tactics.analysis.terminal import rich_table
from tactics.errors import InputError
from tactics.files import values
from tactics.files.packs.figure_properties import known_id
from tactics.model.board import Feature, Terrain
from tactics.model.figure import Figure
from tactics.model.locations import EVERYTHING, NOTHING, LocationMask, within
from tactics.model.parts import PARTS
from tactics.model.ruleset import UNARMED, Ruleset, Weapon
from tactics.model.scenario import AUTHORS_RULES, Options
from tactics.model.strike import Modifier, Strike
from tactics.rules.board.sight import Sightline, hides
from tactics.rules.combat.odds import condition_chances, odds
from tactics.rules.combat.ranges import band_limits, band_of, unaimed_range
from tactics.rules.combat.strikes import strike_off_board
from tactics.story.added_rules import condition_in_words, telling_effect
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import format_percent

_BARS = " ▁▂▃▄▅▆▇█"
_HISTOGRAM_COLUMNS = 24


def boardless_shot(
    ruleset: Ruleset,
    attacker: Figure,
    target: Figure,
    *,
    cover: str | None = None,
    feet: int | None = None,
    spell: str | None = None,
    from_behind: bool = False,
    options: Options = AUTHORS_RULES,
) -> Strike:
    """At Short range unless `feet` is given. Beyond Long, the shooter is taken to have aimed for a round."""
    weapon = _missile_weapon(ruleset, attacker, spell)
    feet = weapon.ranges[0] if feet is None else feet
    if band_of(weapon, feet) is None:
        most = band_limits(weapon)[-1]
        raise InputError(f"{feet} feet is beyond the {weapon.name}'s greatest range, {most}", place="--feet")
    line = Sightline(True, _covered_locations(ruleset, cover) if cover else NOTHING)
    return strike_off_board(
        ruleset, attacker, target, weapon, from_behind=from_behind, feet=feet, line=line, options=options
    )


def _missile_weapon(ruleset: Ruleset, attacker: Figure, spell: str | None) -> Weapon:
    if spell is not None:
        missiles = [each.id for each in ruleset.spells.values() if each.effect == "missile"]
        return ruleset.weapons[known_id(spell, missiles, "missile spell", ruleset)]
    held = ruleset.weapons[attacker.holding or UNARMED]
    if not held.missile:
        raise InputError("the attacker holds nothing to shoot or throw; give it a weapon, as in weapon=bow")
    return held


def _covered_locations(ruleset: Ruleset, cover: str) -> LocationMask:
    features = {each.value: mask for each in Terrain if (mask := hides(Feature(each), ruleset.terrain))}
    try:
        hidden = values.parse_cover(cover, features | dict(ruleset.covers))
    except InputError as error:
        raise InputError(error.cause, place="--cover") from None
    if hidden == EVERYTHING:
        raise InputError("with all ten locations hidden there is no shot", place="--cover")
    return hidden


def with_distinct_names(first: Figure, second: Figure) -> tuple[Figure, Figure]:
    """The two figures, numbered 1 and 2 if they share a name."""
    if first.name != second.name:
        return first, second
    return replace(first, name=f"{first.name} 1"), replace(second, name=f"{second.name} 2")


def odds_json(strike: Strike) -> dict[str, Any]:
    found = odds(strike)
    return {
        "aims": {
            aim.id: {
                "mean": found.mean[aim],
                "wound": found.wound[aim],
                "kill": found.fell[aim],
                "damage": {str(damage): chance for damage, chance in found.distribution(aim).items()},
            }
            | ({"telling": found.telling[aim]} if found.telling else {})
            | (
                {"conditions": {kind.id: chance for kind, chance in condition_chances(strike, aim)}}
                if strike.inflictions
                else {}
            )
            for aim in found.aims
        },
        "best": found.best.id,
    }


def odds_text(ruleset: Ruleset, strike: Strike, attacker: Figure, target: Figure) -> Iterator[RenderableType]:
    found = odds(strike)
    attack, defence = _sum(attacker.cs, strike.attack_modifiers), _sum(target.cs, strike.defence_modifiers)
    damage = _sum(strike.weapon_damage, strike.damage_modifiers)
    yield f"{attacker.name} attacks with CS {attack}; {weapon_name(attacker, ruleset, strike.weapon)}, damage {damage}."
    yield f"{target.name} defends with CS {defence}; EP {target.ep}."
    if strike.band and strike.feet > unaimed_range(ruleset.weapons[strike.weapon]):
        yield "At this range the shot fails unless the round before was spent aiming."
    if strike.covered:
        yield f"Behind cover: {', '.join(each.words for each in within(strike.covered))}."
    wounds = found.counts[list(found.aims), 1:]
    dealt = wounds.sum(axis=0).nonzero()[0].tolist() or [0]
    least, most = dealt[0], min(dealt[-1], dealt[0] + _HISTOGRAM_COLUMNS - 1)
    spread = f"Damage {least + 1} to {most + 1}"
    more = ["Leaves it"] * bool(strike.inflictions)
    headings = (
        "Aim",
        "Armour",
        "Mean",
        "Most",
        "Wounds",
        "Fells",
        *["Telling"] * bool(found.telling),
        *(more or [spread]),
    )
    rows = rich_table(*headings, left=(0, len(headings) - 1))
    for aim in reversed(found.aims):
        heights = -(-found.counts[aim, 1:][least : most + 1] * 8 // max(1, wounds.max(initial=0)))
        leaves = ", ".join(f"{kind.name.lower()} {chance:.0%}" for kind, chance in condition_chances(strike, aim))
        rows.add_row(
            f"{aim.value} {aim.words}{' *' * (aim is found.best)}",
            str(strike.armour[aim] or ""),
            f"{found.mean[aim]:.2f}",
            str(max(found.distribution(aim))),
            format_percent(found.wound[aim], 0),
            format_percent(found.fell[aim], 0),
            *([format_percent(found.telling[aim], 0)] if found.telling else []),
            leaves if more else "".join(_BARS[height] for height in heights),
            style="bold" if aim is found.best else None,
        )
    yield rows
    yield "* The aim that the game suggests. Damage is after armour."
    if found.telling:
        yield f"A telling blow does {strike.telling_damage} damage or more to the part that was aimed at."
        yield from (f"  {part.id.capitalize()}: {telling_effect(ruleset, part)}" for part in PARTS)
    for each in strike.inflictions:
        if each.aimed_within == EVERYTHING:
            yield f"{each.reason}: {each.least_damage} damage or more leaves it {condition_in_words(each.kind)}."


def _sum(base: int, modifiers: tuple[Modifier, ...]) -> str:
    return str(base) + "".join(f" {each.value:+} ({each.reason})" for each in modifiers)
