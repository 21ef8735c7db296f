"""Keeps a tap that was meant to skip an animation from deciding the next turn."""

from tactics.ui.toolkit.canvas import Canvas

SKIP_KEYS = ("space", "return")
_AFTER_ANIMATION = 0.2  # seconds; too short to have seen the new turn
_AFTER_TAP = 0.4  # longer than the wait before a held key repeats


class SkipGuard:
    """The keys do nothing for a moment after an animation, and for as long as they go on being tapped."""

    def __init__(self) -> None:
        self._seconds_left = 0.0

    def renew(self) -> None:
        self._seconds_left = _AFTER_TAP

    def update(self, seconds: float, animating: bool) -> bool:
        """True as the keys come back."""
        guarded = self._seconds_left > 0
        self._seconds_left = max(self._seconds_left - seconds, _AFTER_ANIMATION * animating)
        return guarded and self._seconds_left <= 0

    def bind_keys(self, ui: Canvas) -> None:
        for key in SKIP_KEYS if self._seconds_left > 0 else ():
            ui.key(key, self.renew)
