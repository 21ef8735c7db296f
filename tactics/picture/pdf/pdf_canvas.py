"""Drawing on a PDF's pages, in points from the top left. Text is only ever text: there is no markup."""

import io
from functools import cache
from pathlib import Path
from typing import Literal

import pygame
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from tactics.files.typefaces import font_runs, own_font
from tactics.picture.map_image import as_image

INK, FAINT, RED = "#201c18", "#80786e", "#c0281e"
MARGIN = 40
_LONGEST = 4000


@cache
def _font_name(path: Path) -> str:
    """A system's font may be of a kind that cannot be put in a PDF. Its letters are then boxes."""
    try:
        pdfmetrics.registerFont(TTFont(path.stem, str(path)))
    except TTFError:
        return _font_name(own_font("regular"))
    return path.stem


def _runs(words: str, bold: bool) -> list[tuple[str, str]]:
    return [(run, _font_name(path)) for run, path in font_runs(words, "bold" if bold else "regular")]


def _width(words: str, size: float, bold: bool = False) -> float:
    return sum(pdfmetrics.stringWidth(run, font, size) for run, font in _runs(words, bold))


def _wrapped(text: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first = len(lines)
        for word in paragraph.split():
            if len(lines) > first and _width(f"{lines[-1]} {word}", size) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


class PdfCanvas:
    def __init__(self, file: io.BytesIO, title: str) -> None:
        self._canvas = Canvas(file, invariant=True)
        self._canvas.setTitle(title[:200])
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._pages = 0
        self.width = self.height = 0.0

    def begin(self, size: tuple[float, float]) -> None:
        if self._pages:
            self._canvas.showPage()
        self._pages += 1
        self._canvas.setPageSize(size)
        self._canvas.setLineWidth(0.6)
        self.width, self.height = size

    def finish(self) -> int:
        self._canvas.save()
        return self._pages

    def text(
        self,
        x: float,
        baseline: float,
        words: str,
        size: float,
        *,
        bold: bool = False,
        colour: str = INK,
        align: Literal["left", "centre", "right"] = "left",
        room: float = 1000,
    ) -> None:
        """One line, cut short if it needs more than its room."""
        words = " ".join(words.split())[:300]
        while len(words) > 1 and _width(words, size, bold) > room:
            words = words[:-2] + "…"
        shift = {"left": 0, "centre": 0.5, "right": 1}[align] * _width(words, size, bold)
        line = self._canvas.beginText(x - shift, self.height - baseline)
        line.setFillColor(colour)
        for run, font in _runs(words, bold):
            line.setFont(font, size)
            line.textOut(run)
        self._canvas.drawText(line)

    def paragraph(self, x: float, baseline: float, words: str, size: float, room: float, most_lines: int) -> float:
        """Draw wrapped text. Returns the baseline of the next line."""
        lines = _wrapped(words[:_LONGEST], size, room)
        for line in [*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])][: len(lines)]:
            self.text(x, baseline, line, size, room=room)
            baseline += size * 1.3
        return baseline

    def line(self, x: float, y: float, to_x: float, to_y: float, colour: str = INK) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.line(x, self.height - y, to_x, self.height - to_y)

    def box(
        self, x: float, y: float, width: float, height: float, *, fill: str | None = None, outline: str | None = INK
    ) -> None:
        self._canvas.setFillColor(fill or INK)
        self._canvas.setStrokeColor(outline or INK)
        self._canvas.rect(x, self.height - y - height, width, height, stroke=bool(outline), fill=bool(fill))

    def diamond(self, x: float, y: float, radius: float, colour: str) -> None:
        self._canvas.saveState()
        self._canvas.translate(x, self.height - y)
        self._canvas.rotate(45)
        self._canvas.setFillColor(colour)
        self._canvas.setStrokeColor("white")
        self._canvas.rect(-radius * 0.7, -radius * 0.7, radius * 1.4, radius * 1.4, fill=True)
        self._canvas.restoreState()

    def picture(self, surface: pygame.Surface, x: float, y: float, width: float, height: float) -> None:
        packed = io.BytesIO()
        as_image(surface).save(packed, "JPEG", quality=88)
        packed.seek(0)
        self._canvas.drawImage(ImageReader(packed), x, self.height - y - height, width, height)
