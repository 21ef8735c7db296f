"""Why a figure moves as it does, in plain words. Each reason is read off the plan, so it is true of it."""

from tactics.ai.movement.candidates import CandidateFinder
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.position.surroundings import Surroundings
from tactics.ai.position.valuation import MOST_EP, strike_value


def as_percentage(share: float) -> str:
    return f"{round(100 * share)}%"


def why_move(planner: CandidateFinder, plan: Candidate) -> str:
    scene, stance = planner.scene, plan.stance
    if plan.aims and plan.target:
        return f"aims at {plan.target.figure.called}, who is beyond Long range"
    if plan.patient is scene.me:
        reason = "keeps a hand free, to heal in the Action Quarter"
    elif plan.patient:
        reason = f"stands by {plan.patient.figure.called}, to heal in the Action Quarter"
    elif plan.shoots:
        reason = _why_shoot_from(planner, plan)
    elif plan.target:
        reason = _why_engage(scene, plan)
    elif plan.square == scene.me.square:
        reason = _why_stand(planner, plan)
    else:
        reason = _why_go(planner, plan)
    if stance.how != "hold" and stance.holding:
        weapon = scene.sketch.ruleset.weapons[stance.holding]
        verb = "draws" if stance.how == "draw" else "mans" if weapon.size == "fixed" else "picks up"
        reason = f"{verb} the {weapon.name}, and {reason}"
    if plan.foreseen and max(plan.foreseen) >= 1:
        reason += f"; expects the side to deal {plan.foreseen[1]:.0f} EP and lose {plan.foreseen[0]:.0f}"
    return reason


def _cover(scene: Surroundings, plan: Candidate) -> str | None:
    sketch, me = scene.sketch, scene.me
    for foe in (menace.pawn for menace in scene.menaces if menace.shoots):
        assert foe.missile
        line = sketch.ground.sightline(foe.square, plan.square)
        penalty = sketch.range_penalty(foe.missile, foe.square, plan.square)
        if penalty is None:
            continue
        if line.allows_shot and line.covers:
            power = foe.missile.damage + foe.cs + penalty - me.cs - me.shield
            bare, covered = (strike_value(power, me.armour, hidden).wound[MOST_EP] for hidden in (0, line.covered))
            if covered < bare:
                saved = as_percentage(1 - covered / bare)
                return f"the {line.covers[0].name} takes {saved} off {foe.figure.called}'s damage"
        if not line.allows_shot and sketch.ground.sightline(foe.square, me.square).allows_shot:
            return f"{foe.figure.called} has no shot at that square"
    return None


def _why_engage(scene: Surroundings, plan: Candidate) -> str:
    assert plan.target
    foe, sketch = plan.target, scene.sketch
    called, stays = foe.figure.called, plan.square == scene.me.square
    allies = len(next(menace.holders for menace in scene.menaces if menace.pawn is foe))
    verb = "stays on" if stays else "runs up to" if plan.running else "closes with"
    if allies:
        return f"{verb} {called}, {allies + 1} to 1: +{sketch.outnumbering(allies)} CS for each"
    if foe.shield and foe.alert and foe.defence(plan.square) == foe.cs:
        return f"{verb} {called} from behind, where the shield is no help"
    if not foe.alert:
        return f"{verb} {called}, who is unaware"
    if foe.figure.effort.ran and not plan.running:
        return f"{verb} {called}, who ran and cannot strike back this round"
    if foe.missile:
        return f"{verb} {called}, who cannot use the {foe.missile.name} while engaged"
    return f"{verb} {called}, who has {foe.figure.ep} EP left"


def _why_shoot_from(planner: CandidateFinder, plan: Candidate) -> str:
    scene, chart = planner.scene, planner.scene.chart
    assert plan.target and plan.stance.missile
    verb = {"thrown": "throw", "spell": "cast"}.get(plan.stance.missile.missile or "", "shoot")
    purpose = f"to {verb} at {plan.target.figure.called}"
    stays = plan.square == scene.me.square
    if cover := _cover(scene, plan):
        return f"{'stays in' if stays else 'takes'} cover {purpose}: {cover}"
    if scene.me.bit & planner.reached and not chart.bit(plan.square) & planner.reached:
        return f"steps out of the enemy's reach {purpose}"
    return f"{'stands' if stays else 'falls back' if plan.gain < 0 else 'moves'} {purpose}"


def _why_stand(planner: CandidateFinder, plan: Candidate) -> str:
    scene, course, duty = planner.scene, planner.course, planner.scene.duty
    if duty.zone and scene.me.bit & planner.appraisal.zone:
        return f"{'waits for the others in' if duty.kind == 'reach' else 'holds'} {duty.place}"
    if scene.effort.spent:
        return f"ends its move towards {course.towards}" if course.length else "ends its move"
    if planner.keeps_post():
        return "stays at the gun" if planner.at_gun else f"guards the way to {duty.place}"
    if not planner.appraisal.pull:
        return "keeps out of harm's way: " + ("time is on this side" if duty.kind == "survive" else "must not fall")
    if course.length is None:
        return f"can find no way to {course.towards}" if course.towards else "has no enemy to go after"
    if course.length == 0:
        return f"has come to {course.towards}"
    if cover := _cover(scene, plan):
        return f"waits in cover: {cover}"
    if not course.best(scene.within(scene.stride)) & ~course.rings[0] or not planner.is_patient():
        return f"can get no nearer to {course.towards} this round"
    return _narrow(scene, plan) or "lets the enemy come: whoever runs up cannot strike"


def _narrow(scene: Surroundings, plan: Candidate) -> str | None:
    near = scene.chart.contacts(plan.square)
    coming = sum(bool(menace.walk & near) for menace in scene.menaces)
    if 0 < plan.comers < coming:
        return f"holds a narrow place, where only {plan.comers} of {coming} enemies can come at once"
    return None


def _why_go(planner: CandidateFinder, plan: Candidate) -> str:
    scene, course = planner.scene, planner.course
    bit = scene.chart.bit(plan.square)
    verb = "rides" if scene.me.figure.mounted else "runs" if plan.running else "walks"
    if scene.engaged:
        return f"evades, to make for {course.towards}" if plan.gain > 0 else "evades, to get clear of the melee"
    if plan.gain <= 0:
        return f"{verb} back, to put off the clash" if plan.gain else f"{verb} aside, to meet the enemy there"
    going = f"{verb} towards {course.towards}"
    if cover := _cover(scene, plan):
        return f"{going}, by cover: {cover}"
    if scene.watched and not scene.watched & scene.chart.bits(scene.route(plan.square)):
        return f"{going}, by a way that no known sentry watches"
    further = course.gain(course.best(scene.within(scene.stride) & planner.reached)) or 0
    if not bit & planner.reached and further > plan.gain:
        return f"{going}, but stops where nobody can walk up and strike"
    return _narrow(scene, plan) or going
