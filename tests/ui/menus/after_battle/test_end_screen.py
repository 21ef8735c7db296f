from tactics.battle import Battle
from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.files.user.record import recorded_wins
from tactics.model.commands import Done
from tactics.model.undo_mode import UndoMode
from tactics.ui.destinations import ToPlay
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tests.files.user.test_record import played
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


def test_a_win_is_told_and_recorded_and_leads_to_the_next_scenario(menus):
    battle = played({"raiders": "recruit"}, UndoMode.FREE)
    menus.app.go(ToPlay(battle))
    menus.until(lambda: isinstance(menus.screen, EndScreen))
    assert recorded_wins() == [], "it had ended before it was opened"
    battle = Battle(battle.scenario, 1, {"raiders": "recruit"}, UndoMode.NEVER)
    menus.app.settings.speed = "instant"
    menus.app.go(ToPlay(battle))
    screen = menus.screen

    def has_ended():
        if not battle.winner and screen.controls.needs_person:
            screen.give(Done(battle.awaited.figure))
        return isinstance(menus.screen, EndScreen)

    menus.until(has_ended)
    assert "first carts are crossing" in menus.text
    menus.click("Next scenario")
    assert menus.screen.title == "The Ale-House Brawl"
    menus.app.back_to_title()
    menus.click("Scenarios")
    menus.until(lambda: "Won against the recruit No way back" in menus.text)
