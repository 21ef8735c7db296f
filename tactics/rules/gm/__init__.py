"""What a game master can change, and what that does to an act in progress."""
