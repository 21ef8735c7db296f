"""What the board allows between squares: steps, sight, cover and contact."""
