"""Saves and autosaves that the release wrote."""

import shutil

import pytest

import tactics
from tests.release import private, public
from tests.release.released import assert_kept, assert_same_events, cases, record

every_save = pytest.mark.parametrize("name", cases("saves"))


@every_save
def test_it_opens_as_it_was_saved_and_is_played_on_saved_and_reopened(old, name, tmp_path):
    was, game = record(f"saves/{name}"), tactics.load(old / name)
    assert_kept(was["position"], public.position(game))
    assert_same_events(was["events"], public.events(game.events))
    assert game.options() == was["options"]

    for step in was["played_on"]:
        assert_same_events(step["events"], public.events(game.do(step["line"])))
    assert_kept(was["after_playing_on"], public.position(game))
    if game.winner:  # against a level that may choose otherwise than it did, so the result is not pinned
        assert game.undo()
        game.do(game.options()[-1])

    game.save(tmp_path / "again.save")
    again = tactics.load(tmp_path / "again.save")
    assert public.position(again) == public.position(game)
    # The new save holds the old one's past: it undoes to the start through the same positions.
    undone = public.undo_all(again)
    assert_kept(was["undone"], undone[-len(was["undone"]) :])


@every_save
def test_it_is_shown_and_exported_to_a_script_with_the_same_end(old, name, tmp_path):
    shown = record(f"saves/{name}")["shown"]
    assert_kept(shown, public.json_of("show", old / name, "--script", tmp_path / "exported.battle"))
    assert_kept(shown, public.json_of("run", tmp_path / "exported.battle"))


@pytest.mark.parametrize("name", cases("redo"))
def test_what_was_undone_can_be_redone(old, name, tmp_path):
    private.redo_all(old / name, tmp_path / "redone.save")
    assert_kept(record(f"redo/{name}"), public.json_of("show", tmp_path / "redone.save"))


@pytest.mark.parametrize("name", [name for name in cases("saves") if name.endswith("/auto.save")])
def test_continue_finds_an_autosave(old, name, tmp_path):
    path = tmp_path / "home/saves/auto/Battle.save"
    path.parent.mkdir(parents=True)
    shutil.copy(old / name, path)
    assert private.save_to_continue() == path


def test_a_save_is_known_by_its_content_with_a_byte_order_mark_and_crlf(old, tmp_path):
    content = (old / "mages/counter.save").read_bytes()
    (tmp_path / "mailed.txt").write_bytes(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    assert_kept(record("saves/mages/counter.save")["position"], public.position(tactics.load(tmp_path / "mailed.txt")))
