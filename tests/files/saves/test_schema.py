"""A save that has been written must open for ever, and say truly which releases can read it."""

import json
import zlib
from dataclasses import fields, replace
from pathlib import Path
from typing import get_args

import pytest

from tactics.battle import Battle
from tactics.files.saves import Autosaver, load_battle, read_command, save_battle, write_command
from tactics.files.saves.codec import Encoder, decode, decode_event
from tactics.files.saves.schema import COMMAND_RECORDS, EVENT_RECORDS, RECORD_OF, SAVE_FORMAT
from tactics.model import events as e
from tactics.model.condition import Condition, aiming, granted, in_order, unaware, vigour
from tactics.model.figure import Figure
from tactics.model.objective import Objective
from tactics.model.overrides import Command, EditFigure, Say, Scatter
from tactics.model.ruleset import Fact, PackModifier
from tactics.model.scenario import Horse, Item
from tactics.model.state import Check
from tactics.model.strike import Modifier, Strike
from tests.arena import arena, foe, hero, scenario
from tests.files.saves.shapes import shapes

HERE = Path(__file__).parent
EVERY_KIND = HERE / "format_1.save"
LAMED = Condition("lamed", "Lamed", defence=-2, movement=-2)
STRIKE = Strike("A", "B", "sword", "melee", 5, 18, 15, 20)
SURVIVE = Objective("heroes", "survive", count=3)


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("path", sorted(HERE.glob("format_?.json")), ids=lambda path: path.stem)
def test_a_released_format_has_exactly_the_names_types_and_defaults_that_it_had(path):
    now = shapes(int(path.stem[-1]))
    then = json.loads(path.read_text(encoding="utf-8"))
    assert now == {"Board": now["Board"]} | then


def test_every_command_and_event_has_a_record():
    assert {record.kind for record in COMMAND_RECORDS} == set(get_args(Command))
    assert {record.kind for record in EVENT_RECORDS} == {
        kind for kind in vars(e).values() if kind in e.Event.__subclasses__()
    }
    assert len({record.tag for record in RECORD_OF.values()}) == len(RECORD_OF)


@pytest.mark.parametrize("record", RECORD_OF.values(), ids=lambda record: record.tag)
def test_a_record_leaves_no_field_out(record):
    assert max([record.since, *(field.since for field in record.fields)]) <= SAVE_FORMAT
    declared = getattr(record.kind, "_fields", None) or [field.name for field in fields(record.kind) if field.compare]
    converted = {"conditions", "grant"} if record.build is not record.kind else set()
    assert set(declared) - converted <= {field.argument for field in record.fields}


def test_the_format_1_save_has_every_kind_and_is_written_again_as_it_was(tmp_path):
    battle = load_battle(EVERY_KIND)
    kinds = {type(each) for entry in battle.journal for each in (entry.command, *entry.events) if each}
    assert kinds == {record.kind for record in (*COMMAND_RECORDS, *EVENT_RECORDS) if record.since == 1}
    save_battle(battle, tmp_path / "again.save")
    old, new = lines_of(EVERY_KIND), lines_of(tmp_path / "again.save")
    for lines in (old, new):
        del lines[1]["board"]["cells"], lines[-1]["crc"]  # zlib's bytes differ between its builds
    # This save leaves `audience` to its default.
    assert json.dumps(new).replace(', "audience": ""', "") == json.dumps(old)


def test_the_format_1_save_opens_as_it_was_saved():
    battle = load_battle(EVERY_KIND)
    assert (battle.scenario.title, battle.winner) == ("Æsir", "heroes")
    assert battle.scenario.board.at((18, 3)).cover == 0b0011111000
    assert battle.scenario.ruleset.weapons["bow"].ranges == (100, 200, 300)
    assert battle.redo() and battle.winner is None


def whole_state(state):
    things = [*state.figures.values(), *state.horses, *state.items, *state.bodies, *state.duels, state.options]
    things += [*state.board.palette, *state.board.edges.values(), *filter(None, [state.paused, state.before_act])]
    return [
        [Encoder().fields(thing) for thing in things],
        [state.board.cells.tolist(), list(state.board.edges), sorted(state.occupants.items()), state.sides],
        [state.round, state.quarter, state.order, state.queue, state.turn, state.reactors, bool(state.rolling)],
        [state.winner, state.round_closed, state.rolls, state.queued_dice, state.players, state.rounds_held],
        [sorted(state.real_dice), sorted(state.revealed)],
    ]


def test_format_1_events_do_what_they_did_when_it_was_released():
    """The checksums are of the whole state after each entry, as release 0.1.0 replayed this save."""
    sums = [zlib.crc32(json.dumps(whole_state(entry.state)).encode()) for entry in load_battle(EVERY_KIND).journal]
    assert sums == json.loads((HERE / "format_1_states.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("stored", "closes_round"),
    [
        ({"cause": "rout"}, False),
        ({"cause": "round_limit"}, True),
        ({"cause": "objective", "objective": {"side": "a", "kind": "survive"}}, True),
        ({"cause": "objective", "objective": {"side": "a", "kind": "hold", "zone": "z"}}, True),
        ({"cause": "objective", "objective": {"side": "a", "kind": "slay", "figure": "f"}}, False),
    ],
)
def test_a_format_1_ending_closes_its_round_if_it_was_timed(stored, closes_round):
    assert decode_event({"type": "Ended", "winner": "a", **stored}).closes_round is closes_round


@pytest.mark.parametrize(
    ("event", "number"),
    [
        (e.Fell("A"), 1),
        (e.Fell("A", leaves_body=False), 2),
        (e.Ended("heroes", "objective", SURVIVE, closes_round=True), 1),
        (e.Ended("heroes", "objective", SURVIVE, closes_round=False), 2),
        (e.Rolled("A", "lock", 3), 1),
        (e.Rolled("A", "nerve", 3), 2),
        (e.FellShort(replace(STRIKE, attack_modifiers=(Modifier("gm", 1, "luck"),))), 1),
        (e.FellShort(replace(STRIKE, attack_modifiers=(Modifier("pack", 1, "High ground"),))), 2),
        (e.FellShort(replace(STRIKE, damage_modifiers=(Modifier("gm", 1, "luck"),))), 2),
        (e.ConditionGained("A", LAMED), 2),
        (e.ConditionEnded("A", LAMED), 2),
        (e.CheckCalled(Check("A", "nerve", 5)), 2),
        (e.CheckRolled(Check("A", "leap", 5, (1, 1), True), 4, False), 2),
    ],
)
def test_an_event_comes_back_whole_and_needs_the_lowest_format_that_holds_it(event, number):
    encoder = Encoder()
    assert decode_event(json.loads(json.dumps(encoder.tagged(event)))) == event
    assert encoder.format == number


def test_a_figures_conditions_are_stored_in_the_fields_that_format_1_has_for_them():
    old = (unaware(), vigour(1), aiming("B", 4), granted(2, "luck"), granted(0, "mud", "defence"))
    figure, encoder = Figure("A", "A", "heroes", 15, 9, 9, conditions=in_order(old)), Encoder()
    stored = encoder.fields(figure)
    assert (stored["alert"], stored["vigour"], stored["aim"]) == (False, 1, {"target": "B", "round": 4})
    assert stored["boons"] == [
        {"value": 2, "reason": "luck", "on": "attack"},
        {"value": 0, "reason": "mud", "on": "defence"},
    ]
    assert "conditions" not in stored and encoder.format == 1 and decode(Figure, stored) == figure
    lame = figure.with_conditions(LAMED.id, LAMED)
    assert decode(Figure, encoder.fields(lame)) == lame and encoder.format == 2


def test_a_save_with_a_packs_modifiers_is_format_2_and_one_without_is_format_1(tmp_path):
    plain = scenario("A B", A=hero(), B=foe())
    row = PackModifier("high", "High", attack=1, when=(Fact("on_table", "target", negated=True),))
    packed = replace(plain.ruleset, modifiers=plain.ruleset.modifiers | {"high": row})
    for number, field in enumerate((plain, replace(plain, ruleset=packed)), 1):
        save_battle(Battle(field), tmp_path / "a.save")
        assert lines_of(tmp_path / "a.save")[0]["format"] == number
        assert load_battle(tmp_path / "a.save").scenario == field


def test_an_autosave_that_outgrows_format_1_is_written_again_in_the_same_file():
    battle = arena("A B", A=hero(), B=foe())
    saver = Autosaver(battle)
    saver.save()
    path = saver.path
    assert lines_of(path)[0]["format"] == 1
    battle.give(EditFigure(battle.state.figures["B"].with_conditions(LAMED.id, LAMED)))
    saver.save()
    battle.give(Say("Ouch"))
    saver.save()
    assert list(path.parent.iterdir()) == [path] and lines_of(path)[0]["format"] == 2
    assert load_battle(path).journal == battle.journal


def test_a_horse_and_an_item_are_told_apart():
    for thing in (Horse("axe", (1, 2)), Item("axe", (1, 2))):
        assert read_command(write_command(Scatter(thing))).thing == thing
