"""What one side may know. A view is built up from that, field by field, so a new secret stays out by default."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from tactics.grid.geometry import Square
from tactics.grid.shadows import Mask
from tactics.model.board import Board
from tactics.model.change import replace
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import HeldMove, LockUnderWay, State, occupants_of


@dataclass(frozen=True, slots=True)
class Sighting:
    """An enemy that is out of sight, as it last was."""

    figure: Figure
    round: int


@dataclass(frozen=True, slots=True, eq=False)
class Memory:
    """What a side has seen so far, under fog. Masks are [y, x]."""

    seen: Mask  # now
    known: Mask  # ever; the rest of `board` is taken for open ground
    board: Board
    figures: Mapping[str, Figure]  # those of other sides that are in sight, or were seen to fall
    lost: Mapping[str, Sighting]
    horses: tuple[Horse, ...]
    items: tuple[Item, ...]
    bodies: tuple[Body, ...]


@dataclass(frozen=True, slots=True, eq=False)
class View:
    """`state` is the battle as the side knows it, and every rule can be asked of it as of the real one."""

    side: str
    state: State
    seen: Mask | None = None  # None where there is no fog
    known: Mask | None = None
    lost: Mapping[str, Sighting] = field(default_factory=dict)

    def sees(self, square: Square) -> bool:
        return self.seen is None or bool(self.seen[square[1], square[0]])

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and (self.side, self.state, self.lost) == (other.side, other.state, other.lost)
            and np.array_equal(np.array(self.seen), np.array(other.seen))
            and np.array_equal(np.array(self.known), np.array(other.known))
        )


def _outwardly(figure: Figure, known: Mapping[str, Figure]) -> Figure:
    if figure.aim and figure.aim.target not in known:
        return replace(figure, aim=None)
    return figure


def view_of(state: State, side: str, memory: Memory | None = None) -> View:
    """Under fog, `memory` must be the side's, and up to date: see `fog.remember`."""
    figures = {
        key: figure
        for key, figure in state.figures.items()
        if figure.side == side or (key in memory.figures if memory else not (figure.hidden or figure.arrives))
    }
    whole = len(figures) == len(state.figures) and not memory
    if not whole:
        figures = {
            key: figure
            if figure.side == side
            else _outwardly(memory.figures[key] if memory else figure, figures)
            for key, figure in figures.items()
        }

    def among_known(listed: tuple[str, ...]) -> tuple[str, ...]:
        return listed if whole else tuple(each for each in listed if each in figures)

    rolling, held = state.rolling, state.held
    if isinstance(rolling, LockUnderWay):
        rolling = rolling if rolling.figure in figures else None
    elif rolling and not (rolling.strike.attacker in figures and rolling.strike.target in figures):
        rolling = None
    if held and not (held.figure in figures and (isinstance(held, HeldMove) or held.target in figures)):
        held = None
    if isinstance(held, HeldMove) and figures[held.figure].side != side:
        held = HeldMove(held.figure, Route())
    busy_unseen = (state.rolling and not rolling) or (state.held and not held)
    ground = memory or state
    known = State(
        ruleset=state.ruleset,
        options=state.options,
        board=ground.board,
        figures=figures,
        occupants=state.occupants if whole else occupants_of(figures.values()),
        sides=state.sides,
        horses=ground.horses,
        items=ground.items,
        bodies=ground.bodies,
        zones=state.zones,
        objectives=state.objectives,
        rounds_held={
            i: n for i, n in state.rounds_held.items() if not memory or state.objectives[i].side == side
        },
        round=state.round,
        quarter=state.quarter,
        order=among_known(state.order),
        queue=among_known(state.queue),
        turn=state.turn if state.turn in figures and not busy_unseen else None,
        duels=tuple(duel for duel in state.duels if duel.first in figures and duel.second in figures),
        rolling=rolling,
        held=held,
        offers=among_known(state.offers) if held else (),
        winner=state.winner,
        players=state.players,
        real_dice=state.real_dice,
        partial=True,
    )
    return View(side, known, memory.seen, memory.known, memory.lost) if memory else View(side, known)
