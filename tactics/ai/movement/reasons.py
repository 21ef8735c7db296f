"""Why a figure moves as it does, in plain words. Each reason is read off the chosen candidate, so it is true of it."""

from tactics.ai.movement.candidates import CandidateFinder
from tactics.ai.movement.move_scoring import Candidate
from tactics.ai.position.situation import Situation
from tactics.ai.position.valuation import MOST_EP, strike_value
from tactics.model.strike import Strike
from tactics.rules.board.contact import feet_between
from tactics.rules.combat.ranges import unaimed_range
from tactics.rules.combat.strikes import strike_for


def as_percentage(share: float) -> str:
    return f"{round(100 * share)}%"


def why_move(finder: CandidateFinder, candidate: Candidate) -> str:
    situation, choice = finder.situation, candidate.choice
    if candidate.aims and candidate.target:
        return f"aims at {candidate.target.figure.called}, who is beyond Long range"
    if candidate.patient is situation.me:
        reason = "keeps a hand free, to heal in the Action Quarter"
    elif candidate.patient:
        reason = f"stands by {candidate.patient.figure.called}, to heal in the Action Quarter"
    elif candidate.shoots:
        reason = _why_shoot_from(finder, candidate)
    elif candidate.target:
        reason = why_engage(situation, candidate)
    elif candidate.vantage > 0:
        verb = "stays" if candidate.square == situation.me.square else "moves to"
        reason = f"{verb} where the ground will give it the advantage"
    elif candidate.square == situation.me.square:
        reason = _why_stand(finder, candidate)
    else:
        reason = _why_go(finder, candidate)
    if choice.how != "hold" and choice.holding:
        weapon = situation.snapshot.ruleset.weapons[choice.holding]
        verb = "draws" if choice.how == "draw" else "mans" if weapon.is_fixed else "picks up"
        reason = f"{verb} the {weapon.name}, and {reason}"
    if candidate.expected_losses and max(candidate.expected_losses) >= 1:
        lost, dealt = candidate.expected_losses
        reason += f"; expects the side to deal {dealt:.0f} EP and lose {lost:.0f}"
    return reason


def _cover(situation: Situation, candidate: Candidate) -> str | None:
    snapshot, me = situation.snapshot, situation.me
    for foe in (threat.combatant for threat in situation.threats if threat.shoots):
        assert foe.missile
        line = snapshot.ground.sightline(foe.square, candidate.square)
        feet = feet_between(snapshot.state, foe.square, candidate.square)
        if feet > unaimed_range(foe.missile):
            continue
        if line.allows_shot and line.covers:
            power = snapshot.powers.power(snapshot.matchup(foe, foe.missile, foe.square, me, candidate.square, feet))
            bare, covered = (strike_value(power, me.armour, mask).wound[MOST_EP] for mask in (0, line.covered))
            if covered < bare:
                saved = as_percentage(1 - covered / bare)
                return f"the {line.covers[0].name} takes {saved} off {foe.figure.called}'s damage"
        if not line.allows_shot and snapshot.ground.sightline(foe.square, me.square).allows_shot:
            return f"{foe.figure.called} has no shot at that square"
    return None


def _special_bonus(strike: Strike) -> str | None:
    """The largest modifier in the attacker's favour for which there is no sentence of its own."""
    found = [(each.value, f"+{each.value} CS", each) for each in strike.attack_modifiers]
    found += [(each.value, f"+{each.value} damage", each) for each in strike.damage_modifiers]
    found += [(-each.value, f"−{-each.value} to the defence", each) for each in strike.defence_modifiers]
    special = [row for row in found if row[0] > 0 and row[2].source not in ("outnumbering", "range", "gm")]
    best = max(special, key=lambda row: row[0], default=None)
    return best and f"for {best[1]}: {best[2].reason}"


def why_engage(situation: Situation, candidate: Candidate) -> str:
    assert candidate.target
    foe, snapshot = candidate.target, situation.snapshot
    called, stays = foe.figure.called, candidate.square == situation.me.square
    allies = (situation.bitboard.contacts(foe.square) & situation.friend_bits).bit_count()
    verb = "stays on" if stays else "runs up to" if candidate.running else "closes with"
    matchup = snapshot.matchup(situation.me, candidate.choice.melee, candidate.square, foe, allies=allies)
    strike = strike_for(snapshot.ruleset, matchup)
    if bonus := _special_bonus(strike):
        return f"{verb} {called}, {bonus}"
    if allies:
        value = sum(modifier.value for modifier in strike.attack_modifiers if modifier.source == "outnumbering")
        return f"{verb} {called}, {allies + 1} to 1: +{value} CS for each"
    if foe.fighter.shield and foe.alert and matchup.behind:
        return f"{verb} {called} from behind, where the shield is no help"
    if not foe.alert:
        return f"{verb} {called}, who is unaware"
    if foe.figure.effort.ran and not candidate.running:
        return f"{verb} {called}, who ran and cannot strike back this round"
    if foe.missile:
        return f"{verb} {called}, who cannot use the {foe.missile.name} while engaged"
    return f"{verb} {called}, who has {foe.figure.ep} EP left"


def _why_shoot_from(finder: CandidateFinder, candidate: Candidate) -> str:
    situation, bitboard = finder.situation, finder.situation.bitboard
    assert candidate.target and candidate.choice.missile
    verb = {"thrown": "throw", "spell": "cast"}.get(candidate.choice.missile.missile or "", "shoot")
    purpose = f"to {verb} at {candidate.target.figure.called}"
    stays = candidate.square == situation.me.square
    if cover := _cover(situation, candidate):
        return f"{'stays in' if stays else 'takes'} cover {purpose}: {cover}"
    if situation.me.bit & finder.reached and not bitboard.bit(candidate.square) & finder.reached:
        return f"steps out of the enemy's reach {purpose}"
    return f"{'stands' if stays else 'falls back' if candidate.gain < 0 else 'moves'} {purpose}"


def _why_stand(finder: CandidateFinder, candidate: Candidate) -> str:
    situation, destination, task = finder.situation, finder.destination, finder.situation.task
    if situation.at_post and not destination.length:
        return f"keeps to {task.place}"
    if task.zone and situation.me.bit & finder.scorer.zone:
        return f"{'waits for the others in' if task.kind == 'reach' else 'holds'} {task.place}"
    if situation.effort.spent:
        return f"ends its move towards {destination.towards}" if destination.length else "ends its move"
    if destination.hides and not destination.length:
        return "keeps out of the archers' sight, having no answer to them"
    if finder.keeps_post():
        return "stays at the gun" if finder.at_gun else f"guards the way to {task.place}"
    if not finder.scorer.progress_weight:
        return "keeps out of harm's way: " + ("time is on this side" if task.kind == "survive" else "must not fall")
    if destination.length is None:
        return f"can find no way to {destination.towards}" if destination.towards else "has no enemy to go after"
    if destination.length == 0:
        return f"has come to {destination.towards}"
    if cover := _cover(situation, candidate):
        return f"waits in cover: {cover}"
    if not destination.best(situation.within(situation.run_left)) & ~destination.layers[0] or not finder.may_wait():
        return f"can get no nearer to {destination.towards} this round"
    return _narrow(situation, candidate) or "lets the enemy come: whoever runs up cannot strike"


def _narrow(situation: Situation, candidate: Candidate) -> str | None:
    near = situation.bitboard.contacts(candidate.square)
    coming = sum(bool(threat.walk_reach & near) for threat in situation.threats)
    if 0 < candidate.arrivals < coming:
        return f"holds a narrow place, where only {candidate.arrivals} of {coming} enemies can come at once"
    return None


def _why_go(finder: CandidateFinder, candidate: Candidate) -> str:
    situation, destination = finder.situation, finder.destination
    bit = situation.bitboard.bit(candidate.square)
    verb = "rides" if situation.me.figure.mounted else "runs" if candidate.running else "walks"
    if situation.engaged:
        return (
            f"evades, to make for {destination.towards}" if candidate.gain > 0 else "evades, to get clear of the melee"
        )
    if candidate.gain <= 0:
        return f"{verb} back, to put off the clash" if candidate.gain else f"{verb} aside, to meet the enemy there"
    going = f"{verb} towards {destination.towards}"
    if cover := _cover(situation, candidate):
        return f"{going}, by cover: {cover}"
    if situation.watched and not situation.watched & situation.bitboard.bits(situation.route(candidate.square)):
        return f"{going}, by a way that no known sentry watches"
    further = destination.gain(destination.best(situation.within(situation.run_left) & finder.reached)) or 0
    if not bit & finder.reached and further > candidate.gain:
        return f"{going}, but stops where nobody can walk up and strike"
    return _narrow(situation, candidate) or going
