from dataclasses import replace

from tactics.battle import Battle
from tactics.ui.battle.tutorial_tips import TUTORIAL_MAP
from tests.arena import arena, foe, hero
from tests.ui.battle.rule_variants import with_numbers


def test_a_tip_gives_the_rulesets_number(driver, fight):
    battle = arena("F . . G", F=hero(), G=foe())
    fight(with_numbers(Battle(replace(battle.scenario, source=TUTORIAL_MAP)), outnumbering=5))
    driver.click("Use plain ground")
    driver.click("Got it")
    driver.click("Got it")
    assert "adds 5 to your attack" in driver.text
