"""The fight round one figure, cut down to what is needed to score a move, and cheap to copy for a rollout.

Its strikes are asked of the rules, with the two figures on any squares.
"""

from copy import copy
from functools import lru_cache

from tactics.ai.position.bitboard import bitboard_around
from tactics.ai.position.combatant import Combatant, combatant_for
from tactics.ai.position.objectives import Task, vital_figures
from tactics.ai.position.valuation import StrikeValue, strike_value
from tactics.grid.geometry import Square
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.ruleset import Weapon
from tactics.model.scenario import Options
from tactics.model.state import Quarter, State
from tactics.rules.board.ground import Ground, ground_of
from tactics.rules.board.step_cost import body_toll
from tactics.rules.combat.matchup import Matchup, matchup_on_board, plain_fighter
from tactics.rules.combat.power_cache import PowerCache, power_cache
from tactics.rules.combat.ranges import band_limits, unaimed_range
from tactics.rules.combat.strikes import line_of_fire
from tactics.rules.sides import allied_sides, are_friends, enemy_sides

# A figure thinks about no more than this many friends, and as many enemies: the nearest.
NEAREST = 10
_MOST_SHOTS = 1 << 14


class Snapshot:
    """`combatants` are in the order of play. `crowd` is the squares of everyone left out."""

    def __init__(self, state: State, centre: Figure, nearest: int = NEAREST) -> None:
        self.state, self.round = state, state.round
        self.ruleset, self.numbers = state.ruleset, state.ruleset.numbers
        self.ground, self.powers = ground_of(state), power_cache(state.ruleset)
        self.bitboard = bitboard = bitboard_around(self.ground, centre.square)
        self.in_rollout = False  # a rollout keeps within the bitboard
        self.unhurried: set[str] = set()  # the sides that are in no hurry to close in the first rounds
        self.enemies, self.allies = _relations(state)
        self.items = state.items
        self.horses = bitboard.bits([horse.square for horse in state.horses])
        self.bodies, self.body_toll = (
            bitboard.bits([body.square for body in state.bodies]),
            body_toll(self.ruleset).squares,
        )
        vital = vital_figures(state, centre.side)
        fighters, idle = _apart_from_bystanders(state, centre)
        chosen, rest = _nearest(fighters, centre, self.allies[centre.side], nearest, vital)
        self.crowd = bitboard.bits([figure.square for figure in (*rest, *idle)])
        # Neutrals, the enemy's captives and those who have surrendered bar the way, as loose horses do.
        self.bystanders = bitboard.bits([each.square for each in idle if not are_friends(state.options, each, centre)])
        self.barred = self.horses | self.bystanders
        self.distant = [figure for figure in rest if figure.side in self.enemies[centre.side]]
        waiting = {state.turn, *state.queue} if state.quarter is Quarter.MOVEMENT else set()
        place = {name: index for index, name in enumerate(state.order)}
        chosen.sort(key=lambda figure: place.get(figure.id, len(place)))
        average = plain_fighter(sum([figure.cs for figure in chosen]) // len(chosen))
        self.combatants = [
            combatant_for(state, self.powers, each, bitboard, each.id not in waiting, average, vital.get(each.id, 1))
            for each in chosen
        ]
        self.tasks: dict[str, Task] = {}  # `task_of` keeps its answers here
        self._shots = _shots_on(self.ground, self.powers)

    def copy_for_rollout(self) -> "Snapshot":
        duplicate = copy(self)
        duplicate.combatants, duplicate.in_rollout = [replace(each) for each in self.combatants], True
        return duplicate

    def combatant(self, figure_id: str) -> Combatant | None:
        return next((each for each in self.combatants if each.figure.id == figure_id), None)

    def foes_of(self, me: Combatant) -> list[Combatant]:
        sides = self.enemies[me.side]
        return [each for each in self.combatants if each.side in sides]

    def friends_of(self, me: Combatant) -> list[Combatant]:
        """Itself among them."""
        sides = self.allies[me.side]
        return [each for each in self.combatants if each.side in sides]

    def matchup(
        self,
        attacker: Combatant,
        weapon: Weapon,
        start: Square,
        target: Combatant,
        end: Square | None = None,
        feet: int | None = None,
        allies: int = 0,
    ) -> Matchup:
        """The target stands as it is; or, given `end`, it has moved there and turned to face the strike."""
        square, facing = (end, None) if end else (target.square, target.facing)
        return matchup_on_board(
            self.ground, attacker.fighter, start, target.fighter, square, facing, weapon.id, feet, allies
        )

    def blow(
        self,
        attacker: Combatant,
        weapon: Weapon,
        start: Square,
        target: Combatant,
        end: Square | None = None,
        allies: int = 0,
    ) -> int:
        """The power of a blow in melee."""
        square, facing = (end, None) if end else (target.square, target.facing)
        return self.powers.power(
            matchup_on_board(
                self.ground, attacker.fighter, start, target.fighter, square, facing, weapon.id, None, allies
            )
        )

    def shot(
        self, shooter: Combatant, weapon: Weapon, start: Square, target: Combatant, end: Square, aimed: bool = False
    ) -> StrikeValue | None:
        """None where no shot would carry. A target that is to move to `end` is taken to face the shot."""
        facing = target.facing if end == target.square else None
        key = (shooter.fighter, weapon.id, start, target.fighter, target.armour, end, facing, aimed)
        try:
            return self._shots[key]
        except KeyError:  # and not a test first, since another thread may clear it
            pass
        if len(self._shots) >= _MOST_SHOTS:
            self._shots.clear()
        value, found = None, line_of_fire(self.ground, weapon, start, end)
        if found and (aimed or found[0] <= unaimed_range(weapon)):
            # Every distance in a band gives the same power, so they share one entry in its cache.
            feet = next(limit for limit in band_limits(weapon) if found[0] <= limit)
            matchup = self.matchup(shooter, weapon, start, target, None if facing else end, feet)
            value = strike_value(self.powers.power(matchup), target.armour, found[1].covered)
        self._shots[key] = value
        return value


_Sides = dict[str, set[str]]
_latest_relations: list[tuple[Options, tuple[str, ...], tuple[_Sides, _Sides]] | None] = [None]


def _relations(state: State) -> tuple[_Sides, _Sides]:
    """Each side's enemies, and each side's allies."""
    latest = _latest_relations[0]
    if latest is None or latest[0] is not state.options or latest[1] != state.sides:
        enemies = {side: enemy_sides(state, side) for side in state.sides}
        allies = {side: allied_sides(state, side) for side in state.sides}
        latest = _latest_relations[0] = state.options, state.sides, (enemies, allies)
    return latest[2]


@lru_cache(maxsize=2)
def _shots_on(ground: Ground, powers: PowerCache) -> dict[object, StrikeValue | None]:
    """Most shots are asked about again, in the next decision or the next battle."""
    return {}


def _apart_from_bystanders(state: State, centre: Figure) -> tuple[list[Figure], list[Figure]]:
    """Those who take part in its fight; and captives, the surrendered and neutrals, who only fill their squares."""
    fighters, neutral = state.fighters(), state.options.neutral
    idle = [f for f in fighters if (neutral or f.captive or f.conditions) and (f.passive or f.side in neutral)]
    idle = [figure for figure in idle if figure.id != centre.id]
    return [figure for figure in fighters if figure not in idle] if idle else fighters, idle


def _nearest(
    fighters: list[Figure], centre: Figure, allies: set[str], size: int, vital: dict[str, float]
) -> tuple[list[Figure], list[Figure]]:
    """The figures to think about, and the rest."""
    if len(fighters) <= size:
        return fighters, []
    x, y = centre.square
    fighters.sort(key=lambda figure: (figure.square[0] - x) ** 2 + (figure.square[1] - y) ** 2)
    chosen, rest, room = [], [], {True: size, False: size}
    for figure in fighters:
        friend = figure.side in allies
        if room[friend] > 0 or figure.id in vital:
            room[friend] -= 1
            chosen.append(figure)
        else:
            rest.append(figure)
    return chosen, rest
