import pickle
from collections import Counter
from dataclasses import replace

import pytest

from tactics.battle import Battle, seeded_face
from tactics.errors import InputError
from tactics.model.commands import Attack, Die, Done, Move
from tactics.model.overrides import QueueDice
from tactics.model.prompts import Roll, Turn
from tactics.model.triggers import Action, Trigger, When
from tests.arena import arena, foe, hero, scenario, skip


def test_without_a_seed_each_die_is_asked_for():
    battle = skip(arena("F G", F=hero(), G=foe()), "combat")
    battle.do(Attack("F", "G", 5))
    assert battle.awaited == Roll("F", "attack")
    battle.do(Die(5))
    assert battle.awaited == Roll("G", "defence")


def test_queued_dice_come_before_the_seed():
    battle = skip(arena("F G", F=hero(), G=foe(), seed=7), "combat")
    battle.do(QueueDice((0,)))
    battle.do(Attack("F", "G", 5))
    assert [entry.command for entry in battle.journal[-2:]] == [Die(0), Die(seeded_face(7, 1))]


def test_the_seeded_die_is_fair():
    faces = Counter(seeded_face(1, roll) for roll in range(10_000))
    assert sorted(faces) == list(range(10)) and all(900 < count < 1100 for count in faces.values())


def test_undo_takes_back_the_computers_answer_too_and_a_new_command_ends_redo():
    battle = arena("F . . . . . . . . . G", F=hero(), G=foe(), seed=1, players={"Raiders": "Recruit"})
    start = battle.state
    battle.do(Done("F"))
    after = battle.state
    assert (after.round, after.figures["G"].square) != (1, (10, 0))
    assert battle.undo() and battle.state == start and not battle.undo()
    assert battle.redo() and battle.state == after and not battle.redo()
    battle.undo()
    battle.do(Move("F", ((1, 0),)))
    assert not battle.redo() and battle.awaited == Turn("F", "movement")


def test_an_unknown_side_or_level_suggests_the_nearest():
    with pytest.raises(InputError, match="did you mean 'recruit'"):
        arena("F G", F=hero(), G=foe(), players={"raiders": "recrute"})


def test_a_crowded_battle_keeps_few_states_and_can_still_be_wound_to_any():
    field = scenario("F" + " ." * 99, F=hero())
    crowd = tuple(replace(field.figures[0], id=f"f{x}", square=(x, 0)) for x in range(100))
    battle = Battle(replace(field, figures=crowd))
    states = [battle.state]
    for _ in range(60):
        battle.do(Done(battle.awaited.figure))
        states.append(battle.state)
    assert sum(entry.state is state for entry, state in zip(battle.journal, states, strict=True)) < 30
    assert [entry.state for entry in pickle.loads(pickle.dumps(battle.journal))] == states
    battle.go_to(7)
    assert battle.state == states[7] and battle.state is battle.state


def test_moments_run_from_one_state_to_the_next():
    battle = arena("F . . . G", F=hero(), G=foe())
    events = battle.do(Move("F", ((3, 0),)))
    moments = list(battle.moments(1))
    assert tuple(moment.event for moment in moments) == events
    assert [moment.before.state.figures["F"].square[0] for moment in moments] == [0, 1, 2, 3]
    assert moments[-1].after.state == battle.state


def test_a_side_that_is_made_as_the_battle_opens_is_played_as_the_one_that_it_came_from():
    turning = Trigger(0, "turn", "turn", When("start"), (Action("join", "B", "rebels"),))
    field = replace(scenario("A . B", A=hero(), B=foe()), triggers=(turning,))
    later = Battle(field)
    later.set_players({"raiders": "recruit"})
    for battle in (Battle(field, players={"raiders": "recruit"}), later):
        assert battle.state.players == {"raiders": "recruit", "rebels": "recruit"}
