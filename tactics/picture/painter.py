"""The Painter protocol, which every part of a map's picture implements."""

from typing import Protocol

import pygame


class Painter(Protocol):
    def paint(self, surface: pygame.Surface, left: int, top: int, scale: int) -> None:
        """Draw over the surface, whose top left is (left, top) pixels into a picture of `scale` pixels a square.

        Neighbouring surfaces must join without a seam.
        """
