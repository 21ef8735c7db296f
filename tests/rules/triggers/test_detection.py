import pytest

from tactics.model import events as e
from tactics.model.overrides import Put
from tactics.model.prompts import Turn
from tests.arena import foe, hero
from tests.rules.scripting import figure, left, only, play, refused
from tests.story_map import named, path, story, trigger

ROW = "F . . . . . . . . G"
PAIR = {"F": hero(), "G": foe()}


def flags(battle):
    return set(battle.state.story.flags)


def said(battle):
    return [event.text for event in only(battle.events, e.Spoke)]


def test_start_and_round_come_before_the_first_turn_in_the_maps_order():
    things = trigger("round 2", "say two"), trigger("round 1", "say one"), trigger("start", "say start")
    battle = story(ROW, *things, **PAIR)
    assert said(battle) == ["one", "start"]
    assert isinstance(battle.events[-1], e.TurnBegan)
    play(battle, "skip 2 movement")
    assert said(battle) == ["one", "start", "two"]


class TestEnter:
    def test_stops_the_move_and_leaves_the_squares(self):
        battle = story(ROW, trigger("enter", "set here", (2, 0)), **PAIR)
        play(battle, "F move 4,0")
        assert (figure(battle, "f").square, left(battle, "f"), flags(battle)) == ((2, 0), 2, {"here"})
        play(battle, "F move 4,0")
        assert figure(battle, "f").square == (4, 0)

    @pytest.mark.parametrize(("repeat", "times"), [(False, 1), (True, 2)])
    def test_fires_once_unless_it_repeats_and_only_from_outside(self, repeat, times):
        battle = story(ROW, trigger("enter", "say in", (1, 0), size=(2, 1), repeat=repeat), **PAIR)
        play(battle, "F move 1,0; F move 2,0; F move 3,0; F move 2,0")
        assert said(battle) == ["in"] * times

    @pytest.mark.parametrize("limit", [{"who": "raiders"}, {"tests": "flag armed"}, {"tests": "has idol"}])
    def test_does_not_stop_one_who_cannot_set_it_off(self, limit):
        battle = story(ROW, trigger("enter", "set here", (2, 0), **limit), **PAIR)
        play(battle, "F move 4,0")
        assert (figure(battle, "f").square, flags(battle)) == ((4, 0), set())

    def test_under_an_ally_stops_the_move_on_the_next_square(self):
        battle = story("F A . . . . . G", trigger("enter", "set here", (1, 0)), A=hero(cs=1), **PAIR)
        play(battle, "F move 4,0")
        assert (figure(battle, "f").square, flags(battle)) == ((2, 0), {"here"})

    def test_is_not_set_off_by_being_put_there(self):
        battle = story(ROW, trigger("enter", "set here", (2, 0)), **PAIR)
        battle.do(Put("f", (2, 0)))
        assert flags(battle) == set()


class TestUse:
    def test_takes_the_act_of_one_in_contact_and_is_then_spent(self):
        battle = story(ROW, trigger("use", "give who idol", (2, 0), "Chest"), **PAIR)
        play(battle, "F move 1,0; skip 1 action; F use chest")
        assert figure(battle, "f").carries == ("idol",)
        assert battle.awaited == Turn("f", "movement")
        assert "used already" in refused(battle, "F use chest")

    def test_is_refused_from_afar(self):
        battle = story(ROW, trigger("use", "set x", (3, 0), "Chest"), **PAIR)
        assert refused(battle, "F use chest").startswith("There is no chest within")

    def test_reaches_a_lever_in_a_wall(self):
        battle = story("F # . . G", trigger("use", "set pulled", (1, 0), "Lever"), **PAIR)
        play(battle, "skip 1 action; F use lever")
        assert flags(battle) == {"pulled"}

    def test_whose_test_fails_spends_the_act_and_stays(self):
        battle = story(ROW, trigger("use", "set open", (1, 0), "Chest", tests="has brass key"), **PAIR)
        events = play(battle, "skip 1 action; F use chest")
        assert [event.worked for event in only(events, e.TriggerUsed)] == [False]
        assert battle.state.story.fired == set()

    def test_two_of_one_name_make_a_lever_that_goes_both_ways(self):
        up = trigger("use", "set up", (1, 0), "Lever", tests="not flag up", repeat=True)
        down = trigger("use", "clear up", (1, 0), "Lever", tests="flag up", repeat=True)
        battle = story(ROW, up, down, **PAIR)
        play(battle, "skip 1 action; F use lever")
        assert flags(battle) == {"up"}
        play(battle, "skip 2 action; F use lever")
        assert flags(battle) == set()


@pytest.mark.parametrize(("ep", "expected"), [(30, set()), (14, {"hurt"}), (1, {"hurt", "fell"})])
def test_hurt_is_at_half_and_falls_at_none(ep, expected):
    things = trigger("hurt g", "set hurt"), trigger("falls g", "set fell")
    battle = story("F G . H", *things, F=hero(), G=foe(ep=ep), H=foe(alert=False))
    play(battle, "skip 1 combat; dice 5 5; F attack G chest")
    assert flags(battle) == expected


def test_a_group_falls_with_its_last_member():
    things = (
        trigger("start", "arrive pack; hurt g 99"),
        trigger("round 2", "hurt h 99"),
        trigger("falls pack", "set all"),
    )
    battle = story("F . . G H K", *things, F=hero(), G=foe(group="pack"), H=foe(group="pack"), K=foe())
    assert flags(battle) == set()
    play(battle, "skip 2 movement")
    assert flags(battle) == {"all"}


@pytest.mark.parametrize("name", ["g", "raiders"])
def test_alerted_names_a_figure_or_a_side(name):
    battle = story(ROW, trigger(f"alerted {name}", "say who: Ho!"), F=hero(), G=foe(alert=False))
    assert said(battle) == []
    play(battle, "F run; F move 6,0")
    assert [(event.figure, event.text) for event in only(battle.events, e.Spoke)] == [("g", "Ho!")]


@pytest.mark.parametrize("how", ["F open 1,0", "F move 2,0", "skip 2 movement"])
def test_opened_is_by_hand_by_walking_through_or_by_a_trigger(how):
    things = (
        named("door", "Cell door", 1, 0),
        trigger("opened cell-door", "set x"),
        trigger("round 2", "open Cell Door"),
    )
    battle = story(ROW, *things, **PAIR)
    play(battle, how)
    assert flags(battle) == {"x"}


def test_a_flag_passes_on_who_set_it_off():
    battle = story(ROW, trigger("flag step", "hurt who 3"), trigger("enter", "set step", (1, 0)), **PAIR)
    play(battle, "F move 1,0")
    assert figure(battle, "f").ep == 23


def test_tests_are_made_as_each_trigger_fires():
    things = [trigger("start", "say early", tests="flag a"), trigger("start", "set a")]
    things += [trigger("start", "say late", tests="flag a, standing g and not standing k")]
    assert said(story("F . . G K", *things, K=foe(group="later"), **PAIR)) == ["late"]


class TestAnUnawarePatrol:
    def battle(self, picture="G . . . . . . .\n# # # # # # # #\nF . . . . . . ."):
        guard = foe(alert=False, orders="patrol beat", movement=4)
        return story(picture, path("Beat", (0, 0), (6, 0)), F=hero(), G=guard)

    def test_walks_to_and_fro(self):
        battle, squares = self.battle(), []
        for number in range(2, 7):
            play(battle, f"skip {number} movement")
            squares.append(figure(battle, "g").square[0])
        assert squares == [4, 4, 0, 4, 4]
        assert not figure(battle, "g").alert

    def test_stops_where_it_notices_an_enemy_and_gives_up_its_path(self):
        battle = self.battle("G . . . . . . . . F")
        play(battle, "skip 2 movement")
        guard = figure(battle, "g")
        assert (guard.square, guard.alert, guard.orders) == ((3, 0), True, None)
