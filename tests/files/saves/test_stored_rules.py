"""The standard rows that are newer than format 1 cost a save nothing until they are used."""

import json

import pytest

from tactics.battle import Battle
from tactics.files.saves import load_battle, save_battle
from tests.arena import foe, hero, packed, scenario

OWN_MACE = '[weapons.mace]\ndamage = 3\nsize = "small"\nmelee = true'


@pytest.mark.parametrize(
    ("given", "number"),
    [
        ({"F": hero()}, 1),
        ({"F": hero(weapon="mace")}, 2),
        ({"F": hero(weapon="mace"), "pack": OWN_MACE}, 1),
        ({"F": hero(carries="alether")}, 2),
        ({"F": hero(), "items": [("helmet", (0, 0))]}, 2),
        ({"F": hero(), "pack": "[conditions.lamed]\ndefence = -3"}, 2),
        ({"F": hero(), "pack": '[weapons.alether]\ndamage = 1\nsize = "small"\nmelee = true'}, 1),
    ],
)
def test_a_save_comes_back_whole_in_the_lowest_format(tmp_path, given, number):
    field = scenario("F G", G=foe(), **given)
    save_battle(Battle(field), path := tmp_path / "a.save")
    assert json.loads(path.read_text(encoding="utf-8").splitlines()[0])["format"] == number
    assert load_battle(path).scenario == field


def test_a_packs_whole_row_owes_nothing_to_ours_and_part_of_one_changes_ours():
    assert packed(OWN_MACE).weapons["mace"].missile is None
    changed = packed("[weapons.mace]\ndamage = 9").weapons["mace"]
    assert (changed.damage, changed.missile) == (9, "thrown")
