"""Cheap habits against the computer: python -m tests.benchmarks.gauntlet veteran [--fields N] [--battles N]

Each habit plays the heroes on generated fields and in every scenario of the menu. So does the veteran, with the same
seeds, for comparison. A draw counts half. Seeds below 1,000,000 are for tuning.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.files.maps import load_map, menu_scenarios
from tactics.model import events as e
from tactics.model.state import Quarter
from tactics.rules.act_limits import has_act
from tactics.rules.board.contact import engaged_with
from tactics.rules.board.distance_map import costs_to
from tactics.rules.movement.search import Reach
from tactics.rules.sides import are_enemies
from tests.benchmarks import gauntlet_fields, habits
from tests.benchmarks.tournament import REPORTED, points_for

OWN_PLAY = "veteran"
GENERATED = "generated"
IDLE, CUT_DOWN = "without trying", "cut down on the way"


def play(scenario, seed, player, level):
    """`player`, a habit or a level, has the home side."""
    home = scenario.home_side
    players = dict.fromkeys(scenario.sides, level) | {home: player if player in LEVELS else "person"}
    battle = Battle(scenario, seed, players)
    battle.advance()
    while not battle.winner:
        battle.play_decision(habits.decide(player, battle.view(home)), player)
        battle.advance()
    return battle


def _has_strike(mover, square):
    return bool(engaged_with(mover.state, mover.me, square)) or mover.has_shot(square)


def _routes(mover, wanted):
    """The cost of a route of any length from each square to one that is `wanted`."""
    ys, xs = np.isfinite(costs_to(mover.ground, [mover.me.square])).nonzero()
    squares = zip(xs.tolist(), ys.tolist(), strict=True)
    return costs_to(mover.ground, [square for square in squares if mover.ground.standable(square) and wanted(square)])


def _turns(battle, figures):
    """Each of their Movement turns: the `Mover` at its start, the figure at its end, and whether it was under fire."""
    shot_at, began = set(), {}
    for index, entry in enumerate(battle.journal[1:]):
        before = battle.journal[index].state
        if before.quarter is Quarter.MOVEMENT and (name := before.turn) in figures:
            if (name, before.round) not in began:
                began[name, before.round] = habits.Mover(battle.view(figures[name], index), before.figures[name])
            if e.TurnEnded(name) in entry.events:
                yield began[name, before.round], before.figures[name], name in shot_at
        shot_at |= {event.strike.target for event in entry.events if isinstance(event, e.Struck | e.HitCover)}


def silent_defeat(battle, side):
    """How the side's enemies lost, if they did so without striking or hiding although they could have.

    They were IDLE if one passed up a strike within a walk, or spent a turn under fire and came no nearer to a strike or
    a hiding place, having a route to either. They were CUT_DOWN if all such turns were spent in going for one, but a
    hiding place had lain within a run.
    """
    state = battle.state
    theirs = {name: each.side for name, each in state.figures.items() if are_enemies(state.options, each.side, side)}
    strikes = (event.strike for event in battle.events if isinstance(event, e.Struck | e.HitCover))
    if points_for(side, battle) < 1 or any(strike.attacker in theirs for strike in strikes):
        return None
    found = set()
    for mover, after, under_fire in _turns(battle, theirs):
        start, end = mover.me.square[::-1], after.square[::-1]
        if under_fire and not mover.is_seen(after.square):
            return None
        racing = any(each.kind == "reach" and each.side == after.side for each in state.objectives)
        if not (racing or _has_strike(mover, after.square)):
            walks = Reach(mover.state, mover.me).costs if has_act(mover.me) else ()
            found |= {IDLE for square in walks if _has_strike(mover, square)}
        if under_fire and not _has_strike(mover, after.square):
            ways = [_routes(mover, partial(_has_strike, mover)), _routes(mover, lambda at, m=mover: not m.is_seen(at))]
            ways += [costs_to(mover.ground, [each.square for each in mover.enemies + list(mover.state.items)])]
            ways += [costs_to(mover.ground, state.zone(o.zone).squares) for o in state.objectives if racing]
            gains = after.effort.handled or any(way[end] < way[start] for way in ways)
            found |= {IDLE for way in ways[:2] if np.isfinite(way[start]) and not gains}
        if under_fire and not all(map(mover.is_seen, Reach(mover.state, mover.me, running=True).costs)):
            found.add(CUT_DOWN)
    return IDLE if IDLE in found else CUT_DOWN if found else None


@dataclass
class Results:
    points: dict = field(default_factory=lambda: defaultdict(lambda: defaultdict(list)))  # by place, then by player
    silent: dict = field(default_factory=lambda: {IDLE: [], CUT_DOWN: []})  # each defeat's place, habit and seed

    @property
    def battles(self):
        """Those that a habit played."""
        return sum(len(place[habit]) for place in self.points.values() for habit in habits.HABITS)

    def score(self, place, player):
        points = self.points[place][player]
        return 100 * sum(points) / len(points)

    def cell(self, place, player):
        """The score, and where there were draws the share of wins."""
        points = self.points[place][player]
        wins = f" ({100 * points.count(1) / len(points):.0f})" if 0.5 in points else ""
        return f"{self.score(place, player):.0f}{wins}"

    def best_lead(self, place):
        """The most by which a habit beats the veteran's own play, and the habit."""
        return max((self.score(place, habit) - self.score(place, OWN_PLAY), habit) for habit in habits.HABITS)


def run(level, fields, battles, first_seed=REPORTED, scenarios=None):
    """Every player on so many generated fields, and in so many battles of each scenario."""
    trials = [(GENERATED, gauntlet_fields.field(seed), seed) for seed in range(first_seed, first_seed + fields)]
    for name in scenarios or menu_scenarios():
        scenario = load_map(name).scenario
        trials += [(name, scenario, seed) for seed in range(first_seed, first_seed + battles)]
    results = Results()
    for place, scenario, seed in trials:
        for player in (OWN_PLAY, *habits.HABITS):
            battle = play(scenario, seed, player, level)
            results.points[place][player].append(points_for(scenario.home_side, battle))
            if player != OWN_PLAY and (kind := silent_defeat(battle, scenario.home_side)):
                results.silent[kind].append((place, player, seed))
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--fields", type=int, default=168)
    parser.add_argument("--battles", type=int, default=20, help="for each player in each scenario")
    parser.add_argument("--scenario", action="append", help="in place of those in the menu")
    parser.add_argument("--first-seed", type=int, default=REPORTED)
    given = parser.parse_args()
    results = run(given.level, given.fields, given.battles, given.first_seed, given.scenario)
    players = (OWN_PLAY, *habits.HABITS)
    print(f"| Against the {given.level} | Battles each | {' | '.join(players)} |\n{'|---' * (len(players) + 2)}|")
    for place, points in results.points.items():
        scores = " | ".join(results.cell(place, player) for player in players)
        print(f"| {place} | {len(points[OWN_PLAY])} | {scores} |")
    for kind, defeats in results.silent.items():
        print(f"\nBeaten with no blow struck, {kind}: {len(defeats)} in {results.battles}")
        for place, habit, seed in defeats:
            print(f"- {place}, {habit}, seed {seed}")


if __name__ == "__main__":
    main()
