import random

import numpy as np
import pytest

from tactics.files.packs.loading import standard_ruleset
from tactics.grid import field_of_view as fov
from tactics.grid.geometry import Diagonals
from tactics.model.board import Board
from tactics.rules.board.ground import Ground
from tests.arena import SQUARES
from tests.soak.chance import random_edge, random_square


def strewn(rng, width, height, share):
    bare = Board.of(width, height)
    places = [place(rng, bare) for place in (random_square, random_edge) for _ in range(int(bare.size * share))]
    board = bare.with_features({place: SQUARES[rng.choice("###+_-")] for place in places})
    return Ground(board, Diagonals.EQUAL, standard_ruleset().terrain)


@pytest.mark.parametrize(("width", "height", "share"), [(110, 30, 0.004), (40, 30, 0.05), (14, 12, 0.2), (90, 2, 0.03)])
@pytest.mark.parametrize("seed", range(3))
def test_the_field_of_view_is_the_sight_rule(seed, width, height, share):
    rng = random.Random(seed)
    ground = strewn(rng, width, height, share)
    for eye in ((0, 0), random_square(rng, ground.board)):
        mask, reach = ground.field_of_view(eye)
        assert mask.tolist() == [[ground.sees(eye, (x, y)) for x in range(width)] for y in range(height)]
        assert mask[reach].sum() == mask.sum()


@pytest.mark.parametrize("share", [0.01, 0.05, 0.15, 0.3])
def test_looking_near_first_changes_nothing(share, monkeypatch):
    monkeypatch.setattr(fov, "_SMALL_RADIUS", 0)
    rng = random.Random(1)
    ground = strewn(rng, 50, 40, share)
    for _ in range(40):
        eye, masks = random_square(rng, ground.board), []
        for radii in ((0,), (3, 9), (20,), (56,)):
            monkeypatch.setattr(fov, "_RADII", radii)
            masks.append(fov.field_of_view(eye, ground.blockers).mask)
        assert all(np.array_equal(masks[0], mask) for mask in masks)
