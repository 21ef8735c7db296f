from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tactics.model.locations import Location
from tactics.model.strike import Strike
from tactics.rules.combat.arithmetic import work_out_blow
from tactics.rules.combat.odds import odds

SWORD = Strike("a", "b", "sword", "melee", weapon_damage=5, attacker_cs=15, target_cs=15, target_ep=11)


@pytest.mark.parametrize(("aim", "mean", "most"), [(Location.CHEST, 5.80, 10), (Location.HEAD, 4.03, 14)])
def test_the_middle_is_safer_and_the_head_pays_more(aim, mean, most):
    assert (odds(SWORD).mean[aim], max(odds(SWORD).distribution(aim))) == (mean, most)


def test_ten_cs_behind_only_the_extremes_wound():
    found = odds(replace(SWORD, attacker_cs=5))
    assert [found.wound[aim] for aim in (Location.CHEST, Location.HEAD, Location.SHIN)] == [0, 0.06, 0.07]
    assert found.best not in (Location.ABDOMEN, Location.CHEST)


def test_a_futile_shot_does_nothing():
    assert odds(replace(SWORD, futile=True)).distribution(Location.HEAD) == {0: 1}


@given(
    st.builds(
        replace,
        st.just(SWORD),
        weapon_damage=st.integers(0, 13),
        attacker_cs=st.integers(0, 40),
        target_ep=st.integers(1, 30),
        armour=st.tuples(*[st.integers(0, 10)] * 10),
        covered=st.integers(0, 1022),
    )
)
def test_the_odds_are_the_hundred_blows(strike):
    found = odds(strike)
    assert found.aims == tuple(aim for aim in Location if not strike.covered >> aim & 1)
    for aim in found.aims:
        blows = [
            0 if strike.covered >> landed & 1 else work_out_blow(strike, aim, landed, guard).damage
            for landed in range(10)
            for guard in range(10)
        ]
        assert found.distribution(aim) == {damage: n / 100 for damage, n in Counter(blows).items()}
        assert found.mean[aim] == sum(blows) / 100
        assert found.fell[aim] == sum(damage >= strike.target_ep for damage in blows) / 100
        assert found.taken[aim] == sum(min(damage, strike.target_ep) for damage in blows) / 100
