from pathlib import Path
from typing import Annotated

import typer


def command(folder: Annotated[Path, typer.Argument(help="Where to put it. Made if need be.")]) -> None:
    """Start a Tiled project: classes, tilesets, templates, and a map that plays at once.

    Nothing that is already there is overwritten.
    """
    from tactics.files.kit import PROJECT, STARTER, write_kit

    written, kept = write_kit(folder)
    print(f"Wrote {len(written)} files in {folder}" + (f", and left {len(kept)} as they were." if kept else "."))
    print(f"In Tiled, File > Open File or Project:  {folder / PROJECT}")
    print(f'To play the map:  tactics play --watch "{folder / STARTER}"')
