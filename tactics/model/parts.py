"""The four parts of the body that the option `wounds` tells apart, and what a telling blow does to each."""

from dataclasses import dataclass

from tactics.model.condition import LAMED, STUNNED, WEAKENED
from tactics.model.locations import LOCATIONS, LocationMask, mask_of


@dataclass(frozen=True, slots=True)
class Part:
    id: str
    locations: LocationMask
    condition: str | None = None
    multiplier: int = 1  # of the damage that passed the armour


PARTS = (
    Part("leg", mask_of(range(3)), LAMED),
    Part("body", mask_of(range(3, 6))),
    Part("arm", mask_of(range(6, 9)), WEAKENED),
    Part("head", mask_of([9]), STUNNED, multiplier=2),
)
PART_AT = tuple(next(part for part in PARTS if part.locations >> location & 1) for location in LOCATIONS)
