from tactics.model import events as e
from tactics.model.state import Check
from tests.arena import arena, foe, hero, skip
from tests.ui.battle.rule_variants import with_events


def test_a_check_for_any_purpose_is_asked_for_and_rolled(driver, fight):
    battle = with_events(arena("F . . G", F=hero(), G=foe()), e.CheckCalled(Check("F", "luck", 6)))
    fight(battle)
    assert "Luck It succeeds at 6 or more." in driver.text
    driver.app.settings.speed = "normal"
    driver.press("7")
    driver.wait(3)
    assert e.CheckRolled(Check("F", "luck", 6), 7, True) in battle.events
    assert driver.can("done")


def test_a_lock_is_asked_for_in_its_own_words(driver, fight):
    fight(skip(arena("F & . G", F=hero(), G=foe()), "action"))
    driver.click("Pick the lock, east")
    assert "Picking a lock It opens at 5 or more." in driver.text
