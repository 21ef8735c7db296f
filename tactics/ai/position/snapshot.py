"""The fight round one figure, cut down to what is needed to weigh a move, and cheap to copy and play on."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache

from tactics.ai.position.bitboard import Bitboard, Bits, bitboard_around
from tactics.ai.position.objectives import Task, task_of, vital_figures
from tactics.ai.position.valuation import MOST_EP, StrikeValue, fighting_worth, strike_value
from tactics.grid.geometry import Direction, Square, behind, distance
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED, Ruleset, Weapon
from tactics.model.state import Quarter, State
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.armour import armour_by_location
from tactics.rules.combat.ranges import BANDS, band_of
from tactics.rules.movement.allowance import movement_rating

# A figure thinks about no more than this many friends, and as many enemies: the nearest.
NEAREST = 10


@dataclass(eq=False)
class Combatant:
    figure: Figure
    side: str
    square: Square
    facing: Direction
    cs: int
    ep: int
    wp: int
    pace: int
    shield: int
    armour: tuple[int, ...]
    holding: str | None
    carries: tuple[str, ...]
    alert: bool
    spent: bool  # ran or acted, so strikes no blow this round
    moved: bool  # has had its Movement turn
    bit: Bits
    blade: int = 0  # the melee damage of what is in hand
    best_blade: int = 0  # and of the best that it could draw
    missile: Weapon | None = None  # what it can shoot or cast round after round
    worth: float = 1.0
    life: float = 1.0  # in a look ahead, the chance that it is still standing

    def take_up(self, ruleset: Ruleset, holding: str | None, carries: tuple[str, ...]) -> None:
        weapons = ruleset.weapons
        self.holding, self.carries = holding, carries
        held = weapons[holding or UNARMED]
        self.blade = self.best_blade = (held if held.melee else weapons[UNARMED]).damage
        for item in carries:
            if (spare := weapons.get(item)) and spare.melee and spare.damage > self.best_blade:
                self.best_blade = spare.damage
        self.missile = self.best_missile(ruleset, held)

    def best_missile(self, ruleset: Ruleset, held: Weapon) -> Weapon | None:
        best = held if held.missile == "shot" else None
        for name in self.figure.spells:
            spell = ruleset.spells[name]
            if spell.effect == "missile" and spell.wp <= self.wp:
                bolt = ruleset.weapons[name]
                best = bolt if best is None or bolt.damage > best.damage else best
        return best

    def has_hands(self, ruleset: Ruleset) -> bool:
        """The rules would let a Doomwolf take up a sword or ride a horse; the computer does not."""
        kind = ruleset.profiles.get(self.figure.profile or "")
        return not (kind and kind.pronoun == "it" and not kind.holding and not kind.carries)

    def defence(self, against: Square) -> int:
        if self.shield and self.alert and not behind(self.square, self.facing, against):
            return self.cs + self.shield
        return self.cs

    def loss(self, power: int, hidden: int = 0) -> float:
        """What its side may expect to lose by a strike on it."""
        return self.worth * strike_value(power, self.armour, hidden).loss[self.ep]


def _pawn_for(state: State, figure: Figure, bit: Bits, moved: bool) -> Combatant:
    ruleset = state.ruleset
    pawn = Combatant(
        figure,
        figure.side,
        figure.square,
        figure.facing,
        figure.cs,
        min(figure.ep, MOST_EP),
        figure.wp,
        movement_rating(state, figure),
        ruleset.numbers.shield * figure.shield,
        armour_by_location(ruleset, figure),
        figure.holding,
        figure.carries,
        figure.alert,
        figure.effort.ran or figure.effort.acted,
        moved,
        bit,
    )
    pawn.take_up(ruleset, figure.holding, figure.carries)
    return pawn


@lru_cache(maxsize=1 << 12)
def _band(ranges: tuple[int, int, int], thrown: bool, squares: int) -> int | None:
    weapon = Weapon("", "", 0, "arrow", missile="thrown" if thrown else "shot", ranges=ranges)
    band = band_of(weapon, squares * FEET_A_SQUARE)
    return None if band is None else BANDS.index(band)


class Snapshot:
    """`pawns` are in the order of play. `crowd` is the squares of everyone left out."""

    def __init__(self, state: State, centre: Figure, circle: int = NEAREST) -> None:
        self.state, self.round = state, state.round
        self.ruleset, self.numbers = state.ruleset, state.ruleset.numbers
        self.ground = ground_of(state)
        self.chart: Bitboard = bitboard_around(self.ground, centre.square)
        self.imagined = False  # a look ahead, which keeps to the chart
        self.items = state.items
        self.horses = self.chart.bits([horse.square for horse in state.horses])
        self.bodies = self.chart.bits([body.square for body in state.bodies])
        vital = vital_figures(state)
        chosen, rest = _circle(state, centre, circle, vital)
        self.crowd = self.chart.bits([figure.square for figure in rest])
        self.distant = [figure for figure in rest if figure.side != centre.side]
        waiting = {state.turn, *state.queue} if state.quarter is Quarter.MOVEMENT else set()
        place = {name: index for index, name in enumerate(state.order)}
        chosen.sort(key=lambda figure: place.get(figure.id, len(place)))
        self.pawns = [
            _pawn_for(state, figure, self.chart.bit(figure.square), figure.id not in waiting) for figure in chosen
        ]
        self._duties: dict[str, Task] = {}
        par = sum(figure.cs for figure in chosen) // len(chosen)
        for pawn in self.pawns:
            damage = max(pawn.best_blade, pawn.missile.damage + 1 if pawn.missile else 0)
            pawn.worth = fighting_worth(damage, pawn.cs - par, pawn.cs + pawn.shield - par, pawn.armour)
            pawn.worth *= vital.get(pawn.figure.id, 1)

    def imagine(self) -> "Snapshot":
        twin = copy(self)
        twin.pawns, twin.imagined = [replace(pawn) for pawn in self.pawns], True
        return twin

    def pawn(self, figure_id: str) -> Combatant | None:
        return next((pawn for pawn in self.pawns if pawn.figure.id == figure_id), None)

    def duty(self, pawn: Combatant) -> Task:
        if pawn.figure.id not in self._duties:
            self._duties[pawn.figure.id] = task_of(self.state, pawn.figure)
        return self._duties[pawn.figure.id]

    def outnumbering(self, allies: int) -> int:
        return min(allies * self.numbers.outnumbering, self.numbers.outnumbering_most)

    def range_penalty(self, weapon: Weapon, start: Square, end: Square, aimed: bool = False) -> int | None:
        """None where no shot would carry."""
        squares = distance(start, end, self.ground.diagonals)
        band = _band(weapon.ranges, weapon.missile == "thrown", squares)
        if band is None or (BANDS[band] == "extreme" and not aimed):
            return None
        return self.numbers.range_penalties[band]

    def shot(
        self, shooter: Combatant, weapon: Weapon, start: Square, target: Combatant, end: Square, aimed: bool = False
    ) -> StrikeValue | None:
        """With the two on these squares. A target that is still to move is taken to face the shot."""
        penalty = self.range_penalty(weapon, start, end, aimed)
        if penalty is None or not (line := self.ground.sightline(start, end)).allows_shot:
            return None
        defence = target.defence(start) if end == target.square else target.cs + target.shield
        return strike_value(weapon.damage + shooter.cs + penalty - defence, target.armour, line.covered)


def _circle(state: State, centre: Figure, size: int, vital: dict[str, float]) -> tuple[list[Figure], list[Figure]]:
    fighters = state.fighters()
    if len(fighters) <= size:
        return fighters, []
    x, y = centre.square
    fighters.sort(key=lambda figure: (figure.square[0] - x) ** 2 + (figure.square[1] - y) ** 2)
    chosen, rest, room = [], [], {True: size, False: size}
    for figure in fighters:
        friend = figure.side == centre.side
        if room[friend] > 0 or figure.id in vital:
            room[friend] -= 1
            chosen.append(figure)
        else:
            rest.append(figure)
    return chosen, rest
