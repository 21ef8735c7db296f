"""One level against another on mirrored four-a-side maps: python -m tests.benchmarks.tournament veteran recruit

Each map is played from both sides, and a draw counts half. Seeds below 1,000,000 are for tuning; the reported
scores come from those above.
"""

import argparse
from collections import defaultdict

from tactics.analysis.simulation.win_counts import wilson_interval
from tactics.battle import Battle
from tests.benchmarks.fields_of_battle import BANDS, GROUNDS, SIDES, kinds, mirrored

REPORTED = 1_000_000


def score(points):
    low, high = wilson_interval(sum(points), len(points))
    return f"{sum(points) / len(points):.1%} ({low:.1%} to {high:.1%})"


def play(level, other, seeds):
    """The first level's points in each battle, listed under its ground, its warband and "all"."""
    points = defaultdict(list)
    for seed in seeds:
        scenario = mirrored(seed)
        for turn, (ours, theirs) in enumerate((SIDES, SIDES[::-1])):
            battle = Battle(scenario, 2 * seed + turn, {ours: level, theirs: other})
            battle.advance()
            for kind in (*kinds(seed), "all"):
                points[kind].append({ours: 1, theirs: 0}.get(battle.winner, 0.5))
    return points


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("other")
    parser.add_argument("--maps", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=REPORTED)
    given = parser.parse_args()
    points = play(given.level, given.other, range(given.first_seed, given.first_seed + given.maps))
    print(f"| {given.level} against {given.other} | Battles | Score (95% interval) | At the round limit |")
    print("|---|---|---|---|")
    for kind in (*GROUNDS, *BANDS, "all"):
        if found := points[kind]:
            print(f"| {kind} | {len(found)} | {score(found)} | {found.count(0.5)} |")


if __name__ == "__main__":
    main()
