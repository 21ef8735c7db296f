from tests.soak.battles import run


def test_a_short_soak():
    tally, failed = run(range(1, 13))
    assert failed == []
    assert tally["maps: generated"] == 3 and tally["accidents: reload"] > 0
