"""Drawing on a PDF's pages, in points from the top left. Text is only ever text: there is no markup."""

import io
from importlib.resources import files
from typing import Literal

import pygame
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tactics.picture.map_image import as_image

INK, FAINT, RED = "#201c18", "#80786e", "#c0281e"
MARGIN = 40
_FONTS = {False: "AtkinsonHyperlegible-Regular", True: "AtkinsonHyperlegible-Bold"}
_LONGEST = 4000


class PdfCanvas:
    def __init__(self, file: io.BytesIO, title: str) -> None:
        for name in _FONTS.values():
            font = files("fontpkg_atkinson_hyperlegible") / "files" / f"{name}.ttf"
            pdfmetrics.registerFont(TTFont(name, str(font)))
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
        font, words = _FONTS[bold], " ".join(words.split())[:300]
        while len(words) > 1 and pdfmetrics.stringWidth(words, font, size) > room:
            words = words[:-2] + "…"
        shift = {"left": 0, "centre": 0.5, "right": 1}[align] * pdfmetrics.stringWidth(words, font, size)
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(colour)
        self._canvas.drawString(x - shift, self.height - baseline, words)

    def paragraph(self, x: float, baseline: float, words: str, size: float, room: float, most_lines: int) -> float:
        """Draw wrapped text. Returns the baseline of the next line."""
        lines = simpleSplit(words[:_LONGEST], _FONTS[False], size, room)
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
