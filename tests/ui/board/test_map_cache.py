import numpy as np
import pygame

from tactics.ui.board import tint
from tactics.ui.board.camera import Camera
from tactics.ui.board.map_cache import MapCache


class Chequers:
    """Each square has a colour that names it."""

    def paint(self, surface, left, top, scale):
        xs, ys = np.indices(surface.size)
        pixels = np.stack([(xs + left) // scale, (ys + top) // scale, np.full_like(xs, 200)], axis=-1)
        pygame.surfarray.blit_array(surface, pixels)


def view():
    surface, camera = pygame.Surface((800, 500), depth=32), Camera(100, 80)
    camera.set_viewport(surface.get_rect())
    camera.look_at((50, 40), 30)
    camera.snap()
    return surface, camera, MapCache(Chequers(), (100, 80), grid=False)


def finished(cache, surface, camera, tints=()):
    cache.draw(surface, camera, tints, (0, 0, 0))
    while cache.unfinished:
        cache.draw(surface, camera, tints, (0, 0, 0))


def test_every_pixel_shows_the_square_that_a_click_there_would_hit():
    surface, camera, cache = view()
    rng = np.random.default_rng(0)
    for _ in range(12):
        camera.drag(rng.integers(-500, 500, 2).tolist())
        camera.zoom(int(rng.integers(-1, 2)))
        camera.snap()
        finished(cache, surface, camera)
        for pixel in rng.integers(0, (800, 500), (60, 2)).tolist():
            assert tuple(surface.get_at(pixel))[:2] == camera.square(pixel)


def test_a_zoom_keeps_the_point_under_the_mouse_and_shows_no_hole():
    surface, camera, cache = view()
    finished(cache, surface, camera)
    mouse = (615, 125)
    square = camera.square(mouse)
    camera.zoom(-3, mouse)
    while camera.update(1 / 60):
        surface.fill((0, 0, 0))
        cache.draw(surface, camera, (), (0, 0, 0))
        assert camera.square(mouse) == square
        assert pygame.surfarray.array_blue(surface).min() == 200


def test_nothing_of_an_unknown_square_shows_through_the_fog():
    surface, camera, cache = view()
    seen = np.zeros((80, 100), bool)
    seen[36:44, 45:55] = True
    finished(cache, surface, camera, (tint.for_fog(seen, seen),))
    assert tuple(surface.get_at(camera.rect((50, 40)).center))[:3] == (50, 40, 200)
    for square in ((44, 40), (55, 40), (50, 35), (50, 44)):
        colours = pygame.surfarray.array3d(surface.subsurface(camera.rect(square)))
        assert abs(colours - np.array(tint.FOG_COLOUR)).max() <= 3


def test_an_invalidated_square_is_painted_again_and_its_neighbour_is_not():
    surface, camera, cache = view()
    finished(cache, surface, camera)
    cache.painter.paint = lambda part, *_: part.fill((1, 2, 3))
    cache.invalidate({(50, 40)})
    finished(cache, surface, camera)
    colours = [tuple(surface.get_at(camera.rect(square).center))[:3] for square in ((50, 40), (51, 40))]
    assert colours == [(1, 2, 3), (51, 40, 200)]
