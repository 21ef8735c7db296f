from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.saves import load_battle, save_battle
from tactics.files.scripts.exporting import export_script
from tactics.files.scripts.runner import open_script
from tactics.model import events as e
from tactics.model.orders import Orders
from tactics.model.overrides import SetDice
from tactics.model.state import Quarter
from tactics.ui.board.figures_and_props import token_of
from tactics.ui.destinations import ToGameMaster, ToReplay
from tests.story_map import named, story_scenario, trigger

FIELD = """
A . . . . . . . . . . . . . . . . . . . # .
. . . . . . . . . . . . . . . . . . . . # Z
"""
HERO, FOE = {"profile": "bright_fox", "rank": "named"}, {"profile": "giak"}


def battle_with(*things, picture=FIELD, players=(("raiders", "recruit"),), **more):
    scenario = story_scenario(picture, *things, **{"A": HERO, "Z": FOE} | more)
    return Battle(replace(scenario, source=""), 1, dict(players))


def my_move(driver, screen):
    driver.until(lambda: screen.turn.mode and screen.state.quarter is Quarter.MOVEMENT)


def test_opening_lines_come_one_at_a_time_and_stay_even_at_instant_speed(driver, fight):
    speeches = fight(battle_with(trigger("start", "say A: First words.\nsay Then thunder."))).animator.speeches
    driver.wait(2)
    assert (speeches.current.speaker.id, speeches.current.text) == ("a", "First words.")
    assert "First words." in driver.frame.texts
    driver.click("speech")
    assert (speeches.current.kind, speeches.current.text) == ("narration", "Then thunder.")
    driver.wait(3)
    assert not driver.can("speech")


def test_a_long_speech_is_paged_and_an_unseen_speaker_is_only_a_voice(driver, fight):
    words = "Go back the way you came. " * 20
    screen = fight(battle_with(trigger("enter", f"say Z: {words}", (1, 0)), map={"fog": "true"}))
    driver.click_square((1, 0))
    assert (len(screen.animator.speeches), screen.animator.speeches.current.speaker) == (3, None)
    assert "A voice" in driver.frame.texts
    assert not driver.frame.overflows
    driver.press("ctrl+z")
    assert not driver.can("speech")


def test_last_words_are_read_before_the_ending(driver, fight):
    screen = fight(battle_with(trigger("enter", "win heroes\nsay A: Home at last.", (1, 0))))
    driver.click_square((1, 0))
    assert driver.screen is screen
    driver.wait(4)
    assert "Victory" in driver.text


def test_one_click_walks_to_a_lever_and_uses_it_and_one_undo_takes_it_back(driver, fight):
    battle = battle_with(trigger("use", "set pulled", (3, 0), "lever"))
    screen = fight(battle)
    driver.point_at_square((3, 0))
    assert "Click to go and use the lever" in driver.text
    driver.click_square((3, 0))
    driver.until(lambda: battle.state.round == 2 and screen.turn.mode)
    assert battle.state.story.flags == {"pulled"}
    driver.press("ctrl+z")
    assert (battle.state.story.flags, battle.state.figures["a"].square) == (frozenset(), (0, 0))


def test_a_walk_that_a_trigger_cuts_short_gives_the_turn_back(driver, fight):
    battle = battle_with(
        trigger("use", "set pulled", (4, 0), "lever"), trigger("enter", "hurt who 1", (1, 0), size=(1, 2))
    )
    screen = fight(battle)
    driver.click_square((4, 0))
    my_move(driver, screen)
    assert (battle.state.round, battle.state.figures["a"].square[0], battle.state.story.flags) == (1, 1, frozenset())


def test_a_lever_too_far_to_walk_to_is_run_to_and_not_used(driver, fight):
    battle = battle_with(trigger("use", "set pulled", (7, 0), "lever"))
    screen = fight(battle)
    driver.click_square((7, 0))
    driver.until(lambda: battle.state.round == 2 and screen.turn.mode)
    assert (battle.state.figures["a"].square[0], battle.state.story.flags) == (6, frozenset())


def test_a_captive_is_freed_by_a_click_in_either_quarter(driver, fight):
    captive = HERO | {"captive": "true"}
    battle = battle_with(picture=FIELD.replace("A . .", "A B C"), B=captive, C=captive)
    screen = fight(battle)
    driver.press("space")
    driver.until(lambda: screen.turn.mode and battle.state.quarter is Quarter.ACTION)
    driver.click_square((1, 0))
    driver.until(lambda: screen.turn.mode and (battle.state.round, battle.awaited.figure) == (2, "a"))
    assert [battle.state.figures[each].captive for each in "bc"] == [False, True]
    driver.click_square((2, 0))
    driver.until(lambda: screen.turn.mode and battle.awaited.figure == "b")
    driver.press("space")
    driver.until(lambda: not battle.state.figures["c"].captive)


def test_a_traps_dice_are_typed_for_the_trap_and_then_its_target(driver, fight):
    battle = battle_with(trigger("enter", "strike who with spear at 30", (1, 0)))
    battle.give(SetDice("heroes", True))
    fight(battle)
    driver.click_square((1, 0))
    assert {"A trap", "Roll a die for the trap"} <= {*driver.frame.texts}
    driver.press("5")
    assert "Roll a die for A" in driver.frame.texts
    driver.app.settings.speed = "normal"
    driver.press("0")
    driver.wait(3, step=0.05)
    assert any(isinstance(event, e.Struck) and event.blow.damage for event in battle.events)


@pytest.mark.parametrize(
    "action",
    [
        "hurt who 2",
        "give who key",
        "take who sword",
        "join Z heroes",
        "dismiss B",
        "release B",
        "open gate",
        "unlock gate",
    ],
)
def test_each_action_is_animated(driver, fight, action):
    things = trigger("enter", action, (1, 0)), named("door", "gate", 5, 0, sealed="true")
    screen = fight(battle_with(*things, picture=FIELD.replace("A . . .", "A . . B"), B=HERO | {"captive": "true"}))
    driver.app.settings.speed = "normal"
    driver.click_square((1, 0))
    driver.until(lambda: screen.animator.scene.effects)
    assert driver.frame.texts


def test_the_goals_follow_a_trigger(driver, fight):
    fight(battle_with(trigger("enter", "objective survive 9 rounds", (1, 0))))
    driver.click_square((1, 0))
    assert driver.screen.animator.speeches.current.kind == "task"
    assert "Survive nine rounds (round 1 of 9)" in driver.frame.texts


def test_two_people_without_fog_are_not_shown_a_trap_by_inspecting(driver, fight):
    screen = fight(battle_with(trigger("enter", "hurt who 3", (1, 0), "pitfall"), players=()))
    driver.press("i")
    driver.point_at_square((1, 0))
    assert screen.feed.side is None
    assert "pitfall" not in driver.text.lower()
    screen.shows_triggers = True
    assert "Pitfall. On enter: hurt who 3" in driver.text


def test_a_door_says_what_opens_it(driver, fight):
    fight(battle_with(named("door", "a", 5, 0, key="key"), named("door", "b", 7, 0, sealed="true")))
    for square, words in (((5, 0), "locked, the key opens it"), ((7, 0), "sealed, and cannot be moved by hand")):
        driver.point_at_square(square)
        assert words in driver.text


def test_allies_neutrals_and_captives_have_their_own_marks():
    figures = {"B": FOE | {"side": "watch"}, "C": FOE | {"side": "folk"}, "D": HERO | {"captive": "true"}}
    picture, sides = FIELD.replace("A . . .", "A B C D"), {"allies": "heroes, watch", "neutral": "folk"}
    state = battle_with(picture=picture, map=sides, **figures).state
    tokens = {key: token_of(state, figure) for key, figure in state.figures.items()}
    assert len({(tokens[key].stance, tokens[key].captive) for key in "abcd"}) == 4
    assert tokens["z"].stance == ""


def test_a_figure_under_orders_is_played_by_the_computer_until_it_is_taken_back(driver, fight):
    picture = FIELD.replace("A . . . . . . . . . . . . .", "A . . . . . . . . . . . . B")
    battle = battle_with(picture=picture, B=HERO | {"cs": 10})
    screen = fight(battle)
    my_move(driver, screen)
    driver.press("o")
    driver.click("Follow B")
    driver.until(lambda: screen.turn.mode and screen.turn.mode.figure.id == "b")
    assert battle.state.figures["a"].orders == Orders("follow", "b")
    assert battle.state.figures["a"].square[0] > 3
    driver.click("take back 0")
    driver.press("space")
    driver.until(lambda: screen.turn.mode and screen.turn.mode.figure.id == "a")
    for _ in range(3):
        driver.press("ctrl+z")
    assert (battle.state.figures["a"].orders, battle.state.figures["a"].square) == (None, (0, 0))


def test_a_battle_with_orders_and_triggers_is_saved_and_exported(driver, fight, tmp_path):
    battle = Battle(load_map("rescue").scenario, 1, {"smugglers": "recruit", "watch": "recruit"})
    screen = fight(battle)
    driver.press("o")
    driver.click("Hold this square")
    my_move(driver, screen)
    save_battle(battle, tmp_path / "orders.save")
    export_script(battle, tmp_path / "orders.battle")
    assert load_battle(tmp_path / "orders.save").state == battle.state
    assert battle.state.figures["bright_fox"].orders == Orders("hold")
    assert open_script(tmp_path / "orders.battle").state.figures == battle.state.figures


def test_a_replay_speaks_its_opening_lines(driver, fight):
    battle = battle_with(trigger("start", "say A: First words."))
    fight(battle)
    driver.press("space")
    driver.app.go(ToReplay(battle))
    driver.until(lambda: "First words." in driver.frame.texts and driver.can("Leave the replay"))


def test_the_audience_hears_speech_and_is_not_shown_a_trap(driver):
    things = trigger("start", "say A: First words."), trigger("enter", "hurt who 3", (1, 0), "pitfall")
    driver.app.go(ToGameMaster(battle_with(*things)))
    driver.until(lambda: hasattr(driver.screen, "presenter"))
    driver.press("i")
    assert "pitfall" in driver.frame.texts
    driver.press("n")
    driver.app.window.draw()
    texts = driver.screen.presenter.renderer.frame.texts
    assert ("First words." in texts, "pitfall" in texts) == (True, False)


def test_speech_does_not_hide_a_lever(driver, fight):
    field = "\n".join([". " * 20] * 5 + [". " * 10 + "A " + ". " * 9] + [". " * 20] * 5 + [". " * 19 + "Z"])
    lever = trigger("use", "set pulled", (10, 7), "lever")
    battle = battle_with(trigger("start", "say A: Somebody pull that lever!"), lever, picture=field)
    fight(battle)
    driver.wait(1)
    assert driver.can("speech")
    driver.point_at_square((10, 7))
    assert "Click to go and use the lever" in driver.text


def test_the_way_to_lose_is_in_the_briefing_and_above_the_figures_facts(driver, fight):
    fight(battle_with(trigger("start", "objective raiders: survive 9 rounds")))
    texts = driver.frame.texts
    assert [text.startswith("Raiders: Survive") for text in texts].index(True) < texts.index("Weapon")
    driver.press("escape")
    driver.click("Briefing and goals")
    assert "Survive nine rounds (the raiders)" in driver.text
