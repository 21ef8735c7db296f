"""A save made under other arithmetic is shown as it was played."""

from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.files.saves import load_battle, save_battle
from tactics.model import commands as c
from tactics.model import events as e
from tactics.ui.destinations import ToReplay
from tactics.ui.gm.lesson_screen import lesson_steps
from tests.arena import arena, foe, hero, skip
from tests.ui.gm.helpers import audience_text, open_gm_screen

LINES = ("attack CS 18 − 1 = 17", "defence CS 15 − 2 = 13", "Combat ratio 17 − 13 = +4", "loses 9 EP: 20 to 11")


def under_other_arithmetic(event):
    if isinstance(event, e.Landed):
        return replace(event, attack_cs=17)
    if isinstance(event, e.Struck):
        return replace(event, blow=replace(event.blow, attack_cs=17, defence_cs=13, ratio=4, force=9, damage=9), ep=11)
    return event


@pytest.fixture
def old_save(tmp_path):
    battle = skip(arena("F G", dice=[0, 5], F=hero(), G=foe()), "combat")
    battle.do(c.Attack("F", "G", 8))
    assert battle.state.figures["G"].ep == 15
    record = [(n.command, tuple(map(under_other_arithmetic, n.events)), n.by, n.reason) for n in battle.journal]
    save_battle(Battle.restore(battle.scenario, 1, record), tmp_path / "old.save")
    return load_battle(tmp_path / "old.save")


def test_step_by_step_shows_the_stored_blow_in_both_windows(driver, old_save):
    screen = open_gm_screen(driver, old_save)
    driver.press("page up")
    assert [line for line in LINES if line not in driver.text] == []
    assert "Attack CS 17 Defence CS 13 Ratio +4 Damage 9" in audience_text(screen)
    assert LINES[-1] in audience_text(screen)


def test_a_trial_is_worked_out_by_the_rules_and_the_same_dice_lead_back(driver, old_save):
    screen = open_gm_screen(driver, old_save)
    driver.press("page up")
    driver.click("try defence 6")
    assert "Attack CS 10 Defence CS 9 Ratio +1 Damage 6" in audience_text(screen)
    driver.click("try defence 5")
    assert "What if" not in driver.text
    assert "Attack CS 17 Defence CS 13 Ratio +4 Damage 9" in audience_text(screen)


def test_a_lesson_tells_the_stored_blow(old_save):
    told = " ".join(step.text for step in lesson_steps(old_save))
    assert [line for line in LINES if line not in told] == []


def test_a_replay_shows_the_stored_blow_whether_played_or_scrubbed_to(driver, old_save):
    driver.app.settings.speed = "instant"
    driver.app.go(ToReplay(old_save))
    driver.until(lambda: not driver.screen.playing)
    assert [line for line in LINES if line not in driver.text] == []
    driver.press("ctrl+left", "ctrl+right")
    assert [line for line in LINES if line not in driver.text] == []


def test_a_save_between_the_dice_shows_the_stored_attack(driver, old_save):
    old_save.go_to(old_save.cursor - 1)
    driver.app.go(ToReplay(old_save))
    driver.wait()
    driver.press("ctrl+right")
    assert LINES[0] in driver.text
