import os

from tactics.battle import Battle
from tactics.ui.battle.watching import Watcher

MAP = """<map orientation="orthogonal" width="40" height="30" tilewidth="32" tileheight="32"><objectgroup name="o">
<object id="1" name="Fox" type="figure" x="{x}" y="16"><properties><property name="profile" value="{profile}"/>
</properties></object></objectgroup></map>"""


def test_a_save_shows_within_a_second_and_a_broken_one_keeps_the_last(hands, tmp_path):
    path = tmp_path / "field.tmx"

    def save(x, profile):
        path.write_text(MAP.format(x=x, profile=profile))
        os.utime(path, (x, x))

    save(16, "giak")
    watcher = Watcher(hands.app, path, lambda loaded: Battle(loaded.scenario))
    hands.app.push(watcher)
    hands.wait()
    hands.press("=", "=", "i")
    hands.wait(1)
    hands.press("f1")
    camera = watcher.fight.board.camera

    save(80, "giak")
    hands.wait(0.3)
    assert hands.screen is watcher
    assert watcher.fight.state.figures["fox"].square == (2, 0)
    kept = watcher.fight.board.camera
    assert (kept.centre, kept.scale, watcher.fight.reading) == (camera.centre, camera.scale, "rules")

    save(112, "gaik")
    hands.wait(0.3)
    assert "did you mean 'giak'" in hands.text
    assert watcher.fight.state.figures["fox"].square == (2, 0)

    save(144, "giak")
    hands.wait(0.3)
    assert "did you mean" not in hands.text
    assert watcher.fight.state.figures["fox"].square == (4, 0)
