import pygame

from tactics.files.maps.bundling import bundle_map
from tactics.files.user import home
from tactics.files.user.scenarios import own_scenarios
from tactics.ui.destinations import ToScenarios
from tests.files.tiled.tmx import figure, objects, properties, write_map


def titled(folder, title):
    return write_map(folder, properties(title=title), objects(figure("A", 0, 0), figure("B", 5, 2, profile="giak")))


def test_the_folders_maps_and_bundles_are_listed_and_a_broken_one_says_why(driver, tmp_path):
    (project := home.scenarios() / "project").mkdir(parents=True)
    titled(project, "The Mill")
    (project / "notes.json").write_text("{}", encoding="utf-8")
    bundle_map(str(titled(tmp_path, "The Inn")), home.scenarios() / "inn.zip")
    (home.scenarios() / "torn.zip").write_bytes(b"PK\x03\x04")
    driver.app.go(ToScenarios())
    driver.until(lambda: all(words in " ".join(driver.text.split()) for words in ("The Mill", "The Inn", "damaged")))
    assert len(driver.screen.own) == 3
    driver.click(str(home.scenarios() / "inn.zip"))
    assert driver.screen.title == "The Inn"


def test_a_file_that_was_opened_stays_until_it_is_taken_off(driver, tmp_path):
    path = titled(tmp_path, "The Ford")
    driver.app.go(ToScenarios())
    driver.post(pygame.DROPFILE, file=str(path))
    assert driver.screen.title == "The Ford"
    driver.press("escape")
    assert own_scenarios() == driver.screen.own == [path]
    driver.click("Take map.tmx off this list. The file stays")
    assert own_scenarios() == [] and path.exists()
