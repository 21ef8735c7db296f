"""A map's `objective` property, as in "free wren and reach gate with wren; raiders: survive 8"."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps.known_names import KnownNames, first_word
from tactics.model.objective import Objective, ObjectiveKind
from tactics.model.scenario import HEROES, Scenario

_KINDS: tuple[str, ...] = get_args(ObjectiveKind)
_ROUNDS = r"\b([1-9][0-9]{0,3})(?: (?:round|turn)s?)?"
_MOST_PARTS = 20
_MOST_ANDS_IN_A_NAME = 2


def parse_objectives(text: str, scenario: Scenario | KnownNames) -> tuple[Objective, ...]:
    """The scenario supplies the sides, figures and zones that may be named."""
    names = scenario if isinstance(scenario, KnownNames) else KnownNames(scenario)
    clauses = (clause for clause in re.split(r"[;\n]", text) if clause.strip())
    return tuple(part for clause in clauses for part in _clause(clause, names))


def _clause(clause: str, names: KnownNames) -> list[Objective]:
    named, _, rest = clause.rpartition(":")
    side = names.lookup(named, "side") if named else names.home_side
    text, deadline = " ".join(rest.lower().split()), 0
    text = text if names.find(first_word(text)[1], "figure", "zone") else text.removesuffix(".")
    if timed := re.fullmatch(rf"(.*?),? within {_ROUNDS}", text):
        text, deadline = timed[1], int(timed[2])
    parts = [replace(part, for_party=not named and side != HEROES) for part in _parts(text, side, names)]
    # `no rout` is never met or missed, so it stands apart even where it was joined by `and`.
    goals = [part for part in parts if part.kind != "no_rout"]
    if deadline and all(part.kind == "protect" for part in goals):
        raise InputError(f"'within' needs something to achieve, as in 'reach exit within {deadline} rounds'")
    goals = [replace(part, joined=index > 0) for index, part in enumerate(goals)]
    goals[-1:] = [replace(part, deadline=deadline) for part in goals[-1:]]
    return goals + [part for part in parts if part.kind == "no_rout"]


def _parts(text: str, side: str, names: KnownNames) -> list[Objective]:
    """A name may have an "and" in it, so the longest reading of each part is tried first."""
    pieces = re.split(r",? and ", text)
    parts: list[Objective] = []
    if len(pieces) > _MOST_PARTS:
        raise InputError(f"a clause has at most {_MOST_PARTS} parts")
    while pieces:
        verb = first_word(pieces[0])[0]
        if (
            parts
            and parts[-1].kind in ("slay", "protect", "free")
            and not _kind(verb)
            and names.find(pieces[0], "figure")
        ):
            pieces[0], verb = f"{parts[-1].kind} {pieces[0]}", parts[-1].kind
        taken, part = 1, None
        longest = min(len(pieces), 1 + _MOST_ANDS_IN_A_NAME) if _kind(verb) not in ("rout", "survive", "flag") else 1
        for count in range(longest, 1, -1):
            with suppress(InputError):
                taken, part = count, _part(" and ".join(pieces[:count]), side, names)
                break
        parts.append(part or _part(pieces[0], side, names))
        del pieces[:taken]
    return parts


def _kind(verb: str) -> str | None:
    return ids.find(verb, _KINDS)


def _part(text: str, side: str, names: KnownNames) -> Objective:
    verb, rest = ("no_rout", "") if ids.key(text) == "norout" else first_word(text)
    if re.search(r"\bwithin\b", rest) and not names.find(rest, "figure", "zone"):
        raise InputError("'within' comes last, with a number of rounds, as in 'reach exit within 5 rounds'")
    match ids.lookup(verb, _KINDS, "objective"):
        case "slay":
            return Objective(side, "slay", figure=names.lookup(rest, "figure"))
        case "protect":
            return Objective(side, "protect", figure=names.lookup(rest, "figure"))
        case "free":
            return Objective(side, "free", figure=names.lookup(rest, "figure"))
        case "take":
            return Objective(side, "take", name=names.row(rest, names.ruleset.items, "item"))
        case "flag":
            return Objective(side, "flag", name=names.flag(rest))
        case "no_rout":
            return Objective(side, "no_rout")
        case "survive":
            return Objective(side, "survive", count=_rounds(rest, text, "survive 5 rounds")[1])
        case "hold":
            zone, rounds = _rounds(rest, text, "hold bridge for 5 rounds")
            return Objective(side, "hold", zone=_zone(zone, names), count=rounds)
        case "reach":
            zone, _, who = f" {rest}".partition(" with ")
            if re.fullmatch(r"all|[1-9][0-9]{0,3}|", who):
                return Objective(side, "reach", zone=_zone(zone, names), count=0 if who == "all" else int(who or 1))
            return Objective(side, "reach", zone=_zone(zone, names), figure=names.lookup(who, "figure"))
    return Objective(side, "rout")


def _zone(text: str, names: KnownNames) -> str:
    zones = [] if text.strip() else names.all("zone")
    return zones[0] if len(zones) == 1 else names.lookup(text, "zone")


def _rounds(text: str, part: str, example: str) -> tuple[str, int]:
    found = re.fullmatch(rf"(.*?) ?(?:\bfor )?{_ROUNDS}", text)
    if not found:
        raise InputError(f"'{part}' needs a number of rounds at its end, as in '{example}'")
    return found[1], int(found[2])
