"""An adventure's page on the projector. One that is too long for large type is shown in parts."""

import re
from collections.abc import Sequence

import pygame
from pygame import FRect

from tactics.adventure.prompts import page_with_prompt
from tactics.adventure.run import AdventureRun
from tactics.adventure.run_state import Paragraph
from tactics.files.user.settings import Settings
from tactics.ui.shared import book_page as book
from tactics.ui.shared.audience_canvas import LARGE_TYPE, audience_canvas
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_top, inset


def _parts(ui: Canvas, box: FRect, page: Sequence[Paragraph]) -> list[list[Paragraph]]:
    """A paragraph that fills a part by itself is divided between its sentences."""
    parts: list[list[Paragraph]] = [[]]
    for paragraph in page:
        too_long = book.height_of(ui, box, [paragraph], LARGE_TYPE) > box.height
        for text in re.split(r"(?<=[.!?])\s+", paragraph.text) if too_long else [paragraph.text]:
            piece = Paragraph(text, paragraph.is_note)
            if parts[-1] and book.height_of(ui, box, [*parts[-1], piece], LARGE_TYPE) > box.height:
                parts.append([])
            parts[-1].append(piece)
    return parts


class AudiencePage:
    """The passage's name is left out, since it may give something away."""

    def __init__(self, run: AdventureRun, settings: Settings) -> None:
        self._run, self._settings = run, settings
        self.part, self.parts, self.blackout = 0, 1, False

    def paint(self, surface: pygame.Surface) -> None:
        surface.fill((0, 0, 0))
        if not self.blackout:
            with audience_canvas(surface, self._settings) as ui:
                self.draw(ui)

    def draw(self, ui: Canvas) -> None:
        run = self._run
        ui.surface.fill((0, 0, 0))
        box = inset(book.paper(ui, inset(ui.rect, 10)), 10, 6)
        if run.state.picture in run.adventure.pictures:
            plate = cut_left(box, box.width * 0.38, 28) if box.width > box.height else cut_top(box, box.width * 0.6, 14)
            book.draw_plate(ui, plate, run.adventure, run.state.picture)
        choices = (Paragraph(f"{number}. {link.words}", True) for number, link in enumerate(run.choices, 1))
        parts = _parts(ui, box, [*page_with_prompt(run), *choices])
        self.part, self.parts = min(self.part, len(parts) - 1), len(parts)
        shown = parts[self.part]
        book.draw_paragraphs(ui, box, shown, book.size_that_fits(ui, box, shown, 36, LARGE_TYPE))
        if self.part + 1 < len(parts):
            ui.icon("arrow_right", (ui.rect.right - 44, ui.rect.bottom - 40), LARGE_TYPE, book.FAINT_INK)
