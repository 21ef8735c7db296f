"""The things that a save holds in another shape than the model does, and the conversions both ways."""

import base64
import zlib
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from tactics.errors import InputError
from tactics.files.portraits import is_embedded
from tactics.files.tiled.limits import SIDE
from tactics.grid.geometry import Edge
from tactics.model import condition as conditions
from tactics.model.board import Board, Feature
from tactics.model.condition import Condition
from tactics.model.events import Ended
from tactics.model.figure import Figure
from tactics.model.objective import Objective

_Side = Annotated[int, Field(ge=1, le=SIDE)]
_SAME_AS = "same as "
# Format 1 has a field of the figure for each of these.
_OWN_FIELD = (conditions.UNAWARE, conditions.VIGOUR, conditions.AIMING, conditions.GRANTED)


@dataclass(frozen=True, slots=True)
class StoredBoard:
    width: _Side
    height: _Side
    palette: Annotated[tuple[Feature, ...], Field(max_length=1 << 16)]
    cells: str  # little-endian 16-bit indices into the palette, row by row, then zlib and base64
    edges: tuple[tuple[Edge, Feature], ...]

    @staticmethod
    def of(board: Board) -> "StoredBoard":
        cells = base64.b64encode(zlib.compress(board.cells.astype("<u2").tobytes(), 3)).decode()
        return StoredBoard(board.width, board.height, board.palette, cells, tuple(board.edges.items()))

    def board(self) -> Board:
        try:
            packed = zlib.decompressobj().decompress(base64.b64decode(self.cells), 2 * self.width * self.height + 2)
            return Board(np.frombuffer(packed, "<u2").reshape(self.height, self.width), self.palette, dict(self.edges))
        except (ValueError, IndexError, zlib.error):
            raise InputError("the board's squares do not fit its size and its features") from None


@dataclass(frozen=True, slots=True)
class StoredAim:
    target: str
    round: int  # the round spent aiming

    @staticmethod
    def of(aim: Condition) -> "StoredAim":
        assert aim.target is not None and aim.last_round is not None
        return StoredAim(aim.target, aim.last_round - 1)

    def condition(self) -> Condition:
        return conditions.aiming(self.target, self.round)


@dataclass(frozen=True, slots=True)
class StoredGrant:
    value: int
    reason: str
    on: Literal["attack", "defence"] = "attack"

    @staticmethod
    def of(grant: Condition) -> "StoredGrant":
        return StoredGrant(grant.value, grant.name, grant.used_up_by or "attack")

    def condition(self) -> Condition:
        return conditions.granted(self.value, self.reason, self.on)


def stored_grants(grants: tuple[Condition, ...]) -> tuple[StoredGrant, ...]:
    return tuple(map(StoredGrant.of, grants))


def other_conditions(figure: Figure) -> tuple[Condition, ...]:
    return tuple(condition for condition in figure.conditions if condition.id not in _OWN_FIELD)


def stored_figure(
    alert: bool,
    vigour: int,
    aim: StoredAim | None,
    boons: tuple[StoredGrant, ...],
    others: tuple[Condition, ...],
    **rest: Any,
) -> Figure:
    if any(condition.id in _OWN_FIELD for condition in others):
        raise InputError(f"these have fields of their own, and are not listed as conditions: {', '.join(_OWN_FIELD)}")
    found = [*others, *(stored.condition() for stored in (aim, *boons) if stored)]
    found += [] if alert else [conditions.unaware()]
    found += [conditions.vigour(vigour)] if vigour else []
    return Figure(conditions=conditions.in_order(found), **rest)


def sharing_portraits(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
    """Each picture is stored once. A later figure with the same has "same as ID" in its place."""
    first = {one.portrait: one.id for one in reversed(figures) if is_embedded(one.portrait)}
    return tuple(
        one if first.get(one.portrait, one.id) == one.id else replace(one, portrait=_SAME_AS + first[one.portrait])
        for one in figures
    )


def with_own_portraits(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
    shared = {_SAME_AS + one.id: one.portrait for one in figures if is_embedded(one.portrait)}
    return tuple(replace(one, portrait=shared[one.portrait]) if one.portrait in shared else one for one in figures)


def _timed_in_format_1(cause: str, objective: Objective | None) -> bool:
    """Format 1 does not store whether an ending closed its round. This is what it meant, whatever the rules become."""
    return cause == "round_limit" or bool(objective and objective.kind in ("hold", "survive"))


def closes_round_if_unusual(event: Ended) -> bool | None:
    return None if event.closes_round == _timed_in_format_1(event.cause, event.objective) else event.closes_round


def stored_ending(winner: str, cause: Any, objective: Objective | None, closes_round: bool | None) -> Ended:
    return Ended(
        winner, cause, objective, _timed_in_format_1(cause, objective) if closes_round is None else closes_round
    )
