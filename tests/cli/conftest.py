import sys

import pytest

from tactics.cli import main


@pytest.fixture
def tactics(monkeypatch, capsys):
    """Run the command in this process, for its status, standard output and standard error."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tactics", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run
