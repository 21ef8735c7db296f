import shutil
from dataclasses import replace

import pytest

from tactics.battle import Battle, Entry
from tactics.files.maps import load_map
from tactics.files.scripts.exporting import export_script
from tactics.files.scripts.runner import open_script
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
    lines = (tmp_path / "b.battle").read_text().splitlines()
    assert (lines[1], notes) == (f"map {name}", []) and not any(line.startswith("exact") for line in lines)


@pytest.mark.parametrize("seed", range(3))
def test_every_command_and_override_plays_to_the_same_end(tmp_path, seed):
    battle = played(seed)
    again, notes = replayed(battle, tmp_path / "my fight.battle")
    assert notes == ["Keep my_fight.start.save beside it: that holds the field and the figures."]
    assert [e for e in again.events if isinstance(e, Said)] == [Said("Ære være, “friends” # all")]


def test_it_can_stop_between_two_dice_and_keep_a_caption_there(tmp_path):
    battle = skip(arena("A B", A=hero(), B=foe()), "combat")
    for command in (Attack("A", "B", Location.HEAD, 'a "mighty" blow'), Die(9), Say("Now\nthe defence")):
        battle.do(command)
    again, _ = replayed(battle, tmp_path / "b.battle")
    assert again.awaited == Roll("B", "defence") and again.events[-1] == Said("Now\nthe defence")


def test_a_users_map_is_named_by_its_path_until_it_is_gone(tmp_path):
    (tmp_path / "maps").mkdir()
    text = (MAPS / "bridge.tmx").read_text().replace("../assets", ASSETS.as_posix())
    (tmp_path / "maps" / "my ford.tmx").write_text(text)
    battle = Battle(load_map(tmp_path / "maps" / "my ford.tmx").scenario)
    replayed(battle, tmp_path / "b.battle")
    assert "map maps/my ford.tmx" in (tmp_path / "b.battle").read_text()
    shutil.rmtree(tmp_path / "maps")
    replayed(battle, tmp_path / "b.battle")
    assert "map b.start.save" in (tmp_path / "b.battle").read_text()


def test_it_says_so_when_the_rules_no_longer_give_what_was_saved(tmp_path):
    battle = skip(arena("A B", A=hero(), B=foe(), dice=[5, 5]), "combat")
    battle.do(Attack("A", "B", Location.CHEST))
    last = battle.journal[-1]
    events = tuple(replace(e, ep=1) if isinstance(e, Struck) else e for e in last.events)
    battle.journal[-1] = Entry(last.command, events, last.state, last.by)
    assert "stops in round 1" in export_script(battle, tmp_path / "b.battle")[-1]
