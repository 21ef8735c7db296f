"""The line from the centre of one square to the centre of another."""

from collections.abc import Iterator

from tactics.grid.geometry import Place, Square, edge

Way = tuple[Place, ...]


def ways_between(a: Square, b: Square) -> tuple[Way, ...]:
    """What lies between neighbours: their edge, or the two ways round their corner (edge, square, edge)."""
    if a[0] == b[0] or a[1] == b[1]:
        return ((edge(a, b),),)
    return tuple((edge(a, side), side, edge(side, b)) for side in ((b[0], a[1]), (a[0], b[1])))


def squares_along(start: Square, end: Square) -> Iterator[Square]:
    """Each square whose inside the line enters, ending with `end`. A diagonal hop is an exact corner.

    >>> list(squares_along((0, 0), (3, 1)))
    [(1, 0), (2, 1), (3, 1)]
    """
    x, y = start
    wide, high = abs(end[0] - x), abs(end[1] - y)
    step_x, step_y = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    # Positive while the next vertical grid line comes before the next horizontal one.
    lead = wide - high
    while (x, y) != end:
        across, down = lead >= 0, lead <= 0
        if across:
            x += step_x
            lead -= 2 * high
        if down:
            y += step_y
            lead += 2 * wide
        yield x, y


def stages(start: Square, end: Square) -> Iterator[tuple[Way, ...]]:
    """All that the line meets between its ends, in order. Each stage has one way, or two round a corner."""
    here = start
    for square in squares_along(start, end):
        yield ways_between(here, square)
        if square != end:
            yield ((square,),)
        here = square
