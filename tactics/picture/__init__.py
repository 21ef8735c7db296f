"""The picture of a map. Uses pygame surfaces, and needs no display."""
