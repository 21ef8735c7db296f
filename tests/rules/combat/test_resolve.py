import pytest

from tactics.grid.geometry import Direction
from tactics.model import events as e
from tactics.model.locations import Location
from tactics.model.prompts import Over, Turn
from tactics.model.scenario import Body, Horse, Item
from tactics.rules.combat.odds import odds
from tactics.rules.combat.strikes import melee_strike
from tactics.rules.legal_commands import legal_strikes
from tests.arena import arena, foe, hero
from tests.rules.scripting import armour, figure, only, play, refused


def blow(battle, line):
    return only(play(battle, line), e.Struck)[0].blow


def toe_to_toe(attacker=None, **defender):
    battle = arena("F G", F=attacker or hero(cs=15), G=foe(**defender))
    play(battle, "skip 1 combat")
    return battle


def test_the_die_runs_from_foot_to_head():
    names = "foot shin thigh groin abdomen chest hand forearm upper_arm head"
    assert [Location(face).id for face in range(10)] == names.split()


def test_bright_fox_against_the_giak():
    battle = arena("F G", F={"profile": "bright_fox"}, G={"profile": "giak"})
    blows = [blow(battle, "skip 1 combat; dice 0 5; F attack G 8"), blow(battle, "dice 9 5; G attack F 9")]
    assert (figure(battle, "G").ep, figure(battle).ep) == (6, 19)
    blows.append(blow(battle, "skip 2 combat; dice 0 5; F attack G 3"))
    assert [(b.attack_cs, b.defence_cs, b.damage, b.location.id) for b in blows] == [
        (10, 10, 5, "foot"),
        (15, 14, 7, "head"),
        (15, 10, 10, "foot"),
    ]
    assert battle.awaited == Over("heroes")
    assert figure(battle, "G").ep == 0
    assert (armour(battle), armour(battle, "G")) == ({"chainmail": 4}, {"scale_mail": 4, "helmet": 2})


def test_six_points_on_chainmail_do_two_and_wear_it_to_three():
    battle = toe_to_toe(armour="chainmail")
    assert blow(battle, "dice 5 4; F attack G chest").damage == 2
    assert (figure(battle, "G").ep, armour(battle, "G")) == (18, {"chainmail": 3})


@pytest.mark.parametrize("aim", [0, 5, 9])
def test_every_pair_of_rolls_without_wrapping_round(aim):
    battle = toe_to_toe(ep=99)
    start = battle.cursor
    for attack in range(10):
        for defence in range(10):
            battle.go_to(start)
            play(battle, f"dice {attack} {defence}; F attack G {aim}")
            assert 99 - figure(battle, "G").ep == max(0, 5 - abs(aim - attack) + abs(attack - defence))


def test_armour_wears_when_it_stops_everything_but_not_when_nothing_is_struck():
    stopped = toe_to_toe(armour="chainmail")
    assert blow(stopped, "dice 5 5; F attack G shin").damage == 0
    assert armour(stopped, "G") == {"chainmail": 3}
    missed = toe_to_toe(armour="chainmail")
    play(missed, "dice 5 5; F attack G foot")
    assert armour(missed, "G") == {"chainmail": 4}


def test_armour_at_nothing_protects_no_more():
    battle = toe_to_toe(armour="helmet")
    taken = [blow(battle, f"skip {n} combat; dice 9 9; F attack G head").damage for n in (1, 2, 3, 4)]
    assert (taken, armour(battle, "G")) == ([3, 4, 5, 5], {"helmet": 0})


def test_overlapping_pieces_each_absorb_and_each_wear():
    battle = toe_to_toe(armour="chainmail, leather, helmet")
    assert blow(battle, "dice 5 0; F attack G chest").damage == 10 - 4 - 2
    assert armour(battle, "G") == {"chainmail": 3, "leather": 1, "helmet": 2}


def test_the_fallen_leave_a_body_what_they_held_and_their_horse():
    battle = arena("F G . H", F=hero(), G=foe(ep=1, weapon="axe", carries="bow", mounted=True), H=foe())
    play(battle, "skip 1 combat; dice 5 5; F attack G chest")
    state = battle.state
    assert (state.bodies, state.items) == ((Body((1, 0), "G"),), (Item("axe", (1, 0)),))
    assert state.horses == (Horse("G_horse", (1, 0)),)
    assert (figure(battle, "G").ep, figure(battle, "G").holding) == (0, None)


def test_one_attack_a_round_and_any_number_of_defences():
    battle = arena("G F H", F=hero(), G=foe(), H=foe())
    events = play(battle, "skip 1 combat; dice 5 5 5 5 5 5; F attack G chest")
    assert refused(battle, "F attack H chest") == "The F has already acted this round"
    events += play(battle, "G attack F chest; H attack F chest")
    assert [r.figure for r in only(events, e.Rolled) if r.purpose == "defence"] == ["G", "F", "F"]


@pytest.mark.parametrize(("allies", "bonus"), [(0, 0), (1, 2), (2, 4), (3, 6), (4, 6)])
def test_outnumbering(allies, bonus):
    marks = ["ABCD"[n] if n < allies else "." for n in range(4)]
    picture = "{} {} {} .\nF G {} Z".format(*marks)
    battle = arena(picture, F=hero(), G=foe(), Z=hero(), **{m: hero() for m in marks if m != "."})
    assert melee_strike(battle.state, figure(battle), figure(battle, "G")).attack == 18 + bonus


def test_only_allies_outnumber_and_only_in_melee():
    battle = arena("F . A G\n. . . T", F=hero(weapon="bow"), A=hero(), G=foe(), T=foe(side="wolves"))
    assert melee_strike(battle.state, figure(battle, "A"), figure(battle, "G")).attack == 18
    assert blow(battle, "skip 1 missile; dice 5 5; F shoot G chest").attack_cs == 18


@pytest.mark.parametrize("facing", Direction)
def test_a_shield_does_not_guard_the_rear_arc(facing):
    battle = arena("G\nF", F=hero(), G=foe(shield=True, facing=facing))
    unseen = facing in ("north_west", "north", "north_east")
    assert blow(battle, "skip 1 combat; dice 5 5; F attack G chest").defence_cs == (15 if unseen else 17)


@pytest.mark.parametrize(("place", "defence"), [(". . . F .", 15), (". . . . F", 17)])
def test_the_rear_arc_begins_at_exactly_135_degrees(place, defence):
    picture = "G . . . .\n. . . . .\n. . . . .\n" + place
    battle = arena(picture, F=hero(weapon="bow"), G=foe(shield=True, facing="north"))
    assert blow(battle, "skip 1 missile; dice 5 5; F shoot G chest").defence_cs == defence


def test_a_shield_is_no_use_to_the_unaware_or_in_attack():
    battle = arena("F . . . . . . G", F=hero(weapon="bow", shield=True), G=foe(shield=True, alert=False))
    result = blow(battle, "skip 1 missile; dice 5 5; F shoot G chest")
    assert (result.attack_cs, result.defence_cs) == (18, 15)


def test_the_middle_is_safer_and_the_extremes_pay_more():
    even = odds(legal_strikes(toe_to_toe().state)[0])
    assert (even.mean[5], max(even.distribution(5))) == (pytest.approx(5.80), 10)
    assert (even.mean[9], max(even.distribution(9))) == (pytest.approx(4.03), 14)
    battle = toe_to_toe(cs=25)
    behind = odds(melee_strike(battle.state, figure(battle), figure(battle, "G")))
    assert [behind.wound[aim] for aim in (5, 9, 1)] == pytest.approx([0, 0.06, 0.07])


@pytest.mark.parametrize("held", ["", "bow", "bor_musket"])
def test_without_a_melee_weapon_a_figure_fights_unarmed(held):
    assert blow(toe_to_toe(hero(cs=15, weapon=held)), "dice 5 5; F attack G chest").damage == 1


def test_an_attacker_turns_to_its_target_and_keeps_its_own_words():
    battle = toe_to_toe(hero(facing="west"))
    events = play(battle, 'dice 5 5; F attack G chest "a lunge"')
    assert (figure(battle).facing, only(events, e.Attacked)[0].words) == ("east", "a lunge")


def test_only_an_enemy_in_contact_can_be_attacked():
    battle = arena("A F G H", F=hero(), A=hero(), G=foe(), H=foe())
    assert refused(battle, "F attack G chest") == "That is for the Combat Quarter, and this is the Movement Quarter"
    play(battle, "skip 1 combat")
    assert refused(battle, "F attack H chest") == "The F is not in contact with the H"
    assert refused(battle, "F attack A chest") == "A is an ally"
    assert battle.awaited == Turn("F", "combat")
