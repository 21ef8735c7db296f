"""Importing Universal VTT exports as Tiled maps."""
