import shutil

import pytest

import tactics
from tactics.adventure.run import AdventureRun
from tactics.errors import InputError
from tactics.files.adventures.bundling import bundle_adventure
from tactics.files.adventures.loading import load_adventure
from tactics.files.adventures.saving import autosave_run, load_run, save_run
from tactics.files.saves import Autosaver, latest_autosave, list_saves, load_battle, save_battle
from tactics.files.scripts.runner import play_adventure_line
from tactics.model.undo_mode import UndoMode
from tests.rules.scripting import play
from tests.tales import FIGHT, WIN, played, write_tale

CAMP = FIGHT.replace(":: Far bank", ":: Far bank\n@camp\n@advance\n@gold 9\n@shop rope 2, guide 5")


@pytest.mark.parametrize("script", ["dice 1", "choose 1; skip 1 combat", f"choose 1; {WIN}; ash drill; hire guide"])
def test_a_save_opens_without_the_adventures_files_and_plays_on(tmp_path, script):
    (tmp_path / "tale").mkdir()
    run = played(tmp_path / "tale", CAMP, f"seed 3; {script}").run
    save_run(run, tmp_path / "a.save")
    shutil.rmtree(tmp_path / "tale")
    loaded = load_run(tmp_path / "a.save")
    assert (loaded.state, loaded.seed, loaded.adventure.maps) == (run.state, 3, run.adventure.maps)
    for each in (run, loaded):
        each.level = "recruit"
        each.set_players({"heroes": "recruit", "raiders": "recruit"})
        each.advance()
        each.choose(1)
        each.advance()
    assert loaded.state == run.state


def test_one_autosave_follows_it_through_its_battles(tmp_path):
    run = AdventureRun.begin(load_adventure(write_tale(tmp_path, FIGHT)).adventure, seed=1)
    autosave_run(run)
    play_adventure_line(run, "choose 1")
    autosave_run(run)
    keeper = Autosaver(run.battle)
    play(run.battle, "skip 1 combat")
    keeper.save()
    listed = latest_autosave()
    assert (listed.title, listed.passage, listed.winner) == ("Tale", "Bridge", None)
    assert load_run(listed.path).battle.state == run.battle.state
    play(run.battle, "dice 5 5; ash attack g chest")
    keeper.save()
    run.advance()
    autosave_run(run)
    assert [(each.path, each.passage) for each in list_saves()] == [(listed.path, "Far bank")]


def test_its_battle_can_be_opened_alone_and_is_saved_with_the_adventure_again(tmp_path):
    save_run(played(tmp_path, FIGHT, "choose 1").run, tmp_path / "a.save")
    battle = load_battle(tmp_path / "a.save")
    play(battle, WIN)
    save_battle(battle, tmp_path / "a.save")
    assert tactics.load(tmp_path / "a.save").state["adventure"]["passage"] == "Far bank"


def test_a_copy_of_a_run_with_no_reloading_is_only_practice(tmp_path):
    run = AdventureRun.begin(load_adventure(write_tale(tmp_path, FIGHT)).adventure, seed=1)
    run.undo_mode = UndoMode.NEVER
    autosave_run(run)
    copy = shutil.copy(latest_autosave().path, tmp_path)
    assert (load_run(latest_autosave().path).undo_mode, load_run(copy).undo_mode) == (UndoMode.NEVER, UndoMode.FREE)


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda text: text.replace(b'"gold":0', b'"gold":9')])
def test_a_damaged_save_is_refused(tmp_path, damage):
    save_run(played(tmp_path, FIGHT).run, path := tmp_path / "a.save")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=r"a\.save.*damaged"):
        load_run(path)


def test_a_bundle_plays_as_its_adventure_does(tmp_path):
    (tmp_path / "tale").mkdir()
    twee = write_tale(tmp_path / "tale", FIGHT + ":: Other\n@battle bridge\n")
    files, _ = bundle_adventure(str(twee), tmp_path / "tale.zip")
    assert sorted(files) == ["company.toml", "map.tmx", "pack.toml", "tale.twee"]
    shutil.rmtree(tmp_path / "tale")
    game = tactics.load(tmp_path / "tale.zip", seed=1, players={"heroes": "veteran", "raiders": "recruit"})
    assert (game.awaited.kind, game.options()[0]) == ("choice", "choose 1")
    told = game.do("choose 1")
    assert [each.data["passage"] for each in told if each.kind == "Passage"] == ["Bridge", "Far bank"]
    assert any(each.kind == "Struck" for each in told)
    game.do("choose 2")
    assert (game.winner, game.awaited) == ("won", None)
    assert game.undo() and game.undo() and game.state["adventure"]["passage"] == "Start"
