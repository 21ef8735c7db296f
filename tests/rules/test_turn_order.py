from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.files.maps.objective_parser import parse_objectives
from tactics.model import events as e
from tactics.model.board import Feature, Terrain
from tactics.model.events import Arrived
from tactics.model.prompts import Idle, Over, Turn
from tactics.model.scenario import Duels, Options, Zone
from tactics.rules.legal_commands import worth_asking
from tests.arena import arena, foe, hero, scenario
from tests.rules.scripting import figure, only, play, refused, row


def turns(battle, until):
    """Who is awaited, turn by turn, if everyone passes."""
    seen = [battle.awaited.figure]
    seen += [turn.figure for turn in only(play(battle, f"skip {until}"), e.TurnBegan)]
    return "".join(seen[:-1])


def test_four_quarters_in_order():
    battle = arena("F G . B . A", F=hero(), G=foe(), B=foe(weapon="bow"), A=hero(weapon="", carries="laumspur"))
    events = play(battle, "skip 2 movement")
    assert [q.quarter for q in only(events, e.QuarterBegan)] == ["missile", "combat", "action", "movement"]
    assert "".join(turn.figure for turn in only(events, e.TurnBegan)) == "AGB" + "B" + "FG" + "A" + "F"


def test_highest_cs_first_then_players_then_the_maps_order():
    ranks = {"D": hero(cs=15), "C": hero(cs=15, rank="named"), "B": hero(cs=15, rank="player"), "A": hero(cs=16)}
    assert turns(arena("A B C D", **ranks), "2 movement") == "ABDC"


def test_a_figure_acts_in_one_other_quarter_at_most_but_passing_is_no_act():
    shot = arena(row(9), F=hero(weapon="bow", carries="laumspur"), G=foe())
    play(shot, "skip 1 missile; F done")
    assert shot.awaited == Turn("F", "action")
    play(shot, "skip 2 missile; dice 5 5; F shoot G chest")
    assert (shot.state.round, shot.awaited) == (3, Turn("F", "movement"))


def test_a_turn_that_has_gone_is_gone():
    battle = arena(row(9), F=hero(), G=foe())
    play(battle, "F done")
    assert refused(battle, "F move 1,0") == "It is not the F's turn; it is the G's"


def test_nobody_is_asked_whether_to_throw_away_their_only_sword():
    swordsman, archer = (arena("F . G", F=hero(weapon=weapon), G=foe()) for weapon in ("sword", "bow"))
    for battle in (swordsman, archer):
        play(battle, "skip 1 missile")
        assert battle.awaited == Turn("F", "missile")
    assert (worth_asking(swordsman.state), worth_asking(archer.state)) == (False, True)


def duellists(duels="lead_first", ranks=("player", "named"), **more):
    picture = ". F G H" if more else ". F G ."
    options = Options(duels=Duels(duels), parting_blows=False)
    battle = arena(picture, F=hero(rank=ranks[0], ep=99), G=foe(rank=ranks[1], ep=99), options=options, **more)
    play(battle, "seed 1; skip 1 combat")
    return battle


def combat(battle, number):
    play(battle, f"skip {number} combat")
    return turns(battle, f"{number + 1} movement")


@pytest.mark.parametrize("ranks", [("player", "player"), ("player", "named"), ("named", "named")])
def test_the_roles_reverse_each_round(ranks):
    battle = duellists(ranks=ranks)
    play(battle, "F attack G chest; G attack F chest")
    assert [combat(battle, n) for n in (2, 3, 4)] == ["GF", "FG", "GF"]


def test_the_first_to_attack_holds_the_player_role():
    battle = duellists()
    play(battle, "F done; G attack F chest")
    assert [combat(battle, n) for n in (2, 3)] == ["FG", "GF"]


@pytest.mark.parametrize("duels", Duels)
def test_against_the_unnamed_everyone_attacks_in_cs_order(duels):
    battle = duellists(duels, ("player", "unnamed"))
    play(battle, "F attack G chest; G attack F chest")
    assert [combat(battle, n) for n in (2, 3)] == ["FG", "FG"]


def test_with_lead_only_the_enemy_role_only_defends():
    battle = duellists("lead_only")
    play(battle, "F attack G chest")
    assert [combat(battle, n) for n in (2, 3)] == ["G", "F"]


def test_the_enemy_role_may_still_attack_somebody_else():
    battle = duellists("lead_only", H=hero(cs=1, rank="player"))
    play(battle, "F attack G chest")
    assert "only defends against F" in refused(battle, "G attack F chest")
    play(battle, "G attack H chest; H attack G chest")
    assert [(duel.first, duel.second) for duel in battle.state.duels] == [("F", "G")]


def test_a_pair_swaps_places_and_leaves_the_rest_in_order():
    battle = duellists(H=hero(cs=16))
    play(battle, "F attack G chest")
    assert combat(battle, 2) == "GHF"


def test_a_duel_ends_with_contact():
    battle = duellists()
    play(battle, "F attack G chest; skip 2 movement; F run; F move 0,0; G move 1,0")
    assert battle.state.duels == ()


@pytest.mark.parametrize(
    ("picture", "facing", "alert"),
    [
        (row(6), "west", True),
        (row(7), "west", False),
        (row(6), "north", True),
        (row(6), "north_east", False),
        ("F G", "east", False),
        ("F # G", "west", False),
    ],
)
def test_the_unaware_notice_an_enemy_within_thirty_feet_and_not_behind(picture, facing, alert):
    battle = arena(picture, F=hero(), G=foe(alert=False, facing=facing))
    assert figure(battle, "G").alert is alert
    assert ("G" in turns(battle, "2 movement")) is alert


def test_a_glimpse_in_passing_or_through_an_opened_door_alerts():
    passing = arena("F . . . .\n# # . # #\n# # G # #", F=hero(), G=foe(alert=False, facing="north"))
    play(passing, "F move 4,0; F done")
    door = arena("F + . G", F=hero(), G=foe(alert=False))
    play(door, "F open 1,0; F done")
    assert passing.awaited == door.awaited == Turn("G", "movement")


def test_an_attack_alerts_its_target_and_allies_within_thirty_feet_walls_or_no():
    asleep = foe(alert=False, facing="east")
    battle = arena("F G # T # . . H I", F=hero(), G=asleep, H=asleep, I=asleep, T=asleep | {"side": "wolves"})
    play(battle, "skip 1 combat; dice 5 5; F attack G chest")
    assert [name for name in "GHIT" if figure(battle, name).alert] == ["G", "H"]
    assert battle.awaited == Turn("G", "combat")


def test_the_round_limit_is_fifty_unless_the_map_says_otherwise():
    for options, last in ((Options(), 50), (Options(round_limit=3), 3)):
        battle = arena("F # G", F=hero(), G=foe(), options=options)
        play(battle, f"skip {last} movement")
        assert battle.winner is None
        play(battle, "skip 99 movement")
        assert (battle.awaited, battle.state.round) == (Over("draw"), last)
        assert refused(battle, "F done") == "The battle is over"


def test_a_side_wins_only_when_it_alone_stands():
    battle = arena("G F T", F=hero(), G=foe(ep=1), T=foe(side="wolves", ep=1))
    play(battle, "dice 5 5 5 5; skip 1 combat; F attack G chest")
    assert battle.winner is None
    play(battle, "skip 2 combat; F attack T chest")
    assert battle.winner == "heroes"


def test_latecomers_wait_for_their_square_while_their_side_has_others_standing():
    battle = arena(". F H # G", F=hero(), G=foe(alert=False), H=foe(arrives=3))
    play(battle, "F move 2,0; skip 3 movement")
    assert not figure(battle, "H").fighting
    play(battle, "F move 1,0; skip 4 movement")
    assert turns(battle, "4 combat") == "FH"


def test_the_last_of_a_side_counts_as_standing_and_arrives_on_the_nearest_free_square():
    battle = arena("G F H", F=hero(), G=foe(ep=1), H=foe(arrives=3))
    play(battle, "skip 1 combat; dice 5 5; F attack G chest; F move 2,0")
    assert (battle.winner, figure(battle, "H").fighting) == (None, False)
    play(battle, "skip 3 movement")
    assert (figure(battle, "H").fighting, figure(battle, "H").square) == (True, (1, 0))


def test_one_side_is_a_sandbox_that_never_ends():
    battle = arena("F", F=hero())
    play(battle, "skip 60 movement")
    assert (battle.winner, battle.state.round) == (None, 60)
    assert arena("F", F=hero(alert=False)).awaited == arena(".").awaited == Idle()


def with_objective(text, picture="A F . . . G H", **figures):
    field = scenario(picture, **{"F": hero(cs=20), "A": hero(), "G": foe(ep=1), "H": foe()} | figures)
    field = replace(field, zones=(Zone("gate", "Gate", None, frozenset({(2, 0), (3, 0)})),))
    return Battle(replace(field, objectives=parse_objectives(text, field)), seed=1)


@pytest.mark.parametrize(
    ("objective", "not_yet", "then", "winner"),
    [
        ("reach gate", "F move 4,0", "A move 2,0", "heroes"),
        ("reach gate with a", "F move 3,0", "A move 2,0", "heroes"),
        ("reach gate with all", "F move 3,0", "A move 2,0", "heroes"),
        ("reach gate with 2", "F move 3,0", "A move 2,0", "heroes"),
        ("raiders: reach gate", "F done", "G move 3,0", "raiders"),
        ("hold gate for 2 rounds", "F move 2,0; skip 2 movement", "skip 3 movement", "heroes"),
        (
            "hold gate for 1 round",
            "F move 2,0; G move 3,0; skip 4 movement",
            "G run; G move 4,0; F done; skip 5 movement",
            "heroes",
        ),
        ("survive 3 rounds", "skip 3 movement", "skip 4 movement", "heroes"),
        ("slay g", "F move 4,0; skip 1 combat", "dice 5 5; F attack G chest", "heroes"),
        ("raiders: protect g", "F move 4,0; skip 1 combat", "dice 5 5; F attack G chest", "heroes"),
    ],
)
def test_objectives(objective, not_yet, then, winner):
    battle = with_objective(objective)
    play(battle, not_yet)
    assert battle.winner is None
    play(battle, then)
    assert battle.winner == winner


def test_the_rounds_of_a_hold_must_run_together():
    battle = with_objective("hold gate for 2 rounds")
    play(battle, "F move 2,0; skip 2 movement; F move 1,0; skip 3 movement; F move 2,0; skip 4 movement")
    assert (battle.winner, battle.state.rounds_held) == (None, {0: 1})


def test_a_reinforcement_waits_while_its_doorway_is_shut():
    battle = arena("F R . . G", features={(1, 0): Feature(Terrain.DOOR)}, F=hero(), R=hero(cs=1, arrives=2), G=foe())
    assert not only(play(battle, "skip 3 movement"), Arrived) and figure(battle, "R").arrives
    assert only(play(battle, "F open 1,0; skip 4 movement"), Arrived) == [Arrived("R")]
