import shutil
from types import SimpleNamespace

import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.saves import save_battle
from tactics.files.user.scenarios import own_scenarios
from tactics.paths import ASSETS
from tactics.ui import launch
from tests.files.tiled.tmx import figure, objects, write_map


@pytest.fixture
def opens(tactics, monkeypatch):
    """The name of the destination that `tactics FILE` goes to."""
    gone, app = [], SimpleNamespace(settings=SimpleNamespace(level="recruit"), other_windows=[])
    monkeypatch.setattr(launch, "run_game", lambda first: gone.append(first(app)))
    monkeypatch.setattr(launch, "_tune_collector", lambda: None)

    def run(name):
        status, _, error = tactics(name)
        return error if status else type(gone.pop()).__name__

    return run


def test_each_kind_of_file_opens_on_its_screen_whatever_its_name(tactics, opens, tmp_path):
    path, thing = write_map(tmp_path, objects(figure("A", 0, 0), figure("B", 5, 2, profile="giak"))), tmp_path / "x"
    assert tactics("bundle", path, "-o", bundle := tmp_path / "b.zip")[0] == 0
    assert [opens(each) for each in (path, bundle, "bridge")] == ["ToPlay"] * 3
    assert own_scenarios() == [bundle, path]
    assert opens(write_map(tmp_path, name="empty.tmx")) == "ToGameMaster"
    for players, screen in (({"raiders": "recruit"}, "ToPlay"), ({}, "ToGameMaster")):
        save_battle(Battle(load_map(path).scenario, 1, players), thing)
        assert opens(thing) == screen
    thing.write_text("map b.zip", encoding="utf-8")
    assert opens(thing) == "ToReplay"
    shutil.copy(min((ASSETS / "warbands").glob("*.toml")), thing)
    assert opens(thing) == "ToWarbandEditor"
    thing.write_text("[weapons.sword]", encoding="utf-8")
    assert opens(thing) == "ToOwnPack"
    thing.write_bytes(b"%PDF-1.4")
    assert "this is a PDF document" in opens(thing)


def test_a_missing_file_and_a_mistyped_command_are_told_apart(tactics):
    assert tactics("gone.tmx")[0::2] == (1, "gone.tmx: no such file\n")
    assert tactics("chekc")[0] == 2
