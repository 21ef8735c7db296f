"""Figures as people read them, and the terminal that they are read on."""

from collections.abc import Iterable

from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table

from tactics import ids
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.model.state import DRAW


def interval_text(chances: WinCounts, result: str) -> str:
    low, high = chances.interval(result)
    return f"{100 * low:.1f} to {100 * high:.1f}%"


def result_name(result: str) -> str:
    return "Draws" if result == DRAW else ids.words(result).capitalize()


def plain_console(stderr: bool = False) -> Console:
    """Without markup, so that a name with brackets in it stays a name."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_all(parts: Iterable[RenderableType]) -> None:
    console = plain_console()
    for part in parts:
        console.print(part)


def rich_table(*headings: str, left: tuple[int, ...] = (0,)) -> Table:
    """Columns hold numbers, but for those listed in `left`."""
    columns = [
        Column(heading, justify="left" if index in left else "right", overflow="fold")
        for index, heading in enumerate(headings)
    ]
    return Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True)
