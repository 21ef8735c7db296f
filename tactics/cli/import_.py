from pathlib import Path
from typing import Annotated

import typer

from tactics.errors import InputError


def command(
    export: Annotated[
        Path, typer.Argument(metavar="FILE", help="A JPG, PNG or WebP picture, or a .dd2vtt, .uvtt or .df2vtt file.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .tmx to write. Its picture goes beside it.")],
    across: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="For a picture: how many squares wide it is.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a map that is already there.")] = False,
) -> None:
    """Turn a picture into a Tiled map; or a Universal VTT export, such as Dungeondraft's, with its walls and doors."""
    from tactics.files.kinds import FileKind, kind_of
    from tactics.files.picture_maps.picture_grid import PictureGrid
    from tactics.files.picture_maps.picture_import import import_picture, is_picture, read_picture
    from tactics.files.uvtt.importer import import_map

    if across is None:
        if is_picture(export):
            raise InputError("is a picture, so say how many squares wide it is, as in --across 30", export)
        made = import_map(export, output, replace=force)
        print(
            f"Wrote {output} and {made.picture.name}: {made.width}x{made.height} squares; "
            f"walls: {made.walls}, doors: {made.doors}, windows: {made.windows}."
        )
        print("Open it in Tiled and add figures.")
    elif kind_of(export) is FileKind.UVTT:
        raise InputError("is a Universal VTT export, which has its own grid; leave out --across", export)
    else:
        image = read_picture(export)
        grid = PictureGrid.across(image.size, across)
        picture = import_picture(export, image, grid, output, replace=force)
        print(f"Wrote {output}, whose picture is {picture.name}: {grid.size[0]}x{grid.size[1]} squares.")
        print("Trace its walls and add figures with `tactics gm`, or in Tiled.")
