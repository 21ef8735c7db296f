from tactics.files.saves import latest_autosave, load_battle
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.destinations import ToReplay
from tests.arena import arena, foe, hero


def fought():
    battle = arena("F . . . G", seed=2, players={"heroes": "recruit", "raiders": "recruit"}, F=hero(), G=foe())
    battle.advance()
    return battle


def test_a_replay_plays_itself_to_the_same_end(driver):
    battle = fought()
    driver.app.settings.speed = "instant"
    driver.app.go(ToReplay(battle))
    driver.until(lambda: not driver.screen.playing)
    assert driver.screen.state == battle.state


def test_play_goes_on_from_the_scrubber_and_leaves_the_original_whole(driver):
    battle = fought()
    entries = len(battle.journal)
    driver.app.go(ToReplay(battle))
    driver.click("scrubber")
    halfway = driver.screen.feed.cursor
    assert abs(halfway - entries / 2) <= 1
    driver.click("Play on from here")
    driver.click("As the heroes")
    assert isinstance(driver.screen, PlayScreen)
    played_on = load_battle(latest_autosave().path)
    assert played_on.journal[halfway].state == battle.journal[halfway].state
    assert played_on.state.player("heroes") == "person"
    assert len(battle.journal) == entries
