"""A figure's orders, as in "guard gate"."""

from typing import get_args

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.known_names import KnownNames, first_word
from tactics.model.orders import Orders, OrdersKind

ORDERS: tuple[str, ...] = get_args(OrdersKind)


def parse_orders(text: str, names: KnownNames) -> Orders:
    verb, rest = first_word(text)
    match ids.lookup(verb, ORDERS, "orders"):
        case "guard":
            return Orders("guard", names.lookup(rest, "zone"))
        case "flee":
            return Orders("flee", names.find(rest, "zone") or names.lookup(rest.removeprefix("to "), "zone"))
        case "patrol":
            return Orders("patrol", names.lookup(rest, "path"))
        case "follow":
            return Orders("follow", names.lookup(rest, "figure"))
        case kind if rest:
            hint = f"; to keep to a zone, write 'guard {rest}'" if kind == "hold" else ""
            raise InputError(f"nothing may follow '{kind}'{hint}")
        case kind:
            return Orders("hold" if kind == "hold" else "attack")
