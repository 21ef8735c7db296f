import csv
import io
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from tactics.analysis.report import json_csv
from tactics.analysis.report.json_csv import study_json
from tactics.analysis.report.study_tables import dead_triggers_text, wins_table
from tactics.analysis.simulation.battle_record import FigureResult, record_of
from tactics.analysis.simulation.parallel import play_battles
from tactics.analysis.simulation.playout import players_for
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.simulation.win_counts import wilson_interval
from tactics.analysis.what_if.study import Study
from tactics.battle import battle_seed
from tactics.errors import InputError
from tactics.model.commands import Attack, Move, Shoot
from tactics.model.triggers import Action, Trigger, When
from tests.arena import arena, foe, hero, scenario, skip
from tests.story_map import story_scenario, trigger

RECRUITS = {"heroes": "recruit", "raiders": "recruit"}


def skirmish():
    return scenario(
        """
        A . . . o . . G
        H . . . . - . K
        """,
        H=hero(cs=15, ep=14),
        A=hero(cs=14, ep=10, weapon="bow", carries="dagger"),
        G=foe(ep=14),
        K=foe(ep=10, shield=True),
    )


def test_a_record_has_each_figures_result_and_where_things_happened():
    battle = arena("H . . G . A", [5, 5, 5, 0], H=hero(), G=foe(ep=9), A=hero(cs=15, weapon="bow"))
    battle.do(Move("H", ((2, 0),)))
    skip(battle, "missile", figure="A").do(Shoot("A", "G", 5))
    skip(battle, "combat", figure="H").do(Attack("H", "G", 5))
    record, activity_counts = record_of(battle, 1)
    assert (record.winner, record.cause, record.rounds) == ("heroes", "rout", 1)
    assert record.figure_results == (FigureResult(26, 4, 0, 1), FigureResult(0, 0, 9, 0), FigureResult(26, 5, 0, 0))
    assert activity_counts == {
        ("walk", "heroes", (1, 0)): 1,
        ("walk", "heroes", (2, 0)): 1,
        ("shoot", "heroes", (5, 0)): 1,
        ("fall", "raiders", (3, 0)): 1,
    }


def test_a_seed_gives_the_same_battles_at_any_number_of_workers():
    fight = skirmish()
    one, two = (play_battles(Sample(fight, players_for(fight), 7), 10, jobs) for jobs in (1, 2))
    assert (one.records, one.activity_counts) == (two.records, two.activity_counts)
    assert len({record.figure_results for record in one.records}) > 5


def test_neighbouring_seeds_share_no_battles():
    assert len({battle_seed(seed, number) for seed in range(5) for number in range(1, 201)}) == 1000


def test_all_that_is_dealt_is_taken():
    averages = play_battles(Sample(skirmish(), RECRUITS, 1), 8, 1).figure_averages()
    assert sum(each.dealt for each in averages) == pytest.approx(sum(each.taken for each in averages))
    assert [each.ep + each.taken for each in averages] == pytest.approx([14, 10, 14, 10])


def test_an_interval_never_claims_certainty_from_a_few_battles():
    assert wilson_interval(0, 10) == pytest.approx((0, 0.27753), abs=1e-5)
    assert wilson_interval(10, 10) == pytest.approx((0.72247, 1), abs=1e-5)
    assert wilson_interval(0, 0) == (0, 1)


@pytest.mark.parametrize(("figures", "said"), [({}, "has no figures"), ({"F": hero()}, "on the side 'heroes'")])
def test_a_battle_needs_two_sides(figures, said):
    with pytest.raises(InputError, match=said):
        players_for(scenario("F .", **figures))


def test_each_triggers_firings_are_counted_even_with_one_side():
    things = [trigger("round 2", "set done", name="Clock"), trigger("round 3", "say Late", name="Dead")]
    things += [trigger("flag a", "clear a", name="Echo", repeat=True), *[trigger("start", "set a", name="Go")] * 2]
    field = story_scenario("F .", *things, map={"objective": "flag done"}, F=hero())
    study = Study(field, players_for(field), 1, 3, 1)
    study.play()
    counts = {name: (each["battles"], each["times"]) for name, each in study_json(study)["triggers"].items()}
    assert counts == {"clock": (3, 3), "dead": (0, 0), "echo": (3, 6), "go": (3, 3), "go (5)": (3, 3)}
    assert dead_triggers_text(study.sample).startswith("Never fired: dead.")


def test_a_name_in_the_csv_is_never_a_formula():
    fight = scenario("H G", H=hero(side="=cmd()", cs=99), G=foe(side="Éored"))
    fight = replace(fight, figures=(replace(fight.figures[0], id='@sum(1,"2")'), fight.figures[1]))
    sample = play_battles(Sample(fight, dict.fromkeys(fight.sides, "recruit"), 1), 1, 1)
    heading, row = csv.reader(io.StringIO(json_csv.battles_csv(sample).decode("utf-8-sig")))
    assert heading[:6] == ["battle", "seed", "winner", "cause", "rounds", '\'@sum(1,"2").ep']
    assert row[:7] == ["1", str(battle_seed(1, 1)), "'=cmd()", "rout", "1", "26", "20"]


def test_the_standalone_programs_workers_give_the_same_battles(monkeypatch):
    usual = play_battles(Sample(skirmish(), RECRUITS, 1), 20, 1)
    monkeypatch.setattr("tactics.analysis.simulation.parallel.STANDALONE_COMMAND", "tactics")
    monkeypatch.delattr("tactics.analysis.simulation.parallel.Parallel")
    assert play_battles(Sample(skirmish(), RECRUITS, 1), 20, 2).records == usual.records


# The real command, with Ctrl-C pressed as the third battle is counted and again as the workers are stopped.
# A terminal signals the whole process group.
PRESSES_CTRL_C = """
import itertools, os, signal, sys
from rich.progress import Progress
from joblib._parallel_backends import LokyBackend
from tactics.cli import main
abort = LokyBackend.abort_everything
LokyBackend.abort_everything = lambda *a, **k: os.killpg(0, signal.SIGINT) or abort(*a, **k)
counted = itertools.count(1)
Progress.advance = lambda *_: next(counted) == 3 and os.killpg(0, signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs process groups")
def test_ctrl_c_reports_what_is_done():
    arguments = ["simulate", "bridge", "-n", "100000", "--jobs", "2", "--json"]
    ended = subprocess.run(
        [sys.executable, "-c", PRESSES_CTRL_C, *arguments],
        start_new_session=True,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (ended.returncode, ended.stderr) == (0, "")
    assert json.loads(ended.stdout).items() >= {"battles": 3, "interrupted": True}.items()


def test_the_wins_of_a_side_that_a_trigger_makes_are_counted():
    turning = Trigger(0, "turn", "turn", When("start"), (Action("join", "B", "rebels"),))
    field = replace(scenario("A B", A=hero(cs=0, ep=1), B=foe(cs=40)), triggers=(turning,))
    sample = play_battles(Sample(field, players_for(field), 1), 2, jobs=1)
    assert sample.chances.wins == {"heroes": 0, "raiders": 0, "rebels": 2}
    assert wins_table(sample).rows[2][:4] == ("Rebels", "", "2", "100.0%")
