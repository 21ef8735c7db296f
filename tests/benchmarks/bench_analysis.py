"""Exact odds and the duel solver, each beside another way to the same answer."""

import math
import statistics
import time

import icepool

from tactics.analysis.duel import duel_averages, solve
from tactics.files.packs.loading import standard_ruleset
from tactics.rules.combat.armour import armour_by_location
from tactics.rules.combat.odds import tabulate
from tests.analysis.duel import reference_solver
from tests.benchmarks.measure import Row, ms, timed

DIE = icepool.d10 - 1


def with_icepool(weapon, edge, armour, ep):
    """The mean and the chance to fell, from each aim's distribution."""
    dice = [
        icepool.map(
            lambda blow, guard, aim=aim: max(0, weapon + edge - abs(aim - blow) + abs(blow - guard) - armour[blow]),
            DIE,
            DIE,
            star=False,
        )
        for aim in range(10)
    ]
    return [float(die.mean()) for die in dice], [float(die.probability(">=", ep)) for die in dice]


def run():
    rules = standard_ruleset()
    fox, giak = rules.profiles["bright_fox"], rules.profiles["giak"]
    armour = armour_by_location(rules, giak)

    found = tabulate(8, armour, 0, giak.ep)
    assert (found.mean, found.fell) == with_icepool(5, 3, armour, giak.ep)
    # In turns, so that a busy spell falls on both.
    turns = [
        (
            timed(lambda: [tabulate(8, armour, 0, giak.ep) for _ in range(100)], 1) / 100,
            timed(lambda: with_icepool(5, 3, armour, giak.ep), 1),
        )
        for _ in range(51)
    ]
    ours, peer = map(statistics.median, zip(*turns, strict=True))
    yield _row("odds for ten aims, uncached", ours, peer, "icepool", 100)

    start = time.perf_counter()
    plain = reference_solver.first_wins(rules, fox, giak)
    peer = time.perf_counter() - start
    assert math.isclose(solve(rules, fox, giak).wins[0], plain, abs_tol=1e-12)
    ours = timed(lambda: solve(rules, fox, giak))
    yield _row("Bright Fox against the Giak, solved", ours, peer, "plain memoised Python", 30)

    knight = rules.profiles["white_mountain_knight"]
    start = time.perf_counter()
    duel_averages(solve(rules, knight, knight))
    took = time.perf_counter() - start
    yield Row("the largest duel of two profiles, with its course", ms(took), "", "none", True)


def _row(work, ours, peer, name, times):
    versus = f"{name}: {ms(peer)} ({peer / ours:.0f} times)"
    return Row(work, ms(ours), versus, f"{times} times faster", peer >= times * ours)
