"""The program that paints the tilesets: `python -m assets.paint [TILESET ...]`."""
