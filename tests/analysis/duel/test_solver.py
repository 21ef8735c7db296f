from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tactics.analysis.duel import MOST_POSITIONS, duel_averages, solve
from tactics.analysis.duel.transitions import FALLEN, Transitions, count_states
from tactics.errors import InputError
from tactics.files.packs.figure_properties import parse_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.model.commands import Attack, Die
from tactics.model.condition import Condition, granted, unaware
from tactics.model.locations import Location
from tactics.rules import engine
from tactics.rules.combat.matchup import fighter_of
from tests.analysis.duel import reference_solver
from tests.arena import arena, foe, hero, skip

RULES = standard_ruleset()
SWORDSMAN = "cs=15 ep=20 weapon=sword"


def figure(text):
    return parse_figure(RULES, text, id="a", side="a")


def solved(first, second):
    return solve(RULES, figure(first), figure(second))


def test_the_first_of_two_equal_swordsmen_wins_two_duels_in_three():
    assert solved(SWORDSMAN, SWORDSMAN).wins == pytest.approx((0.66764, 0.33236), abs=5e-6)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("bright_fox cs=15 ep=7", "giak ep=4"),
        ("cs=15 ep=4 weapon=sword armour=chainmail,leather", "cs=15 ep=5 weapon=axe armour=helmet"),
        ("cs=14 ep=3 armour=scale_mail,chainmail", "cs=15 ep=6 weapon=dagger"),
        ("cs=15 ep=9 weapon=sword shield=true", "cs=17 ep=8 weapon=sword armour=greaves"),
        ("cs=5 ep=40 weapon=sword", "cs=15 ep=2"),  # only the ends of the body can be struck
        ("cs=15 ep=9 weapon=bow shield=true", "cs=15 ep=9 shield=true"),
        ("cs=0 ep=30", "cs=20 ep=3 armour=helmet"),
        ("cs=20 ep=3 armour=helmet", "cs=0 ep=30"),
    ],
)
def test_it_agrees_with_the_plain_solver(first, second):
    expected = reference_solver.first_wins(RULES, figure(first), figure(second))
    assert solved(first, second).wins[0] == pytest.approx(expected, abs=1e-12)


fighters = st.builds(
    "cs={} ep={} weapon={} armour={} shield={}".format,
    st.integers(8, 19),
    st.integers(1, 7),
    st.sampled_from(["unarmed", "dagger", "broadsword"]),
    st.sampled_from(["none", "helmet", "chainmail", "leather,bracers"]),
    st.booleans(),
)


@settings(max_examples=25)
@given(fighters, fighters)
def test_any_small_duel_agrees_with_the_plain_solver(first, second):
    expected = reference_solver.first_wins(RULES, figure(first), figure(second))
    assert solved(first, second).wins[0] == pytest.approx(expected, abs=1e-12)


def test_a_blow_leads_where_the_engine_takes_it():
    worn = foe(ep=6, armour="scale_mail,leather,helmet", shield=True)
    state = skip(arena("H G", H=hero(cs=16), G=worn), "combat").state
    transitions = Transitions(RULES, state.figures["H"], state.figures["G"])
    aimed, counted = engine.step(state, Attack("H", "G", Location.UPPER_ARM))[0], {}
    for rolls in range(100):
        after = engine.step(engine.step(aimed, Die(rolls // 10))[0], Die(rolls % 10))[0].figures["G"]
        state = transitions.index[(after.ep, *(piece.rating for piece in after.armour))]
        counted[state] = counted.get(state, 0) + 0.01
    aim = transitions.aims.index(Location.UPPER_ARM)
    expected = {transitions.start: transitions.miss[aim]}
    for state, chance in zip(transitions.after[transitions.start], transitions.chance[aim], strict=True):
        expected[state] = expected.get(state, 0) + chance
    assert counted == pytest.approx({state: chance for state, chance in expected.items() if chance})
    assert FALLEN in counted and len(counted) > 8


def test_the_higher_cs_strikes_first_whichever_is_named_first():
    there, back = solved("giak", "giak cs=16"), solved("giak cs=16", "giak")
    assert (there.leader, back.leader, there.wins) == (1, 0, back.wins[::-1])
    assert duel_averages(there).ep_left == duel_averages(back).ep_left[::-1]
    assert there.best_aim(0, 2, 11) == back.best_aim(1, 2, 11)


def test_figures_who_cannot_hurt_each_other_are_a_stalemate():
    walls = replace(RULES, numbers=replace(RULES.numbers, shield=30))
    solution = solve(walls, figure("drakkar"), figure("guard"))
    assert (solution.stalemate, solution.wins, duel_averages(solution)) == (True, (0, 0), None)
    assert solution.best_aim(0, 24, 18) is None


def test_a_one_sided_fight_is_certain_and_the_winner_unhurt():
    solution = solved("cs=0 ep=50", "cs=20 ep=9 weapon=sword")
    averages = duel_averages(solution)
    assert (solution.wins, averages.ep_left, averages.aims[0]) == ((0, 1), (None, 9), {})
    assert 2 < averages.rounds < 3  # each blow does 20 to 30


def test_rounds_and_aims_of_a_first_blood_duel_follow_the_geometric_series():
    strikes = sum(1 - abs(5 - landed) + abs(landed - guard) > 0 for landed in range(10) for guard in range(10))
    miss = 1 - strikes / 100
    solution = solved("cs=15 ep=1", "cs=15 ep=1")
    averages = duel_averages(solution)
    assert solution.wins[0] == pytest.approx(1 / (1 + miss))
    assert averages.rounds == pytest.approx(1 / (1 - miss**2))
    assert (averages.ep_left, averages.aims[0]) == ((1, 1), {Location.CHEST: 1})


def test_the_winners_ep_is_its_mean_over_the_duels_that_it_wins():
    # The first wins with 2 EP or with 1, and with 2 only if it strikes before the second does.
    first, second = figure("cs=15 ep=2"), figure("cs=15 ep=1")
    solution = solve(RULES, first, second)
    lead, follow = reference_solver.blows(RULES, first, second), reference_solver.blows(RULES, second, first)
    p = lead((1, ()))[solution.best_aim(0, 2, 1)][0]
    q = follow((2, ()))[solution.best_aim(1, 1, 2)][0]
    unhurt = (1 - p) / (1 - p * q)
    assert duel_averages(solution).ep_left[0] == pytest.approx(1 + unhurt / solution.wins[0])


def test_the_one_who_is_losing_gambles_on_the_extremes():
    solution = solved(SWORDSMAN, SWORDSMAN)
    assert solution.best_aim(0, 20, 20) is Location.CHEST
    assert solution.best_aim(0, 1, 14) in (Location.FOOT, Location.HEAD)


def test_a_grant_and_being_unaware_do_not_last_a_duel():
    guard = figure("guard ep=6")
    asleep = replace(guard, conditions=(granted(9, "luck"), unaware()))
    assert solve(RULES, asleep, guard).wins == solve(RULES, guard, guard).wins


def test_a_lasting_condition_counts_and_one_that_runs_out_is_refused():
    weakened = Condition("weakened", "Weakened", attack=-1, defence=-1)
    first, second = figure("cs=17 ep=6"), figure("cs=15 ep=6")
    assert solve(RULES, replace(first, conditions=(weakened,)), second).wins == solved("cs=16 ep=6", "cs=15 ep=6").wins
    with pytest.raises(InputError, match="'Weakened' would count for only part of this duel"):
        solve(RULES, replace(first, conditions=(replace(weakened, last_round=2),)), second)


def test_no_fact_depends_on_ep_or_on_the_wear_of_armour():
    """The solver takes a blow's modifiers to be the same in every position."""
    fresh = figure("cs=15 ep=20 armour=helmet,chainmail")
    battered = replace(fresh, ep=1, armour=tuple(replace(piece, rating=0) for piece in fresh.armour))
    assert fighter_of(battered) is fighter_of(fresh)


def test_every_pair_of_profiles_is_within_the_limit():
    assert max(map(count_states, RULES.profiles.values())) ** 2 <= MOST_POSITIONS


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ("cs=1 ep=9999", "cs=1 ep=9999", "99,980,001 positions, and the limit is 16,000,000"),
        ("white_mountain_knight ep=9999", "cs=1 ep=1", "1,349,865 states .* the limit is 100,000"),
    ],
)
def test_too_large_a_duel_is_refused(first, second, said):
    with pytest.raises(InputError, match=said):
        solved(first, second)
