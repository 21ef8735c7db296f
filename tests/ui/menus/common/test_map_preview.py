from dataclasses import replace
from unittest.mock import Mock

import pygame

from tactics.files.maps import load_map
from tactics.files.user import home
from tactics.ui.menus.common.map_preview import MapPreview


def test_a_preview_under_fog_does_not_depend_on_where_the_enemy_is():
    loaded, pictures = load_map("break_in"), []
    ours = tuple(figure for figure in loaded.scenario.figures if figure.side == "heroes")
    for each in (loaded, replace(loaded, scenario=replace(loaded.scenario, figures=ours))):
        picture = MapPreview(lambda each=each: each)
        picture.work()
        picture.request((240, 144))
        while picture.work():
            pass
        pictures.append(pygame.image.tobytes(picture.surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_kept_preview_is_used_again_unless_it_is_damaged_or_of_another_size(monkeypatch):
    loaded, painted = load_map("bridge"), []
    monkeypatch.setattr(
        "tactics.ui.menus.common.map_preview.PositionPainter", lambda *_, **__: Mock(paint=lambda *_: painted.append(1))
    )

    def show(size):
        picture = MapPreview(lambda: loaded, cache_name="bridge")
        picture.work()
        picture.request(size)
        while picture.work():
            pass
        return picture.surface.size, len(painted)

    assert show((48, 30)) == show((48, 30)) == ((48, 30), 1)
    assert show((72, 45)) == ((72, 45), 2)
    (kept,) = home.previews().iterdir()
    kept.write_text("damaged")
    assert show((72, 45)) == ((72, 45), 3)
