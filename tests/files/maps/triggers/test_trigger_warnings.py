import pytest

from tests.arena import foe, hero
from tests.story_map import named, problems, trigger

CELLS = "F . G . . W"
CAST = {"F": hero(), "G": foe(), "W": hero(captive=True)}
CELL = named("door", "Cell", 3, 0, key="brass_key")
GATE = named("door", "Gate", 3, 0, sealed=True)
LOOP = (
    trigger("flag a", "clear a; set b", name="Ping", repeat=True),
    trigger("flag b", "set a", name="Pong", repeat=True),
)


@pytest.mark.parametrize(
    ("things", "objective", "cause"),
    [
        ([trigger("flag alram", "say Hm"), trigger("start", "set alarm")], "", "flag 'alram'; did you mean 'alarm'?"),
        ([trigger("enter", "say Hm", tests="not flag paid")], "", "nothing sets the flag 'paid'"),
        ([], "flag won", "nothing sets the flag 'won'"),
        ([CELL], "", "nobody can get this door's key, 'brass_key': place it"),
        ([CELL, named("item", "", 5, 0, item="brass_key")], "", "'brass_key': it is out of reach"),
        ([CELL, trigger("use", "give who brass key", (5, 0), "Chest")], "", "'brass_key': it is out of reach"),
        ([GATE, trigger("use", "open gate", (5, 0), "Lever")], "", "can never fire: nobody can get to it"),
        ([GATE], "free w", "nobody can get to W"),
        ([trigger("round 60", "say Late")], "", "a draw after round 50"),
        ([trigger("enter", "say Hm", tests="has idol")], "", "nobody can get the idol"),
        ([*LOOP, trigger("start", "set a")], "", "in a loop, and all repeat: ping, pong"),
        ([trigger("flag a", "set b", name="A"), trigger("flag b", "set a", name="B")], "", "so none starts: a, b"),
        ([], "free g", "G is not a captive"),
        ([], "take idol", "nobody can get the idol"),
        ([], "no rout", "no other way to win"),
        ([trigger("start", "hurt who 1")], "", "'who' is nobody"),
    ],
)
def test_a_broken_story_is_named(things, objective, cause):
    found = problems(CELLS, *things, map={"objective": objective}, **CAST)
    assert any(cause in problem for problem in found), found
    assert all(problem.startswith("warning") for problem in found)


def test_a_group_that_nothing_calls_is_named():
    assert problems("F G K", F=hero(), G=foe(), K=foe(group="Night Watch")) == [
        "warning: nothing calls the group 'night_watch', so it never comes; add 'arrive night_watch' to a trigger"
    ]


@pytest.mark.parametrize(
    "things",
    [
        [CELL, trigger("use", "give who brass key", (1, 0), "Chest")],
        [CELL, trigger("flag b", "give f brass key"), trigger("flag a", "set b"), trigger("falls g", "set a")],
        [GATE, trigger("use", "open gate", (1, 0), "Lever"), trigger("enter", "say Inside", (4, 0))],
        [named("gap", "", 3, 0), named("zone", "Moat", 3, 0), trigger("round 2", "paint moat open")],
    ],
)
def test_a_sound_story_has_no_warnings(things):
    road = named("zone", "Road", 0, 0)
    assert problems(CELLS, road, *things, map={"objective": "free w and reach road with w; no rout"}, **CAST) == []
