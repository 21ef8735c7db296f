"""A whole battle summed up: each figure's tally, the luck of the dice, and the Markdown report."""
