"""The few moves worth scoring in a Movement turn, less those that would achieve nothing."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import islice

from tactics.ai.movement.destination import Destination
from tactics.ai.movement.move_scoring import NEXT_ROUND, Candidate, MoveScorer
from tactics.ai.movement.weapon_choice import WeaponChoice, weapon_choices
from tactics.ai.position.bitboard import Bits
from tactics.ai.position.objectives import is_late
from tactics.ai.position.shooters import is_outranged
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import Square, distance

# A shot worth less than this share of a good blow is no excuse for not closing in.
WORTHWHILE = 0.25
# A guard keeps its post until an enemy is this near.
_GUARD_RANGE = 12
# The last round in which an unhurried side may wait for an enemy whenever that is better.
_PATIENCE = 8


class CandidateFinder:
    """With `thorough`, it lists many more squares, for rollouts to choose among."""

    def __init__(self, situation: Situation, destination: Destination, thorough: bool = False) -> None:
        self.situation, self.destination, self.thorough = situation, destination, thorough
        self.choices = weapon_choices(situation)
        self.scorer = MoveScorer(situation, destination, self.choices)
        self.at_gun = self.choices[0].where == situation.me.bit
        self.reached = self.rushed = 0
        for threat in situation.threats:
            self.reached |= threat.walk_reach
            self.rushed |= threat.run_reach
        around = situation.bitboard.around
        self.reached, self.rushed = around(self.reached), around(self.rushed)
        # Of squares that are as good, it takes the one nearest to the line from its friends to its goal.
        band = [situation.me, *situation.friends[:3]]
        x, y = (sum(combatant.square[axis] for combatant in band) / len(band) for axis in (0, 1))
        self.anchor = ((x + destination.point[0]) / 2, (y + destination.point[1]) / 2)

    def candidates(self) -> Iterator[Candidate]:
        """Best first. Most callers want only the first, so each is scored in full only when its turn may have come."""
        situation, scorer = self.situation, self.scorer
        candidates = []
        for choice in self.choices:
            squares = dict.fromkeys(self._walks(choice))
            candidates += [scorer.score_move(square, situation.effort.ran, choice) for square in squares]
        if situation.may_run and (not situation.engaged or self._may_evade()):
            choice = next(choice for choice in self.choices if choice.where < 0)
            candidates += [scorer.score_move(square, True, choice) for square in dict.fromkeys(self._runs())]
        candidates += self._aims(candidates)
        progress_weight = scorer.progress_weight
        if situation.task.kind not in ("reach", "escort", "hold", "contest", "post") and not self.destination.errand:
            # The better it can shoot, the less it needs to close.
            shots = [p.strike for p in candidates if p.shoots and p.choice.missile and not _is_throw(p)]
            progress_weight *= max(0, 1 - max(shots, default=0) / scorer.blow_value)
        for candidate in candidates:
            candidate.score += progress_weight * candidate.gain
        purposeful = [candidate for candidate in candidates if self._has_purpose(candidate)]
        if not purposeful:
            staying = (candidate for candidate in candidates if candidate.square == situation.me.square)
            purposeful = [max(staying, key=lambda candidate: candidate.score)]
        heap = [(-candidate.score, index, False) for index, candidate in enumerate(purposeful)]
        heapify(heap)
        while heap:
            _, index, in_full = heappop(heap)
            candidate = purposeful[index]
            if in_full or not (harm := scorer.shots_invited(candidate.square)):
                yield candidate
            else:
                candidate.score -= harm
                heappush(heap, (-candidate.score, index, True))

    def _has_purpose(self, candidate: Candidate) -> bool:
        """Every turn must strike or gain ground, but for a few reasons to stand or give way, all of which run out."""
        situation = self.situation
        if candidate.gain < 0 and situation.task.kind == "reach":
            return False
        if self.destination.urgent:
            most = self.destination.gain(self.destination.best(situation.within(situation.run_left)))
            return candidate.gain >= (most or 0) and not candidate.aims
        if situation.task.kind == "post" and not (situation.at_post or situation.engaged):
            return candidate.gain > 0
        if self.destination.errand and self.destination.length == 0 and not situation.engaged:
            return candidate.square == situation.me.square and not candidate.aims
        zone = self.scorer.zone
        alone_in_zone = situation.task.kind == "hold" and situation.me.bit & zone and not zone & situation.friend_bits
        if alone_in_zone and not situation.bitboard.bit(candidate.square) & zone:
            return False
        if candidate.gain > 0 or candidate.aims or candidate.patient:
            return True
        if candidate.vantage > 0 and not is_late(situation.snapshot.state, situation.snapshot.round):
            return True
        # A target that is still to move may slip out of sight, round after round.
        may_miss = candidate.shoots and candidate.target and not candidate.target.moved and candidate.target.alert
        dodged = may_miss and is_late(situation.snapshot.state, situation.snapshot.round)
        if candidate.strike >= WORTHWHILE * self.scorer.blow_value and not dodged:
            return True
        if situation.engaged or (candidate.target and not candidate.shoots) or not self.scorer.progress_weight:
            return True
        if candidate.square == situation.me.square:
            waits = self.may_wait() and (situation.friends or not self._is_open_to_all(candidate))
            return bool(situation.effort.spent or self.destination.length == 0 or waits)
        return self.thorough and self.may_wait() and bool(self.scorer.under_pressure or situation.friends)

    def _is_open_to_all(self, candidate: Candidate) -> bool:
        """Whether every enemy who is coming could walk up to it there, so that waiting only puts off the fight."""
        return candidate.arrivals >= sum(bool(threat.run_reach) for threat in self.situation.threats)

    def may_wait(self) -> bool:
        """It may let a near enemy come to it for two rounds in three; on an unhurried side, in all the first rounds."""
        snapshot = self.situation.snapshot
        near = any(threat.run_reach for threat in self.situation.threats)
        early = snapshot.round <= _PATIENCE and self.situation.me.side in snapshot.unhurried
        waits = snapshot.round % 3 != 0 or (early and bool(self.situation.friends))
        return near and waits and not is_late(snapshot.state, snapshot.round) and not self.waits_in_vain()

    def waits_in_vain(self) -> bool:
        """Whether it has no friend to wait for, and every enemy has stood still this round."""
        situation = self.situation
        if situation.friends or situation.engaged or situation.snapshot.in_rollout:
            return False
        return all(foe.moved and not foe.figure.effort.spent for foe in situation.foes)

    def keeps_post(self) -> bool:
        """Whether it waits for the enemy at a gun, or near what it guards."""
        situation, me = self.situation, self.situation.me
        late = is_late(situation.snapshot.state, situation.snapshot.round)
        if self.destination.urgent:
            return False
        if situation.engaged or situation.task.kind == "reach" or (self.destination.standoff and not self.at_gun):
            return False
        if self.at_gun and (gun := self.choices[0].missile):
            shots = (situation.snapshot.shot(me, gun, me.square, foe, foe.square, True) for foe in self.scorer.targets)
            return not late or any(shot and shot.loss[-1] for shot in shots)
        if late:
            return False
        zone = situation.task.zone
        if situation.task.kind != "guard" or not zone or not situation.foes or self.scorer.under_pressure:
            return False
        if is_outranged(situation.snapshot, me):
            return False
        gate, nearest = min(zone.squares), situation.foes[0].square
        ahead = all(distance(me.square, gate) < distance(foe.square, gate) for foe in situation.foes)
        return ahead and distance(me.square, nearest) > _GUARD_RANGE

    def _may_evade(self) -> bool:
        """Evading costs its blow, so it needs a zone or better ground to go to, or an enemy who cannot follow."""
        situation, me = self.situation, self.situation.me
        if situation.effort.ran or situation.task.kind in ("reach", "shelter", "survive"):
            return True
        if self.destination.urgent:
            return bool(self.destination.length)
        if zone := self.scorer.zone:
            return not zone & (situation.friend_bits | me.bit) and bool(zone & situation.within(situation.run_left))
        if is_late(situation.snapshot.state, situation.snapshot.round):
            return False
        if situation.melee_vantage & situation.foe_contacts & ~situation.taken and not situation.melee_vantage & me.bit:
            return True
        shooter = any(choice.missile for choice in self.choices) or me.missile
        return bool(shooter or self.thorough) and situation.can_get_away()

    def _best_progress(self, among: Bits) -> Iterator[Square]:
        if best := self.destination.best(among):
            bitboard = self.situation.bitboard
            yield bitboard.nearest(best, self.anchor)
            if self.thorough:
                squares = list(bitboard.squares(best))
                yield from (squares[0], squares[len(squares) // 2], squares[-1])

    def _cheapest(self, among: Bits) -> Iterator[Square]:
        for layer in self.situation.layers:
            if layer & among:
                yield self.situation.bitboard.nearest(layer & among, self.anchor)
                return

    def _farthest(self, among: Bits) -> Iterator[Square]:
        """From the nearest enemy."""
        if among and self.situation.foes:
            (x, y), (foe_x, foe_y) = self.situation.me.square, self.situation.foes[0].square
            yield self.situation.bitboard.nearest(among, (x + 9 * (x - foe_x), y + 9 * (y - foe_y)))

    def _advances(self, reach: Bits) -> Iterator[Square]:
        situation, bitboard = self.situation, self.situation.bitboard
        reach &= ~situation.foe_contacts
        yield from self._best_progress(reach)
        if reach & self.reached:
            yield from self._best_progress(reach & ~self.reached)
        if situation.me.temper == "line":
            yield from self._best_progress(reach & bitboard.around(situation.friend_bits))
        if shooters := [threat.combatant for threat in situation.threats if threat.shoots]:
            yield from self._best_progress(reach & bitboard.sheltered)
            if bitboard.whole:
                yield from self._best_progress(reach & ~bitboard.in_sight_of(shooters[0].square))
        if shooters and not self.scorer.progress_weight:
            unseen = reach
            for shooter in shooters:
                unseen &= ~bitboard.in_sight_of(shooter.square)
            yield from self._cheapest(unseen)
            yield from self._farthest(unseen & ~self.reached)
        if self.thorough:
            yield from self._best_progress(reach & ~self.rushed)
            for layer in self.destination.layers[:6]:
                yield from self._best_progress(reach & layer)
            yield from self._cheapest(reach & ~self.reached)
            for friend in situation.friends[:3] if reach else ():
                yield bitboard.nearest(reach & ~self.reached or reach, friend.square)
        if self.thorough or not self.scorer.progress_weight or situation.engaged:
            yield from self._farthest(reach & ~self.reached or reach)

    def _walks(self, choice: WeaponChoice) -> Iterator[Square]:
        situation, bitboard, me = self.situation, self.situation.bitboard, self.situation.me
        if choice.where & me.bit:
            yield me.square
        if situation.engaged or situation.effort.ran:
            return
        reach = situation.within(situation.left - choice.cost) & choice.where
        if choice.how == "hold" or not situation.is_stronger(me.best_melee, choice.melee):
            yield from bitboard.squares(reach & situation.foe_contacts)
        if choice.how == "hold" or situation.is_stronger(choice.melee, me.melee):
            yield from self._advances(reach)
            if situation.foes and reach & self.reached & ~situation.foe_contacts and not choice.missile:
                yield from islice(self._choke_points(reach), 2)
        yield from self._cheapest(reach & self.scorer.zone)
        yield from self._vantage_points(reach)
        for _, patient in self.scorer.patients[:2] if choice.how == "hold" else ():
            yield from self._cheapest(reach & bitboard.contacts(patient.square) & ~situation.foe_contacts)
        if choice.missile:
            yield from self._firing_places(reach & ~situation.foe_contacts)

    def _vantage_points(self, reach: Bits) -> Iterator[Square]:
        if places := reach & self.situation.vantage:
            yield from self._cheapest(places)
            yield from self._best_progress(places)
            yield from self._cheapest(places & self.situation.foe_contacts)

    def _choke_points(self, reach: Bits) -> Iterator[Square]:
        """Squares on its way, such as the inside of a doorway, at which few can come at once."""
        situation, ways = self.situation, 0
        arrivals = [threat for threat in situation.threats if threat.walk_reach]
        if len(arrivals) < 2:
            return
        for threat in arrivals:
            ways |= threat.walk_reach
        ahead = 0
        for layer in self.destination.layers[1:]:
            ahead |= layer
        for square in situation.bitboard.squares(reach & ahead & self.reached & ~situation.foe_contacts):
            if (situation.bitboard.contacts(square) & ways).bit_count() == 1:
                yield square

    def _firing_places(self, reach: Bits) -> Iterator[Square]:
        situation, bitboard = self.situation, self.situation.bitboard
        for foe in self.scorer.targets[: situation.most_sightlines // 2]:
            if places := reach & bitboard.in_sight_of(foe.square):
                yield from self._cheapest(places)
                yield from self._best_progress(places & ~self.rushed)
                if places & self.rushed:
                    yield from self._farthest(places & ~self.rushed or places & ~self.reached or places)
                if any(threat.shoots for threat in situation.threats):
                    yield from islice(self._covers(places & bitboard.sheltered), situation.most_sightlines // 2)

    def _covers(self, places: Bits) -> Iterator[Square]:
        """Of the nearest few, those that are in cover from the nearest shooter."""
        situation = self.situation
        shooter = next(threat.combatant for threat in situation.threats if threat.shoots)
        nearest = (square for layer in situation.layers for square in situation.bitboard.squares(layer & places))
        for square in islice(nearest, 3 * situation.most_sightlines):
            if situation.snapshot.ground.sightline(shooter.square, square).covered:
                yield square

    def _runs(self) -> Iterator[Square]:
        situation = self.situation
        reach = situation.within(situation.run_left) & ~situation.me.bit
        if not (situation.engaged or situation.effort.ran):
            reach &= ~situation.within(situation.left)
        yield from self._advances(reach)
        yield from self._best_progress(reach & situation.foe_contacts)
        yield from self._cheapest(reach & self.scorer.zone)
        yield from self._vantage_points(reach)
        for threat in situation.threats:
            if threat.shoots or threat.engaged_by or self.thorough:
                yield from self._cheapest(reach & threat.contacts)

    def _aims(self, candidates: list[Candidate]) -> Iterator[Candidate]:
        """A round spent aiming buys one shot, next round, at a target beyond Long range."""
        situation, me, choice = self.situation, self.situation.me, self.choices[0]
        if (
            not choice.missile
            or situation.engaged
            or situation.effort.spent
            or me.spent
            or situation.snapshot.in_rollout
        ):
            return
        for foe in self.scorer.targets if not any(candidate.shoots for candidate in candidates) else ():
            if shot := situation.snapshot.shot(me, choice.missile, me.square, foe, foe.square, aimed=True):
                candidate = self.scorer.score_move(me.square, False, choice)
                value = foe.worth * shot.loss[foe.ep]
                candidate.target, candidate.aims = foe, True
                candidate.score += value * (1 + NEXT_ROUND) / 2
                if value >= WORTHWHILE * self.scorer.blow_value or (
                    value and (self.at_gun or self.destination.standoff)
                ):
                    yield candidate


def _is_throw(candidate: Candidate) -> bool:
    return candidate.choice.missile is not None and candidate.choice.missile.missile == "thrown"


def best_candidates(finder: CandidateFinder) -> Iterator[Candidate]:
    candidates = finder.candidates()
    if finder.keeps_post():
        here = finder.situation.me.square
        posted = [each for each in candidates if each.square == here or (each.strike and not finder.at_gun)]
        return iter(posted or [finder.scorer.score_move(here, False, finder.choices[0])])
    return candidates
