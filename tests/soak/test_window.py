from tests.soak.window import run


def test_a_short_run_of_random_input():
    seen, failed = run([1, 2], inputs=60)
    assert failed == []
    assert seen["PlayScreen"] and seen["GameMasterScreen"]
