"""The game master's screen, the audience's window, and lessons."""
