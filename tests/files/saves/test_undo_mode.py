import json
import shutil

import pytest

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.saves import Autosaver, list_saves, load_battle, save_battle
from tactics.files.scripts.exporting import export_script
from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.model.commands import Die, Done
from tactics.model.undo_mode import UndoMode

LIMITED = [UndoMode.TO_LAST_ROLL, UndoMode.NEVER]


def bridge(mode):
    battle = Battle(load_map("bridge").scenario, 7, {"raiders": "recruit"}, mode)
    battle.advance()
    return battle


def faces(battle):
    return [entry.command.face for entry in battle.journal if isinstance(entry.command, Die)]


def until_a_roll(battle):
    while not faces(battle):
        battle.play_decision(LEVELS["recruit"](battle.view(battle.side_awaited())), "person")
        battle.advance()
    return battle


def fought_out(battle):
    battle.set_players(dict.fromkeys(battle.state.sides, "recruit"))
    battle.advance()
    return battle


@pytest.mark.parametrize(
    ("mode", "before", "after"),
    [(UndoMode.FREE, True, True), (UndoMode.TO_LAST_ROLL, True, False), (UndoMode.NEVER, False, False)],
)
def test_what_can_be_undone(mode, before, after):
    battle = bridge(mode)
    battle.give(Done(battle.awaited.figure))
    assert battle.can_undo == battle.undo() == before
    battle.advance()
    cursor = until_a_roll(battle).cursor
    assert battle.undo() == after
    assert (battle.cursor == cursor) != after


@pytest.mark.parametrize("mode", LIMITED)
def test_neither_the_seed_nor_a_save_shows_the_dice(mode):
    saver = Autosaver(bridge(mode))
    saver.save()
    tries = [bridge(UndoMode.FREE), bridge(mode), bridge(mode), load_battle(saver.path), load_battle(saver.path)]
    assert len({tuple(faces(fought_out(each))) for each in tries}) == len(tries)


@pytest.mark.parametrize("mode", list(UndoMode))
def test_the_mode_is_kept_and_listed(mode):
    saver = Autosaver(until_a_roll(bridge(mode)))
    saver.save()
    assert load_battle(saver.path).undo_mode is list_saves()[0].undo_mode is mode
    head = json.loads(saver.path.read_bytes().splitlines()[0])
    assert (head["format"], head.get("undo")) == ((1, None) if mode is UndoMode.FREE else (2, mode.value))


def test_with_no_reloading_any_other_file_is_practice(tmp_path):
    battle = bridge(UndoMode.NEVER)
    saver = Autosaver(battle)
    saver.save()
    save_battle(battle, home.autosaves() / "named.save")
    for path in (home.autosaves() / "named.save", shutil.copy(saver.path, tmp_path)):
        opened = load_battle(path)
        assert (opened.undo_mode, opened.practice) == (UndoMode.FREE, True)
    save_battle(fought_out(battle), tmp_path / "ended.save")
    assert load_battle(tmp_path / "ended.save").undo_mode is UndoMode.NEVER


def test_with_no_reloading_a_second_window_is_practice():
    first = bridge(UndoMode.NEVER)
    saver = Autosaver(first)
    saver.save()
    second = load_battle(saver.path)
    other = Autosaver(second)
    other.save()
    until_a_roll(first)
    saver.save()
    until_a_roll(second)
    other.save()
    assert sorted(listed.undo_mode for listed in list_saves()) == [UndoMode.FREE, UndoMode.NEVER]
    assert {first.undo_mode, second.undo_mode} == {UndoMode.FREE, UndoMode.NEVER}


@pytest.mark.parametrize("mode", LIMITED)
def test_a_copy_is_practice(mode):
    battle = bridge(mode)
    copy = battle.copy_to_present()
    assert (copy.undo_mode, copy.practice, battle.undo_mode) == (UndoMode.FREE, True, mode)


def test_its_script_replays_the_dice_that_fell(tmp_path):
    battle = fought_out(bridge(UndoMode.NEVER))
    export_script(battle, tmp_path / "a.battle")
    again = open_script(tmp_path / "a.battle")
    assert (faces(again), again.undo_mode) == (faces(battle), UndoMode.FREE)
