"""Choosing a move: where to make for, which squares to consider, and how to score them."""
