from dataclasses import replace

import pygame
import pytest

from tactics.grid.geometry import Direction
from tactics.model.overrides import EditFigure
from tactics.ui.shared.projector import find_projector
from tests.ui.gm.helpers import FIELD, field, open_gm_screen, tap


def pixels_changed_by_a_surrender(driver, other_name, facing):
    battle = field(FIELD.replace("G . . . .", "G . . . H"), H={"profile": "giak"})
    for key, name in (("G", "Giak"), ("H", other_name)):
        battle.give(EditFigure(replace(battle.state.figures[key], name=name, facing=facing)))
    screen = open_gm_screen(driver, battle)
    giak, camera = battle.state.figures["G"], screen.presenter.audience.board.camera

    def token():
        driver.wait(3)
        near = pygame.Rect(camera.rect(giak.square)).scale_by(1.4)
        return pygame.surfarray.array3d(find_projector(driver.app).window.native.get_surface().subsurface(near))

    tap(driver, giak.square, 3)
    before = token()
    driver.click("Surrender")
    return screen.presenter.badge_of(giak), (token() != before).any(axis=2).sum()


@pytest.mark.parametrize("facing", [Direction.EAST, Direction.WEST])
def test_a_number_does_not_hide_the_badge_of_a_surrender(driver, facing):
    number, numbered = pixels_changed_by_a_surrender(driver, "Giak 2", facing)
    none, plain = pixels_changed_by_a_surrender(driver, "Gnasher", facing)
    assert (number, none) == ("1", "") and plain > 100
    assert numbered == pytest.approx(plain, rel=0.05)  # the faces differ, and so does the badge's rim
