"""Adventures as files: reading Twee, checking it, and saving a run."""
