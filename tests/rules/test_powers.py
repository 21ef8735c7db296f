import pytest

from tactics.files.packs.loading import standard_ruleset
from tactics.model import events as e
from tactics.model.scenario import Options
from tactics.rules.combat.strikes import melee_strike
from tactics.rules.powers import listed_powers
from tests.arena import arena, foe, hero
from tests.rules.scripting import figure, only, play, refused, row

POWERS = Options(powers=True)


def blow(attacker, target, options=None, **rest):
    battle = arena("F G", options=options, F=attacker, G=target, **rest)
    return melee_strike(battle.state, figure(battle), figure(battle, "G"))


def test_every_creature_and_every_class_of_hero_has_a_power():
    rules = standard_ruleset()
    assert [name for name, profile in rules.profiles.items() if not listed_powers(rules, profile)] == []
    assert {name for name in rules.classes if name not in rules.class_powers} == {"npc", "slow_npc", "agile_npc"}


def test_a_power_counts_only_under_the_option():
    helghast = {"profile": "helghast", "side": "raiders"}
    assert (blow(hero(), helghast).damage, blow(hero(), helghast, POWERS).damage) == (5, 3)
    assert blow(hero(character_class="white_mountain_knight"), helghast, POWERS).damage == 5


def test_a_pack_gives_a_profile_powers_of_its_own():
    pack = """
        traits.venom = {}
        modifiers.venom = { inflicts = "weakened", least_damage = 2, when = "attacker has venom" }
        profiles.adder = { cs = 18, ep = 4, side = "beasts", powers = "venom" }
    """
    for options, gained in ((POWERS, ["weakened"]), (Options(), [])):
        battle = arena("F G", options=options, pack=pack, F={"profile": "adder"}, G=hero(cs=15))
        events = play(battle, "skip 1 combat; dice 5 5; F attack G chest")
        assert [each.condition.id for each in only(events, e.ConditionGained)] == gained


def test_a_gun_takes_a_round_to_load():
    battle = arena(row(5), options=POWERS, F=hero(weapon="bor_musket"), G=foe(ep=90))
    play(battle, "skip 1 missile; dice 5 5 5 5; F shoot G chest; skip 2 missile")
    assert "is loading" in refused(battle, "F shoot G chest")
    assert only(play(battle, "skip 3 missile; F shoot G chest"), e.Struck)


def test_a_shield_is_no_help_with_a_bow_in_hand():
    archer = foe(weapon="bow", shield=True)
    assert (blow(hero(), archer).defence, blow(hero(), archer, POWERS).defence) == (17, 15)


def test_an_assassin_is_better_at_locks():
    for options, left in ((POWERS, 0), (Options(), 5)):
        battle = arena("F & . G", options=options, F=hero(character_class="assassin"), G=foe())
        play(battle, "skip 1 action; dice 2; F pick_lock 1,0")
        assert battle.state.board.at((1, 0)).lock == left


@pytest.mark.parametrize(
    ("attacker", "target", "attack"),
    [
        ({"traits": "weaponskill"}, {}, 20),
        ({"traits": "Weaponskill (axe)"}, {}, 18),
        ({"weaponskill": "axe", "weapon": "axe"}, {}, 20),
        ({"traits": "mindblast"}, {}, 20),
        ({"traits": "mindblast"}, {"traits": "mindshield"}, 18),
    ],
)
def test_the_disciplines_of_attack_need_no_option(attacker, target, attack):
    assert blow(hero(**attacker), foe(**target)).attack == attack


def test_sixth_sense_keeps_the_shield_against_a_blow_from_behind():
    turned = foe(shield=True, facing="east")
    assert (blow(hero(), turned).defence, blow(hero(), turned | {"traits": "sixth_sense"}).defence) == (15, 17)


def test_healing_gives_a_point_in_each_round_that_ends_unengaged():
    battle = arena("F G . . . . . . . . . . H", F=hero(traits="healing"), G=foe(cs=19, ep=1), H=foe())
    play(battle, "skip 1 combat; dice 5 5; G attack F chest; skip 2 combat; G done")
    assert figure(battle).ep == 20
    play(battle, "dice 5 0; F attack G chest; skip 4 movement")
    assert figure(battle).ep == 22
