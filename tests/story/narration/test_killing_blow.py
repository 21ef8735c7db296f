from tactics.model import commands as c
from tactics.model.locations import Location
from tactics.story.narration.killing_blow import kill_text, kill_to_keep
from tactics.story.narration.narrator import Narrator
from tests.arena import arena, foe, hero, skip


def kept(battle):
    lines = Narrator(battle, "heroes").lines()
    return [lines[index].kind for index in kill_to_keep(lines, battle.state)]


def test_a_kill_is_kept_while_the_computer_plays_on_and_dropped_when_the_player_acts():
    battle = skip(arena("A B . . . . . . . . . . C", seed=1, A=hero(cs=20), B=foe(ep=1, cs=1), C=foe(cs=25)), "combat")
    battle.set_players({"raiders": "recruit"})
    assert kept(battle) == []
    battle.do(c.Attack("A", "B", Location.CHEST))
    lines = Narrator(battle, "heroes").lines()
    assert kept(battle) == ["strike", "fall"] and lines[-1].kind == "move"
    fall = next(line for line in lines if line.kind == "fall")
    assert kill_text(lines, kill_to_keep(lines, battle.state)).endswith(fall.text)
    battle.do(c.Move("A", ((1, 0),)))
    assert kept(battle) == []
    battle.undo()
    assert kept(battle) == ["strike", "fall"]
