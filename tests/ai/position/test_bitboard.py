"""The computer's flood fill is a fast form of the rules' route search, and is held equal to it here."""

import random
from dataclasses import replace

from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.battle import Battle
from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import Diagonals, edge
from tactics.model.board import Board
from tactics.model.commands import Run
from tactics.model.scenario import Body, Horse, Options, Scenario
from tactics.rules import engine
from tactics.rules.movement.plan import plan_cautiously
from tactics.rules.movement.search import Reach
from tests.arena import SQUARES
from tests.soak.chance import free_squares, random_figure, random_square

WIDTH, HEIGHT = 11, 7


def walled_rooms(rng):
    """A thick wall and a thin one, each with doors in it, and anything else but a door scattered about."""
    bare = Board.of(WIDTH, HEIGHT)
    features = {random_square(rng, bare): SQUARES[rng.choice("~w-ttoa*")] for _ in range(12)}
    for y in range(HEIGHT):
        features[3, y] = SQUARES[rng.choice("+++&_w") if y % 2 else "#"]
        features[edge((6, y), (7, y))] = SQUARES[rng.choice("+++&_-") if y % 2 else "#"]
    return bare.with_features(features)


def random_turn(seed):
    """Tolls differ from the standard ones, so that a number written out in the computer would show."""
    rng, standard = random.Random(seed), standard_ruleset()
    tolls = {name: rng.randint(0, 3) for name in ("table", "obstacle", "window", "low_wall", "door")}
    numbers = replace(standard.numbers, body=rng.randint(0, 3), run=rng.randint(1, 3))
    ruleset, board = replace(standard, terrain=standard.terrain._replace(**tolls), numbers=numbers), walled_rooms(rng)
    free = free_squares(rng, board)
    # An enemy right behind a door stops whoever opens it. The computer finds that out as it walks.
    lairs = [square for square in free if square[0] in (0, 1, 9, 10)][:2]
    free = [square for square in free if square not in lairs]
    mover = replace(random_figure(rng, ruleset, "A", "heroes", free.pop()), cs=99, movement=rng.randint(3, 9))
    figures = [
        replace(mover, horse=rng.choice([None, None, "A_horse"])),
        random_figure(rng, ruleset, "B", "heroes", free.pop()),
    ]
    figures += [random_figure(rng, ruleset, f"X{n}", "raiders", square) for n, square in enumerate(lairs)]
    scenario = Scenario(
        ruleset,
        board,
        tuple(replace(figure, arrives=0, conditions=()) for figure in figures),
        horses=tuple(Horse(f"horse_{n}", free.pop()) for n in range(3)),
        bodies=tuple(Body(rng.choice(free)) for _ in range(6)),
        options=Options(diagonals=rng.choice([Diagonals.EQUAL, Diagonals.NONE])),
    )
    return Battle(scenario).state


def test_the_flood_fill_reaches_what_the_rules_reach_at_the_same_cost_and_by_legal_routes():
    through_doors = on_horseback = 0
    for seed in range(80):
        state = random_turn(seed)
        figure, snapshot = state.figures["A"], Snapshot(state, state.figures["A"])
        situation, reach = Situation(snapshot, snapshot.combatant("A")), Reach(state, figure, running=True)
        bitboard = situation.bitboard
        costs = {at: situation.cost(bitboard.bit(at)) for at in bitboard.squares(situation.within(situation.run_left))}
        assert costs == reach.costs, seed
        running = engine.step(state, Run("A"))[0]
        for square in list(costs)[::5]:
            route = plan_cautiously(running, running.figures["A"], situation.route(square))
            assert (route.squares[-1:] or (figure.square,), route.cost) == ((square,), costs[square]), seed
        through_doors += any(step.doors for square in costs for step in reach.route(square).steps)
        on_horseback += figure.mounted
    assert through_doors > 20 and on_horseback > 15
