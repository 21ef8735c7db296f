"""What a game master keeps from the audience: reasons, a title, added enemies and the time that they take."""

from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model import overrides as gm
from tactics.model.condition import granted
from tactics.model.scenario import Options
from tactics.ui.gm.tabs.figures_tab import FiguresTab
from tests.arena import foe, hero, scenario
from tests.ui.battle.reachability import all_that_a_feed_gives, reachable
from tests.ui.gm.helpers import audience_text, field, open_gm_screen, tap

SECRET = "Cursed by the traitor"


def presented(driver, battle, speed="instant"):
    screen = open_gm_screen(driver, battle, speed)
    screen.presenter.open_window()
    driver.wait(0.2)
    return screen


def knows_secret(screen):
    audience = screen.presenter.audience
    held = reachable(audience, all_that_a_feed_gives(audience.animator.feed))
    return SECRET in audience_text(screen) or any(isinstance(each, str) and SECRET in each for each in held)


@pytest.mark.parametrize(("whom", "on"), [(0, "attack"), (1, "defence")])
def test_a_granted_modifiers_reason_reaches_the_audience_only_if_it_is_shown(driver, whom, on):
    screen = presented(driver, field("F G"))
    figures = list(screen.state.figures)
    screen.give(gm.Grant(figures[whom], granted(2, SECRET, on)), *map(c.Done, figures))
    driver.press("n")
    driver.wait(0.3)
    assert screen.presenter.audience.aim_chart and not knows_secret(screen)
    driver.press("escape")
    screen.presenter.open_window()
    screen.give(c.Attack(*figures, 5))
    driver.press("page up")
    while screen.stepping.stepper.line and SECRET not in screen.stepping.stepper.steps_so_far[-1].text:
        assert not knows_secret(screen)
        driver.press("page up")
    assert "Game master's ruling: +2" in audience_text(screen) and not knows_secret(screen)
    driver.click("Show the audience my reasons")
    driver.wait()
    assert SECRET in audience_text(screen)


def skirmish(fog=False, sides=("wolves", "helghast_host")):
    figures = {"F": hero(side=sides[0]), "G": foe(side=sides[1])}
    ground = scenario("F . . # G\n. . . # .", options=Options(fog=fog), **figures)
    return Battle(replace(ground, title="Wolves against Helghast Host"), 1)


@pytest.mark.parametrize(("fog", "hidden"), [(False, False), (True, False), (False, True)])
def test_the_title_names_no_enemy_that_is_out_of_sight(driver, fog, hidden):
    screen = presented(driver, skirmish(fog))
    screen.give(gm.EditFigure(replace(screen.state.figures["G"], hidden=hidden)))
    driver.wait(0.2)
    assert ("Helghast" in audience_text(screen)) == (not fog and not hidden)


@pytest.mark.parametrize(
    ("sides", "joined"),
    [
        (("wolves", "host"), ["host", "wolves"]),
        (("raiders", "host"), ["host", "raiders"]),
        (("guards", "heroes"), ["guards", "heroes"]),
        (("wolves", "wolves"), ["raiders", "wolves"]),
        (("raiders", "raiders"), ["enemies", "raiders"]),
    ],
)
def test_on_its_usual_side_a_monster_is_an_enemy_and_a_hero_joins_the_party(driver, sides, joined):
    screen = presented(driver, skirmish(sides=sides))
    screen.tabs.open(FiguresTab)
    screen.tabs.current.hidden = True
    for profile, square in (("helghast", (2, 0)), ("bright_fox", (0, 1))):
        screen.tabs.current.profile = profile
        tap(driver, square)
    assert [screen.state.figures[each].side for each in ("helghast", "bright_fox")] == joined
    assert "helghast" not in screen.presenter.audience.animator.view.state.figures


def test_an_unseen_walk_is_not_animated_while_the_audience_waits(driver):
    screen = presented(driver, skirmish(fog=True), "slow")
    screen.give(c.Done("F"))
    screen.battle.give(c.Move("G", ((4, 1), (4, 0), (4, 1))), by="recruit")
    driver.wait(0.02, 0.01)
    assert any(isinstance(event, e.Stepped) for event in screen.battle.events) and not screen.animator.busy
