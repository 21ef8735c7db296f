"""The result of a battle, and the survivors' camp."""
