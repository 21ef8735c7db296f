from tactics.adventure.difficulty import Difficulty
from tactics.analysis.report.adventure_report import runs_json
from tactics.analysis.simulation.adventure_runs import RunSample, Setup
from tactics.analysis.simulation.parallel import play_runs
from tactics.files.adventures.loading import load_adventure
from tests.tales import FIGHT, write_tale


def report(folder, twee, runs):
    sample = RunSample(Setup(load_adventure(write_tale(folder, twee)).adventure, None, Difficulty.NORMAL, {}, 1))
    play_runs(sample, runs, 1)
    return runs_json(sample)


def test_runs_give_their_endings_battles_and_unvisited_passages(tmp_path):
    twee = FIGHT.replace("The bridge is held.", "[[Run away]]") + ":: Run away\n@end lost\n:: Attic\n"
    found = report(tmp_path, twee, 12)
    assert (found["runs"], set(found["endings"]), found["unvisited"]) == (12, {"Home", "Run away"}, ["Taken", "Attic"])
    assert found["won"] == found["endings"]["Home"] <= found["battles"]["Bridge"]["won"]
    assert found == report(tmp_path, twee, 12)


def test_a_run_that_goes_round_for_ever_is_counted_as_unfinished(tmp_path):
    found = report(tmp_path, ":: Start\n[[Start]]", 1)
    assert (found["endings"], found["unfinished"]) == ({"Start": 1}, 1)
