"""Keeping the time that unseen turns take from a player under fog."""

from tactics.model.prompts import Idle
from tactics.model.state import PERSON, State
from tactics.ui.battle.control.player_controls import PlayerControls

WAIT_SECONDS = 0.4
# After so many the screen admits that it is waiting, or it would seem to have hung.
_MOST_WAITS = 5


class UnseenTurnWait:
    """A turn is shown to end a fixed time after a person's decision, whether or not anybody unseen comes next.

    Meanwhile the computer plays on ahead of the screen. If it needs longer, the wait is repeated whole.
    """

    def __init__(self, controls: PlayerControls) -> None:
        self._controls = controls
        self._left = 0.0
        self._waits = 0

    def applies(self, known: State) -> bool:
        computer = any(known.player(side) != PERSON for side in known.sides)
        return known.options.fog and computer and self._controls.feed.side is not None

    def update(self, seconds: float, asking: bool) -> bool:
        """`asking` is whether a person was being asked in the last frame. True while the wait lasts."""
        if asking:
            self._left, self._waits = WAIT_SECONDS, 1
        elif self._left > 0:
            self._left -= seconds
            if self._left <= 0 and self._waits < _MOST_WAITS and self._unseen_to_play():
                self._left, self._waits = WAIT_SECONDS, self._waits + 1
        return self._left > 0

    def _unseen_to_play(self) -> bool:
        return self._controls.computer_to_play and isinstance(self._controls.awaited(), Idle)
