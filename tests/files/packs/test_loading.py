import pytest

from tactics.errors import InputError
from tactics.files.packs.loading import ruleset_for, standard_ruleset


def beside(tmp_path, **packs):
    for name, text in packs.items():
        (tmp_path / {"folder": "pack.toml", "own": "keep.pack.toml"}[name]).write_bytes(text.encode())
    return ruleset_for(tmp_path / "keep.tmx")


def test_packs_change_only_what_they_name_and_the_maps_own_comes_last(tmp_path):
    rules = beside(
        tmp_path,
        folder="[numbers]\nshield = 3\n[weapons.sword]\ndamage = 6\n[profiles.giak]\nep = 12",
        own='\ufeff[Weapons."Sword"]\r\nDamage = "7"\r\n',
    )
    assert (rules.numbers.shield, rules.numbers.run) == (3, 2)
    assert (rules.weapons["sword"].damage, rules.weapons["sword"].size) == (7, "medium")
    assert (rules.profiles["giak"].ep, rules.profiles["giak"].name) == (12, "Giak")
    assert standard_ruleset().weapons["sword"].damage == 5


def test_a_pack_adds_weapons_and_creatures(tmp_path):
    text = '[weapons.war_flail]\ndamage = 6\nsize = "Large"\nmelee = true\n'
    text += '[profiles.cave_troll]\ncs = 19\nep = 40\nweapon = "war flail"'
    troll = beside(tmp_path, own=text).profiles["cave_troll"]
    assert (troll.name, troll.holding, troll.side) == ("Cave troll", "war_flail", "raiders")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[weapons", "is not valid TOML"),
        ("format = 2", "newer version"),
        ("[wepons.x]", "did you mean 'weapons'"),
        ("weapons = 3", "weapons: should be"),
        ("[weapons.sword]\ndamage = -1", r"\[weapons.sword\]: damage: should be greater"),
        ("[weapons.bow]\nranges = [30, 20, 10]", "in rising order"),
        ("[weapons.club]\ndamage = 3\nmelee = true", "size: give small"),
        ('[weapons.laumspur]\ndamage = 3\nmelee = true\nsize = "small"', "is not a weapon"),
        ('[spells.bolt]\nwp = 1\neffect = "missile"', r"needs \[weapons.bolt\]"),
        ('[armour.cap]\nrating = 1\ncovers = "hed"', "did you mean 'head'"),
        ("[profiles.imp]\ncs = 3", "ep: is missing"),
    ],
)
def test_a_wrong_pack_names_its_file_and_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause) as error:
        beside(tmp_path, own=text)
    assert "keep.pack.toml" in str(error.value)
