from pathlib import Path
from typing import Annotated

import typer


def command(source: Annotated[Path, typer.Argument(metavar="SAVE_OR_SCRIPT", help="The battle to watch.")]) -> None:
    """Watch a saved or scripted battle in a window, scrub through it, and play on from any point."""
    from tactics.ui.launch import replay

    replay(source)
