"""The ten hit locations, and sets of them."""

from collections.abc import Iterable
from enum import IntEnum


class Location(IntEnum):
    FOOT = 0
    SHIN = 1
    THIGH = 2
    GROIN = 3
    ABDOMEN = 4
    CHEST = 5
    HAND = 6
    FOREARM = 7
    UPPER_ARM = 8
    HEAD = 9

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def words(self) -> str:
        return self.id.replace("_", " ")


LOCATIONS = tuple(Location)

# A set of locations: bit n stands for location n.
LocationMask = int
NOTHING: LocationMask = 0
EVERYTHING: LocationMask = 0b11_1111_1111


def mask_of(locations: Iterable[int]) -> LocationMask:
    return sum(1 << location for location in set(locations))


def within(mask: LocationMask) -> tuple[Location, ...]:
    return tuple(location for location in LOCATIONS if mask >> location & 1)


def outside(mask: LocationMask) -> tuple[Location, ...]:
    return within(~mask)
