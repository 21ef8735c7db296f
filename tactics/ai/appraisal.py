"""What it is worth to end a Movement turn on one square: blows dealt, less blows invited, plus ground gained."""

from dataclasses import dataclass

from tactics.ai.course import Course
from tactics.ai.scene import Menace, Scene
from tactics.ai.sketch import Pawn
from tactics.ai.stances import Stance
from tactics.grid.geometry import Square, distance

# Found by play on the tuning seeds. Each is a share of one blow's worth.
NEXT_ROUND = 0.5  # what a blow counts for if it comes a round later
COMES = 0.8  # the chance that an enemy who can walk up to the figure does so
REPLY = 0.5  # what the answer to such an enemy counts for
ANYWAY = 0.8  # how much of the harm that an enemy could do elsewhere is saved by drawing it
LEAST = 0.2  # the least that its blow counts for, all the same
FIRE = 0.5  # what an enemy's shot counts for: it may move first, and has other targets
CAUTION = 1.0
PULL = 0.5  # a round's run towards the enemy
HURRY = 1.2  # the same when friends are fighting, or under fire
DASH = 2.0  # a round's run towards a zone that wins the battle
POSSESSION = 1.5  # being the only one of the side in a zone that must be held
FUSS = 0.02  # moving, running or changing weapons to no purpose


@dataclass(slots=True)
class Plan:
    square: Square
    running: bool
    stance: Stance
    score: float = 0.0
    gain: int = 0  # squares along the course
    target: Pawn | None = None
    shoots: bool = False
    strike: float = 0.0  # the worth of its blow or shot at the target
    harm: float = 0.0
    comers: int = 0  # enemies who could walk up to it there
    aims: bool = False
    foreseen: tuple[float, float] | None = None  # by a look ahead: the EP that each side loses, its own first


class Appraisal:
    def __init__(self, scene: Scene, course: Course, stances: list[Stance]) -> None:
        self.scene, self.course = scene, course
        me, duty, sketch = scene.me, scene.duty, scene.sketch
        quarry = [foe for foe in scene.foes if foe.figure.id == duty.quarry]
        self.targets = list(dict.fromkeys(quarry + scene.foes))[: scene.sightlines]
        damage = max([me.best_blade] + [stance.missile.damage for stance in stances if stance.missile])
        # One good blow: the measure of all that is not itself a blow.
        self.unit = max([0.2] + [foe.loss(damage + me.cs - foe.cs) for foe in self.targets[:1]])
        self.pressed = any(menace.holders or menace.shoots for menace in scene.menaces)
        pull = HURRY if self.pressed else PULL
        if duty.kind == "reach":
            pull, self.unit = DASH, max(self.unit, me.loss(5))
        elif duty.kind in ("hold", "contest", "escort"):
            pull = HURRY
        elif duty.kind == "shelter" or (duty.kind == "survive" and not any(m.holders for m in scene.menaces)):
            pull = 0
        self.pull = pull * self.unit / (me.pace + sketch.numbers.run or 1)
        self.zone, self.possession = 0, 0.0
        if duty.zone and duty.kind in ("hold", "contest", "reach"):
            self.zone = scene.chart.bits(duty.zone.squares)
            shared = duty.kind != "reach" and self.zone & scene.friend_bits
            self.possession = self.unit * POSSESSION * (0.2 if shared else 3 if duty.kind == "reach" else 1)

    def best_shot(self, square: Square, stance: Stance) -> tuple[float, Pawn | None]:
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

    def _blow(self, menace: Menace, square: Square, blade: int) -> float:
        """Its own blow, and what its presence adds to its friends'."""
        sketch, foe = self.scene.sketch, menace.pawn
        allies = len(menace.holders)
        bonus = sketch.outnumbering(allies)
        return foe.loss(blade + self.scene.me.cs + bonus - foe.defence(square))

    def _help(self, menace: Menace) -> float:
        sketch, foe, allies = self.scene.sketch, menace.pawn, len(menace.holders)
        more, less, total = sketch.outnumbering(allies), sketch.outnumbering(allies - 1), 0.0
        for friend in menace.holders:
            power = friend.blade + friend.cs - foe.defence(friend.square)
            total += (foe.loss(power + more) - foe.loss(power + less)) * (NEXT_ROUND + (not friend.spent))
        return total

    def weigh(self, square: Square, running: bool, stance: Stance) -> Plan:
        scene, me = self.scene, self.scene.me
        sketch, bit = scene.sketch, scene.chart.bit(square)
        plan = Plan(square, running, stance)
        near = scene.chart.contacts(square)
        acts = not (running or me.spent)
        touching, comers, ways_in, rushed = [], [], 0, False
        for menace in scene.menaces:
            if menace.contacts & bit:
                touching.append(menace)
            elif menace.dash & near:
                rushed = rushed or not menace.pawn.moved
                if menace.walk & near:
                    comers.append(menace)
                    ways_in |= menace.walk & near
        del comers[ways_in.bit_count() :]
        plan.comers = len(comers)
        early = [menace for menace in comers if not menace.pawn.moved]

        good = 0.0
        if touching:
            for menace in touching:
                if (value := self._blow(menace, square, stance.blade)) >= plan.strike:
                    plan.strike, plan.target = value, menace.pawn
                if menace.holders:
                    good += self._help(menace)
            good += plan.strike * (acts + NEXT_ROUND)
        else:
            if stance.missile:
                plan.strike, plan.target = self.best_shot(square, stance)
                plan.shoots = plan.target is not None
                again = NEXT_ROUND * (stance.missile.missile != "thrown") * (0.5 if comers else 1)
                good = plan.strike * (acts + again) * (1 - COMES if early else 0.5 if rushed else 1)
            if early:
                good += REPLY * self._blow(early[0], square, stance.blade) * (acts + NEXT_ROUND)
            elif rushed and acts and stance.missile:
                good += 0.5 * self._blow(scene.menaces[0], square, stance.blade)
        if not acts:
            plan.strike, plan.shoots, plan.target = 0.0, False, plan.target if touching else None

        harm, guard = 0.0, me.cs + me.shield
        # Those who are evaded strike a parting blow.
        parting = (
            [m for m in scene.menaces if m.contacts & me.bit and m not in touching] if scene.engaged else ()
        )
        for menace in (*touching, *comers, *parting):
            foe = menace.pawn
            if not foe.alert:
                continue
            crowd = len(touching) + len(comers if foe.moved and menace not in touching else early)
            blade = foe.blade if foe.moved and not foe.spent else foe.best_blade
            blow = me.loss(blade + foe.cs + sketch.outnumbering(max(0, crowd - 1)) - guard)
            added = blow - ANYWAY * menace.otherwise
            if menace in touching:
                added = max(added, LEAST * blow) if menace.holders else added
                harm += added * (NEXT_ROUND + (not foe.spent))
            elif menace in comers:
                harm += COMES * max(added, LEAST * blow) * (NEXT_ROUND + (not foe.moved and not foe.spent))
            elif sketch.state.options.parting_blows and not foe.spent:
                harm += max(added, LEAST * blow)
        for menace in scene.menaces:
            foe = menace.pawn
            if menace.shoots and foe.missile and menace not in touching:
                if shot := sketch.shot(foe, foe.missile, foe.square, me, square):
                    blow = me.worth * shot.loss[me.ep]
                    added = max(blow - ANYWAY * menace.otherwise, LEAST * blow)
                    harm += FIRE * added * (NEXT_ROUND + (not foe.spent))
        plan.harm = harm

        gain = self.course.gain(bit)
        plan.gain = -distance(square, me.square) if gain is None else gain
        fuss = (square != me.square) + running + 2 * bool(stance.cost)
        plan.score = good - CAUTION * harm - FUSS * self.unit * fuss
        if bit & self.zone:
            plan.score += self.possession
        return plan
