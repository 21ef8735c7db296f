"""Computer players. Each is a function of one side's view, so it knows no secret and no die to come."""
