"""Battle maps: what a Tiled document means to the game."""
