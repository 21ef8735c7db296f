from tactics.model import events as e
from tactics.model.overrides import SetDice
from tactics.model.state import Quarter
from tests.arena import skip
from tests.ui.gm.helpers import field, open_gm_screen, tap

TOUGH = {"profile": "giak", "ep": 60}


def melee(driver, players=None):
    battle = field(". F G . .\n. . . . .", players, G=TOUGH)
    for side in battle.state.sides:
        battle.give(SetDice(side, True))
    skip(battle, Quarter.COMBAT)
    return battle, open_gm_screen(driver, battle, "normal")


def blows(battle):
    struck = [event.blow for event in battle.events if isinstance(event, e.Struck)]
    return [(int(blow.aim), int(blow.location), blow.defence_roll) for blow in struck]


def test_two_strikes_typed_without_a_pause_arrive_as_typed(driver):
    battle, screen = melee(driver)
    driver.press("8", "return", "0", "5", "9", "return", "9", "4", "backspace", "5")
    assert blows(battle) == [(8, 0, 5)] and "Typed ahead: 9 Enter 9 5" in driver.text
    driver.wait(8, 0.5)
    assert blows(battle) == [(8, 0, 5), (9, 9, 5)] and not screen.animator.busy


def test_enter_and_space_alone_skip_and_answer_nothing(driver):
    for key in ("return", "space"):
        battle, screen = melee(driver)
        driver.press("8", "return", "0", "5")
        cursor = battle.cursor
        driver.press(key)
        driver.wait(1)
        assert battle.cursor == cursor and screen.turn.mode.figure.id == "G"


def test_keys_for_a_prompt_that_has_not_come_go_nowhere(driver):
    battle, _ = melee(driver, {"raiders": "recruit"})
    driver.press("8", "return", "0", "5", "7")
    assert driver.app.window.notice == "Nothing was asking for 7."
    driver.until(lambda: battle.state.rolling)
    assert battle.state.rolling.landed is None


def test_an_undo_drops_what_was_typed_ahead(driver):
    battle, _ = melee(driver)
    driver.press("8", "return", "0", "5", "9", "return", "ctrl+z")
    driver.wait(5, 0.5)
    assert not blows(battle) and battle.awaited.purpose == "defence"


def test_space_during_a_walk_ends_that_move(driver):
    battle = field()
    open_gm_screen(driver, battle, "slow")
    tap(driver, (2, 4))
    driver.press("space")
    driver.wait(2)
    assert battle.awaited.figure == "G" and battle.state.quarter is Quarter.MOVEMENT


def test_nobody_is_asked_to_throw_a_sword_unless_that_is_ticked(driver):
    battle = field("F . G")
    open_gm_screen(driver, battle)
    driver.press("space", "space")
    assert (battle.state.round, battle.state.quarter) == (2, Quarter.MOVEMENT)
    driver.click("Throw the sword this round")
    driver.press("space", "space")
    assert (battle.awaited.figure, battle.state.quarter) == ("F", Quarter.MISSILE)
