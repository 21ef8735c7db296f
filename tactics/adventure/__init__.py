"""Adventures: passages, choices, rolls and battles, with one party carried through them."""
