"""`dataclasses.replace`, five times as fast, for the state and its figures: every event copies them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(original, /, **changes):
        copy = object.__new__(type(original))
        copy.__dict__.update(original.__dict__, **changes)
        return copy


__all__ = ["replace"]
