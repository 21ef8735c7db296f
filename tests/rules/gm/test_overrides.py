from dataclasses import replace

import pytest

from tactics.errors import Refused
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model import overrides as gm
from tactics.model.board import OPEN, Feature, Terrain
from tactics.model.condition import granted
from tactics.model.figure import ArmourPiece
from tactics.model.locations import Location
from tactics.model.prompts import Idle, Over, Reaction, Roll, Turn
from tactics.model.scenario import Body, Horse, Item, Options
from tests.arena import SQUARES, arena, foe, hero
from tests.rules.scripting import armour, engaged, figure, left, only, play, refused, row
from tests.rules.test_turn_order import with_objective

CHEST = Location.CHEST


def edit(battle, name, **changes):
    return battle.do(gm.EditFigure(replace(figure(battle, name), **changes)))


def test_a_figure_can_be_put_anywhere_free_at_no_cost():
    battle = arena("F # . G", F=hero(), G=foe(alert=False, facing="west"))
    battle.do(gm.Put("F", (2, 0)))
    assert (engaged(battle), left(battle), figure(battle, "G").alert) == (["G"], 4, True)


def test_a_bare_grid_becomes_a_battle_as_figures_are_added():
    battle = arena(". . .")
    profiles = battle.state.ruleset.profiles
    assert battle.awaited == Idle()
    for x, name in enumerate(["giak", "giak", "bright_fox"]):
        battle.do(gm.AddFigure(replace(profiles[name], square=(x, 0))))
    assert [f.name for f in battle.state.figures.values()] == ["Giak", "Giak 2", "Bright Fox"]
    assert (battle.awaited.figure, battle.state.queue) == ("bright_fox", ("giak", "giak_2"))


def test_removing_a_figure_ends_its_turn_its_duel_and_aims_at_it():
    battle = arena("F G . A H", F=hero(rank="player"), G=foe(rank="named"), A=hero(weapon="bow"), H=foe(arrives=9))
    play(battle, "A take_aim G; skip 1 combat; dice 5 5; F attack G chest")
    battle.do(gm.RemoveFigure("G"))
    assert (battle.awaited, battle.state.duels, figure(battle, "A").aim) == (Turn("F", "movement"), (), None)


def test_edits_count_at_once():
    battle = arena("F G H", F=hero(), G=foe(), H=foe(cs=10))
    edit(battle, "H", cs=17, ep=40, holding="axe", armour=(ArmourPiece("helmet", 1),))
    assert (battle.state.queue, figure(battle, "H").max_ep, armour(battle, "H")) == (("H", "G"), 40, {"helmet": 1})


def test_an_edit_does_not_disturb_the_order_that_a_duel_has_set():
    battle = arena("G F H . .", F=hero(rank="player", ep=99), G=foe(rank="named", ep=6), H=foe(cs=16), seed=1)
    play(battle, "dice 0 0; skip 1 combat; F attack G head; skip 2 combat")
    battle.do(gm.Put("G", (4, 0)))
    assert (battle.state.duels, battle.state.order, battle.state.queue) == ((), ("G", "H", "F"), ("F",))


def test_editing_ep_fells_and_raises_a_figure_and_the_battle_with_it():
    battle = arena("F . G", F=hero(), G=foe(mounted=True))
    edit(battle, "G", ep=0)
    assert (battle.awaited, battle.state.bodies) == (Over("heroes"), (Body((2, 0), "G"),))
    edit(battle, "G", ep=5)
    assert (battle.awaited, battle.state.bodies) == (Turn("F", "movement"), ())
    assert (figure(battle, "G").square, battle.state.horses) == ((1, 0), (Horse("G_horse", (2, 0)),))


def test_a_change_of_sides_can_change_the_winner():
    battle = arena("F . G", F=hero(), G=foe())
    edit(battle, "G", ep=0)
    edit(battle, "F", side="wolves")
    assert battle.winner == "wolves"


def test_a_hidden_figure_cannot_be_shot_and_gives_itself_away_by_acting():
    battle = arena(row(9), F=hero(weapon="bow"), G=foe(weapon="bow"))
    edit(battle, "G", hidden=True)
    play(battle, "skip 1 missile")
    assert (battle.awaited.figure, list(battle.view("heroes").state.figures)) == ("G", ["F"])
    play(battle, "dice 5 5; G shoot F chest")
    assert list(battle.view("heroes").state.figures) == ["F", "G"]


def test_painting_locks_doors_and_erases_walls():
    battle = arena("F|. + .", F=hero())
    battle.do(gm.Paint((((0, 0), (1, 0)),), OPEN))
    battle.do(gm.Paint(((2, 0),), Feature(Terrain.DOOR, lock=3)))
    play(battle, "F move 1,0")
    assert "locked" in refused(battle, "F open 2,0")


def test_things_can_be_scattered_and_cleared():
    battle = arena("F h .", F=hero())
    for thing in (Horse("horse", (2, 0)), Item("axe", (0, 0)), Body((0, 0))):
        battle.do(gm.Scatter(thing))
    battle.do(gm.Scatter(Horse("horse", (1, 0)), remove=True))
    state = battle.state
    assert (state.horses, state.items) == ((Horse("horse_2", (2, 0)),), (Item("axe", (0, 0)),))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (gm.Put("F", (1, 0)), "1,0 is not free"),
        (gm.Put("F", (9, 0)), "9,0 is off the board"),
        (gm.RemoveFigure("nobody"), "There is no figure called 'nobody'"),
        (gm.Paint((((0, 0), (1, 1)),), SQUARES["#"]), "An edge lies between two neighbouring squares"),
        (gm.Paint((((0, 0), (1, 0)),), SQUARES["t"]), "Only a wall, a door, a window or a low wall"),
        (gm.Paint(((0, 1),), Feature(Terrain.DOOR, lock=10)), "A lock is a number from 1 to 9"),
        (gm.Scatter(Item("wand", (0, 0))), "There is no item called 'wand'"),
        (gm.Scatter(Body((0, 0)), remove=True), "There is no such thing on 0,0"),
        (gm.Paint(((0, 1),), Feature(cover=1024)), "A cover hides some of the ten locations"),
        (gm.Grant("F", granted(10_000, "Hubris")), "No number can be larger than 9999"),
        (gm.QueueDice((10,)), "The die reads 0 to 9"),
        (gm.SetOptions(Options(round_limit=0)), "The round limit is at least 1"),
        (gm.SetOptions(Options(round_limit=10**12)), "No number can be larger than 999999999999"),
        (gm.SetPlayer("heroes", "oracle"), "There is no computer level called 'oracle'"),
        (gm.Waive(c.Move("F", ((1, 0),))), "The G is standing on 1,0"),
        (c.Die(3), "No roll is awaited"),
    ],
)
def test_even_the_game_master_cannot_do_the_impossible(command, reason):
    battle = arena("F G\n. .", F=hero(), G=foe())
    with pytest.raises(Refused, match=reason):
        battle.do(command)
    assert len(battle.journal) == 1


def test_a_boon_counts_once():
    battle = arena("F G", F=hero(), G=foe(ep=99), seed=1)
    battle.do(gm.Grant("F", granted(3, "High ground")))
    battle.do(gm.Grant("G", granted(-1, "Mud", "defence")))
    blows = only(play(battle, "skip 1 combat; F attack G 5; skip 2 combat; F attack G 5"), e.Struck)
    assert [(b.strike.attack, b.strike.defence) for b in blows] == [(21, 14), (18, 15)]


def test_a_boon_granted_between_the_dice_waits_for_the_next_strike():
    battle = arena("F G", F=hero(), G=foe())
    play(battle, "skip 1 combat")
    for command in (c.Attack("F", "G", CHEST), c.Die(5), gm.Grant("G", granted(2, "Luck", "defence")), c.Die(5)):
        battle.do(command)
    assert figure(battle, "G").grants == (granted(2, "Luck", "defence"),)


def test_a_waiver_records_what_it_set_aside():
    battle = arena("F . . & . . . G", F=hero(), G=foe())
    events = battle.do(gm.Waive(c.Move("F", ((6, 0),))))
    assert (figure(battle).square, left(battle), len(only(events, e.Waived))) == ((6, 0), 0, 1)
    events = battle.do(gm.Waive(c.Attack("G", "F", CHEST))) + battle.do(c.Die(5)) + battle.do(c.Die(5))
    assert "Combat Quarter" in only(events, e.Waived)[0].reason
    assert (figure(battle).ep, battle.awaited) == (24, Turn("F", "movement"))


def test_real_dice_are_waited_for_unless_forced():
    battle = arena("F G", F=hero(), G=foe(), seed=1)
    battle.do(gm.SetDice("raiders", real=True))
    play(battle, "skip 1 combat")
    battle.do(c.Attack("F", "G", CHEST))
    assert battle.awaited == Roll("G", "defence")
    battle.do(gm.QueueDice((0, 7)))
    assert (battle.awaited, battle.state.queued_dice) == (Turn("G", "combat"), (7,))


def test_a_side_can_be_handed_to_the_computer_and_taken_back():
    battle = arena(row(20), F=hero(), G=foe())
    battle.do(gm.SetPlayer("heroes", "recruit"))
    battle.do(gm.SetPlayer("heroes", "person"))
    battle.do(c.Done("G"))
    assert (figure(battle).square, battle.awaited) == ((6, 0), Turn("F", "movement"))


def mid_spell():
    """An aimed and blessed bolt at extreme range, with its first die rolled."""
    caster = hero(wp=4, spells="lightning_hand", facing="north")
    battle = arena(row(70, "G . H"), F=caster, G=foe(), H=foe())
    play(battle, "F take_aim G; skip 2 missile")
    battle.do(gm.Grant("F", granted(2, "Storm")))
    before = figure(battle)
    battle.do(c.Cast("F", "lightning_hand", "G", CHEST))
    battle.do(c.Die(5))
    return battle, before


@pytest.mark.parametrize("command", [gm.Put("G", (3, 0)), gm.Paint(((69, 0),), SQUARES["t"])])
def test_an_edit_that_changes_a_strike_hands_back_all_that_it_cost(command):
    battle, before = mid_spell()
    assert only(battle.do(command), e.Interrupted)
    assert figure(battle) == replace(before, effort=figure(battle).effort)
    assert (figure(battle).wp, figure(battle, "G").ep) == (4, 20)
    assert battle.awaited == Turn("F", "missile")


def test_an_edit_elsewhere_leaves_a_strike_alone():
    battle, _ = mid_spell()
    for name in "FGH":
        edit(battle, name, hidden=True)
        edit(battle, name, hidden=False)
    battle.do(gm.RemoveFigure("H"))
    battle.do(gm.Paint(((9, 0),), SQUARES["t"]))
    assert battle.awaited == Roll("G", "defence")
    battle.do(c.Die(5))
    assert figure(battle, "G").ep == 20 - (6 + 18 - 6 + 2 - 15)


def test_a_parting_blow_that_is_called_off_is_offered_again():
    battle = arena("G F . .", F=hero(rank="player"), G=foe(rank="named"))
    play(battle, "F run; F move 3,0")
    battle.do(c.Attack("G", "F", CHEST))
    edit(battle, "G", cs=16)
    assert (battle.awaited, battle.state.duels) == (Turn("F", "movement"), ())
    play(battle, "F move 3,0")
    assert battle.awaited == Reaction("G", "parting_blow", "F")


def test_a_move_goes_on_once_whoever_could_stop_it_is_gone():
    battle = arena("G F . . # H", F=hero(), G=foe(), H=foe())
    play(battle, "F run; F move 3,0")
    battle.do(gm.RemoveFigure("G"))
    assert figure(battle).square == (3, 0)


def test_a_held_move_is_called_off_if_its_way_is_blocked():
    battle = arena("G F . .", F=hero(), G=foe())
    play(battle, "F run; F move 3,0")
    battle.do(gm.Paint(((2, 0),), SQUARES["#"]))
    assert (battle.awaited, figure(battle).square, left(battle)) == (Turn("F", "movement"), (1, 0), 6)


def test_hiding_a_caster_does_not_stop_the_computer_answering():
    battle = arena("F . G", F=hero(wp=2, spells="vigour"), G=foe(wp=2, spells="countermagic"))
    play(battle, "skip 1 action; F cast vigour")
    edit(battle, "F", hidden=True)
    assert battle.awaited == Reaction("G", "counter", "F")
    battle.do(gm.SetPlayer("raiders", "recruit"))
    assert figure(battle).vigour == 1


def test_a_lock_that_is_changed_under_the_pick_hands_back_the_act():
    battle = arena("F &", F=hero())
    play(battle, "skip 1 action")
    battle.do(c.PickLock("F", (1, 0)))
    battle.do(gm.Paint(((1, 0),), Feature(Terrain.DOOR, lock=2)))
    assert battle.awaited == Turn("F", "action")


def test_a_battle_that_ended_with_its_round_stays_ended_through_other_edits():
    battle = with_objective("hold gate for 2 rounds")
    play(battle, "F move 2,0; skip 3 movement")
    assert [type(event) for event in battle.do(gm.Put("G", (4, 0)))] == [e.FigurePut]
    assert (battle.winner, battle.state.rounds_held) == ("heroes", {0: 2})


def test_a_later_round_limit_reopens_at_the_next_round_and_counts_nothing_twice():
    battle = with_objective("hold gate for 3 rounds")
    battle.do(gm.SetOptions(Options(round_limit=2)))
    play(battle, "F move 2,0; skip 3 movement")
    assert battle.winner == "draw"
    edit(battle, "A", carries=("laumspur",))
    battle.do(gm.SetOptions(Options(round_limit=9)))
    assert (battle.state.round, battle.awaited, battle.state.rounds_held) == (3, Turn("F", "movement"), {0: 2})


@pytest.mark.parametrize("change", [{"powers": ("flight",)}, {"weaponskill": "flight"}])
def test_a_figure_cannot_be_given_a_power_or_a_skill_that_the_rules_lack(change):
    battle = arena("F . G", F=hero(), G=foe())
    with pytest.raises(Refused, match="cannot have 'flight'"):
        battle.give(gm.EditFigure(replace(battle.state.figures["F"], **change)))
