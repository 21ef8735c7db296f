"""Exact odds of strikes and duels, and statistics from simulated battles."""
