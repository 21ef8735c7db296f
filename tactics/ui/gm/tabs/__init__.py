"""The tabs of the game master's side panel."""
