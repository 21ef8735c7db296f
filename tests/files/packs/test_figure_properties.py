import pytest

from tactics.errors import InputError
from tactics.files.packs.figure_properties import build_figure, parse_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.files.values import parse_cover, parse_location
from tactics.model.figure import ArmourPiece
from tactics.model.locations import mask_of

RULES = standard_ruleset()


def parsed(text):
    return parse_figure(RULES, text, id="one", side="heroes")


def test_without_a_profile_a_figure_has_only_what_it_lists():
    bare = build_figure(RULES, {"side": "Red Hand", "cs": "15", "ep": 20}, id="one")
    assert (bare.side, bare.cs, bare.ep, bare.wp, bare.holding, bare.armour) == ("red_hand", 15, 20, 0, None, ())
    assert (bare.character_class, bare.rank, bare.alert, bare.shield) == ("npc", "unnamed", True, False)


def test_the_authors_two_figures():
    fox, giak = parsed("bright fox"), parsed("Giak")
    assert (fox.cs, fox.ep, fox.holding, fox.armour) == (18, 26, "sword", (ArmourPiece("chainmail", 4),))
    assert (giak.cs, giak.ep, giak.holding) == (15, 11, "polearm")
    assert giak.armour == (ArmourPiece("scale_mail", 4), ArmourPiece("helmet", 2))


def test_properties_override_a_profile_and_a_blank_takes_away():
    giak = parsed("giak cs=17 armour= weapon=none")
    assert (giak.cs, giak.ep, giak.armour, giak.holding) == (17, 11, (), None)


def test_ids_as_people_type_them():
    typed = parsed(
        "CS = 15 EP=20 Weapon=Two-Handed Sword Armor=Chain Mail, HELMET character-class=Techoi Warrior carries=handgun"
    )
    clean = "cs=15 ep=20 weapon=two_handed_sword armour=chainmail,helmet "
    clean += "character_class=telchoi_warrior carries=bor_pistol"
    assert typed == parsed(clean)


def test_there_is_a_hero_of_every_class():
    heroes = {hero.character_class for hero in RULES.profiles.values() if hero.rank == "player"}
    assert set(RULES.classes) - heroes == {"npc", "slow_npc", "agile_npc"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cs=15", "ep: is missing"),
        ("gaik", "did you mean 'giak'"),
        ("giak weapon=swrod", "did you mean 'sword'"),
        ("giak wepon=sword", "did you mean 'weapon'"),
        ("giak cs=high", "cs: should be a whole number, not 'high'"),
        ("giak ep=0", "ep: should be greater than or equal to 1"),
        ("giak movement=-1", "movement: should be greater than or equal to 0"),
        ("giak shield=maybe", "shield: should be true or false"),
        ("giak carries=cannon", "cannot be carried"),
        ("giak side=draw", "choose another name"),
    ],
)
def test_what_is_wrong_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parsed(text)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [("Parapet", range(3, 8)), ("arrow slit", range(9)), ("none", []), ("0–2, Upper Arm", [0, 1, 2, 8]), (4, [4])],
)
def test_covers(text, hidden):
    assert parse_cover(text, RULES.covers) == mask_of(hidden)


def test_an_unknown_location_suggests_the_nearest():
    with pytest.raises(InputError, match="did you mean 'thigh'"):
        parse_location("thighs")
