"""How long the computer thinks, in CPU time, beside the recruit on the same battles."""

import time
from dataclasses import replace

import numpy as np

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.model.board import Board
from tactics.model.commands import Die
from tests.benchmarks.fields_of_battle import mirrored
from tests.benchmarks.measure import Row, ms, percentile

LIMITS = {"veteran": 0.05, "master": 0.5}


def play(scenario, level, seed, rounds=999):
    """The seconds that each decision takes."""
    battle, times = Battle(scenario, seed), []
    while battle.awaited.figure and battle.state.round <= rounds:
        if (face := battle.next_face()) is not None:
            battle.give(Die(face), "dice")
            continue
        start = time.process_time()
        decision = LEVELS[level](battle.view(battle.side_awaited()))
        times.append(time.process_time() - start)
        battle.play_decision(decision, level)
    return times, min(rounds, battle.state.round)


def squared(scenario):
    """The same battle on a board of 320 by 320, its ground repeated."""
    board = scenario.board
    cells = np.tile(board.cells, (320 // board.height + 1, 2))[:320, :320]
    return replace(scenario, board=Board(cells, board.palette, board.edges))


def decisions(work, scenarios):
    def slowest(level):
        return percentile([t for n, each in enumerate(scenarios) for t in play(each, level, n)[0]], 0.99)

    base = slowest("recruit")
    for level, limit in LIMITS.items():
        ours = slowest(level)
        yield Row(
            f"{level}'s decision, 99th percentile, {work}", ms(ours), f"recruit {ms(base)}", ms(limit), ours <= limit
        )


def seconds_a_round(scenarios):
    start = time.process_time()
    rounds = sum(play(scenario, "veteran", 1, rounds=8)[1] for scenario in scenarios)
    return (time.process_time() - start) / rounds


def seconds_a_battle(level, scenarios):
    start = time.process_time()
    for scenario in scenarios:
        for seed in range(100):
            Battle(scenario, seed, dict.fromkeys(scenario.sides, level)).advance()
    return (time.process_time() - start) / len(scenarios) / 100


def run():
    play(mirrored(0), "veteran", 0)  # imports
    yield from decisions("20 figures", [mirrored(seed, a_side=10, size=(30, 20)) for seed in range(5)])
    siege = load_map("siege").scenario
    yield from decisions("the siege", [siege])
    yield from decisions("the siege on 320×320", [squared(siege)])

    few = seconds_a_round([mirrored(seed, a_side=10, size=(40, 40)) for seed in range(5)])
    many = seconds_a_round([mirrored(seed, a_side=100, size=(40, 40)) for seed in range(5)])
    ours = f"{ms(many)}, {many / few:.1f} times"
    yield Row("a round of 200 veterans on 40×40", ours, f"20 veterans {ms(few)}", "at most 15 times", many <= 15 * few)

    fields = [mirrored(seed, size=(24, 16)) for seed in range(4)]
    ours, base = (seconds_a_battle(level, fields) for level in ("veteran", "recruit"))
    yield Row("a four-a-side battle of veterans on 24×16", ms(ours), f"recruits {ms(base)}", "60 ms", ours <= 0.06)
