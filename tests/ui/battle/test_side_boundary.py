"""A player's screen can reach only its side's view."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import tactics.ui
from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.grid.geometry import label
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.prompts import Idle, Roll
from tactics.model.scenario import Options
from tactics.rules.engine import refusal
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.modes.aim_mode import AimMode
from tactics.ui.battle.modes.move_mode import MoveMode
from tactics.ui.destinations import ToGameMaster, ToReplay
from tests.arena import arena, foe, hero, skip
from tests.ui.battle.reachability import all_that_a_feed_gives, reachable, secrets_among

FOG = Options(fog=True)
COMPUTER = {"raiders": "recruit"}


def battle_with_a_lurker():
    picture = "F . G . # . L"
    figures = {"F": hero(weapon="bow"), "G": foe(ep=99), "L": foe(alert=False)}
    return arena(picture, seed=1, options=FOG, players=COMPUTER, **figures)


def secrets_of(screen):
    return secrets_among(reachable(screen, all_that_a_feed_gives(screen.feed)), "L")


def test_nothing_hidden_is_reachable_from_the_play_screen(driver, fight):
    battle = battle_with_a_lurker()
    screen, modes = fight(battle), set()
    while battle.state.round < 3:
        driver.until(lambda: screen.turn.mode)
        modes.add(type(screen.turn.mode))
        assert secrets_of(screen) == set()
        driver.click("strike" if driver.can("strike") else "done")
    assert {MoveMode, AimMode} <= modes
    for dialog in (lambda: driver.press("escape"), lambda: driver.click("Save")):
        dialog()
        assert driver.screen is not screen
        assert secrets_of(screen) == set()


def test_nothing_hidden_is_reachable_from_the_replay_of_an_unfinished_battle(driver):
    battle = skip(battle_with_a_lurker(), "movement", round=2)
    driver.app.go(ToReplay(battle))
    driver.wait()
    driver.press("ctrl+right")
    assert driver.screen.state.round == 2
    assert secrets_of(driver.screen) == set()


def test_the_search_does_find_the_secrets_on_the_game_masters_screen(driver):
    driver.app.go(ToGameMaster(battle_with_a_lurker()))
    assert secrets_of(driver.screen) == {"Battle", "Entry", "State", "Figure"}


def test_no_window_code_reads_another_objects_private_attributes():
    def is_own(node):
        # `other` is the same class's other instance, in `__eq__`.
        return ast.unparse(node.value) in ("self", "super()", "other")

    found = [
        f"{path.name}:{node.lineno}"
        for path in Path(tactics.ui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr.startswith("_") and not is_own(node)
        if node.attr not in ("__name__", "__getitem__", "__setitem__", "__contains__")
    ]
    assert found == []


def answer_to_click(driver, fight, battle, square):
    driver.app.window.notice, cursor = "", battle.cursor
    fight(battle)
    driver.click_square(square)
    assert battle.cursor == cursor
    return driver.app.window.notice, driver.text


@pytest.mark.parametrize("unseen", ["L . .", "& . L", "# . L", "~ . L", "h . L", ". & L"])
def test_a_click_in_the_fog_is_answered_as_for_an_empty_square(driver, fight, unseen):
    def answer(beyond):
        battle = arena(f"F . # . {beyond}", options=FOG, players=COMPUTER, F=hero(), L=foe())
        return answer_to_click(driver, fight, battle, (4, 0))

    notice, text = answer(unseen)
    assert (notice, text) == answer(". . L")
    assert notice.startswith("There is no way to 4,0")


@pytest.mark.parametrize(("square", "secret"), [((25, 13), "Captain Orlo"), ((21, 10), "The door is locked")])
def test_a_click_in_the_fog_of_a_bundled_map_gives_no_secret_away(driver, fight, square, secret):
    battle = Battle(load_map("break_in").scenario, 1, {"guards": "recruit"})
    battle.advance()
    assert secret in refusal(battle.state, c.Move(battle.awaited.figure, (square,)))
    fight(battle).board.camera.look_at(square)
    driver.click_square(square)
    assert driver.app.window.notice.startswith(f"Reaching {label(square)} takes")


def test_a_click_on_a_hidden_figure_is_a_move_that_stops_beside_it(driver, fight):
    battle = arena("F . L . . G", players=COMPUTER, F=hero(), L=foe(), G=foe())
    battle.give(gm.EditFigure(replace(battle.state.figures["L"], hidden=True)))
    fight(battle)
    driver.click_square((2, 0))
    assert (driver.app.window.notice, battle.state.figures["F"].square) == ("", (1, 0))
    assert not battle.state.figures["L"].hidden


def test_the_controls_tell_nothing_of_an_unseen_figures_turn_or_of_an_unfinished_battle(driver):
    battle = arena("F . # . L", options=FOG, players=COMPUTER, F=hero(), L=foe())
    controls = PlayerControls(driver.app, battle)
    controls.give(c.Done("F"))
    assert (battle.awaited.figure, controls.awaited()) == ("L", Idle())
    controls.open_ending()
    assert driver.app.window.screens == []
    controls.close()


def test_a_defence_die_can_be_typed_against_an_unseen_attacker(driver, fight):
    battle = arena("F . # . L", dice=[5], options=FOG, players=COMPUTER, F=hero(), L=foe())
    battle.do(gm.Waive(c.Attack("L", "F", 5)))
    assert battle.awaited == Roll("F", "defence")
    screen = fight(battle)
    assert "L" not in screen.state.figures
    driver.press("0")
    assert battle.state.figures["F"].ep < 26
