"""Ways to watch a computer player."""

from dataclasses import replace

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.model.commands import Die, Done
from tactics.model.scenario import Zone
from tests.arena import scenario

UPPER = ("veteran", "master")


def field(picture, objectives=(), zone=(), wounds=None, seed=1, **rest):
    """A battle that nobody plays yet. `zone` is the squares of "gate"; `wounds` is EP left, by figure."""
    plain = scenario(picture, **rest)
    figures = tuple(replace(f, ep=(wounds or {}).get(f.id, f.ep)) for f in plain.figures)
    zones = (Zone("gate", "The gate", None, frozenset(zone)),) if zone else ()
    return Battle(replace(plain, figures=figures, zones=zones, objectives=tuple(objectives)), seed)


def ask(battle, level="veteran"):
    return LEVELS[level](battle.view(battle.side_awaited()))


def play(battle, rounds=999, **levels):
    """To the end of a round. A side with no level stands still, and never strikes."""
    while battle.awaited.figure and battle.state.round <= rounds:
        if (face := battle.next_face()) is not None:
            battle.give(Die(face), "dice")
        elif level := levels.get(battle.side_awaited()):
            battle.play_decision(ask(battle, level), level)
        else:
            battle.give(Done(battle.awaited.figure))
    return battle


def orders(battle, kind, figure=None):
    given = (entry.command for entry in battle.journal)
    return [order for order in given if isinstance(order, kind) and figure in (None, order.figure)]


def reasons(battle, figure):
    return " / ".join(dict.fromkeys(e.reason for e in battle.journal if e.reason and e.command.figure == figure))


def square(battle, figure):
    return battle.state.figures[figure].square
