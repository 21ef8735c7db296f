"""Everything that is read from or written to disk, validated on the way in."""
