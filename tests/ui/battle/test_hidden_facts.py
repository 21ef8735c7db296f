"""Battles that differ only in what a player cannot see answer every click and key alike, and take as long."""

import time

import pygame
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


def inputs_of(driver, screen):
    """Every square with either button, and every key and button that the screen has claimed."""
    frame = driver.frame
    squares = [("square", (x, 0), button) for x in range(screen.state.board.width) for button in (1, 3)]
    buttons = [("button", spot.name) for spot in frame.hotspots if spot.click]
    return [*squares, *buttons, *(("key", key) for key in sorted(frame.keys))]


def answer(driver, battle, screen, kind, *what):
    start, window, settings = battle.cursor, driver.app.window, vars(driver.app.settings).copy()
    window.notice = ""
    if kind == "square":
        driver.click_at(tuple(map(round, screen.board.camera.centre_of(what[0]))), what[1])
    elif kind == "button":
        driver.click(what[0])
    else:
        driver.frame.keys[what[0]]()
    driver.until(lambda: driver.screen is not screen or (screen.turn.mode and not screen.animator.busy))
    found = window.notice, driver.text, hash(pygame.image.tobytes(window.native.get_surface(), "RGB"))
    while driver.screen is not screen:
        driver.app.pop()
    while battle.cursor > start:
        screen.turn.undo()
    vars(driver.app.settings).update(settings)
    driver.wait(1, 0.5)  # a zoom must end before the next answer
    return found


def test_hidden_facts_change_the_answer_to_no_click_and_no_key(driver, fight):
    def answers(secrets):
        screen = fight(battle := behind_a_wall(*secrets))
        driver.point((0, 0))
        driver.wait(1)
        return {each: answer(driver, battle, screen, *each) for each in inputs_of(driver, screen)}

    plain, busy = answers(PLAIN), answers(BUSY)
    assert len(plain) > 50 and len(set(plain.values())) > 20
    assert list(plain) == list(busy)
    assert [each for each in plain if plain[each] != busy[each]] == []


@pytest.mark.parametrize(("key", "skipping"), [("space", False), ("space", True), ("a", False)])
def test_a_turn_takes_as_long_to_come_round_whoever_moves_unseen(driver, key, skipping):
    def frames(secrets):
        driver.app.push(Blank())
        driver.app.go(ToPlay(battle := behind_a_wall(*secrets)))
        screen, seen = driver.screen, []
        driver.until(lambda: screen.turn.mode)
        driver.press(key)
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
