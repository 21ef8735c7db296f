from tactics.files.disk import write_atomically
from tactics.files.saves import load_battle, save_battle
from tactics.ui.destinations import ToSettings
from tactics.ui.shared.file_chooser import FileChooser
from tests.ui.menus.tour import won


def test_the_chooser_filters_walks_and_stays_open_after_a_bad_file(driver, tmp_path):
    chosen = []
    driver.app.go(ToSettings())
    save_battle(won(), tmp_path / "é é" / "good.save")
    write_atomically(tmp_path / "é é" / "bad.save", "nonsense")
    write_atomically(tmp_path / "é é" / "notes.txt", "")
    driver.app.push(FileChooser(driver.app, "Open", [".save", ".x"], lambda p: chosen.append(load_battle(p)), tmp_path))
    driver.click("é é")
    assert not driver.can("notes.txt")
    driver.click("bad.save")
    assert "is not a Four Quarters save" in driver.text
    driver.press("escape")
    driver.click("path")
    driver.type("GOO")
    driver.press("return")
    assert chosen[0].winner == "heroes" and not isinstance(driver.screen, FileChooser)


def test_typing_filters_the_list_without_a_click_and_backspace_still_goes_up(driver, tmp_path):
    chosen = []
    driver.app.go(ToSettings())
    for name in ("inn.x", "mill.x", "deeper/ford.x"):
        write_atomically(tmp_path / name, "")
    driver.app.push(FileChooser(driver.app, "Open", [".x"], chosen.append, tmp_path / "deeper"))
    driver.press("backspace")
    for letter in "mi":
        driver.press(letter)
        driver.type(letter)
    assert driver.can("mill.x") and not driver.can("inn.x")
    driver.press("return")
    assert chosen == [tmp_path / "mill.x"]
