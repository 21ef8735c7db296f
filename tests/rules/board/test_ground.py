import random
from itertools import product

import numpy as np
import pytest

from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import OFFSETS, Diagonals
from tactics.grid.line import stages
from tactics.model.board import Board
from tactics.rules.board.distance_map import LOCK_DELAY, costs_to, step_graph
from tactics.rules.board.ground import Ground
from tactics.rules.board.sight import within_arms_reach
from tactics.rules.board.step_cost import exit_between
from tests.arena import SQUARES
from tests.soak.chance import random_board, random_edge, random_square


def random_ground(seed):
    rng = random.Random(seed)
    ground = Ground(random_board(rng), rng.choice(list(Diagonals)), standard_ruleset().terrain)
    return rng, ground, list(product(range(ground.board.width), range(ground.board.height)))


@pytest.mark.parametrize("seed", range(24))
def test_sight_is_mutual_and_the_sweep_is_the_line(seed):
    rng, ground, squares = random_ground(seed)
    for a in rng.sample(squares, 5):
        for b in squares:
            clear = all(any(not any(ground.board.at(p).opaque for p in way) for way in ways) for ways in stages(a, b))
            assert ground.sees(a, b) == ground.sees(b, a) == ground.visible(a)[b[1], b[0]] == clear


@pytest.mark.parametrize("seed", range(20))
def test_the_short_cuts_over_bare_ground_change_nothing(seed):
    _, ground, squares = random_ground(seed)
    for square in squares:
        near = ground.neighbours(square)
        steps = (exit_between(ground.board, ground.rules, square, to) for to in near)
        assert ground.exits(square) == tuple(filter(None, steps))
        assert ground.contacts(square) == tuple(to for to in near if within_arms_reach(ground.board, square, to))
        assert all(ground.sees(square, to) and square in ground.contacts(to) for to in ground.contacts(square))


@pytest.mark.parametrize("mounted", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_the_field_agrees_with_the_steps(seed, mounted):
    rng, ground, squares = random_ground(seed)
    goal, graph = random_square(rng, ground.board), step_graph(ground, mounted)
    field = costs_to(ground, [goal], mounted)
    for x, y in squares:
        prices = {}
        for way in ground.exits((x, y)):
            locks = sum(bool(ground.board.at(door).lock) for door in way.doors)
            slant = 0.5 * (way.diagonal and ground.diagonals is Diagonals.ALTERNATING)
            if way.rideable or not mounted:
                prices[way.to] = 1 + slant + way.extra + LOCK_DELAY * locks
        assert graph.costs[:, y, x].tolist() == [prices.get((x + dx, y + dy), np.inf) for dx, dy in OFFSETS]
        onward = min((price + field[to[::-1]] for to, price in prices.items()), default=np.inf)
        assert field[y, x] == (0 if (x, y) == goal else onward)


def test_a_line_with_no_blocker_near_it_is_clear():
    rng, bare, quick = random.Random(1), Board.of(14, 11), 0
    for _ in range(150):
        walls = {rng.choice([random_edge, random_square])(rng, bare): SQUARES["#"] for _ in range(4)}
        ground = Ground(bare.with_features(walls), Diagonals.EQUAL, standard_ruleset().terrain)
        for a, b in ((random_square(rng, bare), random_square(rng, bare)) for _ in range(30)):
            if not ground.blockers.near_line(a, b):
                quick += 1
                assert ground.sightline(a, b).clear
    assert quick > 1000
