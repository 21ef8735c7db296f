"""Setting up a battle: choosing a map, the sides and where they start."""
