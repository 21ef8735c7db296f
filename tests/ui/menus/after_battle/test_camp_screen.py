from tactics.files.user import home
from tactics.files.user.warbands import load_warband
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tests.ui.menus.tour import won


def test_survivors_have_three_chores_and_take_their_wounds_on(menus, opened):
    battle = won()
    hurt = min((f for f in battle.state.fighters()), key=lambda figure: figure.ep)
    menus.app.push(EndScreen(menus.app, battle, "heroes"))
    menus.press("g")
    for _ in range(4):
        menus.click(f"{hurt.name} rest")
    menus.press("return", "return")
    assert opened[0].battle.state.figures[hurt.id].ep == hurt.ep + 6 < hurt.max_ep
    assert hurt.ep + 6 in [member.ep for member in load_warband(home.warbands() / "Heroes.toml").members]
