import re
from dataclasses import replace

import pytest

from tactics.model import events as e
from tactics.model.condition import Condition
from tactics.model.locations import Location
from tactics.model.scenario import Options
from tactics.model.state import before_battle
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.fall_lines import fall_line
from tactics.story.narration.scene_tags import place_tags, setting_tags
from tactics.story.narration.strike_lines import strike_facts, strike_line
from tests.arena import foe, hero, scenario
from tests.story.sample_battles import outcome_events, sentences, strike_of, two_figure_state

SOLID_THIGH, SOLID_SHIN, GREAT_CHEST = (2, 2, 3), (1, 1, 2), (5, 5, 0)


def with_figure(state, figure, **changes):
    return replace(state, figures=state.figures | {figure: replace(state.figures[figure], **changes)})


def told(writer, state, dice):
    event, wear = outcome_events(state, strike_of(state), *dice)
    return strike_line(writer, event, state, wear).text


def tags_of(writer, state, dice):
    event, wear = outcome_events(state, strike_of(state), *dice)
    return strike_facts(event, state, wear, writer.recent_blows())


@pytest.mark.parametrize(
    ("row", "tags"), [(". A B .", set()), ("t A B #", {"by_table", "cornered"}), ("# A B .", {"by_wall"})]
)
def test_the_place(row, tags):
    state = before_battle(scenario(row, A=hero(), B=foe()))
    assert place_tags(state.figures["A"], state.figures["B"], state) - {"across:open"} == tags


def test_snow_lies_where_there_are_skis_or_the_map_says_so():
    state = two_figure_state()
    assert "snow" not in setting_tags(state)
    assert "snow" not in setting_tags(one := with_figure(state, "A", carries=("skis",)))
    assert "snow" in setting_tags(with_figure(one, "B", carries=("skis",)))
    assert "snow" in setting_tags(replace(state, options=Options(environment="snow")))


def test_the_same_leg_again_is_recalled_until_it_is_undone():
    writer, state = SentenceWriter(), two_figure_state(target="gourgaz")
    start = writer.checkpoint()
    told(writer, state, SOLID_THIGH)
    state = with_figure(state, "B", ep=25)
    assert {"again", "pressing"} <= tags_of(writer, state, SOLID_THIGH)[0]
    assert tags_of(writer, state, SOLID_SHIN)[0] & {"again", "same_leg", "same_arm"} == {"same_leg"}
    writer.rewind(start)
    assert not tags_of(writer, state, SOLID_THIGH)[0] & {"again", "same_leg", "pressing"}


def test_a_friend_just_fallen_is_avenged_and_then_no_more():
    state = before_battle(scenario("A B C", A=hero(), B=foe(), C=hero(rank="player", ep=1)))
    writer = SentenceWriter()
    kill = outcome_events(with_figure(state, "B", ep=1), strike_of(state), *GREAT_CHEST)[0]
    strike_line(writer, replace(kill, strike=replace(kill.strike, attacker="B", target="C"), ep=0), state, [])
    state = with_figure(state, "C", ep=0)
    tags, slots = tags_of(writer, state, GREAT_CHEST)
    assert "avenging" in tags and slots["friend"] == "C"
    assert "avenging" not in tags_of(writer, replace(state, round=state.round + 2), GREAT_CHEST)[0]


@pytest.mark.parametrize(("target", "blood"), [("giak", {"black blood"}), ("helghast", set())])
def test_each_creature_bleeds_its_own_way(target, blood):
    state = two_figure_state(target=target, ep=40, cs=16)
    story = " ".join(sentences(SentenceWriter(), state, strike_of(state), SOLID_THIGH, 80)).lower()
    assert set(re.findall(r"\w+ blood", story)) == blood


@pytest.mark.parametrize(("rank", "speaks"), [("named", True), ("unnamed", False)])
def test_named_foes_speak(rank, speaks):
    state = two_figure_state(target="drakkar", rank=rank)
    assert ("“" in " ".join(sentences(SentenceWriter(), state, strike_of(state), SOLID_THIGH, 20))) == speaks


@pytest.mark.parametrize("location", [Location.HAND, Location.FOOT])
@pytest.mark.parametrize("how", [{}, {"weapon": "bow", "feet": 50}])
def test_a_death_by_the_hand_or_foot_says_what_followed(location, how):
    state = two_figure_state(target="villager", ep=3)
    for text in sentences(SentenceWriter(), state, strike_of(state, **how), (location, location, 4), 20):
        assert text.count(".") >= 2, text


def test_a_hero_gets_a_farewell():
    state = two_figure_state()
    hero_falls, giak_falls = (fall_line(SentenceWriter(), figure, state).text for figure in state.figures.values())
    assert hero_falls.count(".") >= 2 and giak_falls.count(".") == 1


def test_a_telling_blow_is_told_with_the_wound():
    state = two_figure_state(target="drakkar")
    event, _ = outcome_events(state, strike_of(state), *SOLID_THIGH)
    lamed = e.ConditionGained("B", Condition("lamed", "Lamed"))
    assert re.search("limp|drags|hardly bear", strike_line(SentenceWriter(), event, state, [event, lamed]).text)
