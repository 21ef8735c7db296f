from dataclasses import replace

import pytest

from tactics.files.saves import latest_autosave
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.board import OPEN, Feature, Terrain
from tactics.model.condition import granted
from tactics.model.prompts import Roll, Turn
from tactics.model.scenario import Options
from tactics.model.state import Quarter
from tactics.ui.gm import gm_screen
from tactics.ui.gm.tabs.tab import Tab
from tactics.ui.menus.lesson_list import LessonListScreen
from tactics.ui.shared.starting_battle import battle_for
from tests.ui.driver import Driver
from tests.ui.gm.helpers import answer, audience_pixels, audience_text, drag, field, open_gm_screen, tap


def test_an_improvised_fight_with_typed_dice_for_the_computer_too(driver):
    screen = open_gm_screen(driver, battle_for(None), "normal")
    for profile, square in (("bright_fox", (5, 5)), ("giak", (6, 5))):
        driver.click(f"add {profile}")
        tap(driver, square)
    for name in ("Dice", "Real dice, typed in", "Real dice, typed in#2", "Recruit#2", "Play"):
        driver.click(name)
    driver.press("space")
    driver.until(lambda: screen.state.quarter is Quarter.COMBAT and screen.turn.mode)
    # Typed faster than the dice can tumble, and with a slip.
    driver.press("8", "return", "0", "6", "backspace", "5")
    assert screen.battle.state.figures["giak"].ep == 6
    driver.press("space")
    driver.until(lambda: screen.battle.awaited == Roll("giak", "attack"))
    driver.press("9")
    assert screen.battle.awaited == Roll("bright_fox", "defence")


@pytest.mark.parametrize(("powers", "needed"), [((), 6), (("lockcraft",), 3)])
def test_a_lock_is_picked_with_a_typed_die(driver, powers, needed):
    battle = field(features={(2, 1): Feature(Terrain.DOOR, lock=6)}, options=Options(powers=True))
    screen = open_gm_screen(driver, battle)
    fox = screen.state.turn
    screen.give(gm.EditFigure(replace(screen.state.figures[fox], powers=powers)))
    screen.give(gm.SetDice("heroes", True))
    driver.until(lambda: driver.press("space") or screen.state.quarter is Quarter.ACTION, 9)
    driver.press("1")
    driver.wait()
    assert screen.battle.awaited == Roll(fox, "lock")
    assert f"needs {needed} or more" in audience_text(screen)
    driver.press(str(needed))
    assert screen.state.board.at((2, 1)).lock == 0


def test_no_turn_is_passed_unasked_and_a_refusal_can_be_waived(driver):
    screen = open_gm_screen(driver, field())
    fox = screen.state.turn
    tap(driver, (11, 5))
    assert screen.state.figures[fox].square == (2, 2)
    driver.press("h")
    driver.wait(0.3)
    assert screen.state.figures[fox].square == (11, 5)
    assert screen.battle.awaited == Turn(fox, Quarter.MOVEMENT)
    assert any("waives" in line.text for line in screen.animator.lines)


def test_a_whole_side_can_be_told_to_stay(driver):
    screen = open_gm_screen(driver, battle_for("bridge"))
    driver.press("a")
    driver.wait(0.5)
    assert screen.state.quarter is Quarter.MISSILE


def test_the_computer_can_be_paused(driver):
    screen = open_gm_screen(driver, field())
    driver.press("k")
    for name in ("Dice", "Recruit"):
        driver.click(name)
    cursor = screen.battle.cursor

    driver.until(lambda: screen.controls._driver._pending and screen.controls._driver._pending[1].done())
    driver.wait(0.5)
    assert screen.battle.cursor == cursor
    driver.press("k")
    driver.until(lambda: screen.battle.cursor > cursor)


def giak(state):
    return state.figure_at((5, 2))


DOOR = (8, 4)
RULINGS = {
    "drag": ([((5, 2), (9, 1))], lambda s: s.figure_at((9, 1))),
    "add": (["Figures", "Add hidden", "add gourgaz", (7, 3)], lambda s: s.figure_at((7, 3)).hidden),
    "remove": (["Figures", (5, 2), "Remove"], lambda s: len(s.figures) == 1),
    "hide": (["Figures", (5, 2), "Hidden"], lambda s: giak(s).hidden),
    "ep": (["Figures", (5, 2), "EP less"], lambda s: giak(s).ep == 10),
    "cs": (["Figures", (5, 2), "CS more"], lambda s: giak(s).cs == 16),
    "wear": (["Figures", (5, 2), "Helmet less"], lambda s: giak(s).armour[1].rating == 1),
    "arms": (["Figures", (5, 2), "Arms and armour…", "Shield", "OK"], lambda s: giak(s).shield),
    "boon": (
        ["Figures", (5, 2), "−3", "grant defence", ["mud"]],
        lambda s: giak(s).grants == (granted(-3, "mud", "defence"),),
    ),
    "order": (["Figures", (5, 2), "Act out of turn…", "Attack F", "9  Head", "Waive"], lambda s: s.rolls == 2),
    "wall": (["Ground", ((7, 0), (8, 1))], lambda s: len(s.board.places(Terrain.WALL)) == 4),
    "thin": (
        ["Ground", "Window", "Along edges", ((7.05, 1.05), (7.05, 2.95))],
        lambda s: s.board.places(Terrain.WINDOW) == [((6, 1), (7, 1)), ((6, 2), (7, 2))],
    ),
    "cover": (["Ground", "Gap", "cover 9", (7, 0)], lambda s: s.board.at((7, 0)).cover == 1 << 9),
    "erase": (["Ground", "Erase", DOOR], lambda s: s.board.at(DOOR) == OPEN),
    "open": (["Ground", "Open or shut", DOOR], lambda s: s.board.at(DOOR).open),
    "lock": (["Ground", "Lock or unlock", DOOR], lambda s: s.board.at(DOOR).lock == 5),
    "horse": (["Ground", "Horse", (7, 0)], lambda s: s.horses[0].square == (7, 0)),
    "reveal": (["Ground", "Reveal", ((9, 4), (10, 4))], lambda s: s.revealed == {(9, 4), (10, 4)}),
    "force": (["Dice", "force 0"], lambda s: s.queued_dice == (0,)),
    "hand over": (["Dice", "Master#2"], lambda s: list(s.players.values()) == ["master"]),
    "option": (["Rules", "Alternating"], lambda s: s.options.diagonals == "alternating"),
    "audience": (["Screen", "Raiders"], lambda s: s.options.audience == "raiders"),
    "caption": (["Caption", ["Dawn."]], None),
}


@pytest.mark.parametrize(("acts", "holds"), RULINGS.values(), ids=RULINGS)
def test_each_ruling_is_made_saved_and_undone(driver, acts, holds):
    battle = field(features={DOOR: Feature(Terrain.DOOR)})
    battle.give(gm.SetOptions(replace(battle.state.options, fog=True)))
    screen, before, cursor = open_gm_screen(driver, battle), battle.state, battle.cursor
    for act in acts:
        if isinstance(act, str):
            driver.click(act)
        elif isinstance(act, list):
            answer(driver, *act)
        else:
            drag(driver, *act) if isinstance(act[0], tuple) else tap(driver, act)
    driver.wait(0.2)
    assert holds(battle.state) if holds else screen.animator.lines[-1].text == "Dawn."
    assert screen.animator.lines[-1].entry > cursor or battle.state.queued_dice
    assert battle_for(latest_autosave().path).state == battle.state
    driver.press("ctrl+z")
    assert (battle.state, battle.cursor) == (before, cursor)


@pytest.mark.parametrize("fastening", [{"lock": 6}, {"key": "sword"}, {"sealed": True}])
def test_a_door_is_unlocked_however_it_was_fastened(driver, fastening):
    screen = open_gm_screen(driver, field(features={DOOR: Feature(Terrain.DOOR, **fastening)}))
    driver.click("Ground")
    driver.click("Lock or unlock")
    tap(driver, DOOR)
    assert screen.state.board.at(DOOR) == Feature(Terrain.DOOR)


def test_an_order_out_of_turn_is_aimed_at_a_creatures_own_locations(driver):
    screen = open_gm_screen(driver, field("F G .", G={"profile": "gourgaz"}))
    driver.click("Figures")
    tap(driver, (0, 0))
    driver.click("Act out of turn…")
    driver.click(f"Attack {screen.state.figure_at((1, 0)).called}")
    assert "3  Tail" in driver.app.window.top.options.values()


def test_a_save_opens_as_it_was_left_even_between_two_dice(driver):
    screen = open_gm_screen(driver, field("F G ."))
    fox, foe = screen.state.figures
    screen.give(gm.SetDice("raiders", True), gm.QueueDice((0,)), gm.SetPlayer("heroes", "person"))
    screen.give(gm.Waive(c.Attack(fox, foe, 8)))
    driver.wait(1)
    before = audience_pixels(driver)
    again = open_gm_screen(driver, battle_for(latest_autosave().path))
    driver.wait(1)
    assert again.battle.journal == screen.battle.journal
    assert audience_pixels(driver) == before
    driver.press("5")
    assert again.state.figures[foe].ep == 6


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_nothing_on_any_tab_is_cut_short(size):
    driver = Driver(size)
    screen = open_gm_screen(driver, battle_for("siege"))
    screen.give(gm.SetPlayer(screen.state.sides[1], "recruit"))
    driver.app.settings.true_scale = screen.controls.paused = True
    for tab in ("Play", "Figures", "Ground", "Dice", "Rules", "Screen"):
        driver.click(tab)
        assert driver.frame.overflows == [], tab
    screen.pin(next(iter(screen.state.occupants)))
    assert driver.frame.overflows == []
    driver.press("f1")
    assert "Waive the refusal just given" in driver.text
    assert driver.frame.overflows == []
    driver.app.close()


def test_the_key_that_asks_for_a_caption_is_not_typed_into_it(driver):
    screen = open_gm_screen(driver, field())
    driver.press("y")
    driver.type("y")
    answer(driver, "Night falls.")
    assert screen.animator.lines[-1].text == "Night falls."


def test_nor_is_a_capital_that_opens_something_else(driver):
    screen = open_gm_screen(driver, field())
    driver.press("shift+a")
    driver.type("A")
    answer(driver, "sings")
    driver.wait(0.2)
    assert screen.animator.lines[-1].text == "F sings."


def test_closing_in_by_one_square_is_told_in_the_singular(driver):
    open_gm_screen(driver, field("F . G"))
    driver.point_at_square((2, 0))
    assert "Click to close in: 1 square" in driver.text and "1 squares" not in driver.text


def test_forced_dice_are_in_the_game_masters_log_alone(driver):
    screen = open_gm_screen(driver, field())
    driver.click("Dice")
    for name in ("force 0", "force 7", "Clear"):
        driver.click(name)
    driver.app.settings.gore = not driver.app.settings.gore
    driver.wait()
    logged = [line.text for line in screen.animator.lines[-3:]]
    assert logged == ["Forced dice: 0.", "Forced dice: 0 and 7.", "Forced dice: none."]
    assert not any("Forced" in line.text for line in screen.presenter.audience.animator.lines)


def test_a_lesson_opens_by_its_number(driver):
    driver.app.push(LessonListScreen(driver.app))
    driver.press("2")
    assert driver.screen.title == "The arrow and the bridge"


def test_nobody_is_asked_to_choose_from_an_empty_list_of_acts(driver):
    screen = open_gm_screen(driver, battle_for("break_in"))
    asked = []
    while screen.battle.state.round == 1:
        asked.append(screen.battle.state.quarter)
        driver.press("space")
        driver.wait()
    assert asked == ["movement"] * 3


def test_a_new_tab_is_one_class_and_one_entry_in_the_list(driver, monkeypatch):
    class MarkTab(Tab):
        title, edits_board = "Mark", True

        def draw_content(self, ui, box):
            ui.text("Click a square to name it.", box.midleft)

        def click(self, square):
            self.give(gm.Say(f"Look at {square}."))

    monkeypatch.setattr(gm_screen, "_TABS", (*gm_screen._TABS, MarkTab))
    screen = open_gm_screen(driver, field())
    driver.click("Mark")
    assert "Click a square to name it." in driver.text
    tap(driver, (3, 3))
    assert "Look at (3, 3)." in audience_text(screen)
