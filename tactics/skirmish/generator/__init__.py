"""The random battlefield generator, which builds Tiled maps from the bundled tilesets."""

from tactics.skirmish.generator.battlefield import BIOME_IDS, generate_battlefield

__all__ = ["BIOME_IDS", "generate_battlefield"]
