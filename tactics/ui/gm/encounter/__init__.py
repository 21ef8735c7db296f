"""The encounter as a whole: its party, its end, checking and printing it, and going on to the next."""
