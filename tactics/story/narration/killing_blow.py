"""The killing blow that a log keeps in view."""

from collections.abc import Sequence

from tactics.model.state import PERSON, State
from tactics.story.narration.story_line import StoryLine

_MOST_LINES_BACK = 400


def kill_to_keep(lines: Sequence[StoryLine], state: State) -> range:
    """The lines from the latest killing blow to its fall; none once a person has acted, or a whole round has passed."""
    fall = None
    for index in range(len(lines) - 1, max(-1, len(lines) - 1 - _MOST_LINES_BACK), -1):
        line = lines[index]
        if fall is not None and line.entry != lines[fall].entry:
            fall = None  # no blow caused it
        if fall is not None and line.kind == "strike":
            return range(index, fall + 1)
        if line.kind == "fall" and fall is None:
            fall = index
        elif fall is None and (line.round < state.round - 1 or _is_persons_act(lines, index, state)):
            break
    return range(0)


def kill_text(lines: Sequence[StoryLine], kill: range) -> str:
    return f"{lines[kill[0]].text} {lines[kill[-1]].text}"


def _is_persons_act(lines: Sequence[StoryLine], index: int, state: State) -> bool:
    """What befalls a figure, such as being lamed, is never the first line of its entry."""
    line = lines[index]
    first = index == 0 or lines[index - 1].entry != line.entry
    deed = line.kind in ("move", "strike", "spell", "act") and state.player(line.side or "") == PERSON
    return first and (deed or line.kind in ("gm", "caption"))
