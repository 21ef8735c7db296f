"""Orders for a player's own figures, which the computer carries out until the player takes them back."""

from collections.abc import Collection, Sequence

from tactics.grid.geometry import distance
from tactics.model.figure import Figure
from tactics.model.orders import Orders
from tactics.model.overrides import Perform
from tactics.model.state import PERSON, State
from tactics.model.triggers import Action
from tactics.rules.sides import allied_sides, allies_of
from tactics.story.language.grammar import capital
from tactics.story.sides_text import orders_text

_MOST_LEADERS = 6


def is_under_orders(figure: Figure) -> bool:
    """A patrol is walked by the rules while it is unaware, and is its player's once it is alerted."""
    return figure.orders is not None and figure.orders.kind != "patrol"


def figures_under_orders(state: State) -> list[Figure]:
    """Those of the sides that people play."""
    ordered = (each for each in state.fighters() if each.orders and is_under_orders(each))
    return [each for each in ordered if state.player(each.side) == PERSON and not each.passive]


def orders_on_offer(state: State, figure: Figure, others: Collection[str]) -> dict[Orders, str]:
    """For the figure and those who were chosen with it. Zones that only a trigger uses stay secret."""
    friends = (each for each in allies_of(state, figure) if each.id not in others)
    leaders = sorted(friends, key=lambda each: distance(each.square, figure.square))[:_MOST_LEADERS]
    named, allied = {each.zone for each in state.objectives}, allied_sides(state, figure.side)
    zones = [zone.id for zone in state.zones if zone.id in named or zone.side in allied]
    offered = [Orders("attack"), Orders("hold")]
    offered += [Orders("follow", each.id) for each in [figure] * bool(others) + leaders]
    offered += [orders for zone in zones for orders in (Orders("guard", zone), Orders("flee", zone))]
    return {orders: capital(orders_text(state, orders)) for orders in offered}


def order_commands(figures: Sequence[str], orders: Orders | None) -> list[Perform]:
    """With None they are taken back. One who is to be followed stays the player's."""
    led_by = orders.target if orders and orders.kind == "follow" else None
    return [Perform(Action("order", each, orders=orders)) for each in figures if each != led_by]
