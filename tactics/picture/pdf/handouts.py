"""What can be printed for the table, put together as one PDF."""

import io
from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.positions import Position, as_it_stands
from tactics.model.board import Board
from tactics.model.scenario import HEROES, Scenario
from tactics.model.warband import Warband
from tactics.picture.pdf.figure_records import add_figure_records
from tactics.picture.pdf.map_pages import PAPERS, add_map_pages
from tactics.picture.pdf.pdf_canvas import PdfCanvas
from tactics.picture.pdf.rules_crib import add_rules_crib


class Handout(StrEnum):
    MAP = "map"
    CARDS = "cards"
    CRIB = "crib"


def write_pdf(
    subject: Position | Warband,
    path: Path,
    paper: str = "a4",
    handouts: Collection[Handout] = (Handout.MAP, Handout.CARDS),
    *,
    grid: bool = True,
    figures: bool = False,
) -> int:
    """Returns the number of pages. A warband has no map."""
    if path.suffix.lower() != ".pdf":
        raise InputError("the name must end in .pdf", path)
    if isinstance(subject, Warband):
        members = tuple(replace(member, side=HEROES) for member in subject.members)
        scenario = Scenario(subject.ruleset, Board.of(1, 1), members, title=subject.name)
    else:
        scenario = as_it_stands(subject)
    packed = io.BytesIO()
    pdf = PdfCanvas(packed, scenario.title)
    if Handout.MAP in handouts and not isinstance(subject, Warband):
        add_map_pages(pdf, subject, paper, grid=grid, figures=figures)
    if Handout.CARDS in handouts:
        add_figure_records(pdf, scenario, PAPERS[paper], placed=not isinstance(subject, Warband))
    if Handout.CRIB in handouts:
        add_rules_crib(pdf, scenario.ruleset, scenario.options, PAPERS[paper])
    if not (pages := pdf.finish()):
        raise InputError(f"there is nothing to print: {scenario.title or 'it'} has no figures")
    write_atomically(path, packed.getvalue())
    return pages
