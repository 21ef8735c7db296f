import json

import pytest

SWORDSMAN = "cs=15 ep=20 weapon=sword"


def test_json_is_one_object(tactics):
    status, out, err = tactics("duel", SWORDSMAN, SWORDSMAN, "--json")
    found = json.loads(out)
    assert (status, err, found["first_wins"]) == (0, "", pytest.approx(0.66764, abs=5e-6))
    assert (found["first"]["opening_aim"], found["second"]["strikes_first"]) == ("chest", False)


def test_the_table_tells_twins_apart(tactics):
    words = " ".join(tactics("duel", "giak", "giak")[1].split())
    assert "Giak 1 strikes first" in words and "Giak 2's best aim" in words


def test_a_stalemate_is_said_and_has_no_winner(tactics, tmp_path):
    (tmp_path / "pack.toml").write_text("[numbers]\nshield = 20\n")
    duel = "duel", "guard", "guard", "--pack", tmp_path / "pack.toml"
    assert tactics(*duel)[1].startswith("Stalemate")
    found = json.loads(tactics(*duel, "--json")[1])
    assert found.items() >= {"first_wins": 0, "second_wins": 0, "stalemate": True, "rounds": None}.items()
