"""Tiled maps whose art is one picture: made from a downloaded picture, or kept from a game master's field."""
