import shutil
from dataclasses import replace

import pytest

from tactics.battle import Battle, Entry
from tactics.files.maps import load_map
from tactics.files.scripts.exporting import export_script
from tactics.files.scripts.runner import open_script, run_script
from tactics.files.state_json import state_json
from tactics.model.commands import Attack, Die
from tactics.model.events import Said, Struck
from tactics.model.locations import Location
from tactics.model.overrides import Say
from tactics.model.prompts import Roll
from tactics.paths import ASSETS, MAPS
from tests.arena import arena, foe, hero, skip
from tests.files.saves.every_kind import played


def replayed(battle, path):
    notes = export_script(battle, path)
    again = open_script(path)
    assert state_json(again) == state_json(battle) and again.state.figures == battle.state.figures
    return again, notes


@pytest.mark.parametrize("name", ["bridge", "ski_escape"])
def test_a_scenario_exports_as_plain_lines_under_its_name(tmp_path, name):
    scenario = load_map(name).scenario
    battle = Battle(scenario, 2, dict.fromkeys(scenario.sides, "recruit"))
    battle.advance()
    _, notes = replayed(battle, tmp_path / "b.battle")
    lines = (tmp_path / "b.battle").read_text(encoding="utf-8").splitlines()
    assert (lines[1], notes) == (f"map {name}", []) and not any(line.startswith("exact") for line in lines)


@pytest.mark.parametrize("seed", range(3))
def test_every_command_and_override_plays_to_the_same_end(tmp_path, seed):
    battle = played(seed)
    again, notes = replayed(battle, tmp_path / "my fight.battle")
    assert notes == [] and [path.name for path in tmp_path.glob("my*")] == ["my fight.battle"]
    assert [e for e in again.events if isinstance(e, Said)] == [Said("Ære være, “friends” # all")]


def test_it_can_stop_between_two_dice_and_keep_a_caption_there(tmp_path):
    battle = skip(arena("A B", A=hero(), B=foe()), "combat")
    for command in (Attack("A", "B", Location.HEAD, 'a "mighty" blow'), Die(9), Say("Now\nthe defence")):
        battle.do(command)
    again, _ = replayed(battle, tmp_path / "b.battle")
    assert again.awaited == Roll("B", "defence") and again.events[-1] == Said("Now\nthe defence")


@pytest.fixture
def on_own_map(tmp_path):
    """A battle, and the user's map that it is fought on."""
    path = tmp_path / "project" / "maps" / "my ford.tmx"
    path.parent.mkdir(parents=True)
    path.write_text(
        (MAPS / "bridge.tmx").read_text(encoding="utf-8").replace("../assets", ASSETS.as_posix()), encoding="utf-8"
    )
    return skip(Battle(load_map(path).scenario, 1), "movement", 2), path


def test_a_script_plays_the_same_whatever_becomes_of_its_map(on_own_map, tmp_path):
    battle, path = on_own_map
    replayed(battle, tmp_path / "project" / "b.battle")
    script = (tmp_path / "project").rename(tmp_path / "moved") / "b.battle"
    path = tmp_path / "moved" / "maps" / path.name
    assert "map maps/my ford.tmx" in script.read_text(encoding="utf-8")
    for harm in (
        lambda: path.write_text(path.read_text(encoding="utf-8").replace("giak", "guard"), encoding="utf-8"),
        lambda: path.with_name("pack.toml").write_text("[oops"),
        lambda: shutil.rmtree(path.parent),
    ):
        harm()
        again = open_script(script)
        assert state_json(again) == state_json(battle)
        assert again.scenario == replace(battle.scenario, source=str(path))


def test_a_damaged_start_is_refused_at_its_line(on_own_map, tmp_path):
    export_script(on_own_map[0], script := tmp_path / "b.battle")
    script.write_text(script.read_text(encoding="utf-8")[:-50], encoding="utf-8")
    refused = run_script(script).refused
    assert (
        refused.line == len(script.read_text(encoding="utf-8").splitlines())
        and "'start' line is damaged" in refused.reason
    )


def test_it_says_so_when_the_rules_no_longer_give_what_was_saved(tmp_path):
    battle = skip(arena("A B", A=hero(), B=foe(), dice=[5, 5]), "combat")
    battle.do(Attack("A", "B", Location.CHEST))
    last = battle.journal[-1]
    events = tuple(replace(e, ep=1) if isinstance(e, Struck) else e for e in last.events)
    battle.journal[-1] = Entry(last.command, events, last.state, last.by)
    assert "stops in round 1" in export_script(battle, tmp_path / "b.battle")[-1]
