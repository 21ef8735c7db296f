from tactics.files.saves import Autosaver
from tactics.ui.destinations import ToGameMaster, ToLesson
from tests.ui.menus.tour import won


def test_continue_opens_the_last_battle_where_it_was(menus, opened):
    battle = won()
    battle.go_to(40)
    Autosaver(battle).save()
    assert f"The Bridge, round {battle.state.round}" in menus.text
    menus.press("return")
    assert (opened[0].battle.cursor, opened[0].battle.state) == (40, battle.state)


def test_lessons_and_the_game_master_open_their_screens(menus, opened):
    menus.press("e", "tab", "return", "escape", "g")
    menus.click("Empty field")
    assert [(type(each), bool(each.battle.scenario.figures)) for each in opened] == [
        (ToLesson, True),
        (ToGameMaster, False),
    ]
