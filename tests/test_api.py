import doctest
from pathlib import Path

import pytest

import tactics

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_documented_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, tried > 3) == (0, True)


def test_the_public_names_are_the_documented_ones():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert tactics.__all__ == ["Awaited", "Game", "Happening", "InputError", "Refused", "load"]
    members = [name for name in vars(tactics.Game) if not name.startswith("_")]
    assert [name for name in (*tactics.__all__, *members) if f"`{name}" not in page] == []


def test_a_refused_line_changes_nothing():
    game = tactics.load("bridge", seed=1)
    before = game.state
    with pytest.raises(tactics.Refused, match="off the board"):
        game.do("bright_fox move 99,99")
    with pytest.raises(tactics.InputError, match="did you mean 'move'"):
        game.do("bright_fox mvoe 1,1")
    assert game.state == before


def test_every_option_is_accepted_and_undone():
    game = tactics.load("alehouse", seed=1)
    before = game.state
    for line in game.options():
        assert game.do(line)
        assert game.undo()
    assert game.state == before


def test_a_save_goes_on_to_the_same_end(tmp_path):
    computers = {"Heroes": "Recruit", "raiders": "recruit"}
    tactics.load("bridge", seed=5).save(tmp_path / "start.save")
    resumed, whole = (
        tactics.load(tmp_path / "start.save", players=computers),
        tactics.load("bridge", seed=5, players=computers),
    )
    assert resumed.winner is not None
    assert (resumed.state, resumed.awaited) == (whole.state, None)
