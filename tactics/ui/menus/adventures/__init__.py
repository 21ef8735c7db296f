"""Choosing an adventure, and reading its pages."""
