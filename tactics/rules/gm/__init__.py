"""The game master's overrides."""
