"""The Material Design icon that stands for a condition, on a token and in the panels."""

from tactics.model import condition as c

_MARKS = {
    c.LAMED: "human-cane",
    c.WEAKENED: "arm-flex-outline",
    c.STUNNED: "creation",
    c.PRONE: "arrow-down-bold",
    c.FLEEING: "run-fast",
    c.SURRENDERED: "flag",
    c.LOADING: "timer-sand",
    c.SHOUTING: "bullhorn",
}
GAIN, HARM = "arrow-up-bold", "exclamation-thick"
ALLY, NEUTRAL = "handshake", "peace"
# A token with one of these has a red badge.
HARMFUL = frozenset({HARM, *_MARKS.values()} - {_MARKS[c.LOADING], _MARKS[c.SURRENDERED]})


def condition_mark(condition: c.Condition | c.ConditionKind) -> str:
    helps = not condition.no_act and condition.attack + condition.defence + condition.movement > 0
    return _MARKS.get(condition.id) or (GAIN if helps else HARM)
