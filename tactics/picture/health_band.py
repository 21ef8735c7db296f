"""Where an EP bar changes colour, on a token and in a panel alike."""


def health_band(share: float) -> int:
    """Which of three colours an EP bar has, from 0 for a sound figure to 2."""
    return (share <= 0.5) + (share <= 0.25)
