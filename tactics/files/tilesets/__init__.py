"""The bundled tilesets, and building Tiled maps from them."""
