"""Battles played by the computer on every side, and their statistics."""
