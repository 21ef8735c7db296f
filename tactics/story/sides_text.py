"""Words for alliances and orders."""

from tactics import ids
from tactics.model.orders import Orders
from tactics.model.scenario import Scenario
from tactics.model.state import State
from tactics.rules.sides import are_allies
from tactics.story.language.grammar import join_with_and, side_name
from tactics.story.objective_text import zone_name


def stance_text(field: Scenario | State, side: str) -> str:
    """Empty for a side that is everyone's enemy."""
    if side in field.options.neutral:
        return "neutral"
    allies = [other for other in field.sides if other != side and are_allies(field.options, side, other)]
    return f"allied with {join_with_and(map(side_name, allies))}" if allies else ""


def orders_text(state: State, orders: Orders) -> str:
    """As they would be given, such as "follow Wren"."""
    target = orders.target or ""
    match orders.kind:
        case "guard":
            return f"guard {zone_name(state.zone(target))}"
        case "flee":
            return f"flee to {zone_name(state.zone(target))}"
        case "follow":
            return f"follow {state.figures[target].called if target in state.figures else ids.words(target).title()}"
    return "hold this square" if orders.kind == "hold" else orders.kind
