import pytest

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.files.saves import autosave, latest_autosave, load_battle, reading
from tactics.files.user.settings import Settings
from tactics.model.overrides import Say
from tactics.story.narration.narrator import Narrator
from tactics.ui.battle.control.turn_driver import TurnDriver
from tactics.ui.destinations import ToPlay, ToTitle
from tests.soak.large import wander, write_rooms


def test_the_log_opens_at_the_last_rounds_and_scrolls_back_to_the_first(driver, tmp_path):
    battle = wander(load_map(write_rooms(tmp_path / "rooms.tmx", 30, 20, 2, 1)).scenario, 75)
    whole = Narrator(battle, "heroes").lines()
    driver.app.go(ToTitle())
    driver.app.go(ToPlay(battle))
    driver.wait()
    screen = driver.screen
    told = screen.animator.lines
    assert 0 < len(told) < len(whole) / 2 and told == whole[-len(told) :]
    for _ in range(4):
        driver.screenshot(tmp_path / "drawn.bmp")
        screen.log.scroll(10_000)
        driver.wait()
    assert screen.animator.lines == whole


def test_play_stops_before_the_save_would_be_too_large_to_open(monkeypatch):
    battle = Battle(load_map("bridge").scenario, 1)
    turns = TurnDriver(battle, Settings(), pytest.fail)
    turns.save()
    most = latest_autosave().path.stat().st_size + 3000
    for module in (autosave, reading):
        monkeypatch.setattr(module, "MOST_BYTES", most)
    with pytest.raises(InputError, match="Play has stopped"):
        for number in range(100):
            turns.give(Say(f"Caption {number}"))
    with pytest.raises(InputError, match="Play has stopped"):
        turns.give(Say("One more"))
    turns.close()
    assert battle.cursor == number > 3 and load_battle(latest_autosave().path).journal == battle.journal
