import pytest

from tactics.battle import Battle
from tactics.files.kit import write_kit
from tactics.files.maps import load_map
from tactics.files.maps.check import check_map
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model.board import Terrain
from tactics.model.state import Quarter
from tests.files.kit.test_kit import exported, needs_tiled
from tests.files.tiled.tmx import objects, write_map

TEMPLATES = sorted(
    ["trap", "lever", "gate", "chest", "locked_door", "alarm", "reinforcement", "speech", "captive", "patrol", "path"]
)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    write_kit(folder)
    return folder


def dragged(kit, *placed):
    """Templates snapped to the grid, with nothing typed. Bright Fox is on 1,1, and a Giak far off."""
    placed = [("../heroes/bright_fox", 1, 1), ("../creatures/giak", 39, 7), *placed]
    things = (
        f'<object template="templates/story/{name}.tx" x="{96 * x}" y="{96 * (y + (name != "path"))}"/>'
        for name, x, y in placed
    )
    path = write_map(kit, objects(*things), size=(40, 8))
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace('tilewidth="32" tileheight="32"', 'tilewidth="96" tileheight="96"'), encoding="utf-8")
    return path


def play(kit, *placed):
    return Battle(load_map(dragged(kit, *placed)).scenario, 1)


def on_to(battle, quarter):
    while (battle.awaited.figure, battle.state.quarter) != ("bright_fox", quarter):
        battle.do(c.Done(battle.awaited.figure))


@pytest.mark.parametrize("name", TEMPLATES)
def test_each_plays_without_its_partner(kit, name):
    assert sorted(path.stem for path in kit.glob("templates/story/*")) == TEMPLATES
    assert [each.cause for each in check_map(dragged(kit, (name, 3, 3))).problems if each.level == "error"] == []


def test_a_lever_with_no_gate_says_what_to_drag_in(kit):
    (problem,) = check_map(dragged(kit, ("lever", 3, 3))).problems
    assert (problem.level, "template story/gate" in problem.cause) == ("warning", True)


def test_each_lever_opens_its_nearest_gate(kit):
    battle = play(kit, ("gate", 20, 1), ("lever", 19, 1), ("lever", 2, 1), ("gate", 5, 1))
    on_to(battle, Quarter.ACTION)
    battle.do(c.UseTrigger("bright_fox", "lever"))
    assert [battle.state.board.at((x, 1)).open for x in (5, 20)] == [True, False]


def test_the_chest_holds_the_locked_doors_key(kit):
    battle = play(kit, ("chest", 2, 1), ("locked_door", 1, 2))
    assert battle.state.board.at((2, 1)).terrain is Terrain.OBSTACLE
    assert battle.state.board.at((1, 2)).locked
    on_to(battle, Quarter.ACTION)
    battle.do(c.UseTrigger("bright_fox", "chest"))
    on_to(battle, Quarter.MOVEMENT)
    battle.do(c.Open("bright_fox", (1, 2)))
    assert battle.state.board.at((1, 2)).open


def test_a_trap_an_alarm_and_a_speech_each_fire_on_their_own_square(kit):
    battle = play(kit, ("trap", 2, 1), ("alarm", 3, 1), ("speech", 4, 1), ("reinforcement", 30, 1))
    assert [each.squares for each in battle.scenario.triggers] == [{(x, 1)} for x in (2, 3, 4)]
    on_to(battle, Quarter.MOVEMENT)
    for x, kind in ((2, e.Struck), (3, e.Arrived), (4, e.Spoke)):
        assert any(isinstance(event, kind) for event in battle.do(c.Move("bright_fox", ((x, 1),))))


def test_each_patrol_walks_its_nearest_path(kit):
    battle = play(kit, ("path", 20, 1), ("path", 20, 5), ("patrol", 20, 5), ("patrol", 20, 1))
    while battle.state.round < 2:
        battle.do(c.Done(battle.awaited.figure))
    squares = [battle.state.figures[each].square for each in ("sentry", "sentry_2")]
    assert [(x > 20, y) for x, y in squares] == [(True, 5), (True, 1)]


@needs_tiled
def test_they_mean_the_same_after_tiled_has_saved_them(kit):
    path = dragged(kit, *((name, 3 + 2 * n, 3) for n, name in enumerate(TEMPLATES)))
    ours, tileds = (load_map(each).scenario for each in (path, exported(path, ".tmx")))
    assert (tileds.triggers, tileds.figures, tileds.board) == (ours.triggers, ours.figures, ours.board)
