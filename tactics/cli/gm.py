from typing import Annotated

import typer

from tactics.cli.options import PartyOption


def command(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[MAP_OR_SAVE]",
            help="A map, picture, adventure, bundle or save, or a name such as bridge. With none, an empty field.",
        ),
    ] = None,
    party: PartyOption = None,
) -> None:
    """Run a battle as game master, with a second window for a projector, real dice and the last word."""
    from tactics.ui.launch import game_master

    game_master(source, party)
