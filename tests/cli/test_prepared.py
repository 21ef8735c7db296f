"""Simulating, rendering and printing what a game master has prepared."""

import json
import shutil
import subprocess
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from tactics.battle import Battle
from tactics.files.saves import load_battle, save_battle
from tactics.model.board import Feature, Terrain
from tactics.model.overrides import EditFigure, Paint
from tests.arena import foe, hero, scenario

QUICKLY = "-n", 6, "--jobs", 1, "--seed", 4, "--json"
BAND = '[[figures]]\nname = "Ash"\nrank = "player"\ncs = 40\nep = 30\nwounds = 4\nweapon = "sword"'


@pytest.fixture
def prepared(tmp_path):
    """A hero at death's door, beside a fallen friend."""
    figures = {"A": hero(cs=10, rank="player"), "B": hero(rank="player"), "G": foe(cs=25)}
    battle = Battle(scenario("A B . G\n. . . .", **figures), 1)
    for name, ep in (("A", 1), ("B", 0)):
        battle.give(EditFigure(replace(battle.state.figures[name], ep=ep)))
    save_battle(battle, tmp_path / "prepared.save")
    (tmp_path / "band.toml").write_text(BAND, "utf-8")
    return tmp_path / "prepared.save"


def test_a_save_is_simulated_from_where_it_stands(tactics, prepared):
    kept = prepared.with_name("one.save")
    status, out, _ = tactics("simulate", prepared, *QUICKLY, "--vary", "a.cs=60", "--save", kept)
    found = json.loads(out)
    assert (status, found["wins"]["raiders"], found["hero_falls"], list(found["figures"])) == (0, 6, 1, ["A", "G"])
    assert (
        found["verdict"].startswith("An all but hopeless fight") and found["vary"][0]["runs"][0]["wins"]["heroes"] == 6
    )
    assert load_battle(kept).winner == "raiders"
    status, _, error = tactics("simulate", kept, *QUICKLY)
    assert status == 1 and "this battle is over" in error


def test_a_party_is_simulated_in_a_save_or_a_map(tactics, prepared):
    for source in (prepared, "champion"):
        found = json.loads(tactics("simulate", source, *QUICKLY, "--party", prepared.with_name("band.toml"))[1])
        assert (found["figures"]["ash"]["survives"], found["wins"]["heroes"]) == (1, 6)


def test_a_render_of_a_save_has_the_game_masters_edits(tactics, prepared, tmp_path):
    tactics("render", prepared, "-o", tmp_path / "before.png", "--scale", 20)
    battle = load_battle(prepared)
    battle.give(Paint(((2, 1),), Feature(Terrain.TABLE)))
    save_battle(battle, prepared)
    assert tactics("render", prepared, "-o", tmp_path / "after.png", "--scale", 20)[0] == 0
    with Image.open(tmp_path / "before.png") as before, Image.open(tmp_path / "after.png") as after:
        left, top, right, bottom = ImageChops.difference(before, after).getbbox()
    assert 30 < left < 50 < right < 70 and 10 < top < 30 < bottom


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
@pytest.mark.parametrize(
    ("name", "flags", "pages", "words"),
    [
        ("prepared.save", (), "3 pages", "Starts at 3,0"),
        ("prepared.save", ("--cards",), "1 page.", "CS 25"),
        ("band.toml", (), "1 page.", "Ash"),
        ("band.toml", ("--cards", "--crib"), "2 pages", "A shield adds 2†"),
    ],
)
def test_saves_and_warbands_are_printed(tactics, prepared, name, flags, pages, words):
    status, out, _ = tactics("print", prepared.with_name(name), "-o", pdf := prepared.with_name("a.pdf"), *flags)
    text = " ".join(subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8").split())
    assert status == 0 and pages in out and words in text
