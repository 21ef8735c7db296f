"""A small immediate-mode toolkit: each frame a screen draws itself, and registers its hotspots and keys."""
