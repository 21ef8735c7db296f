import random
from itertools import product

import pytest

from tactics.files.maps.reachability import walkable_regions
from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import Diagonals
from tactics.rules.board.ground import Ground
from tactics.rules.board.step_cost import impassable
from tests.soak.chance import random_board


def reached_by_steps(ground, start):
    reached, frontier = {start}, [start]
    while frontier:
        new = {step.to for step in ground.exits(frontier.pop())} - reached
        reached |= new
        frontier += new
    return reached


@pytest.mark.parametrize("seed", range(30))
def test_a_region_is_all_that_single_steps_reach(seed):
    rng = random.Random(seed)
    ground = Ground(random_board(rng), rng.choice(list(Diagonals)), standard_ruleset().terrain)
    labels, regions = walkable_regions(ground), {}
    for x, y in product(range(ground.board.width), range(ground.board.height)):
        regions.setdefault(labels[y, x], set()).add((x, y))
        assert (labels[y, x] == 0) == impassable(ground.board.at((x, y)))
    for label, squares in regions.items():
        assert not label or reached_by_steps(ground, min(squares)) == squares
