import pytest

from tactics.model.board import Feature, Terrain
from tests.arena import arena, foe, hero
from tests.ui.battle.rule_variants import with_numbers


def spent(battle):
    return battle.state.figures["F"].effort.spent


@pytest.mark.parametrize(("picture", "cost"), [("F . . . G", 2), ("F x . . G", 3)])
def test_dismounting_costs_what_its_button_says(driver, fight, picture, cost):
    battle = arena(picture, F=hero(mounted=True), G=foe())
    fight(battle)
    assert [text for text in driver.frame.texts if text.endswith(" sq") and "+" not in text] == [f"{cost} sq"]
    driver.click("Dismount…")
    driver.click("Dismount to the east")
    assert spent(battle) == cost


def test_dismounts_of_different_costs_are_each_priced(driver, fight):
    battle = arena(". F x . . G", F=hero(mounted=True), G=foe())
    fight(battle)
    assert "2 to 3 sq" in driver.text
    driver.click("Dismount…")
    assert driver.can("Dismount to the west: 2 sq")
    driver.click("Dismount to the east: 3 sq")
    assert spent(battle) == 3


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
