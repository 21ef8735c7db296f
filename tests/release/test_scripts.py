"""Scripts and lessons of the release give the events that they gave, and the recruit plays as it did."""

import pytest

from tests.release import public
from tests.release.released import assert_kept, assert_same_events, cases, record


@pytest.mark.parametrize("name", cases("scripts"))
def test_a_script_gives_the_same_events(old, name, tmp_path):
    was, found = record(f"scripts/{name}"), public.script_result(old / name, tmp_path / "end.save")
    assert_same_events(was["events"], found["events"])
    assert_kept(was["state"], found["state"])


@pytest.mark.parametrize("name", cases("recruits"))
def test_the_recruit_plays_a_scenario_as_it_did(name):
    was = record(f"recruits/{name}")
    found = public.recruits_battle(name, was["sides"], was["seed"])
    assert_same_events(was["events"], found["events"])
    assert_kept(was["position"], found["position"])
