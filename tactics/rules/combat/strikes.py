"""From two figures to a `Strike`: all that is settled before the dice."""

from dataclasses import replace

from tactics.grid.geometry import Square, distance
from tactics.model.figure import Figure
from tactics.model.locations import Location, LocationMask, outside
from tactics.model.ruleset import UNARMED, Ruleset, Weapon
from tactics.model.scenario import AUTHORS_RULES, Options
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.board.contact import FEET_A_SQUARE, engaged_with
from tactics.rules.board.ground import Ground, ground_of
from tactics.rules.board.sight import Sightline
from tactics.rules.combat.armour import armour_by_location
from tactics.rules.combat.matchup import Matchup, fighter_of, matchup_on_board, plain_fighter
from tactics.rules.combat.modifiers import inflictions_for, modifiers_for
from tactics.rules.combat.ranges import band_limits, band_of, unaimed_range
from tactics.rules.powers import RulesOffBoard
from tactics.rules.sides import are_allies

_CLEAR = Sightline(True)
_NOBODY = Figure("", "", "", 0, 1, 1)


def melee_weapon(ruleset: Ruleset, holding: str | None) -> Weapon:
    held = ruleset.weapons[holding or UNARMED]
    return held if held.melee else ruleset.weapons[UNARMED]


def default_aim(covered: LocationMask) -> Location:
    """The chest, or the nearest location showing; the higher, of two as near."""
    return min(outside(covered), key=lambda location: (abs(location - Location.CHEST), -location))


def strike_for(
    ruleset: Ruleset,
    matchup: Matchup,
    attacker: Figure = _NOBODY,
    target: Figure = _NOBODY,
    line: Sightline = _CLEAR,
    aimed: bool = True,
    wounds: bool = False,
) -> Strike:
    """The two figures give only ids, EP and armour. Without them, the strike still has its CS and its modifiers."""
    weapon, feet, modifiers = ruleset.weapons[matchup.weapon], matchup.feet, modifiers_for(ruleset, matchup)
    band = None if feet is None else band_of(weapon, feet)
    return Strike(
        attacker.id,
        target.id,
        weapon.id,
        weapon.missile if band and weapon.missile else "melee",
        weapon.damage,
        matchup.attacker.cs,
        matchup.target.cs,
        target.ep,
        modifiers["attack"],
        modifiers["defence"],
        armour_by_location(ruleset, target),
        line.covered,
        line.covers,
        FEET_A_SQUARE if feet is None else feet,
        band,
        feet is not None and feet > unaimed_range(weapon) and not aimed,
        modifiers["damage"],
        ruleset.numbers.telling if wounds else 0,
        () if target is _NOBODY else inflictions_for(ruleset, matchup, wounds),
    )


def strike_off_board(
    ruleset: Ruleset,
    attacker: Figure,
    target: Figure,
    weapon: Weapon,
    *,
    from_behind: bool = False,
    allies: int = 0,
    feet: int | None = None,
    line: Sightline = _CLEAR,
    options: Options = AUTHORS_RULES,
) -> Strike:
    """With both on open ground: a blow with some allies engaged, or with `feet`, a shot that must be in range."""
    a, b = (fighter_of(figure, RulesOffBoard(ruleset, options)) for figure in (attacker, target))
    matchup = Matchup(a, b, weapon.id, feet, allies, from_behind and not b.watchful)
    return strike_for(ruleset, matchup, attacker, target, line, wounds=options.wounds)


def _matchup(state: State, attacker: Figure, target: Figure, weapon: Weapon, feet: int | None, allies: int) -> Matchup:
    a, b = fighter_of(attacker, state), fighter_of(target, state)
    return matchup_on_board(
        ground_of(state), a, attacker.square, b, target.square, target.facing, weapon.id, feet, allies
    )


def melee_strike(state: State, attacker: Figure, target: Figure) -> Strike:
    """The attacker may be a copy on some other square, to ask what a blow from there would be."""
    others = [other for other in engaged_with(state, target) if other.id != attacker.id]
    allies = sum(are_allies(state.options, other.side, attacker.side) for other in others)
    matchup = _matchup(state, attacker, target, melee_weapon(state.ruleset, attacker.holding), None, allies)
    return strike_for(state.ruleset, matchup, attacker, target, wounds=state.options.wounds)


def trap_strike(state: State, target: Figure, weapon: Weapon, cs: int) -> Strike:
    """A blow from no figure. It comes from in front, at no range, and with nothing in the way."""
    matchup = Matchup(plain_fighter(cs), fighter_of(target, state), weapon.id)
    strike = strike_for(state.ruleset, matchup, target, target, wounds=state.options.wounds)
    return replace(strike, trap=True)


def has_aimed_at(state: State, figure: Figure, target: Figure) -> bool:
    """Whether it spent the round before this one aiming at the target."""
    aim = figure.aim
    return aim is not None and (aim.target, aim.last_round) == (target.id, state.round)


def line_of_fire(ground: Ground, weapon: Weapon, start: Square, end: Square) -> tuple[int, Sightline] | None:
    """The feet and the line of a shot. None if the target is out of range, out of sight or wholly in cover."""
    feet = FEET_A_SQUARE * distance(start, end, ground.diagonals)
    if feet > band_limits(weapon)[-1]:
        return None
    line = ground.sightline(start, end)
    return (feet, line) if line.allows_shot else None


def missile_strike(state: State, attacker: Figure, target: Figure, weapon: Weapon) -> Strike | None:
    """None if there is no line of fire."""
    found = line_of_fire(ground_of(state), weapon, attacker.square, target.square)
    if found is None:
        return None
    matchup = _matchup(state, attacker, target, weapon, found[0], 0)
    aimed = has_aimed_at(state, attacker, target)
    return strike_for(state.ruleset, matchup, attacker, target, found[1], aimed, state.options.wounds)
