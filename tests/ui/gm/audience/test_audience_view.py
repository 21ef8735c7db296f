from dataclasses import replace

import pygame
import pytest

from tactics.errors import InputError
from tactics.files.lessons import list_lessons
from tactics.files.scripts.runner import open_script
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model import overrides as gm
from tactics.model.board import Feature, Terrain
from tactics.model.condition import granted
from tactics.model.scenario import Item, Options
from tactics.ui.board import flashes, map_cache
from tactics.ui.destinations import ToLesson
from tactics.ui.gm.tabs.display_panel import parse_inches
from tactics.ui.shared.projector import find_projector
from tactics.ui.shared.starting_battle import battle_for
from tactics.ui.toolkit import fonts as lettering
from tests.ui.battle.reachability import all_that_a_feed_gives, reachable, secrets_among
from tests.ui.gm.helpers import Blank, answer, audience_pixels, audience_text, drag, field, open_gm_screen, pixel, tap

HEARD = (e.Stepped, e.Attacked, e.Struck, e.FigureAdded, e.Granted)
WIDE = "\n".join(
    " ".join({(2, 2): "F", (3, 2): "G"}.get((x, y), "#" if x == 8 else ".") for x in range(60)) for y in range(9)
)


def film(driver, secrets, fog, camera):
    """Every frame and sound of the same blow, with some secrets or none."""
    driver.app.settings.audience_camera = camera
    battle = field(WIDE)
    battle.do(gm.SetOptions(replace(battle.state.options, fog=fog)))
    screen, frames, heard = open_gm_screen(driver, battle, "fast"), [], []
    screen.presenter.audience.sounds.play_for = lambda event: (
        heard.append(type(event)) if isinstance(event, HEARD) else None
    )
    fox, giak = battle.state.figures
    lurker = replace(battle.state.ruleset.profiles["gourgaz"], cs=1, square=(50, 4), hidden=not fog)
    screen.give(gm.QueueDice((0, 5)))
    if secrets:
        screen.give(gm.AddFigure(lurker), gm.QueueDice((9, 9)), gm.Grant("gourgaz", granted(3, "an ambush")))
        screen.give(gm.AddFigure(replace(lurker, id="spy", square=(5, 5), hidden=True, holding=None)))
    if secrets and fog:
        screen.give(gm.Paint(((12, 3),), Feature(Terrain.TABLE)), gm.Scatter(Item("sword", (11, 2))))
    driver.wait(1, 0.25)
    frames.append(audience_pixels(driver))
    screen.give(c.Done(fox), c.Done(giak))
    if secrets:
        screen.give(c.Move("gourgaz", ((52, 5),)), c.Done("gourgaz"), c.Done("spy"))
    driver.wait(1, 0.25)
    screen.give(c.Attack(fox, giak, 8))
    for _ in range(8):
        driver.wait(0.2, 0.2)
        frames.append(audience_pixels(driver))
    driver.press("page up", "page up")
    return [*frames, audience_pixels(driver)], heard


@pytest.mark.parametrize(("fog", "camera"), [(False, "gm"), (True, "action")])
def test_hidden_facts_change_no_pixel_and_no_sound(driver, monkeypatch, fog, camera):
    # After a zoom, how much is painted in a frame would depend on the machine's speed.
    monkeypatch.setattr(map_cache, "_PAINTING_SECONDS", float("inf"))
    (plain, sounds), (secret, same) = (film(driver, secrets, fog, camera) for secrets in (False, True))
    assert len(set(plain)) > 5
    assert [a == b for a, b in zip(plain, secret, strict=True)] == [True] * len(plain)
    assert sounds == same == [e.Attacked, e.Struck]


def test_a_figure_that_is_shown_does_change_the_picture(driver):
    screen = open_gm_screen(driver, field())
    lurker = replace(screen.state.ruleset.profiles["gourgaz"], cs=1, square=(4, 4), hidden=True)
    before = audience_pixels(driver)
    screen.give(gm.AddFigure(lurker))
    driver.wait()
    assert audience_pixels(driver) == before
    screen.give(gm.EditFigure(replace(lurker, hidden=False)))
    driver.wait()
    assert audience_pixels(driver) != before


def test_a_strike_on_someone_unseen_is_not_gone_through(driver):
    screen = open_gm_screen(driver, field("F # G H", H={"profile": "bandit"}))
    screen.give(gm.SetOptions(replace(screen.state.options, fog=True)))
    driver.wait()
    driver.press("j")
    attacker, target = list(screen.state.figures)[1:]
    before = audience_pixels(driver)
    screen.give(gm.Waive(c.Attack(attacker, target, 5)))
    driver.press("page down")
    assert screen.stepping.stepper.line == 1
    assert audience_pixels(driver) == before


@pytest.mark.parametrize(("size", "turns"), [((1024, 768), 0), ((1280, 720), 1)])
def test_every_capital_is_a_fortieth_of_the_height_and_nothing_is_cut(driver, monkeypatch, size, turns):
    used, real = set(), lettering.rendered

    def noting(text, face, pixels, colour):
        used.add((face, pixels))
        return real(text, face, pixels, colour)

    driver.app.settings.table_rotation, driver.app.settings.speed = turns, "instant"
    driver.app.push(Blank())
    surface = pygame.Surface(size)

    def look(screen):
        with monkeypatch.context() as patch:
            patch.setattr(lettering, "rendered", noting)
            patch.setattr(flashes, "rendered", noting)
            screen.presenter.renderer.paint(surface)
        assert screen.presenter.renderer.frame.overflows == []

    driver.app.go(ToLesson(open_script(list_lessons()[2].path)))
    for _ in range(9):
        driver.press("page down")
        look(driver.screen)
    screen = open_gm_screen(driver, battle_for("ski_escape"), "normal")
    driver.press("u")
    x, y = map(int, screen.board.camera.goal)
    drag(driver, (x, y), (x + 3, y))
    first, *_, last = screen.state.occupants.values()
    screen.give(gm.Waive(c.Attack(first, last, 5)))
    for _ in range(6):
        driver.wait(0.55, 0.55)
        look(screen)
    for face, pixels in used:
        if face == "title":
            _, top, _, bottom = lettering._title_font(pixels).getbbox("H")
        else:
            _, _, top, bottom, _ = lettering._runs("H", face, pixels)[0][1].metrics("H")[0]
        assert bottom - top >= size[1] / 40, (face, pixels)
    assert len(used) > 4


def test_blackout_and_freeze_are_one_key_each(driver):
    screen = open_gm_screen(driver, field())
    before = audience_pixels(driver)
    driver.press("b")
    assert not any(audience_pixels(driver))
    driver.press("b")
    assert audience_pixels(driver) == before
    driver.press("f")
    drag(driver, (5, 2), (7, 4))
    find_projector(driver.app).window.dirty = True
    driver.wait(0.3)
    assert audience_pixels(driver) == before
    driver.press("f")
    assert screen.presenter.audience.animator.view.state.figure_at((7, 4))
    assert audience_pixels(driver) != before


def test_the_window_closes_and_reopens_with_nothing_lost(driver):
    screen = open_gm_screen(driver, field())
    assert driver.app.window.notice.startswith("Display 2 is not connected")
    screen.give(gm.Say("Night falls."))
    driver.wait()
    before = audience_pixels(driver)
    driver.post(pygame.WINDOWCLOSE, find_projector(driver.app).window)
    assert driver.app.running
    assert not driver.app.other_windows
    driver.press("o")
    assert audience_pixels(driver) == before
    assert "Night falls." in audience_text(screen)


def test_high_contrast_is_black_on_white(driver):
    open_gm_screen(driver, field())
    driver.click("Screen")
    driver.click("High contrast, for a lit room")
    assert audience_pixels(driver)[:3] == b"\xff\xff\xff"


def test_true_inches_are_measured_locked_and_turned(driver):
    screen = open_gm_screen(driver, field(WIDE))
    driver.click("Screen")
    driver.click("Lock to true 1-inch squares")
    driver.click("Measure the picture…")
    answer(driver, "40,64 cm")
    camera = screen.presenter.audience.board.camera
    assert camera.scale == find_projector(driver.app).window.native.size[0] / 16
    place = camera.origin, camera.scale
    screen.give(gm.Put(screen.state.turn, (55, 5)))
    screen.board.camera.zoom(3)
    driver.wait(1)
    assert (camera.origin, camera.scale) == place
    driver.click("Look one square right")
    driver.wait(1)
    assert camera.origin == (place[0][0] - camera.scale, place[0][1])
    upright = find_projector(driver.app).window.native.get_surface().copy()
    driver.click("180°")
    assert audience_pixels(driver) == pygame.image.tobytes(pygame.transform.rotate(upright, 180), "RGB")
    driver.click("90°")
    assert camera.scale == place[1]


def test_a_width_is_read_as_people_type_it():
    assert [round(parse_inches(text), 6) for text in ("50", ' 50" ', "50 Inches", "127cm", "1,27 m")] == [50] * 5
    with pytest.raises(InputError, match="is not a width"):
        parse_inches("wide")


def test_the_camera_follows_the_action_or_the_game_master(driver):
    screen = open_gm_screen(driver, field(WIDE))
    camera = screen.presenter.audience.board.camera
    screen.give(gm.Put(list(screen.state.figures)[1], (55, 5)), c.Done(screen.state.turn))
    driver.wait(1)
    assert camera.visible_squares().collidepoint(55, 5)
    driver.click("Screen")
    driver.click("My view")
    screen.board.camera.look_at((30, 4), 80)
    driver.wait(1.5)
    assert camera.centre.x == 30


def test_a_camera_that_follows_the_game_master_is_not_led_to_a_hidden_figure(driver):
    driver.app.settings.audience_camera = "gm"
    screen = open_gm_screen(driver, field(WIDE))
    lurker = replace(screen.state.ruleset.profiles["gourgaz"], cs=16, square=(55, 4), hidden=True)
    screen.give(gm.AddFigure(lurker))
    screen.board.camera.look_at((10, 4), 60)
    driver.wait(1)
    before = screen.presenter.audience.board.camera.origin
    driver.press("space")
    driver.wait(1)
    assert (screen.turn.mode.figure.id, screen.presenter.audience.board.camera.origin) == ("gourgaz", before)


def test_the_audience_sees_the_ruler_the_pointer_and_pings(driver):
    screen = open_gm_screen(driver, field())
    driver.press("u")
    drag(driver, (5, 2), (9, 4))
    assert "4 squares · 20 ft Polearm: medium range, −2 CS" in audience_text(screen)
    driver.press("z")
    driver.wait(1)
    before = audience_pixels(driver)
    driver.point(pixel(screen, (4, 3)))
    assert audience_pixels(driver) != before
    tap(driver, (4, 3))
    assert len(screen.presenter.audience.annotations.pings) == 1
    driver.wait(2.2)
    assert screen.presenter.audience.annotations.pings == ()
    assert screen.battle.cursor == 0


@pytest.mark.parametrize("turns", [0, 1])
def test_one_screen_serves_for_a_whole_blow(driver, turns):
    screen = open_gm_screen(driver, field())
    driver.app.settings.table_rotation = turns
    _, giak = screen.state.figures
    screen.give(gm.SetDice("heroes", True), gm.SetDice(screen.state.figures[giak].side, True))
    driver.press("n")
    driver.wait(1)
    x, y = pixel(screen, (5, 2))
    driver.click_at((1280 - y, x) if turns else (x, y))
    driver.press("space", "space", "8")
    driver.wait()
    assert "Upper arm" in audience_text(screen) and screen.presenter.audience.aim_chart.aim == 8
    driver.press("return", "0", "5")
    assert (screen.battle.state.figures[giak].ep, driver.app.other_windows) == (6, [])
    driver.press("escape")
    assert driver.can("Figures")


def lurking(driver, cs):
    battle = field("F . . G . . .\n. . . . . . L", L={"profile": "giak", "cs": cs})
    battle.do(gm.EditFigure(replace(battle.state.figures["L"], hidden=True)))
    return open_gm_screen(driver, battle)


def test_the_turn_before_seems_to_go_on_through_each_of_a_hidden_figure(driver):
    screen, before, quarters = lurking(driver, 1), None, []
    screen.controls.throw_requests.add((1, "L"))
    while screen.battle.state.round == 1:
        driver.wait(1, 0.25)
        state = screen.battle.state
        if state.turn == "L":
            quarters.append(state.quarter)
            assert audience_pixels(driver) == before
        before = audience_pixels(driver)
        screen.give(c.Done(state.turn))
    assert quarters[:2] == ["movement", "missile"]


def test_a_hidden_figure_that_moves_first_leaves_the_first_seen_one_named(driver):
    screen = lurking(driver, 30)
    assert screen.battle.state.turn == "L"
    assert screen.presenter.audience.scene.actor == "F"
    driver.press("n")
    assert screen.presenter.audience.scene.actor is None


def test_the_camera_comes_back_to_the_action_after_a_ping(driver):
    screen = open_gm_screen(driver, field(WIDE))
    camera = screen.presenter.audience.board.camera
    driver.wait(1)
    screen.presenter.annotations = screen.presenter.annotations.with_ping((40.5, 4.5))
    driver.wait(1)
    assert [camera.visible_squares().collidepoint(x, 2) for x in (2, 3, 40)] == [False, False, True]
    driver.wait(3)
    assert [camera.visible_squares().collidepoint(x, 2) for x in (2, 3, 40)] == [True, True, False]


def test_nothing_hidden_is_reachable_from_the_audiences_window(driver):
    screen = open_gm_screen(driver, field("F G # L", options=Options(fog=True), L={"profile": "giak"}))
    screen.give(gm.QueueDice((0, 5)), gm.Waive(c.Attack("F", "G", 8)))
    driver.wait()
    driver.press("page up")
    audience = screen.presenter.audience
    assert audience.stepper
    found = reachable(find_projector(driver.app), all_that_a_feed_gives(audience.animator.feed))
    assert any(thing is audience for thing in found)
    assert secrets_among(found, "L") == set()
