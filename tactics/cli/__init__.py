"""The `tactics` command. Each module in SUBCOMMANDS holds one subcommand, as a function called `command`.

They import the heavy parts inside that function, so that no command pays for another's libraries.
"""

import importlib
import io
import os
import sys

import typer

from tactics.errors import InputError, Refused
from tactics.paths import MAPS

SUBCOMMANDS = {
    "Play": ("play", "gm", "replay", "open_", "mission"),
    "Scripts and saves": ("run", "show"),
    "Maps": ("new", "check", "bundle", "import_", "render", "print_"),
    "Odds": ("odds", "duel", "simulate"),
}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for panel, names in SUBCOMMANDS.items():
    for name in names:
        module = importlib.import_module(f"{__name__}.{name}")
        app.command(name.rstrip("_"), rich_help_panel=panel)(module.command)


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


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names and minus signs must not crash a console whose encoding lacks them.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.argv[1:] = _arguments(sys.argv[1:])
    try:
        app(prog_name="tactics")
    except (InputError, Refused) as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        print(InputError(error.strerror or str(error), error.filename), file=sys.stderr)
        sys.exit(1)
