"""A pack's modifiers, through `odds`, `duel`, `simulate` and `show`."""

import json

import pytest

from tests.files.tiled.tmx import figure, objects, write_map

SWORDSMAN = "cs=15 ep=9 weapon=sword"
AXEMAN = "cs=14 ep=9 weapon=axe"


@pytest.fixture
def pack(tmp_path):
    """Write a pack with one modifier beside the test's maps, and give the option that names it."""

    def write(when, **numbers):
        rows = ["[modifiers.keen_edge]", f'when = "{when}"', *(f"{key} = {value}" for key, value in numbers.items())]
        (tmp_path / "pack.toml").write_text("\n".join(rows), encoding="utf-8")
        return "--pack", tmp_path / "pack.toml"

    return write


@pytest.fixture
def result(tactics):
    def run(*arguments):
        status, out, err = tactics(*arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def test_odds_names_each_modifier(tactics, pack):
    out = tactics("odds", SWORDSMAN, AXEMAN, *pack("melee", attack=1, defence=-2, damage=3))[1]
    words = " ".join(out.split())
    assert "attacks with CS 15 +1 (Keen edge); sword, damage 5 +3 (Keen edge)." in words
    assert "defends with CS 14 -2 (Keen edge);" in words


@pytest.mark.parametrize(
    ("when", "defender", "options", "worth"),
    [
        ("melee", "", (), 6),
        ("missile", "", (), 0),
        ("missile, weapon dagger", "", ("--feet", 10), 6),
        ("behind", "", ("--behind",), 6),
        ("behind", "", (), 0),
        ("target unaware", "alert=false", (), 6),
        ("target mounted, not attacker mounted", "mounted=true", (), 6),
        ("attacker on_table", "", (), 0),
    ],
)
def test_odds_counts_a_modifier_whose_facts_hold(result, pack, when, defender, options, worth):
    strike = f"{AXEMAN} {defender}", *options
    modified = result("odds", "cs=15 ep=9 weapon=dagger", *strike, *pack(when, attack=1, defence=-2, damage=3))
    assert modified == result("odds", f"cs={15 + worth} ep=9 weapon=dagger", *strike)


@pytest.mark.parametrize(
    ("when", "first", "second"),
    [
        ("weapon sword", "", ""),
        ("weapon unarmed", "weapon=bow", ""),
        ("attacker has laumspur", "carries=laumspur", ""),
        ("attacker mounted", "mounted=true", ""),
        ("target has helmet", "", "armour=helmet"),
        ("not target unaware, target has axe", "", ""),
    ],
)
def test_a_duel_counts_a_modifier_for_the_figure_that_it_fits(result, pack, tmp_path, when, first, second):
    """The first figure's +2 damage is worth as much as a weapon that does 2 more."""
    duel = "duel", f"{SWORDSMAN} {first}", f"{AXEMAN} {second}"
    weapon, damage = ("unarmed", 3) if "bow" in first else ("sword", 7)
    (tmp_path / "heavier.toml").write_text(f"[weapons.{weapon}]\ndamage = {damage}\n", encoding="utf-8")
    modified = result(*duel, *pack(when, damage=2))
    assert modified == result(*duel, "--pack", tmp_path / "heavier.toml")
    assert modified["first_wins"] > result(*duel)["first_wins"]


def test_a_duel_names_each_modifier(tactics, pack):
    out = tactics("duel", "giak", "doomwolf", *pack("weapon polearm", attack=1, damage=-2))[1]
    assert out.startswith("When Giak strikes: attack +1 (Keen edge), damage -2 (Keen edge).\nDoomwolf strikes first")


@pytest.mark.parametrize("when", ["target unaware", "not target unaware", "target has unaware"])
def test_a_duel_refuses_a_modifier_that_waking_would_change(tactics, pack, when):
    status, out, err = tactics("duel", SWORDSMAN, f"{AXEMAN} alert=false", *pack(when, damage=4))
    assert (status, out) == (1, "")
    assert "'Keen edge' would count for only part of this duel" in err and "leave out alert=false" in err


@pytest.mark.parametrize(("when", "second"), [("target unaware", ""), ("attacker unaware", "alert=false")])
def test_a_duel_ignores_a_modifier_that_never_applies(result, pack, when, second):
    assert result("duel", SWORDSMAN, f"{AXEMAN} {second}", *pack(when, damage=4)) == result("duel", SWORDSMAN, AXEMAN)


@pytest.fixture
def mismatch(tmp_path):
    """A weak swordsman beside a strong axeman."""
    hero = figure("Hero", 0, 1, side="heroes", cs=5, ep=90, weapon="sword")
    brute = figure("Brute", 1, 1, side="raiders", cs=25, ep=60, weapon="axe")
    return write_map(tmp_path, objects(hero, brute))


def test_simulate_counts_the_maps_pack_in_every_variation_and_on_any_worker(result, pack, mismatch):
    simulate = "simulate", mismatch, "-n", 4, "--seed", 1, "--vary", "brute.ep=30,70", "--vary", "shield=4"

    def heroes_wins(found):
        return [run["wins"]["heroes"] for run in (found, *(run for sweep in found["vary"] for run in sweep["runs"]))]

    assert heroes_wins(result(*simulate, "--jobs", 1)) == [0] * 4
    pack("weapon sword", damage=99)
    one, two = (result(*simulate, "--jobs", jobs) for jobs in (1, 2))
    assert one == two and heroes_wins(two) == [4] * 4


def test_a_saved_battles_working_names_the_modifier_without_the_pack(tactics, pack, mismatch, tmp_path):
    path = pack("weapon sword", attack=2, damage=99)[1]
    tactics("simulate", mismatch, "-n", 1, "--seed", 1, "--jobs", 1, "--save", tmp_path / "won.save")
    path.unlink()
    out = tactics("show", tmp_path / "won.save")[1]
    assert "Attack 5 + 2 Keen edge" in out and "Sword 5 + 99 Keen edge" in out
