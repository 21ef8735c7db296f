"""The few squares worth weighing in a Movement turn, and the rule that keeps a figure from milling about."""

from collections.abc import Iterator
from itertools import islice

from tactics.ai.movement.destination import Destination
from tactics.ai.movement.move_scoring import NEXT_ROUND, Candidate, MoveScorer
from tactics.ai.movement.weapon_choice import WeaponChoice, weapon_choices
from tactics.ai.position.bitboard import Bits
from tactics.ai.position.objectives import is_late
from tactics.ai.position.surroundings import Surroundings
from tactics.grid.geometry import Square, distance

# A shot worth less than this share of a good blow is no excuse for not closing in.
WORTHWHILE = 0.25
# A guard keeps its post until an enemy is this near.
_GUARD_RANGE = 12


class CandidateFinder:
    """With `thorough`, it lists many more squares, for a look ahead to choose among."""

    def __init__(self, scene: Surroundings, course: Destination, thorough: bool = False) -> None:
        self.scene, self.course, self.thorough = scene, course, thorough
        self.stances = weapon_choices(scene)
        self.appraisal = MoveScorer(scene, course, self.stances)
        self.at_gun = self.stances[0].where == scene.me.bit
        self.reached = self.rushed = 0
        for menace in scene.menaces:
            self.reached |= menace.walk
            self.rushed |= menace.dash
        around = scene.chart.around
        self.reached, self.rushed = around(self.reached), around(self.rushed)
        # Of squares that are as good, it takes the one nearest to the line from its friends to its goal.
        band = [scene.me, *scene.friends[:3]]
        x, y = (sum(pawn.square[axis] for pawn in band) / len(band) for axis in (0, 1))
        self.anchor = ((x + course.point[0]) / 2, (y + course.point[1]) / 2)

    def plans(self) -> list[Candidate]:
        """Best first."""
        scene, appraisal = self.scene, self.appraisal
        plans = []
        for stance in self.stances:
            squares = dict.fromkeys(self._walks(stance))
            plans += [appraisal.weigh(square, scene.effort.ran, stance) for square in squares]
        if scene.may_run and (not scene.engaged or self._may_evade()):
            stance = next(stance for stance in self.stances if stance.where < 0)
            plans += [appraisal.weigh(square, True, stance) for square in dict.fromkeys(self._runs())]
        plans += self._aims(plans)
        pull = appraisal.pull
        if scene.duty.kind not in ("reach", "escort", "hold", "contest"):
            # The better it can shoot, the less it needs to close.
            shots = [p.strike for p in plans if p.shoots and p.stance.missile and not _is_throw(p)]
            pull *= max(0, 1 - max(shots, default=0) / appraisal.unit)
        for plan in plans:
            plan.score += pull * plan.gain
        purposeful = [plan for plan in plans if self._has_purpose(plan)]
        if not purposeful:
            return [max((plan for plan in plans if plan.square == scene.me.square), key=lambda p: p.score)]
        return sorted(purposeful, key=lambda plan: -plan.score)

    def _has_purpose(self, plan: Candidate) -> bool:
        """Every turn must strike or gain ground, but for a few reasons to stand or give way, all of which run out."""
        scene = self.scene
        if plan.gain < 0 and scene.duty.kind == "reach":
            return False
        zone = self.appraisal.zone
        alone_in_zone = scene.duty.kind == "hold" and scene.me.bit & zone and not zone & scene.friend_bits
        if alone_in_zone and not scene.chart.bit(plan.square) & zone:
            return False
        if plan.gain > 0 or plan.aims or plan.patient:
            return True
        # A target that is still to move may slip out of sight, round after round.
        may_miss = plan.shoots and plan.target and not plan.target.moved and plan.target.alert
        dodged = may_miss and is_late(scene.sketch.state, scene.sketch.round)
        if plan.strike >= WORTHWHILE * self.appraisal.unit and not dodged:
            return True
        if scene.engaged or (plan.target and not plan.shoots) or not self.appraisal.pull:
            return True
        if plan.square == scene.me.square:
            return bool(scene.effort.spent or self.course.length == 0 or self.is_patient())
        return self.thorough and self.is_patient() and self.appraisal.pressed

    def is_patient(self) -> bool:
        """It may let an enemy who is close come to it, for two rounds in three."""
        sketch = self.scene.sketch
        near = any(menace.dash for menace in self.scene.menaces)
        return near and sketch.round % 3 != 0 and not is_late(sketch.state, sketch.round)

    def keeps_post(self) -> bool:
        """Whether it waits for the enemy at a gun, or near what it guards."""
        scene, me = self.scene, self.scene.me
        late = is_late(scene.sketch.state, scene.sketch.round)
        if scene.engaged or scene.duty.kind == "reach":
            return False
        if self.at_gun and (gun := self.stances[0].missile):
            shots = (scene.sketch.shot(me, gun, me.square, foe, foe.square, True) for foe in self.appraisal.targets)
            return not late or any(shot and shot.loss[-1] for shot in shots)
        if late:
            return False
        zone = scene.duty.zone
        if scene.duty.kind != "guard" or not zone or not scene.foes or self.appraisal.pressed:
            return False
        gate, nearest = min(zone.squares), scene.foes[0].square
        ahead = all(distance(me.square, gate) < distance(foe.square, gate) for foe in scene.foes)
        return ahead and distance(me.square, nearest) > _GUARD_RANGE

    def _may_evade(self) -> bool:
        """Evading costs its blow, so there must be somewhere to be, or an enemy who cannot simply follow."""
        scene, me = self.scene, self.scene.me
        if scene.effort.ran or scene.duty.kind in ("reach", "shelter", "survive"):
            return True
        if zone := self.appraisal.zone:
            return not zone & (scene.friend_bits | me.bit) and bool(zone & scene.within(scene.stride))
        if is_late(scene.sketch.state, scene.sketch.round):
            return False
        shooter = any(stance.missile for stance in self.stances) or me.missile
        held = [menace for menace in scene.menaces if menace.contacts & me.bit]
        stuck = all(menace.holders or menace.pawn.pace + 2 <= me.pace for menace in held)
        return stuck and bool(shooter or self.thorough)

    def _along(self, among: Bits) -> Iterator[Square]:
        if best := self.course.best(among):
            chart = self.scene.chart
            yield chart.nearest(best, self.anchor)
            if self.thorough:
                squares = list(chart.squares(best))
                yield from (squares[0], squares[len(squares) // 2], squares[-1])

    def _cheapest(self, among: Bits) -> Iterator[Square]:
        for layer in self.scene.layers:
            if layer & among:
                yield self.scene.chart.nearest(layer & among, self.anchor)
                return

    def _farthest(self, among: Bits) -> Iterator[Square]:
        """From the nearest enemy."""
        if among and self.scene.foes:
            (x, y), (foe_x, foe_y) = self.scene.me.square, self.scene.foes[0].square
            yield self.scene.chart.nearest(among, (x + 9 * (x - foe_x), y + 9 * (y - foe_y)))

    def _advances(self, reach: Bits) -> Iterator[Square]:
        scene, chart = self.scene, self.scene.chart
        reach &= ~scene.foe_contacts
        yield from self._along(reach)
        if reach & self.reached:
            yield from self._along(reach & ~self.reached)
        if shooters := [menace.pawn for menace in scene.menaces if menace.shoots]:
            yield from self._along(reach & chart.sheltered)
            if chart.whole:
                yield from self._along(reach & ~chart.in_sight_of(shooters[0].square))
        if self.thorough:
            yield from self._along(reach & ~self.rushed)
            for ring in self.course.rings[:6]:
                yield from self._along(reach & ring)
            yield from self._cheapest(reach & ~self.reached)
        if self.thorough or not self.appraisal.pull or scene.engaged:
            yield from self._farthest(reach & ~self.reached or reach)

    def _walks(self, stance: WeaponChoice) -> Iterator[Square]:
        scene, chart, me = self.scene, self.scene.chart, self.scene.me
        if stance.where & me.bit:
            yield me.square
        if scene.engaged or scene.effort.ran:
            return
        reach = scene.within(scene.left - stance.cost) & stance.where
        if stance.blade >= me.best_blade or stance.how == "hold":
            yield from chart.squares(reach & scene.foe_contacts)
        if stance.how == "hold" or stance.blade > me.blade:
            yield from self._advances(reach)
            if scene.foes and reach & self.reached & ~scene.foe_contacts and not stance.missile:
                yield from islice(self._narrows(reach), 2)
        yield from self._cheapest(reach & self.appraisal.zone)
        for _, patient in self.appraisal.patients[:2] if stance.how == "hold" else ():
            yield from self._cheapest(reach & chart.contacts(patient.square) & ~scene.foe_contacts)
        if stance.missile:
            yield from self._firing_places(reach & ~scene.foe_contacts)

    def _narrows(self, reach: Bits) -> Iterator[Square]:
        """Squares on its way, such as the inside of a doorway, at which few can come at once."""
        scene, ways = self.scene, 0
        comers = [menace for menace in scene.menaces if menace.walk]
        if len(comers) < 2:
            return
        for menace in comers:
            ways |= menace.walk
        ahead = 0
        for ring in self.course.rings[1:]:
            ahead |= ring
        for square in scene.chart.squares(reach & ahead & self.reached & ~scene.foe_contacts):
            if (scene.chart.contacts(square) & ways).bit_count() == 1:
                yield square

    def _firing_places(self, reach: Bits) -> Iterator[Square]:
        scene, chart = self.scene, self.scene.chart
        for foe in self.appraisal.targets[: scene.sightlines // 2]:
            if places := reach & chart.in_sight_of(foe.square):
                yield from self._cheapest(places)
                yield from self._along(places & ~self.rushed)
                if places & self.rushed:
                    yield from self._farthest(places & ~self.rushed or places & ~self.reached or places)
                if any(menace.shoots for menace in scene.menaces):
                    yield from islice(self._covers(places & chart.sheltered), scene.sightlines // 2)

    def _covers(self, places: Bits) -> Iterator[Square]:
        """Of the nearest few, those that are in cover from the nearest shooter."""
        scene = self.scene
        shooter = next(menace.pawn for menace in scene.menaces if menace.shoots)
        nearest = (square for layer in scene.layers for square in scene.chart.squares(layer & places))
        for square in islice(nearest, 3 * scene.sightlines):
            if scene.sketch.ground.sightline(shooter.square, square).covered:
                yield square

    def _runs(self) -> Iterator[Square]:
        scene = self.scene
        reach = scene.within(scene.stride) & ~scene.me.bit
        if not (scene.engaged or scene.effort.ran):
            reach &= ~scene.within(scene.left)
        yield from self._advances(reach)
        yield from self._along(reach & scene.foe_contacts)
        yield from self._cheapest(reach & self.appraisal.zone)
        for menace in scene.menaces:
            if menace.shoots or menace.holders or self.thorough:
                yield from self._cheapest(reach & menace.contacts)

    def _aims(self, plans: list[Candidate]) -> Iterator[Candidate]:
        """A round spent aiming buys one shot, next round, at a target beyond Long range."""
        scene, me, stance = self.scene, self.scene.me, self.stances[0]
        if not stance.missile or scene.engaged or scene.effort.spent or me.spent or scene.sketch.imagined:
            return
        for foe in self.appraisal.targets if not any(plan.shoots for plan in plans) else ():
            if shot := scene.sketch.shot(me, stance.missile, me.square, foe, foe.square, aimed=True):
                plan = self.appraisal.weigh(me.square, False, stance)
                value = foe.worth * shot.loss[foe.ep]
                plan.target, plan.aims = foe, True
                plan.score += value * (1 + NEXT_ROUND) / 2
                if value >= WORTHWHILE * self.appraisal.unit or (value and self.at_gun):
                    yield plan


def _is_throw(plan: Candidate) -> bool:
    return plan.stance.missile is not None and plan.stance.missile.missile == "thrown"


def best_candidates(planner: CandidateFinder) -> list[Candidate]:
    plans = planner.plans()
    if planner.keeps_post():
        here = planner.scene.me.square
        posted = [plan for plan in plans if plan.square == here or (plan.strike and not planner.at_gun)]
        return posted or [planner.appraisal.weigh(here, False, planner.stances[0])]
    return plans
