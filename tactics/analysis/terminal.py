"""Printing text and tables to the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console, RenderableType
from rich.table import Column, Table


def plain_console(stderr: bool = False) -> Console:
    """With markup off, so that brackets in a user's names are printed as typed."""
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
