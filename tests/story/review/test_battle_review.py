import itertools
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from tactics.battle import Battle
from tactics.files.scripts.runner import open_script
from tactics.model.commands import Attack
from tactics.model.events import Ended, ZoneHeld
from tactics.model.figure import WHEN_CALLED
from tactics.model.locations import Location
from tactics.model.objective import Objective
from tactics.model.overrides import QueueDice, Say
from tactics.model.scenario import Options, Zone
from tactics.paths import MAPS
from tactics.rules.combat.odds import odds
from tactics.story import objective_text
from tactics.story.review.battle_review import review_battle
from tactics.story.review.luck import luck_by_side
from tactics.story.review.markdown import markdown_report
from tactics.story.review.tallies import Tally
from tests.arena import arena, foe, hero, scenario, skip
from tests.story.sample_battles import mixed_scenario, outcome_events, strike_of, two_figure_state


def test_the_authors_fight_looked_back_on():
    found = review_battle(open_script(MAPS / "lessons" / "1_the_giak.battle"))
    assert (found.headline, found.cause) == ("Victory for the heroes", "The last of the raiders has fallen.")
    assert found.summary == (
        "The fight lasted two rounds and three strikes.",
        "The first wound was dealt by Bright Fox, in round 1.",
        "The heaviest blow came when Bright Fox struck the Giak's foot for 10 in round 2.",
        "The Giak fell.",
    )
    assert found.tallies == (
        Tally("bright_fox", "Bright Fox", "heroes", 19, 26, 2, 2, 11, 7, 1, 10),
        Tally("giak", "Giak", "raiders", 0, 11, 1, 1, 7, 11, 0, 7),
    )


def test_a_battle_not_yet_begun():
    found = review_battle(Battle(mixed_scenario()))
    assert (found.headline, found.summary) == ("Undecided", ("In one round, not a blow was struck.",))
    assert [each.verdict for each in found.luck] == ["Untested", "Untested"]


def lucks(*dice):
    state = two_figure_state()
    return luck_by_side([(outcome_events(state, strike_of(state), 9, *each)[0], "a", "b") for each in dice], ["a", "b"])


def test_the_two_sides_luck_adds_up_to_the_gap_from_the_exact_odds():
    attacker, defender = lucks((9, 0), (3, 3), (7, 1))
    assert attacker.expected == pytest.approx(3 * odds(strike_of(two_figure_state())).mean[9])
    assert attacker.swing - defender.swing == pytest.approx(attacker.dealt - attacker.expected)


def test_the_percentile_is_the_rank_among_all_the_rolls_there_might_have_been():
    every = [lucks((first, 0), (second, 0))[0] for first, second in itertools.product(range(10), repeat=2)]
    swings = [round(each.swing, 6) for each in every]
    for each, swing in zip(every, swings, strict=True):
        assert each.percentile == pytest.approx((sum(s < swing for s in swings) + swings.count(swing) / 2) / 100)


def test_verdicts():
    assert [each.verdict for each in lucks(*[(9, 0)] * 4)] == ["Charmed", "Cursed"]


@pytest.mark.parametrize(
    ("objective", "text", "progress", "cause"),
    [
        (Objective("heroes", "rout"), "Defeat every enemy", "0 of 4 fallen", "The last of the raiders has fallen."),
        (Objective("heroes", "reach", "ford"), "Reach the ford", "", "The heroes reached the ford."),
        (Objective("heroes", "reach", "ford", "A"), "Bring Bright Fox to the ford", "", "Bright Fox reached the ford."),
        (
            Objective("heroes", "reach", "ford", count=0),
            "Bring everyone still standing to the ford",
            "1 of 4 there",
            "The heroes reached the ford.",
        ),
        (
            Objective("heroes", "hold", "ford", count=3),
            "Hold the ford for three rounds",
            "0 of 3 rounds held",
            "The heroes held the ford for three rounds.",
        ),
        (Objective("heroes", "slay", figure="H"), "Slay the Drakkar", "24 of 24 EP", "The Drakkar has fallen."),
        (Objective("heroes", "protect", figure="A"), "Keep Bright Fox alive", "26 of 26 EP", "Bright Fox has fallen."),
        (
            Objective("heroes", "survive", count=1),
            "Survive one round",
            "round 1 of 1",
            "The heroes held out for one round.",
        ),
    ],
)
def test_objectives_in_words(objective, text, progress, cause):
    state = with_goal(objective)
    assert objective_text.objective_texts(state, "heroes")[0] == objective_text.ObjectiveText("heroes", text, progress)
    assert objective_text.ending_cause(Ended("heroes", "objective", objective), state) == cause


def with_goal(objective):
    return replace(
        Battle(mixed_scenario()).state,
        zones=(Zone("ford", "The ford", None, frozenset({(0, 1)})),),
        objectives=(objective,),
    )


@pytest.mark.parametrize(
    ("name", "said"), [("Far road", "the far road"), ("Black Tor", "the Black Tor"), ("Miller's ford", "Miller's ford")]
)
def test_a_zones_name_in_a_sentence(name, said):
    state = replace(Battle(mixed_scenario()).state, zones=(Zone("z", name, None, frozenset()),))
    assert objective_text.describe_objective(Objective("heroes", "reach", "z"), state) == f"Reach {said}"


def test_a_zone_held_and_lost():
    state = with_goal(Objective("heroes", "hold", "ford", count=3))
    assert (
        objective_text.zone_held_text(ZoneHeld(0, 2), state)
        == "The ford has been held by the heroes for two rounds of three."
    )
    assert objective_text.zone_held_text(ZoneHeld(0, 0), state) == "The ford is no longer held by the heroes."


@pytest.mark.parametrize(
    "typed",
    ["<script>x</script>", "a|b *c* _d_ `e` ~~f~~", "[x](http://y) ![i](z)", "# 1. &amp; \\", "1. one", "- two", "---"],
)
def test_typed_text_stays_text_in_the_report(typed):
    battle = Battle(replace(mixed_scenario(A=typed), title=typed, briefing=typed))
    battle.do(Say(typed))
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown_report(battle))
    plain = [
        "".join(child.content for child in token.children)
        for token in tokens
        if token.children and all(child.type == "text" for child in token.children)
    ]
    # The title, the briefing, the forces, the caption and the reckoning.
    assert plain.count(typed) == 5


def test_a_sides_report_of_an_unfinished_battle_keeps_the_fog():
    battle = Battle(mixed_scenario(fog=True, F="Lurker"))
    assert "Lurker" in markdown_report(battle)
    assert "Lurker" not in markdown_report(battle, "heroes")


def test_the_summary_calls_a_creatures_location_by_its_own_name():
    battle = skip(arena("A B", dice=[6, 0], A=hero(), B=foe(body_plan="reptile")), "combat")
    battle.do(Attack("A", "B", Location.HAND))
    assert "A struck the B's claw" in review_battle(battle).summary[1]


def test_luck_counts_the_double_damage_of_a_telling_blow():
    state = two_figure_state()
    strike = strike_of(state, options=Options(wounds=True))
    attacker, defender = luck_by_side([(outcome_events(state, strike, 9, 9, 0)[0], "a", "b")], ["a", "b"])
    assert attacker.expected == pytest.approx(odds(strike).mean[9])
    assert attacker.swing - defender.swing == pytest.approx(attacker.dealt - attacker.expected)


def test_a_group_that_was_never_called_is_not_counted_in_its_sides_losses():
    field = scenario("A B . C", A=hero(), B=foe(ep=1), C=foe())
    *present, absent = field.figures
    battle = Battle(replace(field, figures=(*present, replace(absent, group="help", arrives=WHEN_CALLED))))
    battle.give(QueueDice((5, 0)))
    skip(battle, "combat").do(Attack("A", "B", Location.CHEST))
    assert "The B fell." in review_battle(battle).summary
