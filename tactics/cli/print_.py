from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def command(
    map_: Annotated[
        str, typer.Argument(metavar="FILE", help="A Tiled map, a bundled scenario's name, a save or a warband.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="The size of the sheets.")] = PaperSize.A4,
    grid: Annotated[bool, typer.Option(help="Rule the squares.")] = True,
    figures: Annotated[bool, typer.Option(help="Print the figures on the map itself, too.")] = False,
    cards: Annotated[bool, typer.Option("--cards", help="Only the figures' cards.")] = False,
    crib: Annotated[bool, typer.Option("--crib", help="Only the rules, on one page. With --cards, both.")] = False,
) -> None:
    """Make a PDF for the table: the map at one inch a square, and a card for each figure."""
    from tactics.cli.positions import note_missing_picture
    from tactics.files.adventures.saving import is_between_battles, load_run
    from tactics.files.disk import check_output
    from tactics.files.kinds import FileKind, kind_of
    from tactics.files.positions import open_position
    from tactics.files.user.warbands import load_warband
    from tactics.picture.pdf.handouts import Handout, write_pdf
    from tactics.story.language.grammar import counted

    # A warband with a mistake in it may be plain text to look at, and its own reader names the mistake.
    kind = kind_of(Path(map_))
    is_warband = kind is FileKind.WARBAND or (kind is FileKind.TEXT and Path(map_).suffix.lower() == ".toml")
    band = load_warband(map_) if is_warband else load_run(map_).state.party.band if is_between_battles(map_) else None
    subject, files = (band, (Path(map_),)) if band else open_position(map_)
    check_output(output, FileKind.PDF, files)
    handouts = [Handout.CARDS] * cards + [Handout.CRIB] * crib or [Handout.MAP, Handout.CARDS]
    pages = write_pdf(subject, output, paper.value, handouts, grid=grid, figures=figures)
    print(f"Wrote {output}: {counted(pages, 'page')}. Print it at actual size, not fitted to the page.")
    note_missing_picture(subject)
