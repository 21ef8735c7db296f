"""What has been said, shown one line at a time for as long as it takes to read, whatever the game's speed."""

import textwrap
from collections import deque

from tactics.model import events as e
from tactics.ui.battle.control.side_feed import SeenEvent
from tactics.ui.panels.speech_bubble import Speech, SpeechKind

_LONGEST_PAGE = 240  # characters
_SECONDS_TO_NOTICE, _CHARACTERS_A_SECOND = 1.6, 16


class Speeches:
    def __init__(self) -> None:
        self._queue: deque[Speech] = deque()
        self._shown_for = 0.0

    def __len__(self) -> int:
        return len(self._queue)

    @property
    def current(self) -> Speech | None:
        return self._queue[0] if self._queue else None

    def hear(self, seen: SeenEvent) -> None:
        event, state = seen.event, seen.after.state
        kind: SpeechKind
        if isinstance(event, e.Spoke):
            speaker = state.figures.get(event.figure or "") or seen.before.state.figures.get(event.figure or "")
            text, kind = event.text, "speech" if speaker else "voice" if event.unseen else "narration"
        elif isinstance(event, e.ObjectivesSet) and seen.line:
            speaker, text, kind = None, seen.line.text, "task"
        else:
            # Play has gone on too fast for these to be read. They are still in the log.
            while isinstance(event, e.RoundBegan) and len(self) > 1 and self._queue[1].state.round < state.round - 2:
                del self._queue[1]
            return
        self._queue.extend(Speech(kind, page, state, speaker) for page in textwrap.wrap(text, _LONGEST_PAGE))

    def update(self, seconds: float) -> bool:
        """True if another line is now showing, or none."""
        if not self._queue:
            return False
        self._shown_for += seconds
        if is_read := self._shown_for >= _SECONDS_TO_NOTICE + len(self._queue[0].text) / _CHARACTERS_A_SECOND:
            self.dismiss()
        return is_read

    def dismiss(self) -> None:
        if self._queue:
            self._queue.popleft()
        self._shown_for = 0.0
