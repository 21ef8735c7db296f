"""Drawing a skirmish's figures on a map preview."""

from collections.abc import Sequence

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.picture.sprites import props
from tactics.picture.sprites.tokens import Token, token
from tactics.skirmish.lineup import Lineup
from tactics.ui.toolkit.canvas import Canvas


def bounding_box(squares: Sequence[Square], margin: int) -> FRect:
    return FRect(*squares[0], 1, 1).unionall([FRect(*s, 1, 1) for s in squares]).inflate(2 * margin, 2 * margin)


def square_box(origin: FRect, square: Square) -> FRect:
    return origin.move(square[0] * origin.width, square[1] * origin.height)


def draw_lineup(ui: Canvas, origin: FRect, lineup: Lineup, shown: Sequence[int]) -> None:
    """`origin` is the box of square 0,0."""
    scenario, scale = lineup.scenario(), ui.pixels(origin.width)
    for horse in scenario.horses:
        ui.blit(props.horse(scale), square_box(origin, horse.square).center)
    for figure in scenario.figures:
        side = lineup.sides.index(figure.side)
        if side in shown:
            look = token(Token.of(figure, side).showing(ui.gore), max(scale, ui.pixels(10)))
            ui.blit(look, square_box(origin, figure.square).center)
