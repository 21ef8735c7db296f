"""Doors that a trigger or the game master opens, closes, locks or unlocks."""

from dataclasses import replace

from tactics.grid.geometry import Place
from tactics.model.board import Feature, Terrain
from tactics.model.events import DoorSet
from tactics.model.triggers import DoorChange, NamedDoor
from tactics.rules.board.ground import unlocked_door
from tactics.rules.movement.doors import doorway_occupied
from tactics.rules.transaction import Transaction

USUAL_LOCK = 5  # for a door that the map gave no lock, key or seal


def _changed(now: Feature, mapped: Feature, change: DoorChange) -> Feature:
    if change == "open":
        return unlocked_door(now, opened=True)
    if change == "close":
        return replace(now, open=False)
    if change == "unlock":
        return replace(unlocked_door(now, now.open), sealed=False)
    shut = replace(mapped, cover=now.cover, open=False)
    return shut if shut.locked else replace(shut, lock=USUAL_LOCK)


def set_door(tx: Transaction, door: NamedDoor, change: DoorChange) -> None:
    """Locking shuts it too. A leaf whose doorway is occupied stays open."""
    state = tx.state
    leaves: dict[Feature, list[Place]] = {}
    for place in door.places:
        now = state.board.at(place)
        after = _changed(now, door.mapped, change)
        if now.terrain is Terrain.DOOR and after != now and not (after.shut and doorway_occupied(state, place)):
            leaves.setdefault(after, []).append(place)
    for feature, places in leaves.items():
        tx.emit(DoorSet(tuple(places), feature, change))
