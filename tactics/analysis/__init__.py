"""Is this fight fair? Exact duels, and whole battles by the thousand."""
