"""The battle's log, newest at the bottom. Only the lines in view are laid out, so its length costs nothing."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.model.state import State
from tactics.picture.side_order import side_number
from tactics.picture.sprites.tokens import side_colour
from tactics.story.narration.killing_blow import kill_text, kill_to_keep
from tactics.story.narration.story_line import StoryLine
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.fonts import FontStyle
from tactics.ui.toolkit.rects import inset
from tactics.ui.toolkit.theme import Colour

_ROOM_AFTER_KILL = 26
_ONE_LINE = 18
_LINES_IN_VIEW = 30  # at most


class LogPanel:
    def __init__(self) -> None:
        self.lines_back = 0  # lines scrolled back from the newest
        self.expanded = False
        self.wants_earlier = False  # it has been scrolled to near its first line; whoever answers clears this
        self._count = 0
        self._part_line = 0.0  # scrolled by a trackpad, and not yet a whole line

    def lines_put_first(self, count: int) -> None:
        self._count += count

    def scroll(self, lines: float) -> None:
        self._part_line, whole = math.modf(self._part_line + lines)
        self.lines_back = max(0, min(self._count - 1, self.lines_back + int(whole)))
        self.wants_earlier |= lines > 0 and self._count - self.lines_back < _LINES_IN_VIEW

    def draw(
        self, ui: Canvas, rect: FRect, lines: Sequence[StoryLine], state: State, reasons: bool, prologue: str = ""
    ) -> None:
        """The prologue is shown while there are no lines."""
        theme = ui.theme
        # If it is scrolled back, keep the same lines in view as new ones arrive.
        grown, self._count = len(lines) - self._count, len(lines)
        self.scroll(grown if self.lines_back else 0)
        ui.hotspot("log", rect, wheel=self.scroll)
        ui.key("page up", partial(self.scroll, 3))
        ui.key("page down", partial(self.scroll, -3))
        box = inset(rect, 18, 6)
        bottom, index = box.bottom, len(lines) - 1 - self.lines_back
        kill = range(0) if self.expanded or self.lines_back else kill_to_keep(lines, state)
        with ui.clipped(rect):
            if kill:
                box = _draw_kill(ui, box, lines, kill, state)
            while index >= kill.stop:
                line, newest = lines[index], bottom == box.bottom
                index -= 1
                if line.kind in ("round", "quarter") and not self.expanded:
                    continue
                # When not expanded, minor lines and a side's moves share a row, so that the last strike stays in view.
                while (
                    not self.expanded
                    and index >= kill.stop
                    and _shares_row(lines[index], line)
                    and not (reasons and line.reason)
                ):
                    line, index = replace(line, text=f"{lines[index].text} {line.text}"), index - 1
                parts = _paragraphs(ui, line, newest or self.expanded, reasons)
                height = sum(ui.height_of(text, box.width, size, face) for text, size, _, face in parts)
                overflows = bottom - height < box.top - 5
                if overflows and not newest and not self.expanded:
                    room = FRect(box.left, box.top - 3, box.width, bottom - box.top + 3)
                    if room.height >= _ONE_LINE:
                        _draw_squeezed(ui, room, line.text, theme.dim, "italic" if line.kind == "strike" else "regular")
                        _draw_side_bar(ui, room, state, line.side)
                    break
                if overflows and kill:
                    _draw_squeezed(ui, box, line.text, theme.text)
                    break
                y = top = max(bottom - height, box.top - 5) if newest else bottom - height
                for text, size, colour, face in parts:
                    y = ui.paragraph(text, FRect(box.left, y, box.width, 0), size, colour, face)
                _draw_side_bar(ui, FRect(box.left, top, box.width, height), state, line.side)
                bottom = top - 6
                if bottom < box.top:
                    break
            if bottom == box.bottom and not kill:
                ui.paragraph(" ".join(prologue.split()), box.move(0, 4), 15, theme.dim, "italic")
        if len(lines) > 1 and (self.expanded or self.lines_back):
            track = FRect(rect.right - 9, box.top, 5, box.height)
            ui.box(track, theme.panel, 2.5)
            ui.box(
                FRect(track.left, track.top + (track.height - 24) * (1 - self.lines_back / (len(lines) - 1)), 5, 24),
                theme.faint,
                2.5,
            )
            ui.hotspot(
                "log bar",
                track.inflate(8, 0),
                drag=lambda at: self.scroll((track.bottom - at[1]) / track.height * len(lines) - self.lines_back),
            )


def _draw_kill(ui: Canvas, box: FRect, lines: Sequence[StoryLine], kill: range, state: State) -> FRect:
    """Draws it at the top, and returns the room that is left for later lines."""
    theme, blow, text = ui.theme, lines[kill.start], kill_text(lines, kill)
    size = _size_to_fit(ui, text, box.width, box.height - _ROOM_AFTER_KILL, "italic")
    bottom = ui.paragraph(text, FRect(box.left, box.top - 3, box.width, 0), size, theme.gold, "italic")
    if all(line.kind in ("round", "quarter") for line in lines[kill.stop : kill.stop + 3]):
        bottom = ui.paragraph(blow.working, FRect(box.left, bottom, box.width, 0), 13, theme.dim)
    _draw_side_bar(ui, FRect(box.left, box.top - 3, box.width, bottom - box.top + 3), state, blow.side)
    return FRect(box.left, bottom + 5, box.width, box.bottom - bottom - 5)


def _draw_squeezed(ui: Canvas, box: FRect, text: str, colour: Colour, face: FontStyle = "regular") -> None:
    """A line without its working, in smaller type, and cut short if even that is too much."""
    size = _size_to_fit(ui, text, box.width, box.height + 6, face)
    if ui.height_of(text, box.width, size, face) <= box.height + 6:
        ui.paragraph(text, box.move(0, -2), size, colour, face)
    else:
        ui.text(text, box.midleft, size, colour, face, room=box.width)


def _size_to_fit(ui: Canvas, text: str, width: float, height: float, face: FontStyle) -> float:
    return next((size for size in (16, 15, 14) if ui.height_of(text, width, size, face) <= height), 13)


def _draw_side_bar(ui: Canvas, text: FRect, state: State, side: str | None) -> None:
    if side:
        ui.box(FRect(text.left - 10, text.top + 3, 3, text.height - 6), side_colour(side_number(state, side)), 1.5)


def _shares_row(earlier: StoryLine, line: StoryLine) -> bool:
    moves = earlier.kind == line.kind == "move" and earlier.side == line.side
    return len(line.text) < 90 and (moves or (_is_minor(earlier) and _is_minor(line)))


def _is_minor(line: StoryLine) -> bool:
    return line.kind in ("act", "fall") and not line.working


def _paragraphs(ui: Canvas, line: StoryLine, bright: bool, reasons: bool) -> list[tuple[str, float, Colour, FontStyle]]:
    theme = ui.theme
    if line.kind in ("round", "quarter"):
        return [(line.text, 17, theme.gold, "title") if line.kind == "round" else (line.text, 13, theme.gold, "bold")]
    colour = theme.gold if line.kind in ("caption", "end") else theme.text if bright else theme.dim
    parts: list[tuple[str, float, Colour, FontStyle]] = [
        (line.text, 16, colour, "italic" if line.kind in ("strike", "fall", "caption") else "regular"),
        (line.working * (bright or line.kind != "move"), 13, theme.dim if bright else theme.faint, "regular"),
    ]
    if reasons and line.reason:
        parts.append((f"Why: {line.reason}", 13, theme.steel, "regular"))
    return parts
