from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tactics.cli.options import MapArgument


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def command(
    map_: MapArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="The size of the sheets.")] = PaperSize.A4,
    grid: Annotated[bool, typer.Option(help="Rule the squares.")] = True,
    figures: Annotated[bool, typer.Option(help="Print the figures on the map itself, too.")] = False,
) -> None:
    """Make a PDF for the table: the map at one inch a square, and a sheet for each figure."""
    from tactics.files.disk import check_output
    from tactics.files.kinds import FileKind
    from tactics.files.maps import load_map
    from tactics.picture.pdf.map_pages import write_pdf

    loaded = load_map(map_)
    check_output(output, FileKind.PDF, loaded.files)
    pages = write_pdf(loaded, output, paper.value, grid=grid, figures=figures)
    print(f"Wrote {output}: {pages} pages. Print it at actual size, not fitted to the page.")
