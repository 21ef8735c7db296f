"""The panels round the board. Each draws what it is given, and keeps nothing."""
