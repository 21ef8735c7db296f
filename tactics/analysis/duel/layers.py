"""A duel's positions, in layers by the lasting conditions that its blows have given each figure.

A position is whose blow is next, a row and a column. A row is the leader's layer and state, and a column the
follower's. Where blows inflict nothing there is one layer.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from tactics.analysis.duel.steady_strike import steady_strike
from tactics.analysis.duel.transitions import Indices, Transitions, count_states
from tactics.errors import InputError
from tactics.model.condition import PRONE, ConditionKind
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Options

MOST_POSITIONS = 16_000_000
MOST_STATES = 100_000
# A blow that may inflict something has about three times the outcomes.
MOST_POSITIONS_WITH_CONDITIONS = 4_000_000
_MOST_KINDS = 4

# Whose blow is next. One who is knocked prone stands in its next Movement turn, so only the follower strikes prone.
LEADING, FOLLOWING, FOLLOWING_PRONE = range(3)
_SIMULATE = "put the two on a map and simulate it"

Kinds = tuple[ConditionKind, ...]


class Blows(NamedTuple):
    transitions: Transitions
    # By [the target's state, outcome]: the position reached, less the striker's own part of its index.
    reached: Indices


class DuelLayer(NamedTuple):
    row: int  # those of its two FALLEN states
    column: int
    lead: Blows  # the leader's
    follow: Blows
    prone: Blows | None  # the follower's from the ground, if it can be put there


def _costs_one_act(kind: ConditionKind) -> bool:
    return kind.no_act and kind.rounds == 1 and not (kind.attack or kind.defence)


def _lasts(kind: ConditionKind) -> bool:
    return kind.rounds is None and not kind.no_act and kind.id != PRONE


def _with(figure: Figure, kinds: Kinds, mask: int) -> Figure:
    for bit, kind in enumerate(kinds):
        figure = figure.with_conditions(kind.id, kind.starting(1)) if mask >> bit & 1 else figure
    return figure


class DuelLayers:
    """Raises InputError if the duel is too large, or if a condition in it cannot be followed."""

    def __init__(self, ruleset: Ruleset, leader: Figure, follower: Figure, options: Options) -> None:
        self._ruleset, self._options, self._figures = ruleset, options, (leader, follower)
        self._lasting: list[Kinds] = [(), ()]
        inflicted = self._find_conditions()
        self._prone = tuple(kind for kind in inflicted[1] if kind.id == PRONE)
        self._check_size(any(inflicted))
        self._states = count_states(leader) + 1, count_states(follower) + 1
        height, width = (states << len(kinds) for states, kinds in zip(self._states, self._lasting, strict=True))
        self.shape = 2 + bool(self._prone), height, width
        self._layers = [self._layer(*masks) for masks in self._masks()]
        self.opening = self._layers[0]
        idle = [each.lead.transitions.harmless and each.follow.transitions.harmless for each in self]
        self.stalemate = idle[0]
        if any(idle) and not self.stalemate:
            raise InputError(f"conditions could leave neither able to hurt the other, which is not solved; {_SIMULATE}")

    def __iter__(self) -> Iterator[DuelLayer]:
        """No blow leads from a layer to an earlier one."""
        return iter(self._layers)

    def __reversed__(self) -> Iterator[DuelLayer]:
        return reversed(self._layers)

    def _masks(self) -> Iterator[tuple[int, ...]]:
        return product(*(range(1 << len(kinds)) for kinds in self._lasting))

    def _pair(self, *masks: int) -> list[Figure]:
        return [_with(*each) for each in zip(self._figures, self._lasting, masks, strict=True)]

    def _find_conditions(self) -> tuple[dict[ConditionKind, None], ...]:
        """All that each figure may gain. One condition may open the way to another."""
        found: tuple[dict[ConditionKind, None], ...] = {}, {}
        while True:
            for masks, target in product(list(self._masks()), (0, 1)):
                pair = self._pair(*masks)
                strike = steady_strike(self._ruleset, pair[1 - target], pair[target], self._options)
                found[target].update({each.kind: None for each in strike.inflictions if not each.held})
            for kind in (*found[0], *found[1]):
                if not (_lasts(kind) or _costs_one_act(kind) or (kind.id == PRONE and not kind.no_act)):
                    raise InputError(f"'{kind.name}' may begin and end in this duel, which is not solved; {_SIMULATE}")
            lasting = [tuple(filter(_lasts, kinds)) for kinds in found]
            if lasting == self._lasting:
                return found
            if max(map(len, lasting)) > _MOST_KINDS:
                raise InputError(f"a figure in this duel may gain more than {_MOST_KINDS} conditions; {_SIMULATE}")
            self._lasting = lasting

    def _check_size(self, with_conditions: bool) -> None:
        states = [count_states(each) << len(kinds) for each, kinds in zip(self._figures, self._lasting, strict=True)]
        most_positions = MOST_POSITIONS_WITH_CONDITIONS if with_conditions else MOST_POSITIONS
        for size, most, what in (
            (states[0] * states[1], most_positions, "positions" + " with its conditions" * with_conditions),
            (max(states), MOST_STATES, "states of EP and armour for one figure"),
        ):
            if size > most:
                advice = f"lower an EP or leave out a piece of armour, or {_SIMULATE}"
                raise InputError(f"this duel has {size:,} {what}, and the limit is {most:,}; {advice}")

    def _layer(self, *masks: int) -> DuelLayer:
        leader, follower = self._pair(*masks)
        lead, follow = self._blows(leader, follower, 1, masks[1]), self._blows(follower, leader, 0, masks[0])
        prone = self._blows(_with(follower, self._prone, 1), leader, 0, masks[0]) if self._prone else None
        return DuelLayer(masks[0] * self._states[0], masks[1] * self._states[1], lead, follow, prone)

    def _blows(self, striker: Figure, target: Figure, struck: int, mask: int) -> Blows:
        """`struck` is 0 for blows at the leader and 1 for those at the follower, whose layer is `mask`."""
        transitions, lasting = Transitions(self._ruleset, striker, target, self._options), self._lasting[struck]
        usual, again = (FOLLOWING, LEADING) if struck else (LEADING, FOLLOWING)
        turns, masks = np.full(transitions.after.shape, usual), np.full(transitions.after.shape, mask)
        for kind, gained in sorted(transitions.gains.items(), key=lambda pair: pair[0].no_act):
            if kind in lasting:
                masks[gained] |= 1 << lasting.index(kind)
            elif kind.no_act:
                turns[gained] = again
            elif struck:
                turns[gained] = FOLLOWING_PRONE
        _, height, width = self.shape
        place = masks * self._states[struck] + transitions.after
        return Blows(transitions, turns * height * width + place * (1 if struck else width))
