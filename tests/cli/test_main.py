import io
import sys

import pytest

from tactics.cli import SUBCOMMANDS, main

ODDS = ["tactics", "odds", "giak", "cs=25 ep=20 armour=chainmail"]


def printed(monkeypatch, encoding, terminal):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setattr(sys, "argv", ODDS.copy())
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 0
    stream.flush()
    return stream.buffer.getvalue()


@pytest.mark.parametrize("encoding", ["cp1252", "cp932", "ascii"])
def test_a_pipe_gets_utf_8_whatever_the_systems_code_page(monkeypatch, encoding):
    output = printed(monkeypatch, encoding, terminal=False)
    assert output == printed(monkeypatch, "utf-8", terminal=False)
    assert "▄" in output.decode() and b"?" not in output


def test_a_terminal_keeps_its_encoding(monkeypatch):
    assert printed(monkeypatch, "ascii", terminal=True).isascii()


@pytest.mark.parametrize("name", ["", *(name.rstrip("_") for names in SUBCOMMANDS.values() for name in names)])
def test_help_shows_no_value_after_a_flag(tactics, name):
    status, text, _ = tactics(*name.split(), "--help")
    assert status == 0 and "--help" in text and "bool" not in text.lower()


def test_an_error_goes_where_the_caller_says(monkeypatch, capsys):
    shown = []
    monkeypatch.setattr(sys, "argv", ["tactics", "lost.tmx"])
    with pytest.raises(SystemExit) as ended:
        main(shown.append)
    assert ended.value.code == 1 and "lost.tmx" in str(shown[0]) and not capsys.readouterr().err
