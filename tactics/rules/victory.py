"""How a battle ends."""

from tactics.model.events import Ended, ZoneHeld
from tactics.model.scenario import Objective
from tactics.model.state import DRAW, State
from tactics.rules.sides import any_enemies, are_enemies, enemy_sides
from tactics.rules.transaction import Transaction


def is_sandbox(state: State) -> bool:
    """A battle with no enemies in it has no end."""
    return not any_enemies(state.options, state.sides)


def _standing(state: State) -> list[str]:
    """Figures yet to arrive count."""
    return [side for side in state.sides if any(f.side == side and f.ep > 0 for f in state.figures.values())]


def _has_fallen(state: State, figure_id: str | None) -> bool:
    figure = state.figures.get(figure_id or "")
    return figure is not None and figure.ep == 0


def arrivals(state: State, objective: Objective) -> tuple[int, int]:
    """How many stand in the zone of a `reach`, and how many must."""
    squares = state.zone(objective.zone).squares
    runners = [f for f in state.figures.values() if f.side == objective.side and f.ep > 0]
    if objective.figure:
        runners = [f for f in state.figures.values() if f.id == objective.figure and f.ep > 0]
    there = sum(figure.fighting and figure.square in squares for figure in runners)
    return there, objective.count or len(runners)


def _reached(state: State, objective: Objective) -> bool:
    there, needed = arrivals(state, objective)
    return there > 0 and there >= needed


def verdict(state: State) -> Ended | None:
    """The end, if it has come in the middle of a round."""
    if is_sandbox(state):
        return None
    standing = _standing(state)
    for objective in state.objectives:
        if objective.kind == "protect" and _has_fallen(state, objective.figure):
            others = [side for side in standing if are_enemies(state.options, side, objective.side)]
            return Ended(others[0] if others else DRAW, "objective", objective)
        if (objective.kind == "slay" and _has_fallen(state, objective.figure)) or (
            objective.kind == "reach" and _reached(state, objective)
        ):
            return Ended(objective.side, "objective", objective)
    if not state.partial and not any_enemies(state.options, standing):
        return Ended(standing[0] if standing else DRAW, "rout")
    return None


def count_rounds_held(tx: Transaction) -> None:
    """As a round closes: a zone is held by the side that alone stands in it."""
    state = tx.state
    for index, objective in enumerate(() if is_sandbox(state) else state.objectives):
        if objective.kind == "hold":
            squares, before = state.zone(objective.zone).squares, state.rounds_held.get(index, 0)
            inside = {figure.side for figure in state.fighters() if figure.square in squares}
            held = objective.side in inside and not inside & enemy_sides(state, objective.side)
            if held or before:
                tx.emit(ZoneHeld(index, before + 1 if held else 0))


def verdict_at_close(state: State) -> Ended | None:
    """The end, if it comes with the close of this round."""
    if is_sandbox(state):
        return None
    for index, objective in enumerate(state.objectives):
        rounds = state.round if objective.kind == "survive" else state.rounds_held.get(index, 0)
        if rounds and rounds >= objective.count and objective.side in _standing(state):
            return Ended(objective.side, "objective", objective, closes_round=True)
    return Ended(DRAW, "round_limit", closes_round=True) if state.round >= state.options.round_limit else None
