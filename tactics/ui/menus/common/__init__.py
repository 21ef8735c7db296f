"""What the menu screens share: their frame, background, map previews and forecast."""
