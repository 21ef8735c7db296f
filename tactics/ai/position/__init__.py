"""The position as the computer holds it, and what it thinks things are worth."""
