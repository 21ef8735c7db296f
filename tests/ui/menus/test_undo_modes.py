import pytest

from tactics.files.saves import list_saves, load_battle
from tactics.model.undo_mode import UndoMode
from tactics.ui.battle.play_screen import PlayScreen


def begun(menus, mode):
    menus.app.settings.speed = "instant"
    for name in ("Scenarios", "champion", mode):
        menus.click(name)
    assert not menus.frame.named("seed")
    menus.click("To battle")
    menus.until(lambda: menus.screen.turn.mode)
    return menus


def kept():
    return {listed.undo_mode: load_battle(listed.path).cursor for listed in list_saves()}


@pytest.mark.parametrize(("name", "undoes"), [("Dice stand", True), ("No way back", False)])
def test_the_mode_is_shown_and_holds_after_continuing(menus, name, undoes):
    begun(menus, name)
    menus.press("q")
    menus.app.back_to_title()
    menus.press("c")
    menus.until(lambda: menus.screen.turn.mode)
    cursor = menus.screen.feed.cursor
    menus.press("ctrl+z")
    assert name in menus.text
    assert (menus.screen.feed.cursor < cursor) == undoes


def test_with_no_way_back_there_is_no_named_save(menus):
    begun(menus, "No way back").press("ctrl+s")
    assert isinstance(menus.screen, PlayScreen)
    assert "no other save" in menus.app.window.notice


@pytest.mark.parametrize("clicks", [("Replay", "Practise from here"), ("As game master",)])
def test_a_replay_and_the_game_master_go_on_with_a_practice_copy(menus, clicks):
    begun(menus, "No way back").press("q")
    menus.app.back_to_title()
    before = kept()
    for name in ("Load", *clicks):
        menus.click(name)
    assert menus.screen.feed.undo_mode is UndoMode.FREE
    assert kept().keys() == {UndoMode.FREE, UndoMode.NEVER}
    assert kept()[UndoMode.NEVER] == before[UndoMode.NEVER]
