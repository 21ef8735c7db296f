from dataclasses import replace
from itertools import combinations

import numpy as np
import pygame
import pytest

from tactics.grid.geometry import Direction
from tactics.model.board import Feature, Terrain
from tactics.model.figure import Figure, Rank
from tactics.picture.sprites import icons, props
from tactics.picture.sprites.tokens import HEALTH_STEPS, Token, portrait, token


def greys(sprite):
    surface = pygame.Surface(sprite.size)
    surface.fill((90, 90, 90))
    surface.blit(sprite)
    return pygame.surfarray.array3d(surface).mean(2)


@pytest.mark.parametrize(
    "change",
    [
        {"face": "giak"},
        {"weapon": "bow"},
        {"weapon": "cannon"},
        {"shield": True},
        {"facing": Direction.NORTH_EAST},
        {"health": 10},
        {"mounted": True},
        {"rank": Rank.NAMED},
        {"rank": Rank.PLAYER},
        {"engaged": True},
        {"aiming": True},
        {"unaware": True},
    ],
    ids=str,
)
def test_each_fact_shows_without_colour_on_a_small_token(change):
    plain = Token(0, "knight", "sword")
    assert (np.abs(greys(token(plain, 24)) - greys(token(replace(plain, **change), 24))) > 30).sum() >= 8


def test_six_sides_have_six_outlines():
    outlines = [pygame.surfarray.array_alpha(portrait(Token(side), 48)) > 128 for side in range(6)]
    assert min((a ^ b).sum() for a, b in combinations(outlines, 2)) > 60


@pytest.mark.parametrize(("ep", "health"), [(100, HEALTH_STEPS), (99, HEALTH_STEPS - 1), (1, 1), (0, 0)])
def test_the_least_wound_and_the_last_of_life_both_show(ep, health):
    assert Token.of(Figure("a", "A", "heroes", cs=10, ep=ep, max_ep=100), 0).health == health


@pytest.mark.parametrize("scale", [2, 256])
def test_sprites_come_at_any_scale(scale):
    sprites = [token(Token(7), scale), props.horse(scale), props.body(scale), props.item("lute", scale)]
    assert all(scale / 2 < sprite.width <= 2 * scale for sprite in sprites)


@pytest.mark.parametrize(
    "states", ["lever pulled_lever", "chest open_chest", "gate_upright open_gate_upright", "trap sprung_trap"]
)
def test_a_fitting_shows_its_state_when_small(states):
    before, after = (greys(props.fitting(name, 24)) for name in states.split())
    assert (np.abs(before - after) > 30).sum() >= 20


def test_an_open_door_clears_its_doorway():
    shut, ajar = (
        props.door(64, True, swing, Feature(Terrain.DOOR), thick=False).get_at((64, 70)).a for swing in (0, 1)
    )
    assert ajar < 160 < shut


def test_an_arrow_trails_behind_its_point():
    box = props.arrow(100, 0).get_bounding_rect(200)
    assert (box.right, box.centery) == pytest.approx((65, 65), abs=4)


def test_icons_take_their_colour():
    for sprite in (icons.icon("bow-arrow", 40, (200, 10, 30)), icons.weapon_icon("axe", 40, (200, 10, 30))):
        solid = pygame.surfarray.array3d(sprite)[pygame.surfarray.array_alpha(sprite) == 255]
        assert sprite.size == (40, 40)
        assert np.unique(solid, axis=0).tolist() == [[200, 10, 30]]
