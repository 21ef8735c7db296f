"""The `tactics` command. Each module in SUBCOMMANDS holds one subcommand, as a function called `command`.

They import the heavy parts inside that function, so that no command pays for another's libraries.
"""

import importlib
import io
import os
import sys
from collections.abc import Callable
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from tactics.errors import InputError, Refused
from tactics.paths import MAPS

SUBCOMMANDS = {
    "Play": ("play", "gm", "replay", "open_", "mission"),
    "Scripts and saves": ("run", "show"),
    "Maps": ("new", "check", "bundle", "import_", "render", "print_"),
    "Odds": ("odds", "duel", "simulate"),
}


class _BareFlags:
    """Typer's help would show `<bool>` after each flag, as if it took a value."""

    def get_params(self, context: Any) -> Any:
        parameters = super().get_params(context)  # type: ignore[misc]
        for parameter in parameters:
            if getattr(parameter, "is_flag", False):
                parameter.metavar = ""
        return parameters


class _Command(_BareFlags, TyperCommand):
    pass


class _Group(_BareFlags, TyperGroup):
    pass


app = typer.Typer(cls=_Group, add_completion=False, pretty_exceptions_enable=False)
for panel, names in SUBCOMMANDS.items():
    for name in names:
        module = importlib.import_module(f"{__name__}.{name}")
        app.command(name.rstrip("_"), cls=_Command, rich_help_panel=panel)(module.command)


@app.callback(invoke_without_command=True)
def title_screen(context: typer.Context) -> None:
    """Four Quarters: skirmishes by two sets of Lone Wolf house rules. With no command, opens the game or FILE."""
    if context.invoked_subcommand is None:
        from tactics.ui.launch import run_game

        run_game()


def _arguments(typed: list[str]) -> list[str]:
    """`tactics FILE` is `tactics open FILE`. A word that is no file stays a command, so that a slip gets its hint."""
    commands = {name.rstrip("_") for names in SUBCOMMANDS.values() for name in names}
    if not typed or typed[0] in commands or typed[0].startswith("-"):
        return typed
    is_file = os.path.isfile(typed[0]) or any(sign in typed[0] for sign in "./\\")  # noqa: PTH113
    return ["open", *typed] if is_file or os.path.isfile(MAPS / f"{typed[0]}.tmx") else typed  # noqa: PTH113


def _print(error: Exception) -> None:
    print(error, file=sys.stderr)


def main(show_error: Callable[[Exception], object] = _print) -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows would give a pipe or a file its local code page, which has no minus sign, histogram or Greek.
        # A terminal keeps its own encoding, and what that lacks must not crash the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    sys.argv[1:] = _arguments(sys.argv[1:])
    try:
        app(prog_name="tactics")
    except (InputError, Refused) as error:
        show_error(error)
        sys.exit(1)
    except OSError as error:
        show_error(InputError(error.strerror or str(error), error.filename))
        sys.exit(1)
