"""The battle's log, newest at the bottom. Only the lines in view are laid out, so its length costs nothing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.model.state import State
from tactics.picture.side_order import side_number
from tactics.picture.sprites.tokens import side_colour
from tactics.story.narration.narrator import StoryLine
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.fonts import FontStyle
from tactics.ui.toolkit.rects import inset
from tactics.ui.toolkit.theme import Colour


class LogPanel:
    def __init__(self) -> None:
        self.lines_back = 0  # lines scrolled back from the newest
        self.expanded = False
        self._count = 0

    def scroll(self, lines: float) -> None:
        self.lines_back = max(0, min(self._count - 1, self.lines_back + round(lines)))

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
        with ui.clipped(rect):
            while index >= 0:
                line, newest = lines[index], bottom == box.bottom
                index -= 1
                if line.kind in ("round", "quarter") and not self.expanded:
                    continue
                # When not expanded, minor lines share a row, so that the strike that caused them stays in view.
                while (
                    not self.expanded
                    and index >= 0
                    and _is_minor(line)
                    and _is_minor(lines[index])
                    and len(line.text) < 90
                ):
                    line, index = replace(line, text=f"{lines[index].text} {line.text}"), index - 1
                parts = _paragraphs(ui, line, newest or self.expanded, reasons)
                height = sum(ui.height_of(text, box.width, size, face) for text, size, _, face in parts)
                if bottom - height < box.top - 5 and not newest and not self.expanded:
                    break
                y = top = max(bottom - height, box.top - 5) if newest else bottom - height
                for text, size, colour, face in parts:
                    y = ui.paragraph(text, FRect(box.left, y, box.width, 0), size, colour, face)
                if line.side:
                    ui.box(
                        FRect(box.left - 10, top + 3, 3, height - 6), side_colour(side_number(state, line.side)), 1.5
                    )
                bottom = top - 6
                if bottom < box.top:
                    break
            if bottom == box.bottom:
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
