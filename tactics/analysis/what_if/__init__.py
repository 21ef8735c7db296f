"""A scenario simulated again with one parameter changed: `--vary` and `--balance`."""
