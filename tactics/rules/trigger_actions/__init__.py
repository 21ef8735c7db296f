"""Firing triggers, and what their actions do. The game master's rulings use the same actions."""
