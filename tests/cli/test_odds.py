import json

import pytest

SWORDSMAN = "cs=15 ep=20 weapon=sword"
ARCHER = "cs=15 ep=20 weapon=bow"


@pytest.fixture
def aims(tactics):
    def run(*arguments):
        status, out, err = tactics("odds", *arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)["aims"]

    return run


def test_json_has_every_aim_and_damage_beyond_the_defenders_ep(aims):
    found = aims(SWORDSMAN, "cs=15 ep=11")
    assert (len(found), found["chest"]["mean"], found["chest"]["kill"]) == (10, 5.8, 0)
    assert (found["head"]["mean"], found["head"]["kill"]) == (4.03, 0.06)
    assert (found["head"]["damage"]["0"], found["head"]["damage"]["14"]) == (0.19, 0.01)


@pytest.mark.parametrize(
    ("cover", "showing"),
    [("Parapet", "foot shin thigh upper_arm head"), ("low wall", "chest hand forearm upper_arm head")],
)
def test_cover_leaves_only_what_shows(aims, cover, showing):
    assert list(aims(ARCHER, "gourgaz", "--cover", cover)) == showing.split()


@pytest.mark.parametrize(("feet", "cs"), [(100, 15), (101, 13), (300, 11), (600, 9)])
def test_range_is_worth_its_cs(aims, feet, cs):
    assert aims(ARCHER, "giak", "--feet", feet) == aims(f"{SWORDSMAN} cs={cs}", "giak")


def test_allies_and_the_rear_arc_and_spells(aims):
    assert aims("giak", "guard", "--allies", 5) == aims("giak cs=21", "guard")
    assert aims("giak", "guard", "--behind") == aims("giak", "guard shield=false")
    assert aims("vordak", "guard", "--spell", "Lightning Hand") == aims("giak cs=17", "guard")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("gaik", "giak"), "did you mean 'giak'"),
        (("giak", "giak", "--feet", 35), "beyond the polearm's greatest range, 30"),
        (("doomwolf", "giak", "--cover", "none"), "nothing to shoot or throw"),
        ((ARCHER, "giak", "--cover", "0-9"), "there is no shot"),
        ((ARCHER, "giak", "--cover", "parapit"), "--cover: unknown cover or location"),
    ],
)
def test_what_cannot_be_is_refused(tactics, arguments, said):
    status, out, err = tactics("odds", *arguments, "--json")
    assert (status, out, said in err) == (1, "", True)


@pytest.mark.parametrize(("attacker", "row"), [(SWORDSMAN, "5 chest * 5.80 10"), ("cs=0 ep=1", "9 head 0.00 0")])
def test_the_table_reads(tactics, attacker, row):
    assert row in " ".join(tactics("odds", attacker, SWORDSMAN)[1].split())


def test_a_packs_names_are_not_markup(tactics, tmp_path):
    (tmp_path / "pack.toml").write_text('[profiles.imp]\nname = "[/b] :cat:"\nside = "imps"\ncs = 15\nep = 5\n')
    for command in ("odds", "duel"):
        status, out, _ = tactics(command, "imp", "giak", "--pack", tmp_path / "pack.toml")
        assert (status, "[/b] :cat:" in out) == (0, True)


def test_under_wounds_each_aim_has_its_chance_of_a_telling_blow_and_of_each_condition(aims, tactics):
    assert "telling" not in aims(SWORDSMAN, SWORDSMAN)["thigh"]
    found = aims(SWORDSMAN, SWORDSMAN, "--rules", "Full")
    assert (found["head"]["telling"], found["head"]["conditions"]) == (0.1, {"stunned": 0.05})
    assert found["thigh"]["conditions"] == {"lamed": found["thigh"]["telling"]}
    assert "Leg: lamed (defence −2, Movement −2)" in tactics("odds", SWORDSMAN, SWORDSMAN, "--rules", "wounds")[1]
    status, _, err = tactics("odds", SWORDSMAN, SWORDSMAN, "--rules", "wunds")
    assert status and "did you mean 'wounds'" in err
