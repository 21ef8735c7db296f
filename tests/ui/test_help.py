import pytest

from tactics.ui.destinations import ToGameMaster, ToHelp, ToLesson, ToPlay, ToReplay
from tests.arena import arena, foe, hero
from tests.ui.battle.rule_variants import with_numbers


def test_with_no_battle_it_gives_the_standard_numbers(driver):
    driver.app.go(ToHelp())
    assert "A square is 5 feet" in driver.text
    assert "A run gains 2 squares and" in driver.text
    assert "A shield adds 2 to" in driver.text


@pytest.mark.parametrize(
    ("destination", "clicks"),
    [
        (ToPlay, ["Help"]),
        (ToPlay, ["Menu", "Help"]),
        (ToReplay, ["Help"]),
        (ToGameMaster, ["Help", "The rules, and the other keys"]),
        (ToLesson, ["Help", "The rules, and the other keys"]),
    ],
)
def test_over_a_battle_it_gives_that_battles_numbers(driver, destination, clicks):
    driver.app.go(destination(with_numbers(arena("F . . G", F=hero(), G=foe()), run=1, shield=7)))
    driver.wait()
    for name in clicks:
        driver.click(name)
    assert "A run gains 1 square and" in driver.text
    assert "A shield adds 7 to" in driver.text
