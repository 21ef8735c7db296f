"""How a battle ends."""

from tactics.model.events import Ended, ZoneHeld
from tactics.model.objective import Objective, clauses
from tactics.model.state import DRAW, State
from tactics.rules.possessions import has_item
from tactics.rules.sides import allied_sides, any_enemies, are_enemies, enemy_sides, figures_of, is_standing
from tactics.rules.transaction import Transaction

_TIMED = ("hold", "survive")
# These never win by themselves. A rout does, but as the last side standing and not as an objective.
_NO_GOAL = ("rout", "no_rout", "protect")


def is_sandbox(state: State) -> bool:
    """A battle with no enemies in it, and nothing else to win by, has no end."""
    if any_enemies(state.options, state.sides):
        return False
    if any(objective.kind not in _NO_GOAL and objective.side in state.sides for objective in state.objectives):
        return False
    actions = (action for trigger in state.story.triggers for action in trigger.actions)
    return not (state.sides and any(action.verb in ("win", "objective") for action in actions))


def standing_sides(state: State) -> list[str]:
    """Those with somebody standing, or still to come."""
    found: set[str] = set()
    for figure in state.figures.values():
        if figure.ep and figure.side not in found and is_standing(figure):
            found.add(figure.side)
    return [side for side in state.sides if side in found]


def _has_fallen(state: State, figure_id: str | None) -> bool:
    figure = state.figures.get(figure_id or "")
    return figure is not None and figure.ep == 0


def arrivals(state: State, objective: Objective) -> tuple[int, int]:
    """How many stand in the zone of a `reach`, and how many must."""
    squares, named = state.zone(objective.zone).squares, objective.figure
    figures = [f for f in state.figures.values() if f.id == named] if named else figures_of(state, objective.side)
    runners = [figure for figure in figures if is_standing(figure)]
    there = sum(figure.fighting and figure.square in squares for figure in runners)
    return there, objective.count or len(runners)


def holds(state: State, index: int, closing: bool = False) -> bool:
    """Whether one part of a clause is so at this moment. `closing` is at the close of the round."""
    objective = state.objectives[index]
    match objective.kind:
        case "reach":
            there, needed = arrivals(state, objective)
            return there > 0 and there >= needed
        case "slay":
            return _has_fallen(state, objective.figure)
        case "protect":
            return not _has_fallen(state, objective.figure)
        case "hold":
            return state.rounds_held.get(index, 0) >= objective.count
        case "survive":
            return state.round - (not closing) >= objective.count
        case "free":
            captive = state.figures.get(objective.figure or "")
            return captive is not None and captive.ep > 0 and not (captive.captive or captive.waiting)
        case "take":
            allied = allied_sides(state, objective.side)
            bearers = (f for f in state.fighters() if f.side in allied and is_standing(f))
            return any(has_item(figure, objective.name or "") for figure in bearers)
        case "flag":
            return objective.name in state.story.flags
        case "rout":
            return not state.partial and enemy_sides(state, objective.side).isdisjoint(standing_sides(state))
    return True


def _is_met(state: State, clause: list[int], closing: bool) -> bool:
    if not closing and len(clause) == 1 and state.objectives[clause[0]].kind in _TIMED:
        return False
    return _has_goal(state, clause) and all(holds(state, index, closing) for index in clause)


def _winner_against(state: State, loser: str, standing: list[str], first_choice: str | None = None) -> str:
    others = [side for side in standing if are_enemies(state.options, side, loser)]
    return first_choice if first_choice and first_choice in others else others[0] if others else DRAW


def _by_objective(state: State, standing: list[str]) -> Ended | None:
    """A ward's fall is settled first, then a slaying, and only then any other clause."""
    objectives = state.objectives
    if len(objectives) == 1 and objectives[0].kind == "rout":
        return None  # as on most maps, and this is asked after every command
    met = [
        [objectives[index] for index in clause]
        for clause in clauses(objectives)
        if objectives[clause[0]].side in standing and _is_met(state, clause, closing=False)
    ]
    slayings = [part for clause in met for part in clause if part.kind == "slay"]
    # Of two sides that were after the same figure, the one that felled it wins.
    slayings.sort(key=lambda part: state.felled_by.get(part.figure or "") != part.side)
    for ward in objectives:
        if ward.kind != "protect" or not _has_fallen(state, ward.figure):
            continue
        # A side that was already out of the battle has nothing more to lose.
        if ward.side in standing or state.figures[ward.figure or ""].side in allied_sides(state, ward.side):
            enemies = enemy_sides(state, ward.side)
            if slaying := next((s for s in slayings if s.figure == ward.figure and s.side in enemies), None):
                return Ended(slaying.side, "objective", min(ward, slaying, key=objectives.index))
            felled_by = state.felled_by.get(ward.figure or "")
            return Ended(_winner_against(state, ward.side, standing, felled_by), "objective", ward)
    won = next((clause for clause in met if not slayings or slayings[0] in clause), None)
    return Ended(won[-1].side, "objective", won[-1]) if won else None


def may_rout(state: State, side: str) -> bool:
    """Whether standing alone wins. Not under `no rout`, nor where a rout is only one part of a clause."""
    allied, objectives = allied_sides(state, side), state.objectives
    return not any(
        objectives[index].side in allied
        and (objectives[index].kind == "no_rout" or (objectives[index].kind == "rout" and _has_goal(state, clause)))
        for clause in clauses(objectives)
        for index in clause
    )


def _has_goal(state: State, clause: list[int]) -> bool:
    return any(state.objectives[index].kind not in _NO_GOAL for index in clause)


def _has_fought(state: State, side: str) -> bool:
    """False for a side that has only captives and waiting groups: there is nobody yet to rout."""
    figures = figures_of(state, side)
    return not figures or not all(figure.waiting or figure.captive for figure in figures)


def _by_rout(state: State, standing: list[str]) -> Ended | None:
    if state.partial or any_enemies(state.options, standing):
        return None
    fighting = [side for side in standing if side not in state.options.neutral]
    if not fighting:
        beaten = any(_has_fought(state, side) for side in state.sides if side not in state.options.neutral)
        return Ended(DRAW, "rout") if beaten else None
    routed = any(_has_fought(state, side) for side in enemy_sides(state, fighting[0]))
    return Ended(fighting[0], "rout") if routed and may_rout(state, fighting[0]) else None


def verdict(state: State) -> Ended | None:
    """The end, if it has come in the middle of a round."""
    if state.story.declared_winner:
        return Ended(state.story.declared_winner, "declared")
    if is_sandbox(state):
        return None
    standing = standing_sides(state)
    return (_by_objective(state, standing) if state.objectives else None) or _by_rout(state, standing)


def count_rounds_held(tx: Transaction) -> None:
    """As a round closes: a zone is held by a side that stands in it while no enemy does."""
    state = tx.state
    for index, objective in enumerate(() if is_sandbox(state) else state.objectives):
        if objective.kind == "hold":
            squares, before = state.zone(objective.zone).squares, state.rounds_held.get(index, 0)
            inside = {figure.side for figure in state.fighters() if figure.square in squares and is_standing(figure)}
            held = objective.side in inside and not inside & enemy_sides(state, objective.side)
            if held or before:
                tx.emit(ZoneHeld(index, before + 1 if held else 0))


def verdict_at_close(state: State) -> Ended | None:
    """The end, if it comes with the close of this round. Clauses that fall due together go by their order."""
    if is_sandbox(state):
        return None
    standing = standing_sides(state)
    for clause in clauses(state.objectives):
        last = state.objectives[clause[-1]]
        if last.side not in standing:
            continue
        if _is_met(state, clause, closing=True):
            return Ended(last.side, "objective", last, closes_round=True)
        if 0 < last.deadline <= state.round:
            return Ended(_winner_against(state, last.side, standing), "deadline", last, closes_round=True)
    return Ended(DRAW, "round_limit", closes_round=True) if state.round >= state.options.round_limit else None


def has_failed(state: State, side: str) -> bool:
    """Whether the side lost with no enemy left to win: its time ran out, its ward fell, or traps felled it."""
    allied = allied_sides(state, side)
    if not enemy_sides(state, side) and allied.isdisjoint(standing_sides(state)):
        return True
    return any(
        (state.round_closed and 0 < each.deadline <= state.round)
        or (each.kind == "protect" and _has_fallen(state, each.figure))
        for each in state.objectives
        if each.side in allied
    )
