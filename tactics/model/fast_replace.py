"""`dataclasses.replace`, five times as fast, for the state and its figures: every event copies them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(original, /, **changes):
        old = original.__dict__
        fields = old | changes
        if len(fields) != len(old):
            raise TypeError(f"{type(original).__name__} has no field {', '.join(changes.keys() - old.keys())}")
        copy = _new(type(original))
        _set(copy, "__dict__", fields)
        return copy


__all__ = ["replace"]
