"""What runs a battle for the window, and the narrow interfaces through which screens reach it."""
