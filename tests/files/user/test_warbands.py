import random
from dataclasses import replace

import pytest

from tactics.errors import InputError
from tactics.files.packs.loading import load_ruleset, standard_ruleset
from tactics.files.packs.writing import pack_text
from tactics.files.user.warbands import bundled_warbands, load_warband, new_warband_path, save_warband, warband_files
from tactics.model.figure import ArmourPiece
from tactics.model.warband import Warband, with_member

BAND = """format = 1
name = "Grey Company"

[[figures]]
name = "Zoë"
character_class = "kai_lord"
rank = "player"
cs = 17
ep = 25
wp = 6
weapon = "sword"
carries = "bow, laumspur"
armour = "helmet, chainmail"
wounds = 7
wp_spent = 2
[figures.wear]
chainmail = 3

[[figures]]
profile = "giak"
count = 2
"""
PACK = """
numbers = { shield = 3 }
terrain = { table_cover = "0-1" }
covers = { hedge = "0-5" }
aliases = { morningstar = "flail" }
weapons.flail = { damage = 6, size = "medium", melee = true, style = "blunt" }
weapons.sword = { damage = 4 }
armour.gorget = { rating = 3, covers = "head, chest" }
classes.monk = { movement = 5 }
profiles.abbot = { name = "Abbot", character_class = "monk", cs = 19, ep = 30, weapon = "flail", armour = "gorget" }
profiles.giak = { armour = "" }
"""


def read(tmp_path, text):
    (tmp_path / "band.toml").write_bytes(text.encode())
    return load_warband(tmp_path / "band.toml")


def test_wounds_wear_and_counts_are_read(tmp_path):
    zoe, *giaks = read(tmp_path, BAND).members
    assert (zoe.ep, zoe.max_ep, zoe.wp, zoe.max_wp) == (18, 25, 4, 6)
    assert zoe.armour == (ArmourPiece("helmet", 2), ArmourPiece("chainmail", 1))
    assert [(giak.name, giak.cs) for giak in giaks] == [("Giak", 15), ("Giak 2", 15)]


def test_every_profile_and_ready_made_warband_comes_back(tmp_path):
    everyone = Warband("All", (), standard_ruleset())
    for profile in standard_ruleset().profiles.values():
        everyone = with_member(everyone, profile)
    stripped = replace(everyone.members[0], name='"Bare" \\ [wear]', holding=None, armour=(), horse="horse")
    for band in (
        with_member(everyone, stripped),
        read(tmp_path, BAND),
        Warband("Nobody", (), standard_ruleset()),
        *bundled_warbands(),
    ):
        save_warband(band, tmp_path / "again.toml")
        assert load_warband(tmp_path / "again.toml") == band


def test_it_may_be_typed_as_people_type(tmp_path):
    typed = BAND.replace("armour =", "Armor =").replace('"kai_lord"', '" Kai Lord"').replace("17", '"17"')
    typed = "\ufeff" + typed.replace("chainmail = 3", '"Chain Mail" = 3').replace("\n", "\r\n")
    assert read(tmp_path, typed) == read(tmp_path, BAND)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"sword"', '"sowrd"', "figure 1: weapon: unknown weapon 'sowrd'; did you mean 'sword'?"),
        ("wounds = 7", "wounds = 25", "figure 1: wounds: 25 would leave none of its 25 EP"),
        ("wounds", "wonds", "did you mean 'wounds'?"),
        ("chainmail = 3", "greaves = 1", "wear: it wears no greaves"),
        ("chainmail = 3", "chainmail = 5", "wear: 5 is more than the rating"),
        ("count = 2", "count = 200", "figure 2: a warband holds at most 200"),
        ("cs = 17", "", "cs: is missing"),
        ("cs = 17", "cs = 17\nalert = false", "unknown property 'alert'"),
        ("format = 1", "format = 3", "newer version"),
        (BAND, "", "is empty"),
        (BAND, "<map/>", "a Tiled map, not a warband"),
    ],
    ids=range(11),
)
def test_a_wrong_one_names_the_place_and_the_cause(tmp_path, old, new, words):
    with pytest.raises(InputError) as caught:
        read(tmp_path, BAND.replace(old, new))
    assert words in str(caught.value) and "band.toml" in str(caught.value)


def test_a_ruleset_comes_back_from_its_pack(tmp_path):
    (tmp_path / "a.toml").write_text(PACK, encoding="utf-8")
    ruleset = load_ruleset([tmp_path / "a.toml"])
    (tmp_path / "b.toml").write_text(pack_text(ruleset), encoding="utf-8")
    assert load_ruleset([tmp_path / "b.toml"]) == ruleset != standard_ruleset()


def test_survivors_take_their_maps_own_weapons_with_them(tmp_path):
    (tmp_path / "map pack.toml").write_text(PACK, encoding="utf-8")
    ruleset = load_ruleset([tmp_path / "map pack.toml"])
    band, path = with_member(Warband("pack", (), ruleset), ruleset.profiles["abbot"]), new_warband_path("pack")
    save_warband(band, path)
    assert load_warband(path) == band and warband_files(path.parent) == [path]


def test_saving_never_writes_over_a_pack(tmp_path):
    (tmp_path / "band.pack.toml").write_text(PACK, encoding="utf-8")
    band = read(tmp_path, BAND)
    (tmp_path / "band.pack.toml").write_text(PACK + "classes.nun.movement = 4", encoding="utf-8")
    save_warband(band, tmp_path / "band.toml")
    assert "nun" in load_warband(tmp_path / "band.toml").ruleset.classes


VALUES = ["-1", "0", "99999999999", "1.5", "nan", "true", '""', '"x"', "[]", "[1]", "[[]]", "{}", "{a=1}", "1979-05-27"]


def mangled(text, rng):
    lines = text.splitlines()
    at = rng.randrange(len(lines))
    pairs = lines[at].split("= ")
    if len(pairs) > 1 and rng.random() < 0.8:
        cut = rng.randrange(1, len(pairs))
        rest = "".join(pairs[cut].partition(", ")[1:]) if cut + 1 < len(pairs) else " }" * ("{" in lines[at])
        pairs[cut] = rng.choice(VALUES) + rest
    lines[at] = "= ".join(pairs) if len(pairs) > 1 else lines[at][: rng.randrange(12)]
    return "\n".join(lines)


def fuzz_once(seed, folder):
    rng = random.Random(seed)
    (folder / "pack.toml").unlink(missing_ok=True)
    if seed % 4 == 0:
        (folder / "pack.toml").write_text(mangled(PACK, rng), encoding="utf-8")
    try:
        band = read(folder, BAND if seed % 4 == 0 else mangled(BAND, rng))
    except InputError as error:
        assert error.file and error.cause
        return False
    save_warband(band, folder / "again.toml")
    assert load_warband(folder / "again.toml") == band
    return True


def test_fuzzed_warbands_and_packs_are_refused_or_come_back(tmp_path):
    opened = [fuzz_once(seed, tmp_path) for seed in range(40)]
    assert 0 < sum(opened) < len(opened)
