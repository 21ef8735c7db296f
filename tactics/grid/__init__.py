"""Squares, edges, lines and routes. Knows nothing of the game. Arrays are indexed [y, x]."""
