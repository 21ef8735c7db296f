from dataclasses import replace

import pytest

from tactics.analysis.what_if.balance import bisect_changes, parse_goal
from tactics.analysis.what_if.parameters import parse_range
from tactics.analysis.what_if.side_size import with_numbers
from tactics.analysis.what_if.study import Study
from tactics.errors import InputError
from tactics.model.objective import Objective
from tactics.model.triggers import Trigger, When
from tests.arena import foe, hero, scenario

RECRUITS = {"heroes": "recruit", "raiders": "recruit"}
FIGHT = scenario(
    """
    H . . . G # .
    . . . B K # .
    """,
    H=hero(),
    B=foe(rank="named", cs=20),
    G=foe(ep=3),
    K=foe(ep=3),
)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("g.cs=12..14", [12, 13, 14]),
        (" G . EP = 30 .. 10 : 10, 5", [10, 20, 30, 5]),
        ("Raiders.cs=−1..+1", [-1, 0, 1]),
        ("Parting Blows", [True, False]),
        ("diagonals=None", ["none"]),
        ("shield=0,4,4", [0, 4]),
    ],
)
def test_ranges_as_people_type_them(text, values):
    assert parse_range(text, FIGHT)[1] == values


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("riders.cs=1", "did you mean 'raiders'"),
        ("g.numbers=1", "unknown number of a figure"),
        ("g.cs", "give the values to try"),
        ("g.cs=-2..2", "not a change"),
        ("g.cs=+1..+2", "not a change"),
        ("g.ep=0..3", "greater than or equal to 1"),
        ("g.ep=1..9999", "the limit is 100 values"),
        ("g.ep=1..9:0", "from 1 to 9999"),
        ("raiders.cs=a", "should be a whole number"),
        ("raiders.numbers=-3", "can spare 2"),
        ("raiders.numbers=7", "room for 6 more"),
        ("duels=never", "unknown rule for duels"),
    ],
)
def test_a_range_that_cannot_be_played_says_why(text, said):
    with pytest.raises(InputError, match=said):
        parse_range(text, FIGHT)


def varied(text):
    parameter, (value,) = parse_range(text, FIGHT)
    return parameter.apply(value)


def test_a_figure_is_set_and_a_side_is_changed():
    assert [(f.ep, f.max_ep) for f in varied("k.ep=9").figures] == [(26, 26), (20, 20), (3, 3), (9, 9)]
    assert [f.ep for f in varied("raiders.ep=-5").figures] == [26, 15, 1, 1]
    assert varied("shield=4").ruleset.numbers.shield == 4
    assert varied("parting_blows=no").options.parting_blows is False


def test_the_added_rules_are_varied_one_at_a_time_or_as_a_preset():
    assert varied("morale=yes").options.added_rules == ("morale",)
    assert varied("rules=powers+wounds").options.added_rules == ("wounds", "powers")
    assert parse_range("rules", FIGHT)[1] == ["authors", "full"]
    with pytest.raises(InputError, match="nerve counts only under the option morale; add --rules morale"):
        varied("nerve=3")


def test_recruits_copy_the_rank_and_file_and_stand_near_them_on_their_side_of_a_wall():
    added = with_numbers(FIGHT, "raiders", 2).figures[4:]
    assert [(f.id, f.ep, f.square) for f in added] == [("K_extra_1", 3, (3, 0)), ("K_extra_2", 3, (2, 0))]


def test_the_rank_and_file_leave_first_and_never_one_whom_an_objective_names():
    assert [f.id for f in with_numbers(FIGHT, "raiders", -2).figures] == ["H", "B"]
    hunt = replace(FIGHT, objectives=(Objective("heroes", "slay", figure="K"),))
    assert [f.id for f in with_numbers(hunt, "raiders", -2).figures] == ["H", "K"]


@pytest.mark.parametrize(("even", "last"), [(12.5, {12, 13}), (-2.5, {-2, -3}), (0.5, {0, 1}), (99, {20})])
def test_the_search_closes_in_on_the_goal_in_few_runs(even, last):
    tried = []
    bisect_changes(lambda change: tried.append(change) or change - even, range(-9, 21))
    assert last <= set(tried)
    assert len(tried) == len(set(tried)) <= 9


def test_balancing_either_side_finds_the_even_fight():
    duel = scenario("H G", H=hero(cs=18, ep=20), G=foe(cs=12))
    study = Study(duel, RECRUITS, seed=1, battles=12, jobs=1)
    study.play()
    study.balance(parse_goal("raiders.cs", "60", duel))
    study.balance(parse_goal("Heroes.CS", "raiders=40%", duel))
    assert [sweep.nearest.value for sweep in study.sweeps] == [6, -6]


def test_an_interrupted_sweep_keeps_its_battles_and_gives_no_advice():
    played = []

    def count():
        played.append(1)
        if len(played) == 6:
            raise KeyboardInterrupt

    study = Study(FIGHT, RECRUITS, seed=1, battles=4, jobs=1, on_start=lambda name: count)
    study.play()
    with pytest.raises(KeyboardInterrupt):
        study.balance(parse_goal("raiders", "99", FIGHT))
    (sweep,) = study.sweeps
    assert (sorted(trial.chances.battles for trial in sweep.trials), sweep.nearest) == ([2, 4], None)


@pytest.mark.parametrize("want", ["0.7", "100", "most", "heroes="])
def test_a_wanted_rate_is_a_percentage(want):
    with pytest.raises(InputError, match="percentage from 1 to 99"):
        parse_goal("raiders", want, FIGHT)


def test_a_figure_that_a_trigger_names_is_not_left_out_and_a_captive_is_not_copied():
    last = FIGHT.figures[-1]
    told = replace(FIGHT, triggers=(Trigger(0, "end", "end", When("falls", last.id)),))
    assert last in with_numbers(told, "raiders", -2).figures
    held = replace(FIGHT, figures=(*FIGHT.figures, replace(FIGHT.figures[0], id="P", square=(1, 0), captive=True)))
    assert not with_numbers(held, "heroes", 1).figures[-1].captive
