"""Sprites made from the bundled tilesets: tokens, doors, items and icons."""
