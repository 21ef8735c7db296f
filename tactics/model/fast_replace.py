"""`dataclasses.replace`, five times as fast, for the state and its figures: every event copies them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(original, /, **changes):
        copy = object.__new__(type(original))
        fields = copy.__dict__
        fields.update(original.__dict__, **changes)
        if len(fields) != len(original.__dict__):
            unknown = ", ".join(changes.keys() - original.__dict__.keys())
            raise TypeError(f"{type(original).__name__} has no field {unknown}")
        return copy


__all__ = ["replace"]
