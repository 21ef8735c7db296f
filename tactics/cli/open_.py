from typing import Annotated

import typer


def command(name: Annotated[str, typer.Argument(metavar="FILE")]) -> None:
    """Open any of the game's files, or a picture, on the screen that suits it. `tactics FILE` does the same."""
    from tactics.ui.launch import open_file

    open_file(name)
