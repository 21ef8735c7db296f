"""One figure's Movement turn as it sees it: where it can go, and what each enemy could do about it."""

from dataclasses import dataclass
from functools import cached_property

from tactics.ai.position.bitboard import Bits, flood_fill
from tactics.ai.position.objectives import FIGHT
from tactics.ai.position.snapshot import Combatant, Snapshot
from tactics.grid.geometry import Diagonals, Square, distance
from tactics.model.figure import FRESH
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.rules.movement.search import Reach


@dataclass(slots=True, eq=False)
class Threat:
    """An enemy near enough to matter."""

    pawn: Combatant
    contacts: Bits
    holders: list[Combatant]  # our other figures in contact with it
    walk: Bits = 0  # where it could stand and still strike
    dash: Bits = 0  # where it could run to
    shoots: bool = False
    otherwise: float = 0.0  # the harm that it can do to our other figures


class Surroundings:
    def __init__(self, sketch: Snapshot, me: Combatant) -> None:
        self.sketch, self.chart, self.me = sketch, sketch.chart, me
        self.effort = effort = FRESH if sketch.imagined else me.figure.effort
        self.duty = sketch.duty(me)
        self.friends = [pawn for pawn in sketch.pawns if pawn.side == me.side and pawn is not me]
        x, y = me.square
        self.foes = sorted(
            (pawn for pawn in sketch.pawns if pawn.side != me.side),
            key=lambda pawn: (pawn.square[0] - x) ** 2 + (pawn.square[1] - y) ** 2,
        )
        contacts = self.chart.contacts
        self.friend_bits = self.foe_bits = self.foe_contacts = self.halts = 0
        for friend in self.friends:
            self.friend_bits |= friend.bit
        for foe in self.foes:
            self.foe_bits |= foe.bit
            if foe.bit:
                self.foe_contacts |= contacts(foe.square)
                if not (contacts(foe.square) & me.bit and (not effort.ran or foe.figure.id in effort.evading)):
                    self.halts |= contacts(foe.square)
        self.taken = self.friend_bits | self.foe_bits | sketch.crowd | sketch.horses
        self.engaged = bool(self.foe_contacts & me.bit)
        self.left = 0 if effort.ran else max(0, me.pace - effort.spent)  # without running
        self.may_run = effort.ran or not (effort.handled or me.spent)
        self.stride = max(0, me.pace + sketch.numbers.run * self.may_run - effort.spent)
        # Setting a course sets these, before any step is weighed.
        self.watched = self.shunned = 0
        self.gaits = self.chart.gaits(me.figure.mounted, False)
        if self.duty.kind == "reach" and self._must_fight_first():
            self.duty = FIGHT

    def _must_fight_first(self) -> bool:
        """An engaged figure can pick no lock, so it is no use running to one."""
        chart, zone = self.chart, self.duty.zone
        goal = chart.bits(zone.squares) if self.engaged and zone and chart.whole else 0
        return bool(goal) and not flood_fill(chart.gaits(False, False), self.me.bit, 999, until=goal)[-1] & goal

    @cached_property
    def layers(self) -> list[Bits]:
        """The squares that it can pass, by their cost, at a run if it may run."""
        sketch, me = self.sketch, self.me
        if self.effort.halted or (self.engaged and not self.may_run):
            return [me.bit]
        if self.needs_the_rules():
            layers = [0] * (self.stride + 1)
            for square, cost in self._reach.costs.items():
                layers[cost] |= self.chart.bit(square)
            return layers
        blocked = self.foe_bits | sketch.horses | self.shunned
        return flood_fill(self.gaits, me.bit, self.stride, blocked, self.halts, sketch.bodies, sketch.numbers.body)

    @cached_property
    def _reach(self) -> Reach:
        return Reach(self.sketch.state, self.me.figure, self.may_run)

    def needs_the_rules(self) -> bool:
        """A flood cannot count diagonals that cost 1 and 2 by turns."""
        return self.sketch.ground.diagonals is Diagonals.ALTERNATING and not self.sketch.imagined

    def within(self, squares: int) -> Bits:
        """Where it could stop for so many squares."""
        found = 0
        for layer in self.layers[: squares + 1]:
            found |= layer
        return found & ~self.taken

    def cost(self, bit: Bits) -> int:
        return next(cost for cost, layer in enumerate(self.layers) if layer & bit)

    def route(self, square: Square) -> tuple[Square, ...]:
        chart, sketch = self.chart, self.sketch
        if self.needs_the_rules():
            return self._reach.route(square).squares
        onward = [self.me.bit] + [layer & ~self.halts for layer in self.layers[1:]]
        (x, y), steps = self.me.square, []
        while square != self.me.square:
            steps.append(square)
            bit = chart.bit(square)
            cost = self.cost(bit) - (sketch.numbers.body if bit & sketch.bodies else 0)
            # Of the ways back, the one nearest to the straight line.
            share = 1 - 1 / distance((x, y), square)
            ideal = (x + (square[0] - x) * share, y + (square[1] - y) * share)
            square = chart.nearest(chart.step_back(self.gaits, bit, onward, cost), ideal)
        return tuple(reversed(steps))

    @property
    def sightlines(self) -> int:
        """How many shooters or targets it considers. Lines are long on a large board, and dear."""
        return 4 if self.chart.whole else 2

    @cached_property
    def menaces(self) -> list[Threat]:
        sketch, me, contacts = self.sketch, self.me, self.chart.contacts
        found, shooters, guarded = [], 0, 0
        for friend in self.friends:
            guarded |= contacts(friend.square) if friend.bit else 0
        for foe in self.foes:
            gap = distance(me.square, foe.square) - self.stride - 1
            near = bool(foe.bit) and gap <= foe.pace + sketch.numbers.run
            armed = foe.missile and shooters < self.sightlines and gap * FEET_A_SQUARE <= foe.missile.ranges[2]
            if not (near or armed):
                continue
            ring = contacts(foe.square)
            menace = Threat(foe, ring, [friend for friend in self.friends if friend.bit & ring])
            found.append(menace)
            if not foe.alert:
                continue
            prey = menace.holders
            if not prey:
                menace.shoots = bool(armed)
                shooters += menace.shoots
                if near:
                    self._roam(menace, guarded)
                    if menace.walk & guarded:
                        prey = [friend for friend in self.friends if contacts(friend.square) & menace.walk]
            for friend in prey:
                power = foe.best_blade + foe.cs - friend.defence(foe.square)
                menace.otherwise = max(menace.otherwise, friend.loss(power))
            if menace.shoots and foe.missile:
                for friend in self.friends[: self.sightlines - 1]:
                    if shot := sketch.shot(foe, foe.missile, foe.square, friend, friend.square):
                        menace.otherwise = max(menace.otherwise, friend.worth * shot.loss[friend.ep])
        return found

    def _roam(self, menace: Threat, guarded: Bits) -> None:
        sketch, foe = self.sketch, menace.pawn
        layers = flood_fill(
            self.chart.gaits(foe.figure.mounted, False),
            foe.bit,
            foe.pace + sketch.numbers.run,
            self.friend_bits | sketch.horses,
            guarded,
            sketch.bodies,
            sketch.numbers.body,
        )
        free = ~self.taken
        for cost, layer in enumerate(layers):
            menace.dash |= layer
            if cost <= foe.pace:
                menace.walk = menace.dash
        menace.walk &= free
        menace.dash &= free
        # One with a better shot than blow stays where it is, and shoots.
        if foe.missile and foe.missile.damage >= foe.best_blade:
            menace.walk = menace.dash = 0
