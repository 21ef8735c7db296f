"""A small immediate-mode toolkit: each frame a screen draws itself, and says what its parts do."""
