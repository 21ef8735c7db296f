"""Portraits and body diagrams, in pen and wash."""
