"""No label or tooltip hides a figure that it speaks of."""

import random

import pytest
from pygame import FRect

from tactics.ui.board import labels
from tactics.ui.destinations import ToPlay
from tactics.ui.toolkit.rects import place_beside
from tests.arena import arena, foe, hero, skip


def test_a_floating_box_keeps_clear_wherever_the_figures_stand():
    chance, within = random.Random(1), FRect(0, 0, 830, 530)
    for _ in range(300):
        near, *named = (FRect(60 * chance.randrange(13), 60 * chance.randrange(8), 60, 60) for _ in range(3))
        place = place_beside(near, (chance.randrange(80, 320), chance.randrange(24, 140)), within, named)
        assert within.contains(place)
        assert place.collidelist([near, *named]) < 0


def field(width, **figures):
    rows = [["."] * width for _ in range(9)]
    for name, (x, y) in figures.items():
        rows[y][x] = name
    return "\n".join(" ".join(row) for row in rows)


@pytest.mark.parametrize("enemy", [(8, 4), (6, 2), (6, 6), (9, 5), (12, 4), (4, 3)])
@pytest.mark.parametrize("quarter", ["movement", "missile"])
def test_the_range_label_and_the_route_leave_both_figures_in_view(driver, monkeypatch, enemy, quarter):
    placed = []
    monkeypatch.setattr(labels, "place_beside", lambda *given: placed.append(place_beside(*given)) or placed[-1])
    driver.app.go(ToPlay(skip(arena(field(14, F=(6, 4), G=enemy), F=hero(weapon="bow"), G=foe()), quarter)))
    driver.point_at_square((7, 5))
    placed.clear()
    assert ("range" if quarter == "missile" else "squares Move") in driver.text
    camera, scale = driver.screen.board.camera, driver.app.window.scale
    figures = [FRect([edge / scale for edge in camera.rect(square)]) for square in ((6, 4), enemy)]
    assert placed
    assert all(place.collidelist(figures) < 0 for place in placed)
