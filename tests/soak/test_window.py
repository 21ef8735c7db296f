from tests.soak.window import run


def test_a_short_spell_of_random_input():
    seen, failed = run([1, 2], inputs=60)
    assert failed == []
    assert seen["FightScreen"] and seen["TableScreen"]
