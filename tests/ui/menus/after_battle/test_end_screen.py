from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tests.ui.menus.tour import won


def test_the_end_exports_undoes_and_fights_again(menus, opened):
    battle = won()
    menus.app.push(EndScreen(menus.app, battle, "raiders"))
    assert "Defeat" in menus.text and not menus.can("Survivors go on")
    for name in ("Export report", "OK", "Export script", "OK", "Fight again"):
        menus.click(name)
    assert open_script(home.reports() / "The Bridge.battle").state.figures == battle.state.figures
    assert "The Bridge" in (home.reports() / "The Bridge.md").read_text(encoding="utf-8")
    assert (opened[0].battle.scenario, opened[0].battle.cursor) == (battle.scenario, 0)
    menus.press("ctrl+z")
    assert battle.winner is None and not isinstance(menus.screen, EndScreen)
