import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tactics.errors import InputError
from tactics.files.maps import MapError, load_map
from tactics.files.maps.known_names import KnownNames
from tactics.files.maps.objective_parser import parse_objectives
from tactics.files.maps.orders_parser import ORDERS, parse_orders
from tactics.files.maps.triggers.action_parser import VERBS, parse_actions
from tactics.files.maps.triggers.when_parser import WHENS, parse_tests, parse_when
from tactics.model.state import before_battle
from tactics.model.triggers import Action
from tactics.rules.trigger_actions.validity import why_invalid
from tests.arena import foe, hero
from tests.files.tiled.tmx import figure, line, thing
from tests.story_map import named, path, problems, story_scenario, trigger, write_story

ROW = "F . . . G W"
CAST = {"F": hero(), "G": foe(), "W": foe(group="The Watch")}
THINGS = (
    named("door", "Iron Gate", 2, 0),
    named("zone", "Rock and Roll", 1, 0),
    path("Beat", (3, 0), (4, 0)),
    figure("Old O'Brien", 3, 0),
)
SCENARIO = story_scenario(ROW, *THINGS, trigger("start", "arrive the watch"), **CAST)


def actions(text):
    return parse_actions(text, KnownNames(SCENARIO))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("OPEN the Iron-Gate ;", "open iron_gate"),
        ("Hurt Old O’Brien for 3 EP", "hurt old_o'brien 3"),
        ("strike Who with a Short Sword at CS 16", "strike who with short_sword at 16"),
        ("give  who\tthe Brass Key", "give who brass_key"),
        ("put F at (1, 0)", "put f 1,0"),
        ("Set Gate Open", "set gate_open"),
    ],
)
def test_an_action_as_people_type_it(typed, clean):
    assert actions(typed) == actions(clean)


def test_say_takes_the_rest_of_its_line_as_it_was_typed():
    assert actions("set a; say Old O'Brien: Stop;  <b>now</b>: #1") == [
        Action("set", name="a"),
        Action("say", "old_o'brien", text="Stop;  <b>now</b>: #1"),
    ]
    assert actions("say Beware: traps") == [Action("say", text="Beware: traps")]


@pytest.mark.parametrize(
    ("when", "do", "more", "cause"),
    [
        ("start", "set a\r\n\r\nopen iron gat", {}, "do, line 3: unknown door 'iron gat'; did you mean 'iron_gate'?"),
        ("start", "hurt old obrian 3", {}, "unknown figure, group or side 'old obrian'"),
        ("start", "hurt f lots", {}, "'hurt' is written as in 'hurt who 3'"),
        ("start", "giv f idol", {}, "did you mean 'give'?"),
        ("start", "give f crown", {}, "add the line [items.crown] to pack.toml"),
        ("start", "put f 9,9", {}, "9,9 is off the map"),
        ("start", "paint rock and roll lava", {}, "unknown feature 'lava'"),
        ("start", "order g patrol bet", {}, "did you mean 'beat'?"),
        ("", "set a", {}, "when: is missing"),
        ("entr", "set a", {}, "when: unknown moment 'entr'; did you mean 'enter'?"),
        ("round 0", "set a", {}, "when: 'round' needs a number"),
        ("enter", "set a", {"tests": "flag a or flag b"}, "if: all the tests must hold"),
        ("enter", "set a", {"who": "heros"}, "who: unknown figure, group or side 'heros'; did you mean 'heroes'?"),
    ],
)
def test_a_bad_trigger_names_its_file_object_line_and_cause(tmp_path, when, do, more, cause):
    with pytest.raises(MapError) as error:
        load_map(write_story(tmp_path, ROW, *THINGS, trigger(when, do, name="Snare", **more), **CAST))
    assert cause in str(error.value)
    assert "map.tmx" in str(error.value)
    assert "object 7 'Snare'" in str(error.value)


def test_a_tripwire_has_no_gap_and_a_small_shape_has_its_square():
    wire = line("trigger", (0.5, 0.5), (2.5, 1.5), when="enter", do="set a")
    speck = thing("trigger", 3.1, 0.1, 0.2, 0.2, when="enter", do="set a")
    triggers = story_scenario("F . . .\n. . . G", wire, speck, F=hero(), G=foe()).triggers
    assert [sorted(each.squares) for each in triggers] == [[(0, 0), (1, 0), (1, 1), (2, 1)], [(3, 0)]]


def test_another_games_words_leave_the_map_playable():
    things = (
        thing("trigger", 1, 0, 1, 1, script="boom.lua"),
        thing("trigger", 1, 0, 1, 1, when="onTouch", do="loadLevel(2)"),
        thing("trigger", 1, 0, 1, 1, do="open_portal"),
        thing("path", 0, 0, 1, 1),
        named("door", "A", 2, 0, key=7, sealed="by magic"),
    )
    found = problems("F . . G", *things, map={"allies": 3, "neutral": "none"}, F=hero(orders="none"), G=foe())
    assert found
    assert all(problem.startswith("warning") for problem in found)


def test_too_many_triggers_are_refused():
    (problem,) = problems("F G", *[trigger("start", "set a")] * 2001, F=hero(), G=foe())
    assert problem == "error: too many triggers: 2,001, and the limit is 2,000"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Survive 8 turns", "survive 8"),
        ("protect Old O’Brien.", "protect old_o'brien"),
        ("slay g and w, within 3 turns", "slay g and slay w within 3 rounds"),
        ("reach Rock and Roll and No Rout", "reach rock_and_roll; no_rout"),
    ],
)
def test_an_objective_as_people_type_it(typed, clean):
    assert parse_objectives(typed, SCENARIO) == parse_objectives(clean, SCENARIO)


WORDS = [*VERBS, *WHENS, *ORDERS, "who", "f", "g", "the", "watch", "iron gate", "rock and roll", "beat", "with", "at"]
WORDS += ["spear", "idol", "lamed", "wall", "not", "has", "standing", "and", "within", "rounds", "reach", "no rout"]
WORDS += ["3", "0", "-1", "9" * 30, "1,0", "٣", ":", ";", ",", "_", "\0", "", "heroes", "draw", "slay", "survive"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=7).map(" ".join))
def test_any_text_is_read_or_refused_with_a_cause(text):
    names, state = KnownNames(SCENARIO), before_battle(SCENARIO)
    for parse in (parse_when, parse_tests, parse_orders, parse_objectives):
        with contextlib.suppress(InputError):
            parse(text, names)
    with contextlib.suppress(InputError):
        assert [why_invalid(state, action) for action in parse_actions(text, names) if why_invalid(state, action)] == []
