"""Going through a strike one line at a time."""
