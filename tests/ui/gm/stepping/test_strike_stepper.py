import pytest

from tactics.files.lessons import lessons
from tactics.files.scripts.runner import open_script
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.ui.gm.lesson_screen import lesson_steps
from tactics.ui.gm.starting_battle import battle_for
from tactics.ui.menus.lessons import LessonsScreen
from tactics.ui.opening import teach
from tests.ui.gm.helpers import Blank, answer, audience_text, field, open_gm_screen, tap


def shown_ep(screen, figure):
    return screen.audience.stage.view.state.figures[figure].ep


def test_a_live_strike_goes_line_by_line_and_lands_with_the_last(hands):
    table = open_gm_screen(hands, field("F G ."))
    fox, giak = table.state.figures
    hands.press("j")
    table.give(gm.QueueDice((0, 5)), c.Done(fox), c.Done(giak), c.Attack(fox, giak, 8))
    hands.press("page down", "space")
    assert "attack CS 18 − 8 = 10 The author's rule: The attacker loses 1 CS" in audience_text(table)
    hands.press("right", "down", "page down", "page down", "page down")
    assert shown_ep(table, giak) == 11
    hands.press("page down")
    assert "loses 5 EP" in audience_text(table)
    assert shown_ep(table, giak) == 6
    hands.press("left")
    assert shown_ep(table, giak) == 11
    hands.press("page down", "page down")
    assert (table.walk, shown_ep(table, giak)) == (None, 6)


def test_another_aim_is_tried_and_changes_nothing(hands):
    table = open_gm_screen(hands, field("F G ."))
    fox, giak = table.state.figures
    table.give(gm.QueueDice((0, 5)), c.Done(fox), c.Done(giak), c.Attack(fox, giak, 8))
    hands.wait()
    state = table.battle.state
    hands.press("page up")
    hands.click("try aim 3")
    assert "What if… The G loses 10 EP: 11 to 1" in audience_text(table)
    hands.click("try defence 9")
    assert "Our ruling: At 0 EP a figure falls." in audience_text(table)
    hands.press("escape")
    assert "loses 5 EP" in audience_text(table)
    assert table.battle.state is state


def test_the_steps_wait_for_a_real_die(hands):
    table = open_gm_screen(hands, field("F G ."))
    fox, giak = table.state.figures
    hands.press("j")
    table.give(gm.SetDice("heroes", True), c.Done(fox), c.Done(giak), c.Attack(fox, giak, 8))
    hands.press("page down", "page down", "page down")
    assert "rolls, hoping for 8" in audience_text(table)
    hands.press("7")
    assert "Attack die 7" in audience_text(table)
    hands.press("backspace")
    assert "rolls, hoping for 8" in audience_text(table)


@pytest.mark.parametrize("lesson", lessons()[:9], ids=lambda lesson: lesson.path.stem)
def test_every_lesson_goes_to_its_end_and_back(hands, lesson):
    battle = open_script(lesson.path)
    hands.app.push(Blank())
    teach(hands.app, battle)
    screen = hands.screen
    captions = [entry.command.text for entry in battle.journal if isinstance(entry.command, gm.Say)]
    assert [stop.text for stop in lesson_steps(battle) if stop.caption] == captions
    for way, state in ((1, battle.state), (-1, battle.journal[1].state)):
        for _ in screen.stops:
            screen.step(way)
            hands.app.watchers[0](0.1)
        screen.stage.skip()
        hands.wait()
        assert screen.audience.stage.view.state.figures == state.figures
        assert hands.frame.overflows == []


def test_a_lesson_recorded_on_a_bare_grid_is_listed_and_plays(hands):
    table = open_gm_screen(hands, battle_for(None))
    for profile, square in (("bright_fox", (5, 5)), ("giak", (6, 5))):
        hands.click(f"add {profile}")
        tap(hands, square)
    hands.click("Play")
    hands.press("y")
    answer(hands, "Watch the feet # closely.")
    hands.press("space", "space", "return")
    hands.click("Rules")
    hands.click("Keep it as a lesson…")
    answer(hands, "Feet: first/last")
    hands.app.show(LessonsScreen(hands.app))
    assert lessons()[-1][:2] == ("Feet: first/last", "Watch the feet # closely.")
    hands.click("Feet: first/last")
    hands.wait()
    assert "Watch the feet # closely." in audience_text(hands.screen)
    hands.press(*["page down"] * 14)
    assert hands.screen.state.figures == table.battle.state.figures
    assert table.battle.state.rolls == 2
