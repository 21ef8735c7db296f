"""Whether all that an action names exists. The map reader sees to that; this is for the game master and for saves."""

from collections.abc import Collection

from tactics.model.figure import LARGEST_SCORE
from tactics.model.objective import Objective
from tactics.model.orders import Orders
from tactics.model.state import DRAW, State
from tactics.model.triggers import Action


def _unknown(name: str | None, known: Collection[str], what: str) -> str | None:
    return None if name in known else f"There is no {what} called '{(name or '')[:40]}'"


def _zones(state: State) -> list[str]:
    return [zone.id for zone in state.zones]


def why_invalid_orders(state: State, orders: Orders) -> str | None:
    if orders.kind in ("guard", "flee"):
        return _unknown(orders.target, _zones(state), "zone")
    if orders.kind == "patrol":
        return _unknown(orders.target, [path.id for path in state.story.paths], "path")
    return "Orders to follow need a figure" if orders.kind == "follow" and not orders.target else None


def why_invalid_objective(state: State, objective: Objective) -> str | None:
    if objective.zone or objective.kind in ("reach", "hold"):
        return _unknown(objective.zone, _zones(state), "zone")
    if objective.kind == "take":
        return _unknown(objective.name, state.ruleset.items, "item")
    needed = {"slay": objective.figure, "protect": objective.figure, "free": objective.figure, "flag": objective.name}
    return None if needed.get(objective.kind, True) else f"The objective '{objective.kind}' names nothing"


def why_invalid(state: State, action: Action) -> str | None:
    """Figures are not looked for, since they can come and go."""
    ruleset, name = state.ruleset, action.name
    if not 0 <= action.number <= LARGEST_SCORE:
        return f"The number must be from 0 to {LARGEST_SCORE}"
    match action.verb:
        case "set" | "clear" | "arrive" if not name:
            return f"'{action.verb}' needs a name"
        case "open" | "close" | "lock" | "unlock":
            return _unknown(name, [door.id for door in state.story.doors], "door")
        case "inflict" | "cure":
            return _unknown(name, ruleset.conditions, "condition")
        case "strike":
            return _unknown(name, ruleset.weapons, "weapon")
        case "give":
            return _unknown(name, [*ruleset.portable, *filter(ruleset.is_worn, ruleset.items)], "item to carry")
        case "take":
            return _unknown(name, ruleset.items, "item")
        case "join" | "win" if not name or (name == DRAW and action.verb == "join"):
            return f"A side cannot be called '{name}'"
        case "order" if action.orders:
            return why_invalid_orders(state, action.orders)
        case "put" if action.square is None or action.square not in state.board:
            return "That square is off the board"
        case "paint" if action.feature is None:
            return "'paint' needs a feature"
        case "paint" | "reveal":
            return _unknown(name, _zones(state), "zone")
        case "objective":
            return next(filter(None, (why_invalid_objective(state, each) for each in action.objectives)), None)
    return None
