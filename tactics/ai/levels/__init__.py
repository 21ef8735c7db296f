"""The computer's levels. Each is a function from a side's view to a decision."""
