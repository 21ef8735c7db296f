"""Locks, keys and sealed doors."""

from tactics.model.board import Feature
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset


def can_open(figure: Figure, door: Feature) -> bool:
    """Whether no lock or seal stops this figure. Whoever carries the key opens the door as if it were unlocked."""
    if not door.locked:
        return True
    return not door.sealed and bool(door.key) and (door.key in figure.carries or door.key == figure.holding)


def why_locked(door: Feature, ruleset: Ruleset) -> str:
    """What follows "The door" in a refusal."""
    if door.sealed:
        return "is sealed, and cannot be moved by hand"
    ways = [f"bring the {ruleset.name_of(door.key)}"] * bool(door.key)
    ways += ["pick the lock in the Action Quarter"] * bool(door.lock)
    return f"is locked; {', or '.join(ways)}"
