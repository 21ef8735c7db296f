import random

import pygame
import pytest

from tactics.ui.shared.audience_canvas import blit_turned


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_turning_in_strips_gives_the_same_picture_as_turning_it_whole(turns):
    sheet = pygame.image.frombytes(random.Random(1).randbytes(50 * 300 * 3), (50, 300), "RGB")
    whole = pygame.transform.rotate(sheet, -90 * turns)
    surface = pygame.Surface(whole.size, 0, sheet)
    blit_turned(surface, sheet, turns)
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
