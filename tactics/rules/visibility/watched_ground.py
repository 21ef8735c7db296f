"""The squares that a side's eyes see, kept up to date by working out only the part that has changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tactics import progress
from tactics.grid import field_of_view as fov
from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Square, squares_of
from tactics.grid.layers import Slices, enclosing, widened
from tactics.grid.rasterise import Patch
from tactics.model.board import Board
from tactics.rules.board.ground import Ground, ground_for

_SIGHTS_KEPT = 4096
_LARGEST_SIGHT_KEPT = 4096  # squares


class _Sight(NamedTuple):
    reach: Slices
    mask: SquareMask
    around: Slices
    blockers: bytes  # those in `around`


_sights: dict[tuple[Square, tuple[int, ...]], _Sight] = {}


@dataclass(frozen=True, slots=True, eq=False)
class WatchedGround:
    """Masks are [y, x]."""

    board: Board  # the real one, at the last look
    revealed: frozenset[Square]
    reach: Mapping[Square, Slices]  # of each eye's field of view
    watchers: NDArray[np.uint16]  # how many see each square, so that one can move without the rest looking again
    centres: SquareMask  # the squares that have a watcher
    seen: SquareMask  # those, and the faces of walls
    learnt: SquareMask  # seen since it last changed


def unwatched(board: Board) -> WatchedGround:
    nothing = np.zeros((board.height, board.width), bool)
    return WatchedGround(board, frozenset(), {}, nothing.astype(np.uint16), nothing, nothing, nothing)


def look(
    last: WatchedGround, ground: Ground, eyes: set[Square], revealed: frozenset[Square]
) -> tuple[WatchedGround, Patch | None]:
    """What is watched now, and the squares in sight that have not been seen as they now are."""
    board, learnt = ground.board, last.learnt
    changes = board.differences(last.board)
    changed = [square for place in changes for square in squares_of(place)]
    blocking = [s for p in changes if board.at(p).opaque != last.board.at(p).opaque for s in squares_of(p)]
    watchers, reach, windows = _count_watchers(last, ground, eyes, blocking)
    if revealed is not last.revealed:
        for x, y in revealed - last.revealed:
            watchers[y, x] += 1
        for x, y in last.revealed - revealed:
            watchers[y, x] -= 1
        changed += revealed ^ last.revealed
    if changed:
        xs, ys = np.array(changed).T
        learnt = learnt.copy()
        learnt[ys, xs] = False
        windows.append((slice(ys.min(), ys.max() + 1), slice(xs.min(), xs.max() + 1)))
    if not windows:
        return last, None
    # A wall's face is seen from the square beside it, so the change spreads by one square and depends on one more.
    inner = widened(enclosing(windows), 1, board.width, board.height)
    outer = widened(inner, 1, board.width, board.height)
    centres, seen = last.centres.copy(), last.seen.copy()
    centres[inner], seen[inner] = watchers[inner], False
    seen[outer] |= _with_wall_faces(ground.blockers.array[outer], centres[outer])
    news = None
    if (unlearnt := seen[inner] > learnt[inner]).any():
        news, learnt = Patch(int(inner[1].start), int(inner[0].start), unlearnt), learnt | seen
    return WatchedGround(board, revealed, reach, watchers, centres, seen, learnt), news


def _count_watchers(
    last: WatchedGround, ground: Ground, eyes: set[Square], blocking: list[Square]
) -> tuple[NDArray[np.uint16], dict[Square, Slices], list[Slices]]:
    """The new counts, each eye's reach, and the parts of the board in which the counts have changed."""
    watchers, reach, windows = last.watchers.copy(), dict(last.reach), []
    stale = reach.keys() - eyes
    if blocking:
        xs, ys = np.array(blocking).T
        # A line that passes through a corner also depends on the squares on either side of it.
        stale.update(
            eye
            for eye, (rows, columns) in reach.items()
            if ((ys >= rows.start - 1) & (ys <= rows.stop) & (xs >= columns.start - 1) & (xs <= columns.stop)).any()
        )
    before = ground_for(last.board, ground.diagonals, ground.rules) if blocking else ground
    for eye in progress.over(stale):
        window = reach.pop(eye)
        watchers[window] -= _sight_from(before, eye)[1]
        windows.append(window)
    for eye in progress.over(eyes - reach.keys()):
        window, mask = _sight_from(ground, eye)
        watchers[window] += mask
        reach[eye] = window
        windows.append(window)
    return watchers, reach, windows


def _sight_from(ground: Ground, eye: Square) -> tuple[Slices, SquareMask]:
    """An eye's reach, and what it sees in that. It is reused on any board that is the same round the reach."""
    blockers = ground.blockers.array
    key = eye, blockers.shape
    if (kept := _sights.get(key)) and blockers[kept.around].tobytes() == kept.blockers:
        return kept.reach, kept.mask
    mask, reach = ground.field_of_view(eye)
    if (mask := mask[reach]).size <= _LARGEST_SIGHT_KEPT:
        if len(_sights) >= _SIGHTS_KEPT:
            _sights.clear()
        around = widened(reach, 1, ground.board.width, ground.board.height)
        _sights[key] = _Sight(reach, mask.copy(), around, blockers[around].tobytes())
    return reach, mask


def _with_wall_faces(blockers: NDArray[np.uint8], seen: SquareMask) -> SquareMask:
    """A line to the middle of a wall is often stopped by the next wall along, though its face is in plain sight."""
    walls: SquareMask = (blockers & fov.SOLID).view(bool)
    if not walls.any():
        return seen
    floor, east, south = seen > walls, blockers[:, :-1] & fov.EAST, blockers[:-1] & fov.SOUTH
    faces = np.zeros(seen.shape, bool)
    faces[:, 1:] = floor[:, :-1] > east
    faces[:, :-1] |= floor[:, 1:] > east
    faces[1:] |= floor[:-1] > south
    faces[:-1] |= floor[1:] > south
    return seen | (walls & faces)
