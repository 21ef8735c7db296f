"""English grammar, and sentences built from the phrase book."""
