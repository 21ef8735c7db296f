"""The board as a window shows it."""
