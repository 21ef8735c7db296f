"""The game master's table: their own window, the audience's, and lessons."""
