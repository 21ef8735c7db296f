from pathlib import Path
from typing import Annotated

import typer


def command(
    export: Annotated[Path, typer.Argument(metavar="FILE", help="A .dd2vtt, .uvtt or .df2vtt file.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .tmx to write. Its picture goes beside it.")],
    force: Annotated[bool, typer.Option("--force", help="Replace a map that is already there.")] = False,
) -> None:
    """Turn a Universal VTT export, such as Dungeondraft's, into a Tiled map with walls and doors."""
    from tactics.files.uvtt.importer import import_map

    made = import_map(export, output, replace=force)
    print(
        f"Wrote {output} and {made.picture.name}: {made.width}x{made.height} squares; "
        f"walls: {made.walls}, doors: {made.doors}, windows: {made.windows}."
    )
    print("Open it in Tiled and add figures.")
