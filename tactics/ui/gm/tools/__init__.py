"""The game master's mouse tools on the board."""
