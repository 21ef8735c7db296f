from dataclasses import replace

import pytest

from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import Diagonals
from tactics.model import events as e
from tactics.model.locations import within
from tactics.model.prompts import Turn
from tactics.model.scenario import Item, Options
from tactics.rules.combat.strikes import missile_strike
from tests.arena import arena, foe, hero
from tests.rules.scripting import figure, only, play, refused, row

AXE = (10, 20, 30)
# Damage, size, ranges in feet, and uses.
WEAPONS = {
    "unarmed": (1, None, None, "melee"),
    "knuckledusters": (2, "small", None, "melee"),
    "dagger": (3, "small", (15, 30, 45), "melee thrown"),
    "shortsword": (4, "medium", AXE, "melee thrown"),
    **dict.fromkeys(["sword", "axe", "warhammer", "mace"], (5, "medium", AXE, "melee thrown")),
    "quarterstaff": (4, "large", None, "melee"),
    **dict.fromkeys(["polearm", "broadsword"], (6, "large", AXE, "melee thrown")),
    "two_handed_sword": (7, "large", AXE, "melee thrown"),
    **dict.fromkeys(["spear", "trident"], (5, "large", (25, 50, 75), "melee thrown")),
    "shiel_fa": (4, "medium", (25, 50, 75), "melee thrown"),
    **dict.fromkeys(["bottle", "rock", "torch"], (2, "small", (10, 20, 30), "melee thrown")),
    **dict.fromkeys(["chair", "bucket", "broom"], (3, "medium", (5, 10, 15), "melee thrown")),
    "sling": (3, "small", (25, 50, 75), "shot"),
    "bow": (5, "large", (100, 200, 300), "shot"),
    "crossbow": (6, "large", (120, 240, 360), "shot"),
    "bor_pistol": (7, "medium", (30, 60, 90), "shot"),
    "bor_musket": (9, "large", (60, 120, 180), "shot"),
    "bor_long_rifle": (9, "large", (120, 240, 360), "shot"),
    "cannon": (11, "fixed", (200, 400, 600), "shot"),
    "bombard": (13, "fixed", (250, 500, 750), "shot"),
    "lightning_hand": (6, None, (100, 200, 300), "spell"),
}


def test_the_weapon_table():
    assert {
        w.id: (w.damage, w.size, w.ranges if w.missile else None, f"{'melee' * w.melee} {w.missile or ''}".strip())
        for w in standard_ruleset().weapons.values()
    } == WEAPONS


def test_the_armour_table():
    assert {
        a.id: (a.rating, " ".join(each.id for each in within(a.covers))) for a in standard_ruleset().armour.values()
    } == {
        "helmet": (2, "head"),
        "chainmail": (4, "abdomen chest"),
        "scale_mail": (4, "groin abdomen chest upper_arm"),
        "leather": (2, "abdomen chest"),
        "greaves": (2, "shin"),
        "bracers": (2, "forearm"),
    }


@pytest.mark.parametrize("weapon", [name for name, entry in WEAPONS.items() if entry[2]])
def test_both_sides_of_every_range_boundary(weapon):
    short, medium, long = WEAPONS[weapon][2]
    beyond = None if "thrown" in WEAPONS[weapon][3] else -6
    expected = {short: 0, short + 5: -2, medium: -2, medium + 5: -4, long: -4, long + 5: beyond}
    expected |= {2 * long: beyond, 2 * long + 5: None}
    state = arena(row(302), F=hero(), G=foe()).state
    for feet, penalty in expected.items():
        target = replace(state.figures["G"], square=(feet // 5, 0))
        shot = missile_strike(state, state.figures["F"], target, state.ruleset.weapons[weapon])
        assert (shot and shot.attack - 18) == penalty, feet
        assert bool(shot and shot.futile) is (penalty == -6)


@pytest.mark.parametrize(("rule", "feet"), [("equal", 20), ("alternating", 30), ("none", 40)])
def test_range_is_counted_like_steps(rule, feet):
    picture = "F . . . .\n" + ". . . . .\n" * 3 + ". . . . G"
    battle = arena(picture, F=hero(weapon="bow"), G=foe(), options=Options(diagonals=Diagonals(rule)))
    assert only(play(battle, "skip 1 missile; dice 5 5; F shoot G 5"), e.Attacked)[0].strike.feet == feet


def test_the_arrow_and_the_bridge():
    battle = arena(row(9, "= G"), F=hero(weapon="bow"), G={"profile": "gourgaz", "alert": False})
    play(battle, "skip 1 missile")
    assert refused(battle, "F shoot G chest") == "The G's chest is behind the parapet"
    events = play(battle, "dice 6 3; F shoot G head")
    assert [hit.location.id for hit in only(events, e.HitCover)] == ["hand"]
    assert (figure(battle, "G").ep, figure(battle, "G").alert, battle.state.queued_dice) == (30, True, (3,))


def slinger(squares=16, **rest):
    return arena(row(squares, "G H"), F=hero(weapon="sling", **rest), G=foe(), H=foe())


def test_beyond_long_a_shot_without_aiming_fails_but_uses_the_act_and_alerts():
    battle = arena(row(16, "G H"), F=hero(weapon="sling"), G=foe(alert=False), H=foe(alert=False))
    events = play(battle, "skip 1 missile; F shoot G chest")
    assert (len(only(events, e.FellShort)), only(events, e.Rolled)) == (1, [])
    assert (figure(battle, "G").alert, figure(battle, "H").alert, battle.state.round) == (True, True, 2)


def test_a_round_of_aiming_allows_the_shot_at_minus_six():
    battle = slinger()
    play(battle, "F take_aim G")
    assert battle.awaited == Turn("G", "movement")
    play(battle, "skip 1 missile")
    assert battle.awaited == Turn("F", "movement")
    events = play(battle, "F face north; skip 2 missile; dice 5 5; F shoot G chest")
    assert only(events, e.Struck)[0].blow.attack_cs == 12


@pytest.mark.parametrize(
    "lines",
    [
        "skip 3 missile; F shoot G 5",
        "skip 2 missile; F shoot H 5",
        "skip 2 movement; F move 1,0; skip 2 missile; F shoot G 5",
        "skip 2 movement; F draw sling; skip 2 missile; F shoot G 5",
    ],
)
def test_an_aim_is_for_one_target_one_round_and_no_squares(lines):
    assert only(play(slinger(20, carries="sling"), f"F take_aim G; {lines}"), e.FellShort)


def test_being_engaged_spoils_an_aim_even_if_the_enemy_then_falls():
    battle = arena("H . F . G", F=hero(weapon="sling"), G=foe(), H=foe())
    assert only(play(battle, "F take_aim G; H move 1,0"), e.AimEnded) == [e.AimEnded("F", "engaged")]


def test_aiming_needs_the_whole_round_a_missile_and_sight():
    moved, ran = slinger(), slinger()
    play(moved, "F move 1,0")
    play(ran, "F run")
    assert "already spent squares" in refused(moved, "F take_aim G")
    assert "ran this round" in refused(ran, "F take_aim G")
    assert refused(arena("F # G", F=hero(weapon="bow"), G=foe()), "F take_aim G") == "The F cannot see the G"
    assert refused(arena("F . G", F=hero(weapon=""), G=foe()), "F take_aim G") == "The F holds nothing to aim"


@pytest.mark.parametrize(
    ("picture", "weapon", "reason"),
    [
        (row(31), "sling", "The G is 155 feet away; the sling carries 150 at most"),
        (row(7), "axe", "The G is 35 feet away; the axe carries 30 at most"),
        ("F # G", "bow", "The F cannot see the G"),
        ("F G", "bow", "The F is engaged"),
        ("F . G", "knuckledusters", "The F holds nothing to shoot or throw"),
    ],
)
def test_shots_that_are_refused(picture, weapon, reason):
    battle = arena(picture, F=hero(weapon=weapon), G=foe(weapon="bow"))
    play(battle, "skip 1 missile")
    assert refused(battle, "F shoot G chest") == reason


@pytest.mark.parametrize("dice", ["5 5", "0"])
def test_a_thrown_weapon_lands_on_the_targets_square_hit_or_miss(dice):
    battle = arena("F . o G", F=hero(weapon="dagger"), G=foe())
    play(battle, f"skip 1 missile; dice {dice}; F shoot G chest")
    assert (figure(battle).holding, battle.state.items) == (None, (Item("dagger", (3, 0)),))


def test_a_gun_needs_no_reloading_and_figures_block_no_shot():
    battle = arena("F A . H G", F=hero(weapon="bor_musket"), A=hero(), G=foe(ep=30), H=foe())
    play(battle, "dice 5 5 5 5; skip 1 missile; F shoot G chest; skip 2 missile; F shoot G chest")
    assert figure(battle, "G").ep == 30 - 2 * (9 + 3)


def test_a_figure_may_move_and_shoot_but_not_run_and_shoot():
    battle = arena(row(9), F=hero(weapon="bow"), G=foe(weapon="bow"))
    play(battle, "F run; G move 8,0; skip 1 missile")
    assert battle.awaited == Turn("G", "missile")
    assert refused(battle, "F shoot G chest") == "The F ran this round, and has no other act"
