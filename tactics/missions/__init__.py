"""Missions: battles that are generated for one party, and matched to it by simulation."""
