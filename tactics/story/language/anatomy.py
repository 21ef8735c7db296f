"""Names and heights of the ten locations. Die order is not height order: the hand, 6, is below the chest, 5."""

from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.ruleset import Ruleset

# Inches above the ground, on someone standing on guard.
_HEIGHT = (2, 14, 30, 36, 44, 54, 42, 46, 55, 68)
_ARM = (Location.HAND, Location.FOREARM, Location.UPPER_ARM)
_LEVEL, _FAR = 12, 24


def is_beast(figure: Figure, ruleset: Ruleset) -> bool:
    """Whether it has jaws and paws rather than hands."""
    return body_plan(figure, ruleset).beast


def deviation_tags(wanted: Location, reached: Location, beast: bool) -> tuple[str, ...]:
    """Tags for which way (true, high, low, wide, inside, astray) and how far (near, off, far) a roll went."""
    if wanted == reached:
        return ("true",)
    rise, pips = _HEIGHT[reached] - _HEIGHT[wanted], abs(reached - wanted)
    if beast:
        return "astray", "near" if pips == 1 else "far" if pips > 3 else "off"
    extent = "near" if pips == 1 else "far" if pips > 3 and abs(rise) >= _FAR else "off"
    if abs(rise) <= _LEVEL and (wanted in _ARM) != (reached in _ARM):
        return "wide" if reached in _ARM else "inside", extent
    return "high" if rise > 0 else "low", extent
