"""A party's camp between battles, and the missions on offer to it."""
