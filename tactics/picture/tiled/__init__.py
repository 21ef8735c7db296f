"""Drawing a Tiled map's own art as Tiled draws it."""
