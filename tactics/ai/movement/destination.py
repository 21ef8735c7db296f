"""Where a figure is making for, and how much nearer each square would bring it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from tactics.ai.position.bitboard import WINDOW_MARGIN, Bits, flood_fill
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.shooters import whole_costs_to
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square
from tactics.model.scenario import Item
from tactics.model.triggers import Trigger

# The squares that a figure will go out of its way to get round enemies or onto better ground, and to stay unnoticed.
_DETOUR, _STEALTH = 4, 5
_HALTED = 3  # what it costs, on average, to be stopped by coming into contact
_FARTHEST_FLOOD = 64


@dataclass(slots=True)
class Destination:
    """`layers[n]` is the squares that are n nearer than the figure's own. With no way there, `length` is None."""

    towards: str  # in words
    point: Square
    length: int | None = None
    layers: list[Bits] = field(default_factory=list)
    avoided: Bits = 0  # squares not to set foot on
    standoff: bool = False  # it goes here because it cannot close with the enemy
    hides: bool = False  # it goes here to be out of sight
    chase: bool = False  # it goes here to engage
    urgent: bool = False  # it goes here to stop a runner
    item: Item | None = None  # to be picked up there
    lever: Trigger | None = None  # to be used there
    errand: bool = False  # it goes here for the side's objective, and not to fight

    def gain(self, bit: Bits) -> int | None:
        for gained, layer in enumerate(self.layers):
            if layer & bit:
                return gained
        return None

    def best(self, among: Bits) -> Bits:
        """Those of these squares that are farthest along, if any is no step back."""
        for layer in reversed(self.layers):
            if layer & among:
                return layer & among
        return 0


def _measure(
    situation: Situation, destination: Destination, goal: Bits, mounted: bool, blocked: Bits = 0, tolled: Bits = 0
) -> bool:
    bitboard, here = situation.bitboard, situation.me.bit
    most = _FARTHEST_FLOOD if bitboard.whole else WINDOW_MARGIN
    layers = flood_fill(bitboard.step_sets(mounted, True), goal, most, blocked, 0, tolled & ~here, _HALTED, here)
    if layers[-1] & here:
        destination.length, destination.layers = len(layers) - 1, layers[::-1]
    return destination.length is not None


def _measure_on_whole_board(
    situation: Situation, destination: Destination, goals: Iterable[Square], mounted: bool
) -> Destination:
    if situation.snapshot.in_rollout:
        return destination
    bitboard, (x, y) = situation.bitboard, situation.me.square
    costs = whole_costs_to(bitboard.ground, tuple(sorted(goals)), mounted)
    if np.isfinite(costs[y, x]):
        destination.length = length = int(costs[y, x])
        near = costs[bitboard.window]
        # Whether a horse can take the way is judged farther ahead than a move.
        ahead = 2 * situation.run_left + 8 if mounted or situation.me.figure.mounted else situation.run_left + 2
        destination.layers = [bitboard.pack(near == length - n) for n in range(min(length, ahead) + 1)]
    return destination


def destination_at(situation: Situation, squares: Iterable[Square], words: str, mounted: bool) -> Destination:
    """To the nearest of some squares: round enemies and out of sight of the unaware, unless that is far longer."""
    bitboard, (x, y) = situation.bitboard, situation.me.square
    goals = [square for square in squares if square in bitboard.ground.board]
    point = min(goals, key=lambda goal: ((goal[0] - x) ** 2 + (goal[1] - y) ** 2, goal), default=(x, y))
    goal, direct = bitboard.bits(goals), Destination(words, point)
    # Those who take no part will not move out of the way, so a route past them is the last resort.
    bystanders = situation.snapshot.bystanders
    tries = [(goal & ~situation.taken, bystanders), (goal, bystanders), (goal, 0)][: 3 if bystanders else 2]
    if not any(_measure(situation, direct, squares, mounted, barred) for squares, barred in tries):
        return _measure_on_whole_board(situation, direct, goals, mounted)
    blocked = situation.foe_bits | situation.snapshot.barred
    for avoided, spare in ((situation.watched, _STEALTH), (0, _DETOUR))[not situation.watched :]:
        destination, free = Destination(words, point, avoided=avoided), goal & ~situation.taken & ~avoided
        found = _measure(situation, destination, free, mounted, blocked | avoided, situation.foe_contacts)
        if found and (destination.length or 0) <= (direct.length or 0) + spare:
            return destination
    return direct


def destination_beside(situation: Situation, foes: list[Combatant], mounted: bool) -> Destination:
    """To a free square beside one of these enemies, nearest first; failing that, as near to them as it can get."""
    bitboard, goal, held = situation.bitboard, 0, 0
    for foe in foes:
        if foe.bit:
            goal |= bitboard.contacts(foe.square)
            held |= foe.bit
    called = foes[0].figure.called if len(foes) == 1 else "the enemy"
    destination = Destination(called, foes[0].square, chase=True)
    free, blocked = goal & ~situation.taken, situation.foe_bits | situation.snapshot.barred
    if _measure(situation, destination, free, mounted, blocked):
        better, vantage = (
            Destination(called, foes[0].square, chase=True),
            0 if situation.engaged else free & situation.melee_vantage,
        )
        found = vantage and _measure(situation, better, vantage, mounted, blocked, situation.foe_contacts & ~vantage)
        return better if found and (better.length or 0) <= (destination.length or 0) + _DETOUR else destination
    barred = situation.snapshot.barred
    if barred and _measure(situation, destination, (goal | held) & ~barred, mounted, barred):
        return destination
    if _measure(situation, destination, goal | held, mounted):
        return destination
    squares = [foe.square for foe in foes]
    if len(foes) == len(situation.foes):
        squares += [figure.square for figure in situation.snapshot.distant]
    ground = bitboard.ground
    goals = {near for square in squares for near in (square, *ground.contacts(square))}
    return _measure_on_whole_board(situation, destination, goals, mounted)
