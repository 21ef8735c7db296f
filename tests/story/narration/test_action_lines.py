from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.model import events as e
from tactics.model.condition import Condition
from tactics.model.overrides import EditFigure
from tactics.model.state import Check
from tactics.story.narration.narrator import Narrator
from tests.arena import arena, foe, hero

HOBBLED = Condition("hobbled", "Hobbled", defence=-2, movement=-2)
DAZED = Condition("dazed", "Dazed", attack=-1, no_act=True, last_round=2)
INSPIRED = Condition("inspired", "Inspired", attack=3, used_up_by="attack")


def two_figures():
    return arena("A . . B", A=hero(rank="player"), B=foe())


def narrated(*events, side=None):
    """The text and working of each line, for an entry with these events."""
    opening = two_figures()
    entries = [(None, opening.journal[0].events, "person", ""), (None, events, "dice", "")]
    battle = Battle.restore(opening.scenario, None, entries)
    return [(line.text, line.working) for line in Narrator(battle, side).entry_lines(1) if line]


@pytest.mark.parametrize(
    ("condition", "working"),
    [
        (HOBBLED, "Defence −2 · Movement −2"),
        (DAZED, "Attack −1 · Cannot act · Until the end of round 2"),
        (INSPIRED, "Attack +3 · For the next attack"),
    ],
)
@pytest.mark.parametrize("side", [None, "raiders"])
def test_any_condition_is_told_with_its_effects(condition, working, side):
    assert narrated(e.ConditionGained("A", condition), e.ConditionEnded("A", condition), side=side) == [
        (f"A is {condition.id}.", working),
        (f"A is no longer {condition.id}.", ""),
    ]


@pytest.mark.parametrize("name", ["Speed", "Fear", "Marked by Naar", "Red"])
def test_a_condition_that_a_figure_cannot_be_said_to_be_is_named(name):
    condition = Condition("other", name)
    assert narrated(e.ConditionGained("A", condition), e.ConditionEnded("A", condition)) == [
        (f"A gains a condition: {name}.", ""),
        (f"A loses a condition: {name}.", ""),
    ]


@pytest.mark.parametrize(("face", "passed", "verb"), [(6, True, "passes"), (5, False, "fails")])
def test_any_roll_against_a_number_is_told(face, passed, verb):
    check = Check("B", "steady_nerve", 6)
    assert narrated(e.CheckCalled(check), e.CheckRolled(check, face, passed)) == [
        (f"The B {verb} the steady nerve roll.", f"Die {face}; it needs 6 or more")
    ]


def test_a_condition_that_the_game_master_edits_in_is_told():
    battle = two_figures()
    battle.do(EditFigure(replace(battle.state.figures["A"], conditions=(HOBBLED,))))
    assert Narrator(battle).lines()[-1].text == "A: conditions now Hobbled (was none)."
