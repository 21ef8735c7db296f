import os
from dataclasses import replace
from pathlib import Path

import pytest

import tactics
from tactics.battle import Battle
from tactics.files.saves import (
    Autosaver,
    autosave,
    damage_note,
    latest_autosave,
    list_saves,
    load_battle,
    save_battle,
    writing,
)
from tactics.files.user import home
from tactics.model.overrides import EditFigure, Say
from tests.arena import foe, hero, scenario


def started(title="Ford", *sayings):
    battle = Battle(replace(scenario("A . B", A=hero(), B=foe()), title=title), 1)
    saver = Autosaver(battle)
    assert saver.save() is None
    for text in sayings:
        battle.give(Say(text))
        assert saver.save() is None
    return battle, saver


def said(path):
    return [entry.command.text for entry in load_battle(path).journal[1:]]


def test_it_follows_commands_undo_redo_and_a_new_branch():
    battle, saver = started("Ford", "one", "two", "three")
    battle.undo()
    battle.undo()
    saver.save()
    assert (said(saver.path), load_battle(saver.path).cursor) == (["one", "two", "three"], 1)
    battle.give(Say("other"))
    battle.seed = 77
    saver.save()
    assert (said(saver.path), load_battle(saver.path).seed) == (["one", "other"], 77)
    battle.undo()
    battle.forget_future()
    saver.save()
    assert said(saver.path) == ["one"]


def test_each_entry_is_encoded_once(monkeypatch):
    encoded, encode = [], writing._entry_line
    monkeypatch.setattr(
        writing, "_entry_line", lambda encoder, index, entry: encoded.append(index) or encode(encoder, index, entry)
    )
    _, saver = started("Ford", "one", "two", "three")
    size = saver.path.stat().st_size
    saver.save()
    assert encoded == [0, 1, 2, 3] and saver.path.stat().st_size == size


def test_killed_at_any_byte_it_is_at_most_one_command_behind(tmp_path):
    battle, saver = started("Ford", "one")
    size = saver.path.stat().st_size
    battle.give(Say("two"))
    saver.save()
    whole = saver.path.read_bytes()
    for length in range(size, len(whole) - 1, 7):
        saver.path.write_bytes(whole[:length])
        assert said(saver.path) == ["one"] and latest_autosave().commands == 1


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize("harm", [b"\0" * 4096, b"\xff" * 40, b"x"], ids=len)
@pytest.mark.parametrize("from_end", [0, 5, 1000])
def test_a_damaged_autosave_gives_all_that_is_sound_and_says_so(reopened, harm, from_end):
    sayings = [f"line {number}" for number in range(50)]
    _, saver = started("Ford", *sayings)
    if reopened:
        battle = load_battle(saver.path)
        assert damage_note(battle) is None
        Autosaver(battle).save()
    whole = saver.path.read_bytes()
    start = len(whole) - from_end - len(harm)
    saver.path.write_bytes(whole[:start] + harm + whole[start + len(harm) :])
    sound = sum(line.startswith(b'{"mark"') for line in whole[:start].split(b"\n")[:-1]) - 1
    assert said(latest_autosave().path) == sayings[:sound] and sound > 20
    assert "as far as it is sound" in damage_note(load_battle(saver.path))


def test_the_api_warns_of_damage():
    _, saver = started("Ford", "one")
    saver.path.write_bytes(saver.path.read_bytes()[:-9])
    with pytest.warns(UserWarning, match="as far as it is sound"):
        tactics.load(saver.path)


def test_play_goes_on_in_another_file_if_there_is_more_beyond_the_damage():
    _, saver = started("Ford", "one", "two", "three")
    saver.path.write_bytes(damaged := saver.path.read_bytes().replace(b'"two"', b'"tw0"'))
    again = Autosaver(load_battle(saver.path))
    again.save()
    assert saver.path.read_bytes() == damaged and said(again.path) == ["one"]


def test_a_continued_battle_goes_on_in_its_own_file():
    _, saver = started("Ford", "one")
    battle = load_battle(saver.path)
    battle.give(Say("two"))
    Autosaver(battle).save()
    battle.give(Say("three"))
    Autosaver(battle).save()
    assert [said(listed.path) for listed in list_saves()] == [["one", "two", "three"]]


def test_two_windows_on_one_battle_each_keep_their_own():
    first, saver = started("Ford", "one")
    second = load_battle(saver.path)
    second.give(Say("there"))
    Autosaver(second).save()
    first.give(Say("here"))
    saver.save()
    assert sorted(said(listed.path) for listed in list_saves()) == [["one", "here"], ["one", "there"]]


def test_a_named_save_is_never_written_over():
    battle, _ = started("Ford", "one")
    save_battle(battle, home.saves() / "mine.save")
    battle = load_battle(home.saves() / "mine.save")
    battle.give(Say("two"))
    Autosaver(battle).save()
    assert said(home.saves() / "mine.save") == ["one"]


def test_a_full_disk_is_told_once_keeps_the_old_save_and_is_caught_up_with(monkeypatch):
    battle, saver = started("Ford", "one")
    real = Path.open

    def full(path, mode="r", *rest, **more):
        if mode != "ab":
            return real(path, mode, *rest, **more)
        with real(path, mode) as file:
            file.write(b'{"entry":2,"comm')
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        battle.give(Say("two"))
        assert "No space left on device" in saver.save()
        battle.give(Say("three"))
        assert saver.save() is None
    assert said(saver.path) == ["one"]
    battle.give(Say("four"))
    assert saver.save() is None
    assert [said(listed.path) for listed in list_saves()] == [["one", "two", "three", "four"]]


def test_a_folder_that_cannot_be_made_gives_a_message():
    home.folder().write_text("in the way")
    assert "not being saved" in Autosaver(Battle(scenario("A . B", A=hero(), B=foe()))).save()
    assert list_saves() == []


def test_new_battles_do_not_push_out_an_unfinished_one(monkeypatch):
    monkeypatch.setattr(autosave, "OTHERS_KEPT", 2)
    _, precious = started("Ford", "one")
    os.utime(precious.path, (1000, 1000))
    (newer := home.autosaves() / "newer.save").write_text('{"four_quarters":"battle","format":9}')
    for _ in range(5):
        battle, saver = started("Ford")
        battle.give(EditFigure(replace(battle.state.figures["B"], ep=0)))
        saver.save()
    assert len(list_saves()) == 4 and newer.exists()
    assert latest_autosave().path == precious.path and said(precious.path) == ["one"]


@pytest.mark.parametrize("title", ["../../escape", "CON", "", "a/b\\c:*?\0", "é" * 300])
def test_any_title_stays_in_the_folder(title):
    assert started(title)[1].path.parent == home.autosaves()
    assert latest_autosave().title == title[:200]


def test_listing_tells_title_round_and_faults_newest_first():
    battle, _ = started("Ford", "one")
    save_battle(battle, home.saves() / "mine.save")
    (home.saves() / "torn.save").write_bytes((home.saves() / "mine.save").read_bytes()[:-40])
    os.utime(home.saves() / "torn.save", (1000, 1000))
    mine, torn = list_saves(home.saves())
    assert (mine.title, mine.round, mine.commands, mine.automatic, mine.fault) == ("Ford", 1, 1, False, None)
    assert "cut short" in torn.fault
