import pytest

from tactics.grid.geometry import distance
from tactics.model import events as e
from tactics.model.commands import Run
from tactics.model.prompts import Turn
from tactics.model.scenario import Options
from tactics.ui.battle.modes.aim_mode import AimMode
from tests.arena import arena, foe, hero, skip


def duel(picture="F G", **figures):
    figures = {"F": hero(cs=20, ep=200), "G": foe(cs=15, ep=200)} | figures
    return arena(picture, seed=1, players=dict.fromkeys([figures["G"]["side"]], "recruit"), **figures)


def next_decision(driver, screen):
    driver.until(lambda: screen.turn.mode)
    return screen.controls.awaited()


def attacks_by(battle, figure):
    return [event for event in battle.events if isinstance(event, e.Attacked) and event.strike.attacker == figure]


def test_an_engaged_figure_is_asked_once_whether_it_stays(driver, fight):
    battle = duel()
    screen = fight(battle)
    driver.click("done")
    for number in (1, 2, 3):
        assert (next_decision(driver, screen), battle.state.round) == (Turn("F", "combat"), number)
        driver.press("return")


def test_one_that_charges_in_is_not_asked_at_all(driver, fight):
    battle = duel("F . . G")
    screen = fight(battle)
    driver.click_square((3, 0))
    if next_decision(driver, screen) == Turn("F", "movement"):
        driver.click("done")
    next_decision(driver, screen)
    driver.press("return")
    assert (next_decision(driver, screen), battle.state.round) == (Turn("F", "combat"), 2)


@pytest.mark.parametrize(
    ("picture", "figures", "keys"),
    [
        ("H . F G", {"H": foe(cs=1, ep=200)}, []),
        ("F G", {"F": hero(cs=40, ep=40, armour=""), "G": foe(cs=39, ep=200, weapon="axe")}, []),
        ("F G", {}, ["x"]),
    ],
    ids=["a second enemy", "badly hurt", "at the player's wish"],
)
def test_it_is_asked_again_when_something_changes(driver, fight, picture, figures, keys):
    battle = duel(picture, **figures)
    screen = fight(battle)
    driver.click("done")
    while next_decision(driver, screen) == Turn("F", "combat"):
        assert battle.state.figures["F"].ep * 2 > battle.state.figures["F"].max_ep
        assert battle.state.round == 1 or "F" in figures
        driver.press(*keys, "return")
    assert battle.awaited == Turn("F", "movement")


def test_an_archer_who_is_caught_is_asked_until_the_sword_is_out(driver, fight):
    battle = duel(F=hero(cs=20, ep=200, weapon="bow", carries="sword"))
    screen = fight(battle)
    driver.click("done")
    next_decision(driver, screen)
    driver.press("return")
    assert next_decision(driver, screen) == Turn("F", "movement")
    assert driver.can("arm")


def test_fighting_on_goes_on_until_somebody_falls(driver, fight):
    battle = duel("F G # H", G=foe(cs=10, ep=60), H=foe(cs=1))
    screen = fight(battle)
    driver.click("Fight on")
    next_decision(driver, screen)
    assert battle.state.figures["G"].ep == 0
    assert len(attacks_by(battle, "F")) == battle.state.round - 1 > 2
    assert driver.app.window.notice == "The G is out of the fight."


@pytest.mark.parametrize("stop", ["shift+return", "ctrl+z"])
def test_fighting_on_can_be_stopped(driver, fight, stop):
    battle = duel()
    screen = fight(battle)
    driver.press("shift+return")
    driver.until(lambda: battle.state.round == 3)
    driver.press(stop)
    next_decision(driver, screen)
    cursor = battle.cursor
    driver.wait(2)
    assert battle.cursor == cursor and battle.state.round <= 4


def test_fighting_on_spends_no_willpower(driver, fight):
    battle = duel("F G . . . . M", M=hero(cs=1, spells="lightning_hand", wp=6))
    screen = fight(battle)
    driver.click("Fight on")
    assert next_decision(driver, screen) == Turn("M", "missile")
    assert battle.state.figures["M"].wp == 6


def test_space_never_passes_an_attack(driver, fight):
    battle = skip(duel(), "combat")
    screen = fight(battle)
    driver.press("space")
    assert isinstance(screen.turn.mode, AimMode) and battle.awaited == Turn("F", "combat")
    driver.press("p")
    assert next_decision(driver, screen) and battle.state.round == 2 and not attacks_by(battle, "F")


@pytest.mark.parametrize("key", ["space", "return"])
def test_tapping_to_skip_never_decides_the_next_turn(driver, fight, key):
    battle = skip(duel("F . . . . . . . . . . . . . . . G", F=hero(cs=20, weapon="bow")), "missile")
    screen = fight(battle)
    driver.app.settings.speed = "normal"
    driver.click("strike")
    driver.until(lambda: driver.press(key) or screen.turn.mode)
    cursor = battle.cursor
    for _ in range(8):
        driver.press(key)
        driver.wait(0.3)
    assert battle.cursor == cursor
    driver.wait(0.5)
    driver.press(key)
    assert battle.cursor > cursor


BAND = """
A . . . . . . . . . . . . . . . . . . G
B . . . . . . . . . . . . . . . . . . .
C . . . . . . . . . . . . . . . . . . .
"""


def band(picture=BAND, **rest):
    return arena(picture, seed=1, A=hero(cs=20), B=hero(cs=19), C=hero(cs=18), G=foe(cs=1), **rest)


def squares(battle):
    return [battle.state.figures[name].square for name in "ABC"]


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("reach", [3, 6])
def test_a_group_keeps_its_formation_and_one_undo_takes_it_all_back(driver, fight, reach, fog):
    battle = band(options=Options(fog=fog))
    start = battle.state
    screen = fight(battle)
    driver.press("ctrl+a")
    driver.click_square((reach, 0))
    driver.until(lambda: battle.awaited == Turn("G", "movement"))
    assert squares(battle) == [(reach, 0), (reach, 1), (reach, 2)]
    assert battle.state.figures["C"].effort.ran == (reach == 6)
    screen.controls.undo()
    assert battle.state == start


def test_only_the_friends_that_were_clicked_follow(driver, fight):
    battle = band()
    screen = fight(battle)
    driver.click_square((0, 2))
    driver.click_square((2, 0))
    assert next_decision(driver, screen) == Turn("B", "movement")
    driver.click("done")
    driver.until(lambda: battle.awaited == Turn("G", "movement"))
    assert squares(battle) == [(2, 0), (0, 1), (2, 2)]


def test_a_group_closes_with_the_enemy_that_is_clicked(driver, fight):
    battle = band("A . . . .\nB . . G .\nC . . . .")
    fight(battle)
    driver.click("together")
    driver.click_square((3, 1))
    driver.until(lambda: battle.awaited == Turn("G", "movement"))
    assert [distance(square, (3, 1)) for square in squares(battle)] == [1, 1, 1]


def test_a_follower_goes_by_the_gap_and_not_to_the_wrong_side_of_a_wall(driver, fight):
    battle = band("A . . . . . . . . G\nB . # # # # # # # #\nC . . . . . . . . .")
    fight(battle)
    driver.click("together")
    driver.click_square((4, 0))
    driver.until(lambda: battle.awaited == Turn("G", "movement"))
    assert [y for _, y in squares(battle)] == [0, 0, 0]


def test_all_pass_ends_the_acts_of_the_side_for_one_round(driver, fight):
    mages = {name: hero(cs=cs, spells="vigour", wp=6) for name, cs in (("F", 20), ("H", 19))}
    battle = skip(duel("F H # G", **mages), "action")
    screen = fight(battle)
    driver.click("All pass")
    assert (next_decision(driver, screen), battle.state.round) == (Turn("F", "movement"), 2)
    driver.press("a")
    assert (next_decision(driver, screen), battle.state.round) == (Turn("F", "action"), 2)


def test_the_key_for_all_stay_works_for_the_last_to_move(driver, fight):
    battle = duel("F # G")
    screen = fight(battle)
    driver.press("a")
    assert (next_decision(driver, screen), battle.state.round) == (Turn("F", "movement"), 2)


@pytest.mark.parametrize("together", [False, True])
def test_pointing_at_an_enemy_in_contact_that_cannot_be_struck_plans_no_move(driver, fight, together):
    battle = band("A G\n. .\nB .\nC .")
    battle.do(Run("A"))
    screen = fight(battle)
    if together:
        driver.press("ctrl+a")
    driver.point_at_square((1, 0))
    assert screen.pointed == (1, 0) and "Click to close in" not in driver.text
