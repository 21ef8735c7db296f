import json

import pytest


@pytest.fixture
def script(tmp_path):
    (tmp_path / "b.battle").write_text("map bridge\nsay The river is high.\nskip 2 movement\n")
    return tmp_path / "b.battle"


@pytest.mark.parametrize("name", ["x.save", "x.json", "x.battle"])
def test_show_gives_the_state_that_run_saved(tactics, script, name):
    _, ran, _ = tactics("run", script, "--save", script.with_name(name), "--json")
    status, shown, _ = tactics("show", script.with_name(name), "--json")
    assert (status, shown) == (0, ran) and json.loads(shown)["round"] == 2


def test_show_tells_the_battle_and_can_write_its_script(tactics, script):
    tactics("run", script, "--save", script.with_name("x.save"))
    status, told, _ = tactics("show", script.with_name("x.save"), "--script", script.with_name("c.battle"))
    assert status == 0 and "The river is high." in told
    assert tactics("run", script.with_name("c.battle"), "--json")[1] == tactics("run", script, "--json")[1]


def test_what_is_not_a_save_is_refused(tactics, script):
    cause = "this is a battle script, not a saved battle; play it with `tactics run` or `tactics replay`"
    assert tactics("show", script, "--json") == (1, "", f"{script}: {cause}\n")


def test_a_save_never_replaces_the_script_that_makes_it(tactics, tmp_path):
    script = tmp_path / "fight.battle"
    script.write_text("map bridge\n")
    status, _, error = tactics("run", script, "--save", script)
    assert (status, script.read_text(encoding="utf-8")) == (1, "map bridge\n")
    assert "would be lost" in error
