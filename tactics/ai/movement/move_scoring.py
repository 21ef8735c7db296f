"""What it is worth to end a Movement turn on one square: blows dealt, less blows invited, plus ground gained."""

from dataclasses import dataclass
from itertools import islice

from tactics.ai.movement.destination import Destination
from tactics.ai.movement.weapon_choice import WeaponChoice
from tactics.ai.position.healing import patients
from tactics.ai.position.snapshot import Combatant
from tactics.ai.position.surroundings import Surroundings, Threat
from tactics.grid.geometry import Square, distance

# Judgement, checked by play on the tuning seeds. Each is a share of one blow's worth.
NEXT_ROUND = 0.5  # what a blow counts for if it comes a round later
COMES = 0.8  # the chance that an enemy who can walk up to the figure does so
REPLY = 0.5  # what the answer to such an enemy counts for
ANYWAY = 0.8  # how much of the harm that an enemy could do elsewhere is saved by drawing it
LEAST = 0.2  # the least that its blow counts for, all the same
FIRE = 0.5  # what an enemy's shot counts for: it may move first, and has other targets
PULL = 0.5  # a round's run towards the enemy
HURRY = 1.2  # the same when friends are fighting, or under fire
DASH = 3.0  # a round's run towards a zone that wins the battle
POSSESSION = 1.5  # being the only one of the side in a zone that must be held
FUSS = 0.02  # moving, running or changing weapons to no purpose


@dataclass(slots=True)
class Candidate:
    square: Square
    running: bool
    stance: WeaponChoice
    score: float = 0.0
    gain: int = 0  # squares along the course
    target: Combatant | None = None
    shoots: bool = False
    strike: float = 0.0  # the worth of its blow or shot at the target
    comers: int = 0  # enemies who could walk up to it there
    aims: bool = False
    patient: Combatant | None = None
    healing: float = 0.0
    foreseen: tuple[float, float] | None = None  # by a look ahead: the EP that each side loses, its own first


def _targets(scene: Surroundings, shoots: bool) -> list[Combatant]:
    """The few enemies that it thinks of shooting: its quarry, the nearest, and then those in sight."""
    me, most = scene.me, scene.sightlines
    wanted = (scene.duty.quarry, me.figure.aim and me.figure.aim.target)
    found = [foe for foe in scene.foes if foe.figure.id in wanted] + scene.foes[:1]
    if shoots and len(scene.foes) > most:
        lines = ((foe, scene.chart.ground.sightline(me.square, foe.square)) for foe in scene.foes[1 : 2 * most + 2])
        found += islice((foe for foe, line in lines if line.allows_shot), most - 1)
    return list(dict.fromkeys(found + scene.foes))[:most]


class MoveScorer:
    def __init__(self, scene: Surroundings, course: Destination, stances: list[WeaponChoice]) -> None:
        self.scene, self.course = scene, course
        me, duty, sketch = scene.me, scene.duty, scene.sketch
        self.targets = _targets(scene, any(stance.missile for stance in stances))
        damage = max([me.best_blade] + [stance.missile.damage for stance in stances if stance.missile])
        # One good blow: the measure of all that is not itself a blow.
        self.unit = max([0.2] + [foe.loss(damage + me.cs - foe.cs) for foe in self.targets[:1]])
        self.pressed = any(menace.holders or menace.shoots for menace in scene.menaces)
        pull = HURRY if self.pressed or duty.quarry else PULL
        if duty.kind == "reach":
            pull, self.unit = DASH, max(self.unit, me.loss(5))
        elif duty.kind in ("hold", "contest", "escort"):
            pull = HURRY
        elif duty.kind == "shelter" or (duty.kind == "survive" and not any(m.holders for m in scene.menaces)):
            pull = 0
        # One who only has to stay alive takes no comfort from drawing a blow off a friend.
        self.anyway = ANYWAY if pull else 0
        self.pull = pull * self.unit / (me.pace + sketch.numbers.run or 1)
        self.patients = patients(sketch, me)
        self.zone, self.possession = 0, 0.0
        if duty.zone and duty.kind in ("hold", "contest", "reach"):
            self.zone = scene.chart.bits(duty.zone.squares)
            shared = duty.kind != "reach" and self.zone & scene.friend_bits
            self.possession = self.unit * POSSESSION * (0.2 if shared else 3 if duty.kind == "reach" else 1)

    def best_shot(self, square: Square, stance: WeaponChoice) -> tuple[float, Combatant | None]:
        scene, me, best, chosen = self.scene, self.scene.me, 0.0, None
        assert stance.missile
        aim = me.figure.aim if square == me.square and not stance.cost else None
        for foe in self.targets:
            aimed = aim is not None and aim.target == foe.figure.id
            if foe.alert or scene.duty.kind not in ("reach", "escort"):
                shot = scene.sketch.shot(me, stance.missile, square, foe, foe.square, aimed)
                if shot and (value := foe.worth * shot.loss[foe.ep]) > best:
                    best, chosen = value, foe
        return best, chosen

    def _blow(self, menace: Threat, square: Square, blade: int) -> float:
        sketch, foe = self.scene.sketch, menace.pawn
        allies = len(menace.holders)
        bonus = sketch.outnumbering(allies)
        return foe.loss(blade + self.scene.me.cs + bonus - foe.defence(square))

    def _help(self, menace: Threat) -> float:
        """What its presence adds to the blows of its friends."""
        sketch, foe, allies = self.scene.sketch, menace.pawn, len(menace.holders)
        more, less, total = sketch.outnumbering(allies), sketch.outnumbering(allies - 1), 0.0
        for friend in menace.holders:
            power = friend.blade + friend.cs - foe.defence(friend.square)
            total += (foe.loss(power + more) - foe.loss(power + less)) * (NEXT_ROUND + (not friend.spent))
        return total

    def weigh(self, square: Square, running: bool, stance: WeaponChoice) -> Candidate:
        scene, me = self.scene, self.scene.me
        bit, near = scene.chart.bit(square), scene.chart.contacts(square)
        touching, comers, ways_in, rusher = [], [], 0, None
        for menace in scene.menaces:
            if menace.contacts & bit:
                touching.append(menace)
            elif menace.dash & near:
                rusher = rusher or (None if menace.pawn.moved else menace)
                if menace.walk & near:
                    comers.append(menace)
                    ways_in |= menace.walk & near
        # No more can come than there are squares to come to: the worth of a doorway.
        del comers[ways_in.bit_count() :]
        early = [menace for menace in comers if not menace.pawn.moved]
        gain = self.course.gain(bit)
        gain = -distance(square, me.square) if gain is None else gain
        plan = Candidate(square, running, stance, gain=gain, comers=len(comers))

        acts = not (running or me.spent)
        good = self._in_melee(plan, acts, touching) if touching else self._at_large(plan, acts, early, rusher)
        harm = self._blows_invited(touching, comers, early) + self._shots_invited(square, touching)
        fuss = (square != me.square) + running + 2 * bool(stance.cost)
        plan.score = good - harm - FUSS * self.unit * fuss + (self.possession if bit & self.zone else 0)
        return plan

    def _in_melee(self, plan: Candidate, acts: bool, touching: list[Threat]) -> float:
        best = support = 0.0
        for menace in touching:
            if (value := self._blow(menace, plan.square, plan.stance.blade)) >= best:
                best, plan.target = value, menace.pawn
            if menace.holders:
                support += self._help(menace)
        plan.strike = best * acts
        return support + best * (acts + NEXT_ROUND)

    def _at_large(self, plan: Candidate, acts: bool, early: list[Threat], rusher: Threat | None) -> float:
        """`early` can walk up to it before the Missile Quarter, and `rusher` can run up."""
        square, stance, good = plan.square, plan.stance, 0.0
        if stance.missile:
            value, target = self.best_shot(square, stance)
            again = NEXT_ROUND * (stance.missile.missile != "thrown") * (0.5 if plan.comers else 1)
            good = value * (acts + again) * (1 - COMES if early else 0.5 if rusher else 1)
            if acts and target:
                plan.strike, plan.target, plan.shoots = value, target, True
        if early:
            return good + REPLY * self._blow(early[0], square, stance.blade) * (acts + NEXT_ROUND)
        if rusher and acts and stance.missile:
            good += 0.5 * self._blow(rusher, square, stance.blade)
        for value, patient in self.patients if acts and not stance.cost else ():
            if value > plan.strike and (patient is self.scene.me or patient.bit & self.scene.chart.contacts(square)):
                plan.patient, plan.healing = patient, value
                return good + value - plan.strike
        return good

    def _blow_from(self, menace: Threat, crowd: int) -> tuple[float, float]:
        """What its blow adds to the harm that it would have done anyway; and the same, but never nothing."""
        foe, me = menace.pawn, self.scene.me
        if not foe.alert:
            return 0.0, 0.0
        blade = foe.blade if foe.moved and not foe.spent else foe.best_blade
        blow = me.loss(blade + foe.cs + self.scene.sketch.outnumbering(crowd - 1) - me.cs - me.shield)
        added = blow - self.anyway * menace.otherwise
        return added, max(added, LEAST * blow)

    def _blows_invited(self, touching: list[Threat], comers: list[Threat], early: list[Threat]) -> float:
        scene, harm = self.scene, 0.0
        for menace in touching:
            # To engage a free enemy keeps it from whatever else it meant to do, which may be a clear gain.
            added, at_least = self._blow_from(menace, len(touching) + len(early))
            harm += (at_least if menace.holders else added) * (NEXT_ROUND + (not menace.pawn.spent))
        for menace in comers:
            foe = menace.pawn
            _, at_least = self._blow_from(menace, len(touching) + len(comers if foe.moved else early))
            harm += COMES * at_least * (NEXT_ROUND + (not foe.moved and not foe.spent))
        if scene.engaged and scene.sketch.state.options.parting_blows:
            holding = [menace for menace in scene.menaces if menace.contacts & scene.me.bit]
            left = (menace for menace in holding if menace not in touching and not menace.pawn.spent)
            harm += sum(self._blow_from(menace, len(holding))[1] for menace in left)
        return harm

    def _shots_invited(self, square: Square, touching: list[Threat]) -> float:
        scene, me, harm = self.scene, self.scene.me, 0.0
        for menace in scene.menaces:
            foe = menace.pawn
            if not (menace.shoots and foe.missile) or menace in touching:
                continue
            if shot := scene.sketch.shot(foe, foe.missile, foe.square, me, square):
                blow = me.worth * shot.loss[me.ep]
                harm += FIRE * max(blow - self.anyway * menace.otherwise, LEAST * blow) * (NEXT_ROUND + (not foe.spent))
        return harm
