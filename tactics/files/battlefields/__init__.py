"""Maps made by program from the bundled tilesets."""

from tactics.files.battlefields.generator import SETTINGS, generate

__all__ = ["SETTINGS", "generate"]
