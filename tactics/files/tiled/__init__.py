"""Whatever Tiled writes, read into one model. Nothing here knows the game."""
