"""Four Quarters: skirmishes by two sets of Lone Wolf house rules.

The names in `__all__` are the whole public API, and docs/api.md describes them. Every module below is private.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any

# pytmx imports pygame, whose banner would otherwise land in the middle of JSON output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

if TYPE_CHECKING:
    from tactics.api import Awaited, Game, Happening, load
    from tactics.errors import InputError, Refused

__all__ = ["Awaited", "Game", "Happening", "InputError", "Refused", "load"]


def __getattr__(name: str) -> Any:
    # On demand, so that a command or a worker process loads only the parts that it uses.
    if name in __all__:
        return getattr(importlib.import_module("tactics.api"), name)
    raise AttributeError(f"module 'tactics' has no attribute {name!r}")
