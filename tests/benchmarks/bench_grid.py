"""Routes, sight, and whole battles under the rules."""

import gc
import random
import time
import tracemalloc
from dataclasses import replace

import numpy as np
import tcod

from tactics.battle import Battle
from tactics.files.packs.loading import standard_ruleset
from tactics.grid.field_of_view import field_of_view
from tactics.grid.geometry import Diagonals
from tactics.model.board import OPEN, Board
from tactics.model.commands import Done, Move
from tactics.model.scenario import Options, Scenario
from tactics.rules import engine
from tactics.rules.board.distance_map import step_graph
from tactics.rules.board.ground import Ground
from tests.arena import SQUARES
from tests.benchmarks.measure import Row, ms, timed
from tests.soak.chance import random_edge, random_square

RECRUITS = {"heroes": "recruit", "raiders": "recruit"}
BANDS = {
    "heroes": ["kai_lord", "border_ranger", "mercenary_human", "buccaneer"],
    "raiders": ["drakkar", "giak_archer", "bandit", "guard"],
}


def strewn(rng, width, height, share, marks, thin=0.0):
    bare = Board.of(width, height)
    features = {random_square(rng, bare): SQUARES[rng.choice(marks)] for _ in range(int(bare.size * share))}
    return bare.with_features(features | {random_edge(rng, bare): SQUARES["#"] for _ in range(int(bare.size * thin))})


def field(seed, width, height, a_side, depth=3, share=0.1, **options):
    """Two bands that face one another across the middle 24 columns."""
    rng, ruleset, figures = random.Random(seed), standard_ruleset(), []
    board = strewn(rng, width, height, share, "###-to~+")
    for (side, band), edge, back in zip(BANDS.items(), (width // 2 - 10, width // 2 + 9), (-1, 1), strict=True):
        squares = rng.sample([(edge + back * x, y) for x in range(depth) for y in range(height)], a_side)
        for n, square in enumerate(squares):
            figures.append(replace(ruleset.profiles[band[n % 4]], id=f"{side}_{n}", side=side, square=square))
    board = board.with_features({figure.square: OPEN for figure in figures})
    return Scenario(ruleset, board, tuple(figures), options=Options(**options))


def fought(scenario, seed=1):
    battle = Battle(scenario, seed, RECRUITS)
    battle.advance()
    return battle


def by_the_engine(battle):
    state = battle.journal[0].state
    for entry in battle.journal[1:]:
        state, _ = engine.step(state, entry.command)


def routes():
    board = strewn(random.Random(1), 320, 320, 0.15, "##o-").with_features({(160, 160): SQUARES["*"]})
    ground = Ground(board, Diagonals.EQUAL, standard_ruleset().terrain)
    graph = step_graph(ground)
    prices = {SQUARES["#"]: 0, SQUARES["o"]: 2, SQUARES["-"]: 3}
    cost = ground.layers(lambda feature: prices.get(feature, 1), np.int32)[0]

    def peer():
        distance = tcod.path.maxarray((320, 320), np.int32)
        distance[160, 160] = 0
        tcod.path.dijkstra2d(distance, cost, 1, 1, out=distance)

    ours, theirs = timed(lambda: graph.costs_to([(160, 160)])), timed(peer)
    yield Row("Route costs over 320×320", ms(ours), f"tcod dijkstra2d: {ms(theirs)}", "faster", ours < theirs)


def sight():
    for share in (0.002, 0.05):
        board = strewn(random.Random(1), 320, 320, share, "#", thin=share).with_features({(160, 160): SQUARES["*"]})
        blockers = Ground(board, Diagonals.EQUAL, standard_ruleset().terrain).blockers
        ours = timed(lambda walls=blockers: field_of_view((160, 160), walls), 99)
        theirs = timed(
            lambda clear=~blockers.squares: tcod.map.compute_fov(
                clear, (160, 160), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
            ),
            99,
        )
        yield Row(
            f"All that one figure sees on 320×320, {share:.1%} thick walls and as many thin",
            f"{ms(ours)} ({ours / theirs:.1f}× the peer)",
            f"tcod symmetric shadowcasting, thick walls only: {ms(theirs)}",
            "at most 5× the peer",
            ours <= 5 * theirs,
        )


def battles():
    fields = [field(seed, 24, 16, 4) for seed in range(10)]
    played = [fought(each) for each in fields]
    ours = timed(lambda: [by_the_engine(battle) for battle in played], 3) / 10
    whole = timed(lambda: [fought(each) for each in fields], 3) / 10
    foggy = [replace(each, options=Options(fog=True)) for each in fields]
    blind = timed(lambda: [fought(each) for each in foggy], 3) / 10
    peer = f"with recruits deciding: {ms(whole)}; under fog: {ms(blind)}"
    yield Row("The engine's part of a four-a-side battle on 24×16", ms(ours), peer, "under 20 ms", ours < 0.02)


def crowds():
    fields = [[field(seed, 48, 40, n, round_limit=3) for seed in range(3)] for n in (10, 100)]
    played = [[fought(each) for each in some] for some in fields]
    for what, work, subjects in (("the engine", by_the_engine, played), ("engine and recruits", fought, fields)):
        few, many = (timed(lambda w=work, s=some: [w(each) for each in s], 3) / 9 for some in subjects)
        ours = f"{ms(many)} ({many / few:.1f}×)"
        yield Row(
            f"A round with 200 figures on 48×40: {what}", ours, f"with 20: {ms(few)}", "at most 15×", many <= 15 * few
        )


def large_boards():
    for fog in (False, True):
        start = time.perf_counter()
        battle = fought(field(1, 320, 320, 10, share=0.02, fog=fog, round_limit=3))
        each = (time.perf_counter() - start) / 60
        work = f"A recruit's round on 320×320, of 20 figures{', under fog' * fog}"
        yield Row(work, ms(each), "", "under 250 ms", battle.winner is not None and each < 0.25)


def kept_after(work):
    """Megabytes still held once the work is done, with its result alive."""
    gc.collect()
    tracemalloc.start()
    result = work()
    gc.collect()
    held = tracemalloc.get_traced_memory()[0] / 2**20
    tracemalloc.stop()
    del result
    return held


def pacing(scenario, turns):
    """Each figure in turn takes a step, and its side looks about."""
    battle = Battle(scenario, 1)
    for _ in range(turns):
        figure = battle.state.figures[battle.awaited.figure]
        step = Move(figure.id, ((figure.square[0], figure.square[1] + (-1) ** battle.state.round),))
        if engine.refusal(battle.state, step) is None:
            battle.give(step)
        battle.view(figure.side)
        battle.give(Done(figure.id))
    return battle


def memory():
    for work, scenario, turns in (
        ("of 4 figures under fog on 1,024×1,024", field(1, 1024, 1024, 2, share=0.02, fog=True), 40),
        ("of 2,000 figures", field(1, 64, 200, 1000, depth=10), 500),
    ):
        short, long = (kept_after(lambda s=scenario, n=n: pacing(s, n)) for n in (turns, 3 * turns))
        peer = f"after {turns}: {short:.0f} MB"
        yield Row(f"Memory after {3 * turns:,} turns {work}", f"{long:.0f} MB", peer, "under 300 MB", long < 300)


def run():
    for part in (routes, sight, battles, crowds, large_boards, memory):
        yield from part()
