import os

from tactics.battle import Battle
from tactics.files.user import home
from tactics.ui.battle.control.map_reloader import MapReloader
from tactics.ui.battle.watch_screen import WatchScreen
from tests.files.tiled.tmx import figure, objects, properties, thing, write_map

MAP = """<map orientation="orthogonal" width="40" height="30" tilewidth="32" tileheight="32"><objectgroup name="o">
<object id="1" name="Fox" type="figure" x="{x}" y="16"><properties><property name="profile" value="{profile}"/>
</properties></object></objectgroup></map>"""


def test_a_save_shows_within_a_second_and_a_broken_one_keeps_the_last(driver, tmp_path):
    path = tmp_path / "field.tmx"

    def save(x, profile):
        path.write_text(MAP.format(x=x, profile=profile), encoding="utf-8")
        os.utime(path, (x, x))

    save(16, "giak")
    watcher = WatchScreen(driver.app, MapReloader(driver.app, path, lambda loaded: Battle(loaded.scenario)))
    driver.app.push(watcher)
    driver.wait()
    driver.press("=", "=", "i")
    driver.wait(1)
    driver.press("f1")
    camera = watcher.play.board.camera

    save(80, "giak")
    driver.wait(0.3)
    assert driver.screen is watcher
    assert watcher.play.state.figures["fox"].square == (2, 0)
    kept = watcher.play.board.camera
    assert (kept.centre, kept.scale, watcher.play.chosen_overlay) == (camera.centre, camera.scale, "rules")

    save(112, "gaik")
    driver.wait(0.3)
    assert "did you mean 'giak'" in driver.text
    assert watcher.play.state.figures["fox"].square == (2, 0)

    save(144, "giak")
    driver.wait(0.3)
    assert "did you mean" not in driver.text
    assert watcher.play.state.figures["fox"].square == (4, 0)


def test_the_computer_waits_for_the_author_and_saves_share_one_autosave(driver, tmp_path):
    def save(x):
        figures = figure("Fox", 0, 0), figure("Foe", x, 2, profile="gourgaz")
        os.utime(path := write_map(tmp_path, objects(*figures), size=(20, 3)), (x, x))
        return path

    players = {"heroes": "person", "raiders": "recruit"}
    watcher = WatchScreen(
        driver.app, MapReloader(driver.app, save(10), lambda loaded: Battle(loaded.scenario, 1, players))
    )
    driver.app.push(watcher)
    for x in (11, 12, 13):
        save(x)
        driver.wait(0.3)
    assert "Start the battle" in driver.text
    assert watcher.play.feed.view().state.figures["foe"].square == (13, 2)
    assert len(list(home.autosaves().iterdir())) == 1

    driver.press("space")
    assert not watcher.play.controls.paused
    assert "Start the battle" not in driver.text


def test_the_author_can_lift_the_fog_and_is_told_all_that_check_would_tell(driver, tmp_path):
    def save(x):
        things = thing("wall", 2, 0, 1, 3), figure("Fox", 0, 0), figure("Foe", x, 2, profile="giak")
        os.utime(path := write_map(tmp_path, properties(fog=True), objects(*things)), (x, x))
        return path

    players = {"heroes": "person", "raiders": "recruit"}
    reloader = MapReloader(driver.app, save(5), lambda loaded: Battle(loaded.scenario, 1, players))
    driver.app.push(watcher := WatchScreen(driver.app, reloader))
    reloader.checking.wait(None)
    driver.wait(0.3)
    assert "can never reach" in " ".join(driver.text.split())
    for key, seen in (("i", True), ("i", False), ("f2", True), ("f2", False), ("f2", True)):
        driver.press(key)
        driver.wait(0.2)
        assert ("foe" in watcher.play.state.figures) == seen
    save(4)
    driver.wait(0.3)
    assert watcher.play.state.figures["foe"].square == (4, 2)
