"""From the title to a battle, and from its end to the next."""

from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest

from tactics.files.disk import write_atomically
from tactics.files.maps import load_map
from tactics.files.saves import Autosaver, list_saves, load_battle, save_battle
from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.files.user.settings import load_settings
from tactics.files.user.warbands import load_warband
from tactics.ui.destinations import ToGameMaster, ToLesson, ToPlay, ToReplay
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.menus.saves.save_dialog import SaveDialog
from tactics.ui.shared.file_chooser import FileChooser
from tests.ui.menus.tour import won


@pytest.fixture(autouse=True)
def no_background(monkeypatch):
    monkeypatch.setattr("tactics.ui.menus.common.background.background_picture", lambda: MapPreview(None))
    monkeypatch.setattr("tactics.ui.menus.common.menu_screen.MenuScreen.update", lambda *_: False)
    monkeypatch.setattr("tactics.ui.menus.title_screen.TitleScreen.update", lambda *_: False)


def test_three_keys_start_the_first_scenario(menus, opened):
    menus.press("return", "1", "return")
    (destination,) = opened
    battle = destination.battle
    assert (type(destination), battle.scenario.title, battle.state.players) == (
        ToPlay,
        "The Bridge",
        {"heroes": "person", "raiders": "veteran"},
    )


def test_sides_and_seed_are_as_chosen_and_the_chances_are_shown(menus, opened):
    for name in ("Scenarios", "bridge", "Recruit", "Person#2", "seed"):
        menus.click(name)
    menus.press("ctrl+backspace")
    menus.type("4x2")
    menus.wait(0.9, step=0.3)
    assert "Heroes 75% · Raiders 22% · Draw 2%" in menus.text
    menus.click("To battle")
    assert (opened[0].battle.seed, opened[0].battle.state.players) == (42, {"heroes": "recruit", "raiders": "person"})


def test_a_preview_under_fog_does_not_depend_on_where_the_enemy_is():
    loaded, pictures = load_map("break_in"), []
    ours = tuple(figure for figure in loaded.scenario.figures if figure.side == "heroes")
    for each in (loaded, replace(loaded, scenario=replace(loaded.scenario, figures=ours))):
        picture = MapPreview(lambda each=each: each)
        picture.work()
        picture.request((240, 144))
        while picture.work():
            pass
        pictures.append(pygame.image.tobytes(picture.surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_kept_preview_is_used_again_unless_it_is_damaged_or_of_another_size(monkeypatch):
    loaded, painted = load_map("bridge"), []
    monkeypatch.setattr(
        "tactics.ui.menus.common.map_preview.StartingPositionPainter",
        lambda *_, **__: Mock(paint=lambda *_: painted.append(1)),
    )

    def show(size):
        picture = MapPreview(lambda: loaded, cache_name="bridge")
        picture.work()
        picture.request(size)
        while picture.work():
            pass
        return picture.surface.size, len(painted)

    assert show((48, 30)) == show((48, 30)) == ((48, 30), 1)
    assert show((72, 45)) == ((72, 45), 2)
    (kept,) = home.previews().iterdir()
    kept.write_text("damaged")
    assert show((72, 45)) == ((72, 45), 3)


def test_continue_opens_the_last_battle_where_it_was(menus, opened):
    battle = won()
    battle.go_to(40)
    Autosaver(battle).save()
    assert f"The Bridge, round {battle.state.round}" in menus.text
    menus.press("return")
    assert (opened[0].battle.cursor, opened[0].battle.state) == (40, battle.state)


def test_a_named_save_asks_before_replacing_and_loads_again(menus, opened):
    battle = won()
    for cursor in (10, 20):
        battle.go_to(cursor)
        menus.app.push(SaveDialog(menus.app, battle))
        menus.wait()
        menus.press("ctrl+backspace")
        menus.type("../Ford" if cursor == 10 else "ford")
        menus.press("return")
    assert "There is already a save" in menus.text and load_battle(home.saves() / "Ford.save").cursor == 10
    menus.press("return", "l")
    menus.click("Replay")
    assert (type(opened[0]), opened[0].battle.cursor) == (ToReplay, 20)
    menus.click("Delete")
    menus.click("Delete")
    assert list_saves() == []


def test_a_damaged_save_gives_a_dialog_and_stays(menus, opened):
    write_atomically(home.saves() / "Torn.save", '{"four_quarters":"battle","format":7}')
    menus.press("l", "return")
    assert "newer version" in menus.text and not opened and len(list_saves()) == 1


def test_the_chooser_filters_walks_and_stays_open_after_a_bad_file(menus, tmp_path):
    chosen = []
    save_battle(won(), tmp_path / "é é" / "good.save")
    write_atomically(tmp_path / "é é" / "bad.save", "nonsense")
    write_atomically(tmp_path / "é é" / "notes.txt", "")
    menus.app.push(FileChooser(menus.app, "Open", [".save", ".x"], lambda p: chosen.append(load_battle(p)), tmp_path))
    menus.click("é é")
    assert not menus.can("notes.txt")
    menus.click("bad.save")
    assert "is not a Four Quarters save" in menus.text
    menus.press("escape")
    menus.click("path")
    menus.type("GOO")
    menus.press("return")
    assert chosen[0].winner == "heroes" and not isinstance(menus.screen, FileChooser)


def test_settings_are_stored_at_once_and_can_be_restored(menus):
    for name in ("Settings", "Fast", "Blood and gore", "Recruit", "Display more"):
        menus.click(name)
    stored = load_settings()[0]
    assert (stored.speed, stored.gore, stored.level, stored.audience_display) == ("fast", False, "recruit", 2)
    menus.click("Restore defaults")
    menus.press("return")
    assert load_settings()[0].speed == "normal"


def test_lessons_and_the_game_master_open_their_screens(menus, opened):
    menus.press("e", "tab", "return", "escape", "g")
    menus.click("Empty field")
    assert [(type(each), bool(each.battle.scenario.figures)) for each in opened] == [
        (ToLesson, True),
        (ToGameMaster, False),
    ]


def test_the_end_exports_undoes_and_fights_again(menus, opened):
    battle = won()
    menus.app.push(EndScreen(menus.app, battle, "raiders"))
    assert "Defeat" in menus.text and not menus.can("Survivors go on")
    for name in ("Export report", "OK", "Export script", "OK", "Fight again"):
        menus.click(name)
    assert open_script(home.reports() / "The Bridge.battle").state.figures == battle.state.figures
    assert "The Bridge" in (home.reports() / "The Bridge.md").read_text(encoding="utf-8")
    assert (opened[0].battle.scenario, opened[0].battle.cursor) == (battle.scenario, 0)
    menus.press("ctrl+z")
    assert battle.winner is None and not isinstance(menus.screen, EndScreen)


def test_survivors_have_three_chores_and_take_their_wounds_on(menus, opened):
    battle = won()
    hurt = min((f for f in battle.state.fighters()), key=lambda figure: figure.ep)
    menus.app.push(EndScreen(menus.app, battle, "heroes"))
    menus.press("g")
    for _ in range(4):
        menus.click(f"{hurt.name} rest")
    menus.press("return", "return")
    assert opened[0].battle.state.figures[hurt.id].ep == hurt.ep + 6 < hurt.max_ep
    assert hurt.ep + 6 in [member.ep for member in load_warband(home.warbands() / "Heroes.toml").members]


def test_a_skirmish_is_deployed_by_mouse_and_keys_and_keeps_only_the_field_it_uses(menus, opened):
    menus.press("k", "n")
    menus.click("Deploy by hand")
    menus.wait(0.2)
    screen = menus.screen
    squares, camp = screen.lineup.squares[0], screen.lineup.areas[0]
    pixels = {screen.square_at((x, y)): (x, y) for x in range(0, 1280, 12) for y in range(0, 720, 12)}
    free, outside = next(s for s in camp if s not in squares), next(s for s in pixels if s and s not in camp)
    menus.click_at(pixels[squares[2]])
    menus.click_at(pixels[free])
    menus.click_at(pixels[outside])
    assert squares[2] == free
    menus.press("space")
    top = min(camp, key=lambda square: square[1])[1]
    menus.press(*["up"] * 10)
    assert squares[3][1] == top
    placed = list(squares)
    menus.press("return", "return")
    scenario = opened[0].battle.scenario
    assert [figure.square for figure in scenario.figures[:4]] == placed
    assert [str(path) for path in home.battlefields().glob("*.tmx")] == [scenario.source]


def test_a_warband_is_built_kept_and_undone(menus, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    menus.press("w", "return")
    menus.type("Grey Company")
    menus.press("return")
    for name in ("Roll up a hero", "Kai Lord: moves 4", "weapon", "Axe · 5", "Shield", "Helmet 2", "Mend", "WP"):
        menus.click(name)
    menus.press("ctrl+backspace")
    menus.type("12")
    for name in ("Bestiary", "Giak", "Another like this", "Dismiss", "Dismiss"):
        menus.click(name)
    menus.press("ctrl+z", "escape")
    hero, giak = load_warband(home.warbands() / "Grey Company.toml").members
    assert (hero.cs, hero.ep, hero.wp, hero.holding, hero.shield) == (17, 27, 12, "axe", True)
    assert (hero.armour[0].id, hero.spells, giak.name) == ("helmet", ("mend",), "Giak")
    assert "2 figures" in menus.text
