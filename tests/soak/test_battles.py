from tests.soak.battles import run


def test_a_short_soak():
    tally, failed = run(range(1, 15))
    assert failed == []
    assert [tally[f"maps: {kind}"] for kind in ("generated", "missions", "adventures")] == [2, 1, 1]
    assert tally["accidents: reload"] > 0


def test_what_is_written_of_a_large_board_and_of_a_real_scenario_opens():
    tally, failed = run([25, 50])
    assert failed == [] and tally["maps: large"] == 1 and tally["commands"] > 400
