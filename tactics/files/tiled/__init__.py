"""Reading any Tiled map into one model, and writing TMX. Nothing here depends on the game's rules."""
