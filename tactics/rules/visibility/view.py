"""What one side may know. A view is built up from that, field by field, so a new secret stays out by default."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import Place, Square
from tactics.model.board import Board
from tactics.model.fast_replace import replace
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.route import Route
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import NO_STORY, PausedMove, PausedSpell, State, Story, occupants_of
from tactics.rules.sides import allied_sides
from tactics.rules.visibility.known_story import known_story
from tactics.rules.visibility.watched_ground import WatchedGround


@dataclass(frozen=True, slots=True)
class Sighting:
    """An enemy that is out of sight, as it last was."""

    figure: Figure
    round: int


@dataclass(frozen=True, eq=False)
class Memory:
    """What a side has seen so far, under fog. Masks are [y, x]."""

    known: SquareMask  # ever seen; the rest of `board` is taken for open ground
    board: Board
    figures: Mapping[str, Figure]  # those of other sides that are in sight, or were seen to fall
    lost: Mapping[str, Sighting]
    horses: tuple[Horse, ...]
    items: tuple[Item, ...]
    bodies: tuple[Body, ...]
    fired: frozenset[int]  # the triggers that it knows to have fired
    doubted: frozenset[Place]  # the locked doors that it has not seen since it last tried a lever
    # The rest is a cache for the next update. Of it, only the squares now seen reach a view.
    watched: WatchedGround
    eyes: tuple[Square, ...] = ()
    looked_at: State | None = None


@dataclass(frozen=True, slots=True, eq=False)
class View:
    """`state` is the battle as the side knows it, and every rule can be asked of it as of the real one."""

    side: str
    state: State
    seen: SquareMask | None = None  # None where there is no fog
    known: SquareMask | None = None
    lost: Mapping[str, Sighting] = field(default_factory=dict)
    doubted: frozenset[Place] = frozenset()

    def sees(self, square: Square) -> bool:
        return self.seen is None or bool(self.seen[square[1], square[0]])

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and (self.side, self.state, self.lost, self.doubted) == (other.side, other.state, other.lost, other.doubted)
            and np.array_equal(np.array(self.seen), np.array(other.seen))
            and np.array_equal(np.array(self.known), np.array(other.known))
        )


def _without_secrets(figure: Figure, known: Mapping[str, Figure]) -> Figure:
    if figure.orders:
        figure = replace(figure, orders=None)
    for condition in figure.conditions:
        if condition.target and condition.target not in known:
            figure = figure.with_conditions(condition.id)
    if not all(enemy in known for enemy in figure.effort.evading):
        evading = tuple(enemy for enemy in figure.effort.evading if enemy in known)
        figure = replace(figure, effort=replace(figure.effort, evading=evading))
    return figure


def _known_figures(state: State, side: str, memory: Memory | None) -> Mapping[str, Figure]:
    everyone, allied = state.figures, allied_sides(state, side)
    if memory:
        known = {
            k: f if f.side in allied else memory.figures[k]
            for k, f in everyone.items()
            if (f.side in allied and not f.waiting) or k in memory.figures
        }
    elif unusual := [f for f in everyone.values() if f.hidden or f.arrives or f.orders]:
        secret = {f.id for f in unusual if f.waiting or ((f.hidden or f.arrives) and f.side not in allied)}
        known = {key: figure for key, figure in everyone.items() if key not in secret}
    else:
        return everyone
    # A side that is asked to react knows to whom, even if the game master has just hidden them.
    if state.paused and state.reactors and everyone[state.reactors[0]].side == side:
        known.setdefault(state.paused.figure, everyone[state.paused.figure])
    return {key: f if f.side in allied else _without_secrets(f, known) for key, f in known.items()}


def _paused_as_known(state: State, side: str, figures: Mapping[str, Figure]) -> PausedMove | PausedSpell | None:
    paused = state.paused
    if paused is None or paused.figure not in figures:
        return None
    if isinstance(paused, PausedMove):
        return paused if figures[paused.figure].side == side else PausedMove(paused.figure, Route())
    # The spell can be seen and countered, though not whom it is for.
    return paused if paused.target in figures else PausedSpell(paused.figure, paused.spell, paused.figure)


def _known_wounds(state: State, figures: Mapping[str, Figure]) -> dict[str, tuple[tuple[Location, int], ...]]:
    """A figure that is only remembered may have been wounded since."""
    current = (key for key in state.wounds if key in figures and key in state.figures)
    return {key: state.wounds[key] for key in current if figures[key].ep == state.figures[key].ep}


def _story_as_known(state: State, side: str, memory: Memory | None) -> Story:
    return known_story(state, side, memory.known if memory else None, (memory or state.story).fired)


def view_of(state: State, side: str, memory: Memory | None = None) -> View:
    """Under fog, `memory` must be the side's, and up to date: see `fog.remember`."""
    figures = _known_figures(state, side, memory)
    whole = figures is state.figures

    def among_known(listed: tuple[str, ...]) -> tuple[str, ...]:
        return listed if whole else tuple(each for each in listed if each in figures)

    rolling, paused = state.rolling, _paused_as_known(state, side, figures)
    if rolling and not all(name in figures for name in rolling.figures):
        rolling = None
    reacting = paused and state.reactors and state.reactors[0] in figures and rolling is state.rolling
    busy_unseen = (state.rolling and not rolling) or (state.paused and not paused)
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
        rounds_held={i: n for i, n in state.rounds_held.items() if not memory or state.objectives[i].side == side},
        round=state.round,
        quarter=state.quarter,
        order=among_known(state.order),
        queue=() if state.winner else among_known(state.queue),
        turn=state.turn if state.turn in figures and not busy_unseen else None,
        duels=tuple(duel for duel in state.duels if duel.first in figures and duel.second in figures),
        rolling=rolling,
        paused=paused,
        reactors=among_known(state.reactors) if reacting else (),
        wounds=state.wounds if whole else _known_wounds(state, figures),
        winner=state.winner,
        players=state.players,
        real_dice=state.real_dice,
        partial=True,
        story=state.story if state.story is NO_STORY else _story_as_known(state, side, memory),
    )
    return (
        View(side, known, memory.watched.seen, memory.known, memory.lost, memory.doubted)
        if memory
        else View(side, known)
    )
