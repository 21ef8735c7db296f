"""Battle scripts: a battle as lines of text."""
