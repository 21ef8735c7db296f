"""A party between battles."""
