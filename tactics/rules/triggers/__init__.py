"""What sets a trigger off, and what must hold for it to fire. `trigger_actions` fires it."""
