"""New rules joined to events through the table: a pit that calls for a check, and lames whoever fails it."""

import pytest

import tactics
from tactics.files.saves.reading import load_battle
from tactics.files.saves.writing import save_battle
from tactics.model import events as e
from tactics.model.commands import Die, Move
from tactics.model.condition import Condition
from tactics.model.overrides import RemoveFigure
from tactics.model.prompts import Roll, Turn
from tactics.model.state import Check, Quarter
from tactics.rules import engine
from tactics.rules.consequences import CONSEQUENCES
from tactics.rules.transaction import ConsequenceTable, Transaction
from tests.arena import arena, foe, hero
from tests.rules.scripting import figure, left, refused

LAMED = Condition("lamed", "Lamed", movement=-2)
PIT = (2, 0)


def add_rules(monkeypatch, *rows):
    monkeypatch.setattr(engine, "CONSEQUENCES", ConsequenceTable(*CONSEQUENCES.rows, *rows))


@pytest.fixture
def pit(monkeypatch):
    def call_for_a_leap(tx, steps):
        for step in steps:
            if step.step.to == PIT:
                tx.emit(e.CheckCalled(Check(step.figure, "leap", 6, PIT)))

    def lame(tx, rolls):
        for roll in rolls:
            if not roll.passed:
                tx.emit(e.ConditionGained(roll.check.figure, LAMED))

    add_rules(monkeypatch, (call_for_a_leap, [e.Stepped]), (lame, [e.CheckRolled]))
    battle = arena("F . . . . . G H", F=hero(), G=foe(), H=hero(cs=1))
    battle.give(Move("F", (PIT,)))
    return battle


@pytest.mark.parametrize(("face", "squares"), [(5, 0), (6, 2)])
def test_a_check_is_a_prompt_and_its_result_sets_off_more(pit, face, squares):
    assert pit.awaited == Roll("F", "leap") and "The leap roll comes first" in refused(pit, "F done")
    pit.give(Die(face))
    assert left(pit) == squares and pit.awaited == Turn("F", Quarter.MOVEMENT)


def test_it_is_saved_between_the_call_and_the_die_and_told_afterwards(pit, tmp_path):
    save_battle(pit, tmp_path / "a.save")
    game = tactics.load(tmp_path / "a.save", seed=0)
    assert [event.kind for event in game.events if event.kind.startswith("Check")] == ["CheckCalled", "CheckRolled"]
    pit.give(Die(0))
    save_battle(pit, tmp_path / "a.save")
    assert load_battle(tmp_path / "a.save").state.figures["F"].conditions == (LAMED,)
    assert all(
        event.text
        for event in tactics.load(tmp_path / "a.save").events
        if event.kind in ("CheckRolled", "ConditionGained")
    )


def test_a_check_is_cancelled_when_its_figure_is_taken_away(pit):
    assert e.Interrupted() in pit.give(RemoveFigure("F")) and not pit.state.rolling


def test_consequences_wait_for_the_end_of_a_block_and_see_its_events_at_once():
    seen = []
    table = ConsequenceTable((lambda tx, events: seen.append([event.text for event in events]), [e.Said]))
    tx = Transaction(arena("F", F=hero()).state, table)
    tx.emit(e.Said("alone"))
    with tx.together():
        tx.emit(e.Said("first"))
        with tx.together():
            tx.emit(e.Said("inner"))
        tx.emit(e.Said("second"))
    assert seen == [["alone"], ["inner"], ["first", "second"]]


def test_an_endless_chain_is_refused_and_changes_nothing(monkeypatch):
    battle = arena("F . G", F=hero(), G=foe())
    add_rules(monkeypatch, (lambda tx, events: tx.emit(events[0]), [e.Faced]))
    assert "chain of more than 1,000" in refused(battle, "F face north")
    assert figure(battle).facing == "east"
