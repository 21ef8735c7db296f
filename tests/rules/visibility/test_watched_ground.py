import random

import numpy as np
import pytest

from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import Diagonals
from tactics.model.board import OPEN, Board
from tactics.rules.board import ground as ground_module
from tactics.rules.board.ground import ground_for
from tactics.rules.visibility import watched_ground
from tactics.rules.visibility.watched_ground import look, unwatched
from tests.arena import SQUARES
from tests.soak.chance import random_edge, random_square


def ground(board):
    return ground_for(board, Diagonals.EQUAL, standard_ruleset().terrain)


@pytest.mark.parametrize("seed", range(8))
def test_looking_again_gives_what_a_first_look_would(seed):
    rng, board = random.Random(seed), Board.of(22, 18)

    def place():
        return rng.choice([random_edge, random_square])(rng, board)

    def shown(squares):
        return np.array([[(x, y) in squares for x in range(22)] for y in range(18)])

    board = board.with_features({place(): SQUARES["#"] for _ in range(40 * (1 + seed))})
    eyes, revealed, watched = [random_square(rng, board) for _ in range(3)], frozenset(), unwatched(board)
    for _ in range(120):
        match rng.randrange(5):
            case 0:
                eyes[rng.randrange(3)] = random_square(rng, board)
            case 1:
                revealed ^= {(rng.randrange(3), rng.randrange(3))}
            case _:
                board = board.with_feature(place(), rng.choice([OPEN, OPEN, SQUARES["#"], SQUARES["+"]]))
        watched = look(watched, ground(board), set(eyes), revealed)[0]
        assert np.array_equal(
            watched.watchers, sum(ground(board).visible(eye) * 1 for eye in set(eyes)) + shown(revealed)
        )
        first = look(unwatched(board), ground(board), set(eyes), revealed)[0]
        assert np.array_equal(watched.watchers, first.watchers) and np.array_equal(watched.seen, first.seen)


def test_a_door_makes_only_those_near_it_look_again(monkeypatch):
    door = ((9, 1), (10, 1))
    walls = {((x, y), (x + 1, y)): SQUARES["#"] for x in (9, 19, 29) for y in range(3)}
    board, eyes = Board.of(40, 3, walls | {door: SQUARES["+"]}), {(5, 1), (28, 1), (35, 1)}
    watched, looked, real = look(unwatched(board), ground(board), eyes, frozenset())[0], [], ground_module.field_of_view
    monkeypatch.setattr(watched_ground, "_sights", {})
    monkeypatch.setattr(ground_module, "field_of_view", lambda eye, walls: looked.append(eye) or real(eye, walls))
    watched = look(watched, ground(board.with_feature(door, SQUARES["_"])), eyes, frozenset())[0]
    assert looked == [(5, 1)] and watched.seen[1, 15]
