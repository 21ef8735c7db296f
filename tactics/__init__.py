"""Four Quarters."""

import os

# pytmx imports pygame, whose banner would otherwise land in the middle of JSON output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
