"""A map's `objective` property, as in "reach gate with wren; raiders: survive 8"."""

import re
from collections.abc import Sequence

from tactics import ids
from tactics.errors import InputError
from tactics.model.objective import Objective
from tactics.model.scenario import Scenario

_KINDS = ("rout", "reach", "hold", "slay", "protect", "survive")


def parse_objectives(text: str, scenario: Scenario) -> tuple[Objective, ...]:
    """The scenario supplies the sides, figures and zones that may be named."""
    return tuple(_clause(clause.strip(), scenario) for clause in re.split(r"[;\n]", text) if clause.strip())


def _clause(clause: str, scenario: Scenario) -> Objective:
    named, _, rest = clause.rpartition(":")
    sides = [*scenario.sides, *(zone.side for zone in scenario.zones if zone.side)]
    side = ids.lookup(named, sides, "side") if named else scenario.home_side
    verb, _, rest = " ".join(rest.lower().split()).partition(" ")
    figures = [figure.id for figure in scenario.figures]
    match ids.lookup(verb, _KINDS, "objective"):
        case "slay":
            return Objective(side, "slay", figure=_named(rest, figures, "figure"))
        case "protect":
            return Objective(side, "protect", figure=_named(rest, figures, "figure"))
        case "survive":
            return Objective(side, "survive", count=_rounds(rest, clause)[1])
        case "hold":
            zone, rounds = _rounds(rest, clause)
            return Objective(side, "hold", zone=_zone(zone, scenario), count=rounds)
        case "reach":
            zone, _, who = f" {rest}".partition(" with ")
            if re.fullmatch(r"all|[1-9][0-9]{0,3}|", who):
                count = 0 if who == "all" else int(who or 1)
                return Objective(side, "reach", zone=_zone(zone, scenario), count=count)
            return Objective(side, "reach", zone=_zone(zone, scenario), figure=_named(who, figures, "figure"))
    return Objective(side, "rout")


def _named(text: str, known: Sequence[str], what: str) -> str:
    return ids.find(text, known) or ids.lookup(text.strip().removeprefix("the "), known, what)


def _zone(text: str, scenario: Scenario) -> str:
    zones = [zone.id for zone in scenario.zones]
    return zones[0] if len(zones) == 1 and not text.strip() else _named(text, zones, "zone")


def _rounds(text: str, clause: str) -> tuple[str, int]:
    found = re.fullmatch(r"(.*?) ?(?:\bfor )?\b([1-9][0-9]{0,3})(?: rounds?)?", text)
    if not found:
        raise InputError(f"'{clause}' needs a number of rounds, as in '{clause} for 5 rounds'")
    return found[1], int(found[2])
