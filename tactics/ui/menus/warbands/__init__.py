"""Listing and editing warbands."""
