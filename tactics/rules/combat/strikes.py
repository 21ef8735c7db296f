"""The terms of a strike. The aim panel, the computer and the dice all start from these."""

from functools import cache
from typing import Literal

from tactics.grid.geometry import behind
from tactics.model.figure import Figure, Piece
from tactics.model.locations import Location, LocationMask, outside, within
from tactics.model.ruleset import UNARMED, Ruleset, Weapon
from tactics.model.state import State
from tactics.model.strike import Band, Modifier, Strike
from tactics.rules.board.contact import engaged_with, feet_between
from tactics.rules.board.ground import ground_of
from tactics.rules.board.sight import Sightline

BANDS: tuple[Band, ...] = ("short", "medium", "long", "extreme")


def band_limits(weapon: Weapon) -> tuple[int, ...]:
    """The feet at which each of the weapon's bands ends."""
    return weapon.ranges if weapon.missile == "thrown" else (*weapon.ranges, 2 * weapon.ranges[2])


def band_of(weapon: Weapon, feet: int) -> Band | None:
    return next((band for band, limit in zip(BANDS, band_limits(weapon), strict=False) if feet <= limit), None)


def melee_weapon(ruleset: Ruleset, figure: Figure) -> Weapon:
    held = ruleset.weapons[figure.holding or UNARMED]
    return held if held.melee else ruleset.weapons[UNARMED]


_covered = cache(within)


def armour_by_location(ruleset: Ruleset, figure: Figure) -> tuple[int, ...]:
    ratings = [0] * 10
    for piece in figure.armour:
        for location in _covered(ruleset.armour[piece.id].covers):
            ratings[location] += piece.rating
    return tuple(ratings)


def pieces_over(ruleset: Ruleset, figure: Figure, location: Location) -> list[Piece]:
    """The armour that still protects a location. Every piece of it absorbs a blow there, and wears."""
    return [p for p in figure.armour if p.rating and ruleset.armour[p.id].covers >> location & 1]


def default_aim(hidden: LocationMask) -> Location:
    """The chest, or the nearest location showing; the higher, of two as near."""
    return min(outside(hidden), key=lambda location: (abs(location - Location.CHEST), -location))


def _boons(figure: Figure, on: str) -> tuple[Modifier, ...]:
    return tuple(Modifier("gm", boon.value, boon.reason) for boon in figure.boons if boon.on == on)


def _shield(ruleset: Ruleset, target: Figure, from_behind: bool) -> tuple[Modifier, ...]:
    if not target.shield:
        return ()
    if not target.alert or from_behind:
        return (Modifier("shield", 0, f"Shield, but {'struck from behind' if target.alert else 'unaware'}"),)
    return (Modifier("shield", ruleset.numbers.shield, "Shield"),)


def strike_off_board(
    ruleset: Ruleset,
    attacker: Figure,
    target: Figure,
    weapon: Weapon,
    *,
    from_behind: bool = False,
    allies: int = 0,
    feet: int | None = None,
    line: Sightline = Sightline(True),  # noqa: B008
    aimed: bool = True,
) -> Strike:
    """A strike with no board: a blow with some allies engaged, or with `feet`, a shot that must be in range."""
    numbers = ruleset.numbers
    modifiers: tuple[Modifier, ...] = ()
    use: Literal["melee", "thrown", "shot", "spell"] = "melee"
    band = None
    if feet is not None:
        band = band_of(weapon, feet)
        assert band and weapon.missile, "the caller checks the range"
        use, index = weapon.missile, BANDS.index(band)
        reason = f"{band.capitalize()} range, {feet} of {band_limits(weapon)[index]} ft"
        modifiers = (Modifier("range", numbers.range_penalties[index], reason),)
    elif allies:
        bonus = min(allies * numbers.outnumbering, numbers.outnumbering_most)
        modifiers = (Modifier("outnumbering", bonus, f"Outnumbering, {allies + 1} to 1"),)
    return Strike(
        attacker.id,
        target.id,
        weapon.id,
        use,
        weapon.damage,
        attacker.cs,
        target.cs,
        target.ep,
        modifiers + _boons(attacker, "attack"),
        _shield(ruleset, target, from_behind) + _boons(target, "defence"),
        armour_by_location(ruleset, target),
        line.hidden,
        line.screens,
        5 if feet is None else feet,
        band,
        futile=band == "extreme" and not aimed,
    )


def melee_strike(state: State, attacker: Figure, target: Figure) -> Strike:
    """The attacker may be a copy on some other square, to ask what a blow from there would be."""
    allies = sum(other.side == attacker.side and other.id != attacker.id for other in engaged_with(state, target))
    weapon = melee_weapon(state.ruleset, attacker)
    from_behind = behind(target.square, target.facing, attacker.square)
    return strike_off_board(state.ruleset, attacker, target, weapon, from_behind=from_behind, allies=allies)


def has_aimed_at(state: State, figure: Figure, target: Figure) -> bool:
    return figure.aim is not None and (figure.aim.target, figure.aim.round + 1) == (target.id, state.round)


def missile_strike(state: State, attacker: Figure, target: Figure, weapon: Weapon) -> Strike | None:
    """None if the target is out of range, out of sight or wholly in cover."""
    feet = feet_between(state, attacker.square, target.square)
    if band_of(weapon, feet) is None:
        return None
    line = ground_of(state).sightline(attacker.square, target.square)
    if not line.allows_shot:
        return None
    return strike_off_board(
        state.ruleset,
        attacker,
        target,
        weapon,
        from_behind=behind(target.square, target.facing, attacker.square),
        feet=feet,
        line=line,
        aimed=has_aimed_at(state, attacker, target),
    )
