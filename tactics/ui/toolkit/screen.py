"""The base class of every page and dialog in a window."""

import pygame

from tactics.ui.toolkit.canvas import Canvas


class Screen:
    overlay = False  # drawn over the screen beneath, which then takes no input
    first_field: str | None = None  # the hotspot that has the focus when it opens

    def draw(self, ui: Canvas) -> None:
        """Draw everything, and register the hotspots and keys that work until the next frame."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Called many times a second while on top. True asks for a new frame, as any input also does."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """Input that no hotspot or bound key took, with the mouse in pixels. True if it was used."""
        return False

    def opened(self) -> None:
        """Called once, when the screen is pushed. One that a job makes may touch the window only from then on."""

    def close(self) -> None:
        """Called once, when the screen is popped."""
