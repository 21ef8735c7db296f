"""The programs that draw the maps and the pictures of the adventure A Bell for Tarnhow."""
