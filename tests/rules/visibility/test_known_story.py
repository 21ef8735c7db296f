from tactics.model import events as e
from tactics.story.narration.narrator import Narrator
from tests.arena import foe, hero
from tests.rules.scripting import play
from tests.story_map import named, path, story, trigger

ROOMS = "F . . # G . . K"
FOG = {"map": {"fog": True}, "F": hero(), "G": foe()}


def seen(battle):
    moments = (m for index in range(battle.cursor + 1) for m in battle.moments(index, "heroes"))
    return [moment.event for moment in moments if moment.event]


def test_unseen_triggers_change_nothing_that_a_side_is_given():
    door = named("door", "Hatch", 6, 0)
    secrets = (
        trigger("enter", "say Click.\nsay g: Hm.\nset x; open hatch; give who idol; hurt who 1", (5, 0)),
        trigger("use", "set y", (5, 0), "Chest"),
        trigger("enter", "strike who with spear at 20", (2, 0)),
        trigger("flag x", "order g hold"),
    )
    plain, storied = (story(ROOMS, door, *things, **FOG) for things in ((), secrets))
    for battle in (plain, storied):
        play(battle, "G move 5,0; skip 1 action; G use chest" if battle is storied else "G move 5,0; skip 2 movement")
    assert storied.state.story.flags == {"x", "y"}
    assert storied.view("heroes") == plain.view("heroes")
    assert Narrator(storied, "heroes").lines()[-1].text == Narrator(plain, "heroes").lines()[-1].text
    assert {type(event) for event in seen(storied)} == {type(event) for event in seen(plain)}


def test_a_lever_in_sight_is_known_but_not_what_it_does():
    battle = story(ROOMS, trigger("use", "win heroes", (1, 0), "Lever", tests="has idol"), **FOG)
    (lever,) = battle.view("heroes").state.story.triggers
    assert (lever.id, lever.tests, lever.actions) == ("lever", (), ())


def test_a_trap_is_known_once_it_is_seen_to_spring():
    battle = story(ROOMS, trigger("enter", "hurt who 1; set secret", (1, 0), repeat=True), **FOG)
    assert battle.view("heroes").state.story.triggers == ()
    play(battle, "F move 1,0")
    known = battle.view("heroes").state.story
    assert ([action.verb for action in known.triggers[0].actions], known.flags) == (["hurt"], set())
    assert battle.view("raiders").state.story.triggers == ()


def test_an_unseen_speaker_is_only_a_voice():
    battle = story(ROOMS, trigger("enter", "say g: Who is there?", (1, 0)), **FOG)
    play(battle, "F move 1,0")
    assert [event for event in seen(battle) if isinstance(event, e.Spoke)] == [
        e.Spoke(None, "Who is there?", "f", True)
    ]
    assert Narrator(battle, "heroes").lines()[-1].text == "A voice: “Who is there?”"


def test_with_no_fog_orders_paths_and_waiting_groups_are_still_secret():
    figures = {"F": hero(), "G": foe(orders="patrol beat"), "K": hero(group="relief")}
    known = story(ROOMS, path("Beat", (4, 0), (6, 0)), **figures).view("heroes").state
    assert (list(known.figures), known.figures["g"].orders, known.story.paths) == (["f", "g"], None, ())
