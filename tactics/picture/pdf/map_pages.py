"""A map on paper: a plan of the sheets, and the map at one inch a square."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import pygame
from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.lib.units import inch

from tactics.errors import InputError
from tactics.files.positions import Position, as_it_stands, fired_in
from tactics.model.scenario import Scenario
from tactics.picture.map_image import PositionPainter, paint_whole_board
from tactics.picture.pdf.pdf_canvas import FAINT, MARGIN, RED, PdfCanvas
from tactics.picture.saved_scenery import scenery_of
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.story.language.grammar import counted, letters

PAPERS = {"a4": A4, "letter": LETTER}
_DPI = 150  # to the inch
_MOST_SHEETS = 400
# Each sheet repeats this much of its neighbours, so that a cut a little wide leaves no white line.
_BLEED = 9
_LEAST_MARGIN = 0.45 * inch


class MapPage(NamedTuple):
    name: str
    left: int
    top: int
    width: int
    height: int


def _cuts(length: int, page: float) -> list[int]:
    """Where to divide the squares: as few sheets as will do, and no sliver left for the last."""
    count = math.ceil(length / int((page - 2 * _LEAST_MARGIN) // inch))
    return [math.ceil(length * index / count) for index in range(count + 1)]


def paginate(width: int, height: int, paper: str) -> tuple[tuple[float, float], dict[tuple[int, int], MapPage]]:
    """The page, turned whichever way takes fewer sheets, and the sheets by column and row."""
    plans = [
        (
            page,
            {
                (column, row): MapPage(f"{letters(column + 1)}{row + 1}", left, top, right - left, bottom - top)
                for row, (top, bottom) in enumerate(pairwise(_cuts(height, page[1])))
                for column, (left, right) in enumerate(pairwise(_cuts(width, page[0])))
            },
        )
        for page in (PAPERS[paper], landscape(PAPERS[paper]))
    ]
    return min(plans, key=lambda plan: len(plan[1]))


def add_map_pages(pdf: PdfCanvas, position: Position, paper: str, *, grid: bool, figures: bool) -> None:
    """The overview, which is for the game master, and the map's sheets, which leave out hidden figures."""
    scenario = as_it_stands(position)
    board = scenario.board
    page, sheets = paginate(board.width, board.height, paper)
    if len(sheets) > _MOST_SHEETS:
        cause = f"the map would take {len(sheets):,} sheets, and the limit is {_MOST_SHEETS}"
        raise InputError(f"{cause}; use `tactics render` for a picture of it", scenario.source)
    scenery, shown = scenery_of(position), tuple(figure for figure in scenario.figures if not figure.hidden)
    fired = fired_in(position)
    painter = PositionPainter(replace(scenario, figures=shown), scenery, grid=grid, figures=figures, fired=fired)
    pdf.begin(PAPERS[paper])
    overview = PositionPainter(scenario, scenery, grid=False, figures=True, fired=fired)
    _overview_page(pdf, scenario, overview, list(sheets.values()))
    for cell in sheets:
        pdf.begin(page)
        _map_page(pdf, painter, sheets, cell, scenario.title)


def _overview_page(pdf: PdfCanvas, scenario: Scenario, painter: PositionPainter, sheets: list[MapPage]) -> None:
    board = scenario.board
    room = pdf.width - 2 * MARGIN
    pdf.text(MARGIN, MARGIN + 22, scenario.title, 24, bold=True, room=room)
    y = pdf.paragraph(MARGIN, MARGIN + 46, scenario.briefing, 11, room, most_lines=14) + 4
    square = min(room / board.width, (pdf.height - y - MARGIN - 80) / board.height)
    left = MARGIN + (room - square * board.width) / 2
    scale = min(max(round(square / inch * _DPI), 2), _DPI)
    pdf.picture(paint_whole_board(painter, board, scale), left, y, square * board.width, square * board.height)
    for sheet in sheets:
        x, top, size = left + sheet.left * square, y + sheet.top * square, min(10, sheet.width * square / 3)
        pdf.box(x, top, sheet.width * square, sheet.height * square, outline="white")
        pdf.box(x, top, size * 2.4, size * 1.5, fill="white", outline=None)
        pdf.text(x + size * 1.2, top + size * 1.1, sheet.name, size, bold=True, align="centre")
    how = (
        f"{board.width} × {board.height} squares of {FEET_A_SQUARE} feet, on {counted(len(sheets), 'sheet')}. "
        "Print at actual size, so that a square is one inch. Cut each sheet along the corner marks of its "
        "left and top sides, and lay it over its neighbours so that the red marks meet."
    )
    pdf.paragraph(MARGIN, y + square * board.height + 22, how, 10, room, most_lines=5)


def _map_page(
    pdf: PdfCanvas, painter: PositionPainter, sheets: dict[tuple[int, int], MapPage], cell: tuple[int, int], title: str
) -> None:
    sheet, (column, row) = sheets[cell], cell
    width, height = sheet.width * inch, sheet.height * inch
    left, top = (pdf.width - width) / 2, (pdf.height - height) / 2
    west, north, east, south = (sheets.get((column + x, row + y)) for x, y in ((-1, 0), (0, -1), (1, 0), (0, 1)))
    before, above, after, below = (_BLEED if each else 0 for each in (west, north, east, south))
    surface = pygame.Surface((sheet.width * _DPI + before + after, sheet.height * _DPI + above + below), depth=32)
    painter.paint(surface, sheet.left * _DPI - before, sheet.top * _DPI - above, _DPI)
    dot = inch / _DPI
    pdf.picture(surface, left - before * dot, top - above * dot, surface.width * dot, surface.height * dot)
    for x, outwards in ((left, -1), (left + width, 1)):
        for y, down in ((top, -1), (top + height, 1)):
            pdf.line(x + 5 * outwards, y, x + 20 * outwards, y)
            pdf.line(x, y + 5 * down, x, y + 20 * down)
    for index in range(sheet.width):
        pdf.text(left + (index + 0.5) * inch, top - 7, str(sheet.left + index), 6, colour=FAINT, align="centre")
    for index in range(sheet.height):
        pdf.text(left - 7, top + (index + 0.5) * inch + 2, str(sheet.top + index), 6, colour=FAINT, align="right")
    middle_x, middle_y = left + sheet.width // 2 * inch, top + sheet.height // 2 * inch
    joins = (
        (west, left, middle_y, -14, -6), (east, left + width, middle_y, 14, -6),
        (north, middle_x, top, 14, -7), (south, middle_x, top + height, 14, 13),
    )  # fmt: skip
    for neighbour, x, y, across, down in joins:
        if neighbour:
            pdf.diamond(x, y, 4, RED)
            pdf.text(x + across, y + down, neighbour.name, 8, bold=True, colour=RED, align="centre")
    pdf.text(left + 6, top + height + 15, f"{sheet.name}  ·  {title}", 9, bold=True, room=max(middle_x - left - 12, 30))
