import pytest

from tactics.model.board import Feature, Terrain
from tactics.rules.combat.odds import odds
from tests.arena import arena, foe, hero
from tests.ui.battle.rule_variants import with_numbers


def spent(battle):
    return battle.state.figures["F"].effort.spent


@pytest.mark.parametrize(("picture", "cost"), [("F . . . G", 2), ("F x . . G", 3)])
def test_dismounting_costs_what_its_button_says(driver, fight, picture, cost):
    battle = arena(picture, F=hero(mounted=True), G=foe())
    fight(battle)
    assert [text for text in driver.frame.texts if text.endswith(" sq") and "+" not in text] == [f"{cost} sq"]
    driver.click("Dismount")
    driver.click_square((1, 0))
    assert spent(battle) == cost


def test_dismounts_of_different_costs_are_each_priced(driver, fight):
    battle = arena(". F x . . G", F=hero(mounted=True), G=foe())
    fight(battle)
    assert "2 to 3 sq" in driver.text
    driver.click_square((1, 0))
    assert {"2 sq", "3 sq"} <= set(driver.frame.texts)
    driver.click_square((2, 0))
    assert (spent(battle), battle.state.figures["F"].mounted) == (3, False)


@pytest.mark.parametrize("cancel", [lambda driver: driver.press("escape"), lambda driver: driver.click_square((3, 0))])
def test_a_rider_can_think_better_of_dismounting(driver, fight, cancel):
    battle = arena("F . . . . . G", F=hero(mounted=True), G=foe())
    fight(battle)
    driver.press("d")
    cancel(driver)
    assert battle.cursor == 0
    driver.click_square((1, 0))
    assert (battle.state.figures["F"].square, battle.state.figures["F"].mounted) == ((1, 0), True)


def test_evading_shows_the_odds_of_the_blow_that_is_then_offered(driver, fight):
    battle = arena(". . . F G", seed=1, F=hero(cs=16, ep=9), G=foe(cs=15))
    screen = fight(battle)
    in_panel = driver.text
    driver.point_at_square((0, 0))
    in_tooltip = driver.frame.texts
    driver.click_square((0, 0))
    chances = odds(screen.turn.mode.strike)
    aim = chances.best
    risk = f"wounds {chances.wound[aim]:.0%}, mean {chances.mean[aim]:.1f}, fells {chances.fell[aim]:.0%}"
    assert f"A parting blow from the G {risk}" in in_panel
    assert risk in in_tooltip


def test_mounting_from_a_table_costs_what_its_button_says(driver, fight):
    battle = arena("F h . . G", features={(0, 0): Feature(Terrain.TABLE)}, F=hero(), G=foe())
    fight(battle)
    shown = driver.frame.texts
    driver.click("Mount the horse, east")
    assert spent(battle) > battle.state.ruleset.numbers.mount
    assert f"{spent(battle)} sq" in shown


def test_a_run_is_itemised_with_the_rulesets_squares(driver, fight):
    fight(with_numbers(arena("F . . . . . . . . . . G", F=hero(), G=foe()), run=4))
    driver.point_at_square((8, 0))
    assert "8 of 8 squares Run" in driver.text


def test_two_of_a_kind_on_the_ground_have_one_button(driver, fight):
    fight(arena(". F . . . G", items=[("axe", (0, 0)), ("axe", (2, 0))], F=hero(), G=foe()))
    assert driver.frame.texts.count("Pick up the axe") == 1
