import pytest

from tactics.files.lessons import list_lessons
from tactics.files.scripts.runner import open_script
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.ui.destinations import ToLesson
from tactics.ui.gm.lesson_screen import lesson_steps
from tactics.ui.menus.lesson_list import LessonListScreen
from tactics.ui.shared.starting_battle import battle_for
from tests.ui.gm.helpers import Blank, answer, audience_text, field, open_gm_screen, tap


def shown_ep(screen, figure):
    return screen.presenter.audience.animator.view.state.figures[figure].ep


def test_a_live_strike_goes_line_by_line_and_lands_with_the_last(driver):
    screen = open_gm_screen(driver, field("F G ."))
    fox, giak = screen.state.figures
    driver.press("j")
    screen.give(gm.QueueDice((0, 5)), c.Done(fox), c.Done(giak), c.Attack(fox, giak, 8))
    driver.press("page down", "space")
    assert "attack CS 18 − 8 = 10 The author's rule: The attacker loses 1 CS" in audience_text(screen)
    driver.press("right", "down", "page down", "page down", "page down")
    assert shown_ep(screen, giak) == 11
    driver.press("page down")
    assert "loses 5 EP" in audience_text(screen)
    assert shown_ep(screen, giak) == 6
    driver.press("left")
    assert shown_ep(screen, giak) == 11
    driver.press("page down", "page down")
    assert (screen.stepping.stepper, shown_ep(screen, giak)) == (None, 6)


def test_another_aim_is_tried_and_changes_nothing(driver):
    screen = open_gm_screen(driver, field("F G ."))
    fox, giak = screen.state.figures
    screen.give(gm.QueueDice((0, 5)), c.Done(fox), c.Done(giak), c.Attack(fox, giak, 8))
    driver.wait()
    state = screen.battle.state
    driver.press("page up")
    driver.click("try aim 3")
    assert "What if… The G loses 10 EP: 11 to 1" in audience_text(screen)
    driver.click("try defence 9")
    assert "Our ruling: At 0 EP a figure falls." in audience_text(screen)
    driver.press("escape")
    assert "loses 5 EP" in audience_text(screen)
    assert screen.battle.state is state


def test_the_steps_wait_for_a_real_die(driver):
    screen = open_gm_screen(driver, field("F G ."))
    fox, giak = screen.state.figures
    driver.press("j")
    screen.give(gm.SetDice("heroes", True), c.Done(fox), c.Done(giak), c.Attack(fox, giak, 8))
    driver.press("page down", "page down", "page down")
    assert "rolls, hoping for 8" in audience_text(screen)
    driver.press("7")
    assert "Attack die 7" in audience_text(screen)
    driver.press("backspace")
    assert "rolls, hoping for 8" in audience_text(screen)


@pytest.mark.parametrize("lesson", list_lessons()[:9], ids=lambda lesson: lesson.path.stem)
def test_every_lesson_goes_to_its_end_and_back(driver, lesson):
    battle = open_script(lesson.path)
    driver.app.push(Blank())
    driver.app.go(ToLesson(battle))
    screen = driver.screen
    captions = [entry.command.text for entry in battle.journal if isinstance(entry.command, gm.Say)]
    assert [stop.text for stop in lesson_steps(battle) if stop.caption] == captions
    for way, state in ((1, battle.state), (-1, battle.journal[1].state)):
        for _ in screen.steps:
            screen.step(way)
            driver.app.tick_callbacks[0](0.1)
        screen.animator.skip()
        driver.wait()
        assert screen.presenter.audience.animator.view.state.figures == state.figures
        assert driver.frame.overflows == []


def test_a_lesson_recorded_on_a_bare_grid_is_listed_and_plays(driver):
    screen = open_gm_screen(driver, battle_for(None))
    for profile, square in (("bright_fox", (5, 5)), ("giak", (6, 5))):
        driver.click(f"add {profile}")
        tap(driver, square)
    driver.click("Play")
    driver.press("y")
    answer(driver, "Watch the feet # closely.")
    driver.press("space", "space", "return")
    driver.click("Rules")
    driver.click("Keep it as a lesson…")
    answer(driver, "Feet: first/last")
    driver.app.switch_to(LessonListScreen(driver.app))
    assert list_lessons()[-1][:2] == ("Feet: first/last", "Watch the feet # closely.")
    driver.click("Feet: first/last")
    driver.wait()
    assert "Watch the feet # closely." in audience_text(driver.screen)
    driver.press(*["page down"] * 14)
    assert driver.screen.state.figures == screen.battle.state.figures
    assert screen.battle.state.rolls == 2
