"""Strikes, with blades and missiles alike: their modifiers, dice, damage and odds."""
