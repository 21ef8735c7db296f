from typing import Annotated

import typer


def command(name: Annotated[str, typer.Argument(metavar="FILE")]) -> None:
    """Open a map, adventure, bundle, save, script, warband or Universal VTT export. `tactics FILE` does the same."""
    from tactics.ui.launch import open_file

    open_file(name)
