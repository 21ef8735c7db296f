"""Input modes: one for each kind of decision that a person is asked for."""
