import pytest

from tactics.errors import Refused
from tactics.files.saves import load_battle, save_battle
from tactics.files.scripts.exporting import export_script
from tactics.files.scripts.runner import open_script
from tactics.model.commands import Die
from tactics.model.overrides import GoOn, Improvise, Note, Perform
from tactics.model.prompts import Idle, Roll
from tactics.model.state import Quarter
from tactics.model.triggers import Action
from tactics.rules.act_limits import has_act
from tactics.story.narration.narrator import Narrator
from tests.arena import arena, foe, hero, skip


def pair(picture="A B . .", **more):
    return arena(picture, **{"A": hero(), "B": foe()} | more)


def story(battle, side=None):
    return " ".join(line.text for line in Narrator(battle, side).lines())


def shove(battle, face=None):
    battle.give(
        Improvise("A", needed=None if face is None else 5, stunt="shove", square=battle.state.figures["B"].square)
    )
    if face is not None:
        battle.give(Die(face))
    return battle.state.figures["B"]


def test_it_spends_the_act_in_any_quarter_and_is_told_to_a_side():
    battle = pair()
    battle.give(Improvise("A", "swings from the chandelier", needed=6))
    assert battle.awaited == Roll("A", "action")
    battle.give(Die(6))
    assert "swings from the chandelier. A rolls 6, needing 6, and succeeds." in story(battle, "heroes")
    assert not has_act(battle.state.figures["A"]) and battle.awaited.figure == "A"
    with pytest.raises(Refused, match="already acted"):
        battle.give(Improvise("A"))


def test_a_free_roll_spends_nothing():
    battle = pair()
    before = battle.state.figures
    battle.give(Improvise("B", needed=0, is_act=False))
    battle.give(Die(3))
    assert battle.state.figures == before and story(battle).endswith("The B rolls 3.")


@pytest.mark.parametrize(
    ("picture", "face", "square", "conditions", "left"),
    [
        ("A B . .", 5, (2, 0), [], False),
        ("A B . .", 4, (1, 0), [], False),
        ("A B # .", 9, (1, 0), ["prone"], False),
        ("A B|~ .", None, (1, 0), ["prone"], False),
        ("A B C .", None, (1, 0), ["prone"], False),
        ("A B ~ C", None, (1, 0), [], True),
    ],
)
def test_a_shove(picture, face, square, conditions, left):
    shoved = shove(pair(picture, **{"C": foe()} if "C" in picture else {}), face)
    assert (shoved.square, [each.id for each in shoved.conditions], shoved.left) == (square, conditions, left)


def test_a_shove_needs_somebody_in_reach():
    with pytest.raises(Refused, match="can reach no figure on 2,0"):
        shove(pair("A . B"))


def test_an_overturned_table_gives_more_cover_once():
    battle = pair("A t t . B")
    battle.give(Improvise("A", stunt="overturn", square=(1, 0)))
    state = battle.state
    assert [state.board.at((x, 0)).cover for x in (1, 2)] == [state.ruleset.terrain.low_wall_cover] * 2
    with pytest.raises(Refused, match="no upright table"):
        battle.give(Improvise("A", is_act=False, stunt="overturn", square=(1, 0)))


@pytest.mark.parametrize("ruling", [Improvise("B", "spits"), Perform(Action("put", "A", square=(3, 0)))])
def test_a_ruling_that_leaves_nobody_a_turn_holds_the_round(ruling):
    battle = pair()
    skip(battle, Quarter.COMBAT, figure="B")
    battle.give(ruling)
    battle.give(Perform(Action("hurt", "B", number=2)))
    assert (battle.state.round, battle.awaited, battle.round_waits) == (1, Idle(), True)
    battle.give(GoOn())
    assert (battle.state.round, battle.round_waits) == (2, False)
    battle.undo()
    battle.advance()
    assert battle.state.round == 2


def test_a_note_reaches_no_side():
    battle = pair()
    battle.give(Note("Has the key", "B"))
    assert "Note on the B: Has the key" in story(battle) and "key" not in story(battle, "heroes")


def test_rulings_are_saved_and_exported(tmp_path):
    battle = pair()
    battle.give(Note("Coward"))
    skip(battle, Quarter.COMBAT)
    shove(battle, 7)
    battle.give(GoOn())
    save_battle(battle, tmp_path / "a.save")
    assert not export_script(battle, tmp_path / "a.battle")
    for again in (load_battle(tmp_path / "a.save"), open_script(tmp_path / "a.battle")):
        assert (again.state.figures, again.state.round) == (battle.state.figures, 2)
