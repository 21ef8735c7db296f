"""Modifiers, conditions and checks that the screens have no special code for."""

from dataclasses import replace

from tactics.battle import Battle
from tactics.files.packs.loading import load_ruleset
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model import overrides as gm
from tactics.model.condition import Condition
from tactics.model.state import Check
from tests.arena import arena, foe, hero, skip
from tests.ui.battle.rule_variants import with_events
from tests.ui.gm.helpers import audience_text, open_gm_screen

PACK = """
[modifiers.keen]
name = "Keen edge"
attack = 1
damage = 3

[modifiers.wary]
name = "Wary stance"
defence = 2
"""


def test_a_packs_modifiers_are_listed_when_aiming_and_in_the_steps(driver, tmp_path):
    (tmp_path / "pack.toml").write_text(PACK, encoding="utf-8")
    start = replace(arena("F G", F=hero(), G=foe()).scenario, ruleset=load_ruleset([tmp_path / "pack.toml"]))
    screen = open_gm_screen(driver, skip(Battle(start, 1), "combat"))
    assert (driver.text.count("Keen edge"), driver.text.count("Wary stance")) == (2, 1)
    driver.press("j")
    screen.give(gm.QueueDice((5, 5)), c.Attack("F", "G", 5))
    projected = ""
    while screen.stepping.stepper:
        driver.wait()
        projected += audience_text(screen)
        assert screen.presenter.renderer.frame.overflows == driver.frame.overflows == []
        driver.press("page down")
    assert "Keen edge: +1 CS" in projected
    assert "Wary stance: +2 CS" in projected
    assert "Keen edge: +3 damage" in projected
    assert "Attack CS 19 Defence CS 17 Ratio +2 Damage 10" in projected


def test_any_condition_is_named_to_the_game_master_and_the_audience(driver):
    battle = with_events(arena("F . G", F=hero(), G=foe()), e.ConditionGained("F", Condition("dazed", "Dazed", -2)))
    screen = open_gm_screen(driver, battle)
    assert "dazed" in driver.text.lower()
    assert "Dazed" in audience_text(screen)
    screen.pin((0, 0))
    assert driver.can("Remove")
    assert "Dazed" in driver.frame.texts


def test_a_check_for_any_purpose_takes_a_typed_die(driver):
    battle = arena("F . G", F=hero(), G=foe())
    battle.give(gm.SetDice("heroes", True))
    battle = with_events(battle, e.CheckCalled(Check("F", "nerve", 6)))
    screen = open_gm_screen(driver, battle)
    assert "rolls for nerve, and needs 6 or more." in audience_text(screen)
    driver.click("Dice")
    assert "Type the nerve die" in driver.text
    driver.press("2")
    assert e.CheckRolled(Check("F", "nerve", 6), 2, False) in battle.events
