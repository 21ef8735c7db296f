"""A party that crosses unknown ground keeps together. Each by its own best guess would wake every sentry, alone."""

from tactics.ai.movement.destination import Destination, destination_at
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.ai.position.tasks import task_of
from tactics.rules.possessions import is_needed
from tactics.rules.visibility.view import View

# It follows while its goal is unseen or more than so many runs away, if the leader is within so many.
_FAR_FROM_GOAL, _NEAR_TO_LEADER = 2, 3


def _has_a_key(situation: Situation, each: Combatant) -> bool:
    return any(is_needed(situation.snapshot.state, item) for item in each.carries)


def with_the_leader(situation: Situation, view: View, own: Destination, mounted: bool) -> Destination | None:
    """The leader is whoever carries a key, or else the first to move. None for a figure that goes its own way."""
    snapshot, me, task = situation.snapshot, situation.me, situation.task
    if view.known is None or task.kind not in ("reach", "errand") or own.chase or own.standoff or situation.engaged:
        return None
    run = me.movement + snapshot.numbers.run
    # Where one arrival is enough the rest are its escort. Where several must arrive, the race is each runner's own.
    several = any(each.kind == "reach" and each.count != 1 for each in snapshot.state.objectives)
    racing = task.kind == "reach" and several and any(foe.alert for foe in situation.foes)
    if racing or me.figure.orders or _has_a_key(situation, me):
        return None
    if view.known[own.point[::-1]] and (own.length or 0) <= _FAR_FROM_GOAL * run:
        return None
    party = [each for each in snapshot.friends_of(me) if each.alert and not each.figure.orders]
    party = [each for each in party if task_of(snapshot, each) == task and each.movement >= me.movement - 1]
    leader = max(party, key=lambda each: _has_a_key(situation, each))
    if leader is me:
        return None
    beside = destination_at(situation, snapshot.ground.contacts(leader.square), leader.figure.called, mounted)
    beside.towards = f"{leader.figure.called}, who leads the way"
    return beside if beside.length is not None and beside.length <= _NEAR_TO_LEADER * run else None
