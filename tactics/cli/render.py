from pathlib import Path
from typing import Annotated

import typer

from tactics.cli.positions import PositionArgument, note_missing_picture


def command(
    map_: PositionArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The picture to write: .png, .jpg or .webp.")],
    scale: Annotated[
        int | None, typer.Option(min=2, max=256, help="Pixels to a square.", show_default="64; less if huge")
    ] = None,
    grid: Annotated[bool, typer.Option(help="Rule the squares.")] = True,
    figures: Annotated[bool, typer.Option(help="Show figures, horses, items and bodies.")] = True,
    art_only: Annotated[
        bool, typer.Option("--art-only", help="What Tiled would export: unscaled, with nothing added.")
    ] = False,
) -> None:
    """Make a picture of a map or a saved battle, as the game shows it."""
    from tactics.files.disk import check_output
    from tactics.files.kinds import FileKind
    from tactics.files.maps import find_map
    from tactics.files.positions import open_position
    from tactics.files.tiled.reader import read_document
    from tactics.picture import map_image

    map_image.image_format(output)
    if art_only:
        document = read_document(find_map(map_))
        check_output(output, FileKind.PICTURE, document.files)
        image = map_image.render_tiled_art(document)
    else:
        position, files = open_position(map_)
        check_output(output, FileKind.PICTURE, files)
        image = map_image.as_image(map_image.render_map(position, scale, grid=grid, figures=figures))
        note_missing_picture(position)
    map_image.save_image(image, output)
    print(f"Wrote {output}: {image.width}x{image.height} pixels.")
