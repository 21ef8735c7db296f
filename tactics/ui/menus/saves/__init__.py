"""Saving and loading battles."""
