"""Reading a map's triggers."""
