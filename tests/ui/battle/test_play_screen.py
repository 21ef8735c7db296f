import pygame
import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.saves import latest_autosave, load_battle
from tactics.grid.geometry import distance
from tactics.model import events as e
from tactics.model.locations import Location
from tactics.model.prompts import Reaction, Roll, Turn
from tactics.model.scenario import Options
from tactics.rules.sides import enemies_of
from tactics.ui.battle.battle_dialogs import HandoverScreen
from tactics.ui.battle.modes.aim_mode import AimMode
from tactics.ui.battle.modes.move_mode import MoveMode
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tests.arena import arena, foe, hero, skip


def figure(battle, name="F"):
    return battle.state.figures[name]


def test_the_bridge_is_fought_to_a_victory_screen_by_mouse(driver, fight):
    battle = Battle(load_map("bridge").scenario, seed=5, players={"raiders": "recruit"})
    screen = fight(battle)
    driver.click("No more tips")
    for _ in range(300):
        driver.until(lambda: screen.turn.mode or driver.screen is not screen)
        if driver.screen is not screen:
            break
        mode, before = screen.turn.mode, battle.cursor
        if isinstance(mode, AimMode):
            driver.click("strike")
        elif driver.can("arm"):
            driver.click("arm")
        elif isinstance(mode, MoveMode):
            enemies = enemies_of(battle.state, mode.figure)
            driver.click_square(min((each.square for each in enemies), key=lambda s: distance(s, mode.figure.square)))
        if battle.cursor == before:
            driver.click("done")
    assert isinstance(driver.screen, EndScreen)
    assert battle.winner == "heroes"
    assert any(isinstance(event, e.Struck) and event.strike.use == "melee" for event in battle.events)
    assert load_battle(latest_autosave().path).state == battle.state


def test_a_route_is_itemised_before_it_is_taken_and_costs_what_it_said(driver, fight):
    battle = arena("F:. . . . . . . . G", F=hero(weapon="bow", shield=True), G=foe())
    fight(battle)
    driver.point_at_square((2, 0))
    assert "4 of 4 squares Move 2 2 steps +2 Over a low wall" in driver.text
    assert "Shot at the G" in driver.text
    driver.click_square((2, 0))
    assert (figure(battle).square, figure(battle).effort.spent) == ((2, 0), 4)


def test_a_click_beyond_a_walk_runs_and_one_undo_takes_both_back(driver, fight):
    battle = arena("F . . . . . . . . . G", F=hero(), G=foe())
    start = battle.state
    fight(battle)
    driver.click_square((6, 0))
    assert (figure(battle).square, figure(battle).effort.ran) == ((6, 0), True)
    driver.press("ctrl+z")
    assert battle.state == start
    driver.press("ctrl+y")
    assert figure(battle).square == (6, 0)


def test_a_click_out_of_reach_says_why_and_changes_nothing(driver, fight):
    battle = arena("F . . . . . . . . . G", F=hero(), G=foe())
    fight(battle)
    driver.click_square((8, 0))
    assert "Reaching 8,0 takes 8 squares; 6 are left" in driver.text
    assert len(battle.journal) == 1


def test_a_swordsman_is_asked_about_throwing_only_if_he_says_so(driver, fight):
    battle = arena("F . . G", seed=1, F=hero(), G=foe())
    fight(battle)
    driver.press("space", "space")
    assert (battle.state.round, battle.awaited) == (2, Turn("F", "movement"))
    driver.click("Throw the sword this round")
    driver.press("space", "space")
    assert battle.awaited == Turn("F", "missile")
    driver.click("strike")
    assert figure(battle).holding is None


def test_keys_choose_the_aim_and_typed_words_are_told(driver, fight):
    battle = skip(arena("F G", dice=[9, 0], F=hero(), G=foe(ep=99)), "combat")
    fight(battle)
    driver.press("9", "d")
    driver.type("d")
    driver.type("A <b>{mighty}</b> swing")
    driver.press("2", "return")
    attacked = next(event for event in battle.events if isinstance(event, e.Attacked))
    assert (attacked.aim, attacked.words) == (Location.HEAD, "A <b>{mighty}</b> swing")
    assert "A <b>{mighty}</b> swing" in driver.text


def test_the_aim_panel_shows_the_exact_odds_and_no_aim_in_cover(driver, fight):
    screen = fight(skip(arena("F G", F=hero(cs=15), G=foe()), "combat"))
    assert "5 Chest 5.80" in driver.text
    assert "9 Head 4.03" in driver.text
    screen = fight(skip(arena("F . . = G", F=hero(weapon="bow"), G=foe()), "missile"))
    assert driver.text.count("in cover") == 5
    assert not driver.can("aim chest")
    driver.press("5")
    assert screen.turn.mode.aim not in range(3, 8)


@pytest.mark.parametrize(
    ("picture", "properties", "quarter", "clicks", "event"),
    [
        ("F . . . G", {"carries": "dagger"}, "movement", ["Draw the dagger"], e.Drew),
        ("F . . . G", {}, "movement", ["Pick up the bottle"], e.PickedUp),
        ("F . . . G", {}, "movement", ["Run"], e.Ran),
        ("F . . . G", {}, "movement", ["Face south"], e.Faced),
        ("F + . . G", {}, "movement", ["Open the door, east"], e.DoorMoved),
        ("F _ . . G", {}, "movement", ["Close the door, east"], e.DoorMoved),
        ("F h . . G", {}, "movement", ["Mount the horse, east"], e.Mounted),
        ("F . . . G", {"weapon": "bow"}, "movement", ["Take aim…", "G: 20 ft, short, mean 8.8"], e.TookAim),
        ("F & . . G", {}, "action", ["Pick the lock, east"], e.LockRolled),
        ("F . . . G", {"spells": "vigour", "wp": 1}, "action", ["Cast Vigour"], e.Quickened),
        ("F . . . G", {"spells": "lightning_hand", "wp": 2}, "missile", ["strike"], e.SpellCast),
    ],
)
def test_each_command_is_reached_by_mouse(driver, fight, picture, properties, quarter, clicks, event):
    battle = skip(arena(picture, seed=1, items=[("bottle", (0, 0))], F=hero(**properties), G=foe()), quarter)
    fight(battle)
    for name in clicks:
        driver.click(name)
    assert any(isinstance(each, event) for each in battle.events)


def test_the_wounded_are_offered_their_remedies(driver, fight):
    patient = hero(carries="laumspur, repair_kit", armour="chainmail", spells="mend", wp=2)
    battle = arena("F . . G", dice=[5, 0], F=patient, G=foe(cs=20, weapon="bow"))
    fight(skip(battle, "missile"))
    driver.click("strike")
    assert [driver.can(each) for each in ("Drink laumspur", "Cast Mend", "Repair the chainmail")] == [True] * 3
    wounded = figure(battle).ep
    driver.click("Drink laumspur")
    assert figure(battle).ep == wounded + 4


def test_reactions_are_offered(driver, fight):
    battle = arena("F G . . . . .", seed=1, F=hero(cs=1, ep=99), G=foe(ep=99))
    fight(battle)
    driver.click_square((4, 0))
    assert battle.awaited == Reaction("F", "parting_blow", "G")
    driver.click("strike")
    assert figure(battle, "G").square == (4, 0)

    mage = {"spells": "lightning_hand, countermagic", "wp": 2}
    battle = skip(arena("F . . . . . . . G", seed=1, F=hero(**mage), G=foe(**mage)), "missile")
    fight(battle)
    driver.click("strike")
    driver.click("counter")
    assert [each.wp for each in battle.state.figures.values()] == [0, 0]


def test_a_battle_with_no_seed_asks_for_each_die(driver, fight):
    battle = skip(arena("F G", F=hero(), G=foe()), "combat")
    fight(battle)
    driver.press("8", "return")
    assert battle.awaited == Roll("F", "attack")
    driver.press("0", "5")
    assert figure(battle, "G").ep == 15


def test_a_move_is_made_by_keyboard(driver, fight):
    battle = arena("F . . . . . . G", F=hero(), G=foe())
    fight(battle)
    driver.press("right", "right", "return")
    assert figure(battle).square == (2, 0)


def test_a_strike_is_staged_in_order_and_a_click_skips_it(driver, fight):
    battle = skip(arena("F G", dice=[0, 5], F=hero(), G=foe()), "combat")
    screen = fight(battle)
    driver.app.settings.speed = "normal"
    driver.press("8", "return")
    stages = []
    while screen.animator.strike_display.steps[-1].stage != "ratio":
        assert screen.state.figures["G"].ep == 20
        stages.append(screen.animator.strike_display.steps[-1].stage)
        driver.wait(0.05, 0.05)
    assert list(dict.fromkeys(stages)) == ["attack_die", "defence_die", "defence"]
    driver.click_at(screen.board.camera.viewport.center)
    assert not screen.animator.busy
    assert screen.state.figures["G"].ep == 15


@pytest.mark.parametrize("reroll", [False, True])
def test_undo_rolls_again_only_if_the_setting_says_so(driver, fight, reroll):
    battle = skip(arena("F G", seed=1, F=hero(), G=foe(ep=99)), "combat")
    fight(battle)
    driver.app.settings.reroll_on_undo = reroll
    faces = set()
    for _ in range(8):
        driver.click("strike")
        faces.add(tuple(event.face for event in battle.events if isinstance(event, e.Rolled)))
        driver.click("Undo")
    assert (len(faces) > 1) == reroll


def test_what_the_fog_hides_changes_no_pixel(driver, fight):
    def pixels(picture, **lurker):
        fight(arena(picture, options=Options(fog=True), players={"raiders": "recruit"}, F=hero(), G=foe(**lurker)))
        driver.point_at_square((1, 0))
        driver.press("t")
        driver.app.window.draw()
        return pygame.image.tobytes(driver.app.window.native.get_surface(), "RGB")

    assert pixels("F . . # . G . .") == pixels("F . . # . . t G", ep=3, weapon="bow")
    assert pixels("F . . # . G . .") != pixels("F . . . . G . .")


def test_two_people_under_fog_pass_the_screen_behind_a_curtain(driver, fight):
    screen = fight(arena("F . . # . G", options=Options(fog=True), F=hero(), G=foe()))
    assert list(screen.state.figures) == ["F"]
    driver.press("space")
    assert isinstance(driver.screen, HandoverScreen)
    driver.press("return")
    assert list(screen.state.figures) == ["G"]


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (3840, 2160)])
def test_nothing_is_clipped(driver, fight, size):
    driver.app.window.native.size, driver.app.settings.ui_scale = size, 1.25
    driver.app.settings_changed()
    knight = {"profile": "white_mountain_knight", "shield": True}
    battle = arena(
        "F . . = G\nH . . . I", F=hero(profile="vakaros_warrior_mage"), H=hero(weapon="bow"), G=foe(**knight), I=foe()
    )
    screen = fight(battle)
    assert driver.frame.overflows == []
    skip(battle, "missile")
    driver.click_square((4, 0))
    assert isinstance(screen.turn.mode, AimMode)
    assert driver.frame.overflows == []
    for key in ("f1", "escape", "escape"):
        driver.press(key)
        assert driver.frame.overflows == []


def test_a_kept_panel_is_the_same_as_one_drawn_afresh(driver, fight):
    fight(arena("F . . . G", F=hero(), G=foe()))
    window = driver.app.window
    for x in range(3):
        driver.point((300 + x, 80))
    kept = (pygame.image.tobytes(window.native.get_surface(), "RGB"), [spot.name for spot in window.frame.hotspots])
    fresh = [spot.name for spot in driver.frame.hotspots]
    assert kept == (pygame.image.tobytes(window.native.get_surface(), "RGB"), fresh)


def test_all_stay_passes_the_free_and_asks_the_engaged(driver, fight):
    figures = {"F": hero(cs=20), "H": hero(cs=19), "I": hero(cs=18), "G": foe()}
    battle = arena("F H . . . . I G", **figures)
    fight(battle)
    driver.press("a")
    assert battle.awaited == Turn("I", "movement")
    driver.press("ctrl+z", "space")
    assert battle.awaited == Turn("H", "movement")


def test_a_held_key_makes_one_decision(driver, fight):
    battle = arena("F . . . . . . . . G", F=hero(), G=foe())
    fight(battle)
    for _ in range(5):
        driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" ")
    assert (battle.state.round, battle.awaited) == (1, Turn("G", "movement"))


@pytest.mark.parametrize(
    ("weapon", "carries", "asked"),
    [("sword", "spear", False), ("spear", "", False), ("spear", "sword", True), ("bottle", "", True)],
)
def test_only_what_is_meant_for_throwing_stops_the_game(driver, fight, weapon, carries, asked):
    battle = arena("F . G", F=hero(weapon=weapon, carries=carries), G=foe())
    fight(battle)
    driver.press("space", "space")
    assert (battle.state.quarter == "missile") == asked


def test_the_next_strike_takes_keys_again_after_a_description(driver, fight):
    screen = fight(skip(arena("F G", seed=1, F=hero(), G=foe(ep=99)), "combat"))
    driver.click("words")
    driver.press("return", "left", "3")
    assert (screen.turn.mode.figure.id, screen.turn.mode.aim, screen.cursor) == ("G", Location.GROIN, None)


def test_a_long_shot_shows_both_ends_and_the_camera_comes_back(driver, fight):
    battle = arena("F" + " ." * 40 + " G" + " ." * 200, F=hero(weapon="bow"), G=foe())
    camera = fight(battle).board.camera
    driver.wait(1)
    usual = camera.goal_scale
    driver.press("space", "space")
    driver.wait(2)
    assert camera.visible_squares().collidepoint(0, 0) and camera.visible_squares().collidepoint(41, 0)
    driver.press("p")
    assert camera.goal_scale == usual
