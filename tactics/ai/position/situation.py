"""One figure's Movement turn as it sees it: where it can go, and what each enemy could do about it."""

from dataclasses import dataclass
from functools import cached_property

from tactics.ai.position.bitboard import ANYWHERE, Bits, flood_fill
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.tasks import task_of
from tactics.ai.position.vantage import vantage_squares
from tactics.grid.geometry import Diagonals, Square, distance
from tactics.model.figure import FRESH
from tactics.model.ruleset import Weapon
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.rules.combat.matchup import plain_fighter
from tactics.rules.combat.ranges import unaimed_range
from tactics.rules.movement.search import Reach


@dataclass(slots=True, eq=False)
class Threat:
    """An enemy near enough to matter."""

    combatant: Combatant
    contacts: Bits
    engaged_by: list[Combatant]  # our other figures in contact with it
    walk_reach: Bits = 0  # where it could stand and still strike
    run_reach: Bits = 0  # where it could run to
    vantage: Bits = 0  # those of `walk_reach` from which it would strike harder
    shoots: bool = False
    harm_to_others: float = 0.0  # the harm that it can do to our other figures


class Situation:
    def __init__(self, snapshot: Snapshot, me: Combatant) -> None:
        self.snapshot, self.bitboard, self.me = snapshot, snapshot.bitboard, me
        self.effort = effort = FRESH if snapshot.in_rollout else me.figure.effort
        self.task = task_of(snapshot, me)
        post = self.task.zone.squares if self.task.kind == "post" and self.task.zone else ()
        self.at_post = me.square in post
        self.bounds = self.bitboard.bits(post) if self.at_post else ANYWHERE  # the squares that it may stand on
        self.friends = [friend for friend in snapshot.friends_of(me) if friend is not me]
        x, y = me.square
        self.foes = sorted(snapshot.foes_of(me), key=lambda foe: (foe.square[0] - x) ** 2 + (foe.square[1] - y) ** 2)
        # Where it would fight the nearest foe better than on open ground.
        self.melee_vantage = vantage_squares(self.bitboard, me, self.foes[0]) if self.foes else 0
        self.vantage = self.melee_vantage | (
            vantage_squares(self.bitboard, me, self.foes[0], shot=True) if self.foes and me.missile else 0
        )
        contacts = self.bitboard.contacts
        self.friend_bits = self.foe_bits = self.foe_contacts = self.halts = 0
        for friend in self.friends:
            self.friend_bits |= friend.bit
        for foe in self.foes:
            self.foe_bits |= foe.bit
            if foe.bit:
                self.foe_contacts |= contacts(foe.square)
                if not (contacts(foe.square) & me.bit and (not effort.ran or foe.figure.id in effort.evading)):
                    self.halts |= contacts(foe.square)
        self.taken = self.friend_bits | self.foe_bits | snapshot.crowd | snapshot.horses
        self.engaged = bool(self.foe_contacts & me.bit)
        self.left = 0 if effort.ran else max(0, me.movement - effort.spent)  # without running
        self.may_run = effort.ran or not (effort.handled or me.spent)
        self.run_left = max(0, me.movement + snapshot.numbers.run * self.may_run - effort.spent)
        # Choosing a destination sets these, before any move is scored.
        self.watched = self.avoided = 0
        self.step_sets = self.bitboard.step_sets(me.figure.mounted, False)

    @cached_property
    def layers(self) -> list[Bits]:
        """The squares that it can pass, by their cost, at a run if it may run."""
        snapshot, me = self.snapshot, self.me
        if self.effort.halted or (self.engaged and not self.may_run):
            return [me.bit]
        if self.needs_full_search():
            layers = [0] * (self.run_left + 1)
            for square, cost in self._reach.costs.items():
                layers[cost] |= self.bitboard.bit(square)
            return layers
        blocked = self.foe_bits | snapshot.barred | self.avoided | ~self.bounds
        return flood_fill(
            self.step_sets, me.bit, self.run_left, blocked, self.halts, snapshot.bodies, snapshot.body_toll
        )

    @cached_property
    def _reach(self) -> Reach:
        return Reach(self.snapshot.state, self.me.figure, self.may_run)

    def needs_full_search(self) -> bool:
        """A flood fill cannot count diagonals that cost 1 and 2 by turns."""
        return self.snapshot.ground.diagonals is Diagonals.ALTERNATING and not self.snapshot.in_rollout

    def is_stronger(self, weapon: Weapon, other: Weapon, shot: bool = False) -> bool:
        """Whether one weapon would strike the nearest foe harder than another."""
        if weapon is other:
            return False
        me, typical = self.me.fighter, self.snapshot.powers.typical
        foe = self.foes[0].fighter if self.foes else plain_fighter(me.cs)
        return typical(me, weapon, foe, shot) > typical(me, other, foe, shot)

    def can_get_away(self) -> bool:
        """Whether each enemy in contact is held by a friend, or is too slow to follow."""
        me, contacts = self.me, self.bitboard.contacts
        held = (foe for foe in self.foes if foe.bit & contacts(me.square))
        return all(contacts(foe.square) & self.friend_bits or foe.movement + 2 <= me.movement for foe in held)

    def within(self, squares: int) -> Bits:
        """Where it could stop for so many squares. Every move that it considers ends on one of these."""
        found = 0
        for layer in self.layers[: squares + 1]:
            found |= layer
        return found & ~self.taken & self.bounds

    def cost(self, bit: Bits) -> int:
        return next(cost for cost, layer in enumerate(self.layers) if layer & bit)

    def route(self, square: Square) -> tuple[Square, ...]:
        bitboard, snapshot = self.bitboard, self.snapshot
        if self.needs_full_search():
            return self._reach.route(square).squares
        onward = [self.me.bit] + [layer & ~self.halts for layer in self.layers[1:]]
        (x, y), steps = self.me.square, []
        while square != self.me.square:
            steps.append(square)
            bit = bitboard.bit(square)
            cost = self.cost(bit) - (snapshot.body_toll if bit & snapshot.bodies else 0)
            # Of the ways back, the one nearest to the straight line.
            share = 1 - 1 / distance((x, y), square)
            ideal = (x + (square[0] - x) * share, y + (square[1] - y) * share)
            square = bitboard.nearest(bitboard.step_back(self.step_sets, bit, onward, cost), ideal)
        return tuple(reversed(steps))

    @property
    def most_sightlines(self) -> int:
        """How many shooters or targets it considers. Lines are long on a large board, and slow to trace."""
        return 4 if self.bitboard.whole else 2

    @cached_property
    def threats(self) -> list[Threat]:
        snapshot, me, contacts = self.snapshot, self.me, self.bitboard.contacts
        found, shooters, guarded = [], 0, 0
        for friend in self.friends:
            guarded |= contacts(friend.square) if friend.bit else 0
        for foe in self.foes:
            gap = distance(me.square, foe.square) - self.run_left - 1
            near = bool(foe.bit) and gap <= foe.movement + snapshot.numbers.run
            armed = (
                foe.missile and shooters < self.most_sightlines and gap * FEET_A_SQUARE <= unaimed_range(foe.missile)
            )
            if not (near or armed):
                continue
            ring = contacts(foe.square)
            threat = Threat(foe, ring, [friend for friend in self.friends if friend.bit & ring])
            found.append(threat)
            if not foe.alert:
                continue
            prey = threat.engaged_by
            if not prey:
                threat.shoots = bool(armed)
                shooters += threat.shoots
                if near:
                    self._find_reach(threat, guarded)
                    if threat.walk_reach & guarded:
                        prey = [friend for friend in self.friends if contacts(friend.square) & threat.walk_reach]
            for friend in prey:
                power = snapshot.blow(foe, foe.best_melee, foe.square, friend)
                threat.harm_to_others = max(threat.harm_to_others, friend.loss(power))
            if threat.shoots and foe.missile:
                for friend in self.friends[: self.most_sightlines - 1]:
                    if shot := snapshot.shot(foe, foe.missile, foe.square, friend, friend.square):
                        threat.harm_to_others = max(threat.harm_to_others, friend.worth * shot.loss[friend.ep])
        return found

    def _find_reach(self, threat: Threat, guarded: Bits) -> None:
        snapshot, foe = self.snapshot, threat.combatant
        # One with a better shot than blow stays where it is, and shoots.
        if foe.missile and foe.strength(foe.missile, shot=True) >= foe.strength(foe.best_melee):
            return
        layers = flood_fill(
            self.bitboard.step_sets(foe.figure.mounted, False),
            foe.bit,
            foe.movement + snapshot.numbers.run,
            self.friend_bits | snapshot.barred,
            guarded,
            snapshot.bodies,
            snapshot.body_toll,
        )
        free = ~self.taken
        for cost, layer in enumerate(layers):
            threat.run_reach |= layer
            if cost <= foe.movement:
                threat.walk_reach = threat.run_reach
        threat.walk_reach &= free
        threat.run_reach &= free
        threat.vantage = threat.walk_reach & vantage_squares(self.bitboard, foe, self.me)
