"""Warnings for a battle that is decided before it starts, and for sides that look like slips."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from tactics import ids
from tactics.files.maps.problems import FilePosition, Problems
from tactics.model.scenario import HEROES, Scenario
from tactics.model.state import before_battle
from tactics.rules.sides import any_enemies, are_enemies
from tactics.rules.victory import verdict
from tactics.rules.visibility.awareness import notices

_MOST_SIDES = 100
_MOST_WATCHERS = 200


def check_scenario(scenario: Scenario, problems: Problems, path: Path) -> None:
    for cause in (*_side_slips(scenario), *_foregone_endings(scenario)):
        problems.warn(cause, FilePosition(path))
    limit = scenario.options.round_limit
    for figure in scenario.figures:
        if figure.arrives > limit:
            cause = f"{figure.name} arrives in round {figure.arrives}, but the battle is a draw after round {limit}"
            problems.warn(f"{cause}; lower `arrives`, or raise round_limit", FilePosition(path, square=figure.square))


def _one_slip_apart(one: str, other: str) -> bool:
    """Whether a letter added, changed or swapped turns one name into the other. Numbered sides are not slips.

    >>> [_one_slip_apart(*pair) for pair in (("heros", "heroes"), ("hero", "heroes"), ("team_a", "team_b"))]
    [True, True, False]
    """
    if any(len(name.rpartition("_")[2]) < 3 or name[-1].isdigit() for name in (one, other)):
        return False
    short, long = sorted((ids.key(one), ids.key(other)), key=len)
    same = next((index for index, letter in enumerate(short) if letter != long[index]), len(short))
    a, b = short[same:], long[same:]
    return a in (b, b[1:], b.removesuffix("es")) or (same > 0 and (a[1:] == b[1:] or a == b[1::-1] + b[2:]))


def _side_slips(scenario: Scenario) -> Iterator[str]:
    counts = Counter(figure.side for figure in scenario.figures)
    named = dict.fromkeys([HEROES, *counts, *(zone.side for zone in scenario.zones if zone.side)])
    usual = {HEROES, *(profile.side for profile in scenario.ruleset.profiles.values())}
    for pair in combinations(list(named)[:_MOST_SIDES], 2):
        if _one_slip_apart(*pair) and are_enemies(scenario.options, *pair):
            meant, slip = sorted(pair, key=lambda side: (side not in usual, -counts[side]))
            yield f"'{slip}' is a side of its own, and an enemy of '{meant}'; did you mean '{meant}'?"


def _foregone_endings(scenario: Scenario) -> Iterator[str]:
    figures, options = scenario.figures, scenario.options
    state = before_battle(scenario)
    if (ending := verdict(state)) and ending.objective and ending.objective.kind == "reach" and not scenario.triggers:
        zone = ids.words(ending.objective.zone or "")
        yield f"{ending.winner} start in the zone '{zone}', so they win in round 1; move them or the zone"
    if scenario.triggers or any(figure.orders for figure in figures):
        return  # a trigger or a patrol may wake them
    timed = any(objective.kind in ("hold", "survive") for objective in scenario.objectives)
    if any_enemies(options, scenario.sides) and len(figures) <= _MOST_WATCHERS and not any(f.alert for f in figures):
        pairs = ((a, b) for a in figures for b in figures if are_enemies(options, a.side, b.side))
        if not any(notices(state, watcher, enemy) for watcher, enemy in pairs):
            outcome = "nobody ever moves" if timed else "the battle is a certain draw"
            yield f"every figure is unaware and none can see an enemy, so {outcome}; set `alert` on one side"
