"""From a downloaded picture to the second encounter."""

from dataclasses import replace

import pygame
import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.saves import save_battle
from tactics.files.user import home
from tactics.model import overrides as gm
from tactics.model.board import Terrain
from tactics.model.figure import WHEN_CALLED
from tactics.model.orders import Orders
from tactics.model.state import Quarter
from tactics.model.triggers import Action
from tactics.rules.sides import are_allies, are_enemies
from tactics.ui.destinations import ToGameMasterMaps, ToLesson, ToLoad
from tactics.ui.gm.gm_screen import GameMasterScreen
from tests.arena import hero, scenario, skip
from tests.files.picture_maps.pictures import painting
from tests.ui.gm.helpers import Blank, answer, audience_pixels, audience_text, drag, field, open_gm_screen, tap

BAND = '[[figures]]\nname = "Ash"\nrank = "player"\ncs = 17\nep = 24\nweapon = "glaive"'
PACK = '[weapons.glaive]\ndamage = 9\nstyle = "blade"\nsize = "large"\nmelee = true'


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.wait(0.2)


def test_a_picture_is_lined_up_traced_peopled_and_kept(driver, tmp_path):
    painting().save(picture := tmp_path / "old mill.webp")
    (tmp_path / "band.toml").write_text(BAND, "utf-8")
    (tmp_path / "pack.toml").write_text(PACK, "utf-8")
    driver.app.push(Blank())
    driver.app.go(ToGameMasterMaps())
    drop(driver, picture)
    driver.press("ctrl+a")
    answer(driver, "12")
    driver.wait(1)
    bare = audience_pixels(driver)
    driver.click("Round a room")
    drag(driver, (1.1, 0.9), (4.9, 5.2))
    driver.wait(0.5)
    assert len(driver.screen.battle.state.board.places(Terrain.WALL)) == 16 and audience_pixels(driver) == bare
    drop(driver, tmp_path / "band.toml")
    driver.press("shift+e")
    driver.click("Keep as a Tiled map…")
    driver.press("return")
    assert driver.can("Open its folder")
    kept = load_map(home.scenarios() / "old mill" / "old mill.tmx").scenario
    assert (kept.board.width, len(kept.board.edges), kept.figures[0].holding) == (12, 16, "glaive")


def test_the_party_goes_on_once_the_fallen_are_decided(driver):
    battle = field("F H . . G", H=hero(rank="player"))
    battle.give(gm.SetDice("raiders", True))
    for who, lost in (("F", 9), ("H", 99)):
        battle.give(gm.Perform(Action("hurt", who, number=lost)))
    open_gm_screen(driver, battle)
    driver.press("shift+e")
    driver.click("Next encounter…")
    assert "Does H live?" in driver.text and not driver.can("Choose the field")
    driver.click("Lives")
    driver.press("return")
    driver.click("bridge")
    state = driver.screen.battle.state
    heroes = [(f.name, f.ep, f.holding) for f in state.figures.values() if f.side == "heroes"]
    assert heroes == [("F", 17, "sword"), ("H", 1, "sword")] and state.real_dice == {"raiders"}
    driver.wait(0.3)
    assert "The Bridge" in audience_text(driver.screen)


def test_a_party_that_arrives_on_a_new_picture_finds_it_ready_to_trace(driver, tmp_path):
    painting().save(picture := tmp_path / "mill.png")
    open_gm_screen(driver, field("F . G"))
    driver.press("shift+e")
    driver.click("Next encounter…")
    driver.press("return")
    drop(driver, picture)
    driver.press("return")
    driver.wait(1)
    assert [figure.name for figure in driver.screen.battle.state.figures.values()] == ["F"]
    assert driver.can("Round a room")


def _hurt(driver):
    driver.click("amount")
    answer(driver, "4")


def _clicks(*names):
    return lambda driver: [driver.click(name) for name in names]


def _describe(driver):
    driver.click("Something else…")
    answer(driver, "begs for mercy")


@pytest.mark.parametrize(
    ("make", "holds", "told"),
    [
        (_hurt, lambda giak, _: giak.ep == giak.max_ep - 4, "G"),
        (_clicks("Surrender"), lambda giak, _: giak.surrendered, "G"),
        (_clicks("A condition…", "Lamed"), lambda giak, _: giak.condition("lamed"), "G"),
        (_describe, lambda giak, _: giak.effort.acted, "begs for mercy."),
        (_clicks("orders", "Hold its square"), lambda giak, _: giak.orders == Orders("hold"), None),
        (_clicks("side", "Allies"), lambda giak, options: are_allies(options, giak.side, "heroes"), None),
        (_clicks("Dice", "Neutral"), lambda giak, options: not are_enemies(options, giak.side, "heroes"), None),
    ],
)
def test_a_ruling_on_a_figure_is_told_and_is_one_step_to_undo(driver, make, holds, told):
    battle = field("F . . . G . H", H={"profile": "giak"})
    before, screen = battle.state, open_gm_screen(driver, battle)
    tap(driver, (4, 0), 3)
    lines = len(screen.presenter.audience.animator.lines)
    make(driver)
    driver.wait(0.3)
    assert holds(battle.state.figures["G"], battle.state.options) and battle.state.round == 1
    if told:
        (line,) = screen.presenter.audience.animator.lines[lines:]
        assert told in line.text and line.text in audience_text(screen)
    driver.press("ctrl+z")
    assert battle.state == before


def test_a_shove_with_a_typed_die_leaves_the_round_open(driver):
    battle = field("F G . .")
    battle.give(gm.SetDice("heroes", True))
    skip(battle, Quarter.COMBAT)
    screen = open_gm_screen(driver, battle)
    driver.press("shift+a")
    driver.click("Shove")
    driver.press("return", "6")
    driver.wait(0.5)
    assert (battle.state.figures["G"].square, battle.state.round) == ((2, 0), 1) and "driven back" in audience_text(
        screen
    )
    driver.press("space")
    assert battle.state.round == 2


def test_a_group_is_called_a_note_is_private_and_the_fight_is_ended(driver):
    start = scenario("F . . G . H", F=hero(), G={"profile": "giak"}, H={"profile": "giak"})
    late = replace(start.figures[2], group="rear_guard", arrives=WHEN_CALLED)
    battle = Battle(replace(start, figures=(*start.figures[:2], late)), 1)
    screen = open_gm_screen(driver, battle)
    for names in (("Call in rear guard",), ("End the fight…", "A draw"), ("A private note…",)):
        driver.press("shift+e")
        _clicks(*names)(driver)
    answer(driver, "They were bluffing")
    driver.wait(0.3)
    assert battle.state.figures["H"].fighting and battle.winner == "draw"
    assert "bluffing" in driver.text and "bluffing" not in audience_text(screen)


@pytest.mark.parametrize("name", ["Print the map and cards", "Print the rules on one page", "Save a picture"])
def test_printing_from_the_window(driver, name):
    open_gm_screen(driver, field("F . G"))
    driver.press("shift+e")
    driver.click(name)
    (written,) = home.reports().iterdir()
    assert written.read_bytes()[:4] in (b"%PDF", b"\x89PNG") and "written" in driver.text
    driver.click("Copy its path")
    assert pygame.scrap.get_text() == str(written)


def test_load_returns_to_the_table_a_battle_that_a_game_master_has_ruled_in(driver):
    battle = field(players={"raiders": "veteran"})
    battle.give(gm.Put("G", (7, 2)))
    save_battle(battle, home.saves() / "a.save")
    driver.app.push(Blank())
    driver.app.go(ToLoad())
    driver.press("return")
    assert isinstance(driver.screen, GameMasterScreen)


def test_a_lesson_shows_the_body_that_it_speaks_of_and_outlasts_escape(driver):
    battle = field("F G")
    battle.give(gm.Say("The body has ten locations."))
    skip(battle, Quarter.COMBAT)
    battle.do(battle.legal_commands()[0])
    driver.app.push(Blank())
    driver.app.go(ToLesson(battle))
    lesson = driver.screen
    lesson.presenter.open_window()
    driver.press("escape")
    driver.wait(0.2)
    assert driver.screen is lesson and "Upper arm" in audience_text(lesson) and "Upper arm" in driver.text
    driver.press("ctrl+w")
    assert driver.screen is not lesson


def test_a_round_of_six_with_typed_dice_takes_at_most_32_inputs(driver):
    tough = {"profile": "giak", "ep": 90}
    battle = field("F G\n. .\nA H\n. .\nB I", G=tough, H=tough, I=tough, A=hero(ep=90), B=hero(ep=90))
    for side in battle.state.sides:
        battle.give(gm.SetDice(side, True))
    open_gm_screen(driver, battle)
    keys = ["space"] * 6 + ["5", "return", "4", "7"] * 6
    driver.press(*keys)
    assert len(keys) <= 32 and (battle.state.round, battle.state.quarter) == (2, Quarter.MOVEMENT)
