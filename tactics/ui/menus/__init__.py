"""Every screen that is not a battle: the title, and all that it leads to."""
