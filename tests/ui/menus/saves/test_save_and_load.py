from tactics.files.disk import write_atomically
from tactics.files.saves import list_saves, load_battle
from tactics.files.user import home
from tactics.ui.destinations import ToReplay
from tactics.ui.menus.saves.save_dialog import SaveDialog
from tests.ui.menus.tour import won


def test_a_named_save_asks_before_replacing_and_loads_again(menus, opened):
    battle = won()
    for cursor in (10, 20):
        battle.go_to(cursor)
        menus.app.push(SaveDialog(menus.app, battle))
        menus.wait()
        menus.press("ctrl+backspace")
        menus.type("../Ford" if cursor == 10 else "ford")
        menus.press("return")
    assert "There is already a save" in menus.text and load_battle(home.saves() / "Ford.save").cursor == 10
    menus.press("return", "l")
    menus.click("Replay")
    assert (type(opened[0]), opened[0].battle.cursor) == (ToReplay, 20)
    menus.click("Delete")
    menus.click("Delete")
    assert list_saves() == []


def test_a_damaged_save_gives_a_dialog_and_stays(menus, opened):
    write_atomically(home.saves() / "Torn.save", '{"four_quarters":"battle","format":7}')
    menus.press("l", "return")
    assert "newer version" in menus.text and not opened and len(list_saves()) == 1
