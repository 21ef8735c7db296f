"""What the commands that take a map or a save have in common."""

from typing import Annotated

import typer

PositionArgument = Annotated[
    str, typer.Argument(metavar="MAP_OR_SAVE", help="A Tiled map, a bundle, a bundled scenario's name, or a save.")
]


def note_missing_picture(subject: object) -> None:
    """After drawing a save: say so if its map's art could not be had."""
    from tactics.battle import Battle
    from tactics.picture.saved_scenery import picture_fault

    if isinstance(subject, Battle) and (fault := picture_fault(subject.scenario)):
        typer.echo(f"The map is drawn without its own art. {fault}", err=True)
