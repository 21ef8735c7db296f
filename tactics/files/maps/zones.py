"""Zones that share a Name."""

from dataclasses import replace

from tactics import ids
from tactics.model.scenario import Zone


def merged_by_name(zones: list[Zone], named: list[bool], objective: str) -> tuple[Zone, ...]:
    """Zones with one Name are one zone. `named` says which have a Name of their own.

    Release 0.1.0 numbered them instead, so they stay apart where the objective asks for one by its number.
    """
    groups: dict[str, list[Zone]] = {}
    for zone, has_name in zip(zones, named, strict=True):
        groups.setdefault(ids.key(zone.name) if has_name else f"#{zone.id}", []).append(zone)
    wanted = ids.key(objective)
    found: list[Zone] = []
    for first, *others in groups.values():
        if not others or any(ids.key(zone.id) in wanted for zone in others):
            found += first, *others
            continue
        whole = replace(first, squares=first.squares.union(*(zone.squares for zone in others)))
        if len({zone.side for zone in (first, *others)}) == 1:
            found.append(whole)
        else:
            # Each side still deploys in its own part.
            found += replace(whole, side=None), replace(first, id=f"{first.id}_1"), *others
    return tuple(found)
