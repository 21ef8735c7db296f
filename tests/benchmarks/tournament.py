"""One level against another on mirrored four-a-side maps: python -m tests.benchmarks.tournament veteran recruit

Each map is played from both sides, and a draw counts half. Seeds below 1,000,000 are for tuning; the reported
scores come from those above. With --released, the second level is that of release 0.1.0.
"""

import argparse
from collections import defaultdict

from tactics.ai.levels.registry import LEVELS
from tactics.analysis.simulation.win_counts import wilson_interval
from tactics.battle import Battle
from tactics.model.state import DRAW, PERSON
from tactics.rules.sides import are_allies
from tests.benchmarks.fields_of_battle import BANDS, GROUNDS, SIDES, kinds, mirrored
from tests.benchmarks.release import release_tree
from tests.benchmarks.released_player import released_player

REPORTED = 1_000_000


def score(points):
    low, high = wilson_interval(sum(points), len(points))
    return f"{sum(points) / len(points):.1%} ({low:.1%} to {high:.1%})"


def battles(level, other, seeds):
    """Each battle, with its map's seed and the first level's side. `other` is a level, or a `ReleasedPlayer`."""
    for seed in seeds:
        scenario = mirrored(seed)
        for turn, (ours, theirs) in enumerate((SIDES, SIDES[::-1])):
            battle = Battle(scenario, 2 * seed + turn, {ours: level, theirs: other if other in LEVELS else PERSON})
            battle.advance()
            while not battle.winner:
                other.play(battle, seed)
                battle.advance()
            yield battle, seed, ours


def points_for(side, battle):
    return 0.5 if battle.winner == DRAW else int(are_allies(battle.state.options, battle.winner, side))


def play(level, other, seeds):
    """The first level's points in each battle, listed under its ground, its warband and "all"."""
    points = defaultdict(list)
    for battle, seed, ours in battles(level, other, seeds):
        for kind in (*kinds(seed), "all"):
            points[kind].append(points_for(ours, battle))
    return points


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("other")
    parser.add_argument("--maps", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=REPORTED)
    parser.add_argument("--released", action="store_true")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.maps)
    if given.released:
        with release_tree() as tree, released_player(tree, given.other) as other:
            points = play(given.level, other, seeds)
    else:
        points = play(given.level, given.other, seeds)
    print(f"| {given.level} against {given.other} | Battles | Score (95% interval) | At the round limit |")
    print("|---|---|---|---|")
    for kind in (*GROUNDS, *BANDS, "all"):
        if found := points[kind]:
            print(f"| {kind} | {len(found)} | {score(found)} | {found.count(0.5)} |")


if __name__ == "__main__":
    main()
