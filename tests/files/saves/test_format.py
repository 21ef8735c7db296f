"""A save that has been written must open for ever."""

import json

from tactics.files.saves import load_battle, read_command, save_battle, write_command
from tactics.files.saves.codec import COMMANDS, EVENTS
from tactics.model.overrides import Scatter
from tactics.model.scenario import Horse, Item
from tests.files.saves.every_kind import HERE, kinds_in, shapes

FIXTURE = HERE / "format_1.save"


def holds(new, old):
    """Whether all of the old is in the new."""
    if isinstance(old, dict):
        return all(key in new and (key == "crc" or holds(new[key], old[key])) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_no_name_type_or_default_in_format_1_has_changed_and_additions_have_defaults():
    now = shapes()
    for kind, then in json.loads((HERE / "format_1.json").read_text(encoding="utf-8")).items():
        fields = {str(name): shape for name, shape in now[kind].items()}
        assert {name: fields.get(name) for name in then} == then, kind
        assert all("= " in shape for name, shape in fields.items() if name not in then), kind


def test_the_fixture_has_every_kind_of_command_and_event():
    assert kinds_in(load_battle(FIXTURE).journal) == {*COMMANDS, *EVENTS}


def test_the_fixture_opens_as_it_was_saved():
    battle = load_battle(FIXTURE)
    assert (battle.scenario.title, battle.winner) == ("Æsir", "heroes")
    assert battle.scenario.board.at((18, 3)).cover == 0b0011111000
    assert battle.scenario.ruleset.weapons["bow"].ranges == (100, 200, 300)
    assert battle.redo() and battle.winner is None


def test_the_fixture_is_written_again_with_nothing_lost(tmp_path):
    save_battle(load_battle(FIXTURE), tmp_path / "again.save")
    old, new = (path.read_text(encoding="utf-8").splitlines() for path in (FIXTURE, tmp_path / "again.save"))
    for before, after in zip(map(json.loads, old), map(json.loads, new), strict=True):
        before.get("board", {}).pop("cells", None)  # zlib's bytes differ between its builds
        assert holds(after, before)


def test_a_horse_and_an_item_are_told_apart():
    for thing in (Horse("axe", (1, 2)), Item("axe", (1, 2))):
        assert read_command(write_command(Scatter(thing))).thing == thing
