"""Whole battles by the thousand. This one takes many minutes; TACTICS_BATTLES=100 makes a trial of it."""

import gc
import os
import sys
import time

from joblib import cpu_count
from joblib.externals.loky import get_reusable_executor

from tactics.analysis.simulation.parallel import play_battles
from tactics.analysis.simulation.playout import players_for
from tactics.analysis.simulation.sample import Sample
from tests.arena import scenario
from tests.benchmarks.measure import Row, ms

BATTLES = int(os.environ.get("TACTICS_BATTLES", 1000))
FIELD = """
    . . . . . . . . . . . ~ ~ . . . . . . . . . . .
    . . . . . o . . . . . ~ ~ . . . # # # # # . . .
    . . . . . . . . . . . ~ ~ . . . # . . t # . . .
    . . . . . . . - . . . . . . . . + . . . w . . .
    . . . . . . . - . . . . . . . . # # # # # . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
    . A . . . . . . . . o . . . . . . . . . . . E .
    . . B . . . . . . . . . . . . . . . o . . F . .
    . . C . . o . . . . . . . . . . . . . . . G . .
    . D . . . . . . . . . . . o . . . . . . . . H .
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . # # # # # . . . . . . . . - . . . . . . .
    . . . w . . . + . . . . . . . . - . . . . . . .
    . . . # t . . # . . . ~ ~ . . . . . . . . . . .
    . . . # # # # # . . . ~ ~ . . . . . o . . . . .
    . . . . . . . . . . . ~ ~ . . . . . . . . . . .
"""
WARBAND = ("border_ranger", "bright_fox", "sommlending_knight", "vakaros_warrior_mage")


def fresh_run():
    west = {mark: {"profile": each, "side": "west"} for mark, each in zip("ABCD", WARBAND, strict=True)}
    east = {mark: {"profile": each, "side": "east"} for mark, each in zip("HGFE", WARBAND, strict=True)}
    fight = scenario(FIELD, **west, **east)
    return Sample(fight, players_for(fight, dict.fromkeys(fight.sides, "veteran")), seed=1)


def run():
    # Each is timed from cold, so the start of the workers counts.
    start = time.perf_counter()
    two = play_battles(fresh_run(), BATTLES, jobs=2)
    middle = time.perf_counter()
    get_reusable_executor(reuse=True).shutdown()
    again = time.perf_counter()
    one = play_battles(fresh_run(), BATTLES, jobs=1)
    pair, alone = middle - start, time.perf_counter() - again
    assert one.records == two.records
    work = f"{BATTLES:,} four-a-side battles of veterans on 24×16, two workers on {cpu_count()} cores"
    base = f"one worker: {ms(alone)} ({alone / pair:.2f} times)"
    yield Row(work, ms(pair), base, "1.7 times as fast", alone >= 1.7 * pair)
    yield Row("the same, for each 1,000 battles", ms(pair * 1000 / BATTLES), "", "30 s", pair <= 0.03 * BATTLES)

    # In one process, so that whatever the engine or the computer hoards is counted too.
    early = _held_besides_rows(one)
    late = _held_besides_rows(play_battles(one, 10 * BATTLES, jobs=1))
    work = f"memory blocks held after {10 * BATTLES:,} battles, besides their rows"
    yield Row(work, f"{late:,}", f"after {BATTLES:,}: {early:,}", "no growth (within 2%)", late <= 1.02 * early)


def _held_besides_rows(played):
    """A row is a record, its tuple of fates, each fate, its seed and, past 256, its number."""
    gc.collect()
    return sys.getallocatedblocks() - sum(len(row.figure_results) + 3 + (row.number > 256) for row in played.records)
