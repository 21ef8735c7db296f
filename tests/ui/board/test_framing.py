import pytest

from tactics.ui.destinations import ToPlay
from tests.arena import arena, foe, hero

FIELD = "\n".join(" ".join({(20, 10): "F", (22, 10): "G"}.get((x, y), ".") for x in range(44)) for y in range(26))


@pytest.fixture
def camera(driver):
    driver.app.go(ToPlay(arena(FIELD, seed=1, players={"raiders": "recruit"}, F=hero(ep=99), G=foe(ep=99))))
    driver.wait(2)
    return driver.screen.board.camera


def close_in(driver):
    driver.click_square((22, 10))
    driver.until(lambda: driver.screen.turn.mode)
    if driver.screen.state.quarter == "movement":
        driver.click("done")
    driver.until(lambda: driver.can("strike"))
    driver.wait(2)


def test_a_small_battle_fills_the_view_and_a_melee_is_closer_still(driver, camera):
    wide = camera.goal_scale
    assert wide > 2 * camera.fitting_scale
    assert all(map(camera.visible_squares().collidepoint, driver.screen.turn.mode.walk.costs))
    close_in(driver)
    assert camera.goal_scale > wide * 1.4
    assert all(map(camera.visible_squares().collidepoint, driver.screen.state.occupants))


def test_a_scale_set_by_hand_is_kept_until_home_gives_it_back(driver, camera):
    driver.press("-")
    chosen = camera.goal_scale
    close_in(driver)
    assert camera.goal_scale == chosen
    driver.press("home")
    driver.wait(1)
    assert camera.goal_scale == camera.fitting_scale
    driver.press("home")
    driver.wait(1)
    assert camera.goal_scale > chosen * 1.4
