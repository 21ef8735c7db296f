"""Battles that differ only in what a player cannot see take as long."""

import time

import pytest

from tactics.model.scenario import Options
from tactics.ui.destinations import ToPlay
from tests.arena import arena, foe, hero
from tests.ui.battle.conftest import Blank

FOG = Options(fog=True)
COMPUTER = {"raiders": "recruit"}
PLAIN = ". . M L", {}, {"alert": False}
BUSY = "& L h M", {"cs": 30}, {}


def behind_a_wall(beyond, first, second):
    figures = {"F": hero(weapon="bow", carries="sword"), "L": foe(**first | second), "M": foe(**second)}
    battle = arena(f"F . . # {beyond}", seed=1, options=FOG, players=COMPUTER, **figures)
    battle.advance()
    return battle


@pytest.mark.parametrize("skipping", [False, True])
def test_a_turn_takes_as_long_to_come_round_whoever_moves_unseen(driver, skipping):
    def frames(secrets):
        driver.app.push(Blank())
        driver.app.go(ToPlay(battle := behind_a_wall(*secrets)))
        screen, seen = driver.screen, []
        driver.until(lambda: screen.turn.mode)
        driver.click("done")
        while not screen.turn.mode:
            seen.append(" ".join(driver.app.window.frame.texts))
            screen.animator.skip() if skipping else None
            # Time stands still while the computer thinks, so that a slow machine changes nothing.
            while battle.computer_to_play():
                screen.update(0)
                time.sleep(0.001)
            driver.wait(0.05, 0.05)
        return seen

    plain = frames(PLAIN)
    assert len(plain) >= 8 and frames(BUSY) == plain
