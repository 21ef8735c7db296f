"""Any other action: what a player tries that no rule covers, as the game master rules on it. The stunts are ours."""

from dataclasses import replace

from tactics.errors import Refused
from tactics.grid.geometry import Square, edge, label, squares_of
from tactics.model import events as e
from tactics.model.board import Terrain
from tactics.model.condition import PRONE
from tactics.model.figure import Figure
from tactics.model.overrides import Improvise, Stunt
from tactics.model.state import Check, State
from tactics.rules import board_edits
from tactics.rules.act_limits import why_no_act
from tactics.rules.arrivals import leave_board
from tactics.rules.board.contact import in_contact
from tactics.rules.board.ground import ground_of
from tactics.rules.checks import check_faces
from tactics.rules.conditions import inflict
from tactics.rules.transaction import Transaction

# The purposes of the checks that a game master calls for.
ACTION, FREE_ROLL = "action", "free"
IMPROVISED = (ACTION, FREE_ROLL, "shove", "overturn")
_LARGEST_TABLE = 6  # squares


def stunt_squares(state: State, figure: Figure, stunt: Stunt) -> list[Square]:
    """Where the figure has somebody to shove, or a table to overturn."""
    x, y = figure.square
    near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    near = [square for square in near if square in state.board and in_contact(state, figure.square, square)]
    return [each for each in near if (each in state.occupants if stunt == "shove" else _is_upright_table(state, each))]


def _is_upright_table(state: State, square: Square) -> bool:
    feature = state.board.at(square)
    return feature.terrain is Terrain.TABLE and feature.cover != state.ruleset.terrain.low_wall_cover


def improvise(tx: Transaction, command: Improvise) -> None:
    state, figure = tx.state, tx.fighter(command.figure)
    stunt, square, needed = command.stunt, command.square, command.needed
    if state.winner or state.rolling or state.paused:
        raise Refused("The battle is over" if state.winner else "Finish what is under way first")
    check_faces(needed or 0)
    if stunt and square not in stunt_squares(state, figure, stunt):
        where = f"on {label(square)}" if square else "named"
        raise Refused(f"{figure.subject} can reach no {'figure' if stunt == 'shove' else 'upright table'} {where}")
    if command.is_act and (reason := why_no_act(figure)):
        raise Refused(reason)
    target = state.occupants[square] if stunt == "shove" and square else None
    tx.emit(e.Improvised(figure.id, " ".join(command.words.split()), command.is_act, stunt, target))
    if command.is_act:
        tx.emit(e.Acted(figure.id))
    if needed is not None:
        purpose = stunt or (ACTION if command.is_act else FREE_ROLL)
        tx.emit(e.CheckCalled(Check(figure.id, purpose, needed, square if stunt else None, command.is_act)))
    elif stunt and square:
        _carry_out_stunt(tx, figure, stunt, square)


def finish_stunts(tx: Transaction, rolls: list[e.CheckRolled]) -> None:
    for roll in rolls:
        check, place = roll.check, roll.check.place
        if roll.passed and check.purpose in ("shove", "overturn") and place:
            _carry_out_stunt(tx, tx.state.figures[check.figure], check.purpose, squares_of(place)[0])


def _carry_out_stunt(tx: Transaction, figure: Figure, stunt: str, square: Square) -> None:
    if stunt == "overturn":
        _overturn(tx, figure, square)
    elif target := tx.state.figure_at(square):
        _shove(tx, figure, target)


def _shove(tx: Transaction, figure: Figure, target: Figure) -> None:
    """One square straight back; over the edge of a gap and out of the fight; or, with no room, off its feet."""
    state, (x, y) = tx.state, target.square
    behind = 2 * x - figure.square[0], 2 * y - figure.square[1]
    way = next((way for way in ground_of(state).exits(target.square) if way.to == behind), None)
    if way and not (way.doors or state.taken(behind)) and (way.rideable or not target.mounted):
        tx.emit(e.Shoved(target.id, "back"))
        board_edits.put(tx, target, behind)
    elif (
        behind in state.board and state.board.at(behind).terrain is Terrain.GAP and _is_unfenced(state, (x, y), behind)
    ):
        tx.emit(e.Shoved(target.id, "over"))
        leave_board(tx, target)
    else:
        tx.emit(e.Shoved(target.id, "down"))
        inflict(tx, target.id, PRONE)


def _is_unfenced(state: State, start: Square, end: Square) -> bool:
    corners = {(start[0], end[1]), (end[0], start[1])}
    sides = {edge(one, corner) for corner in corners for one in (start, end) if one != corner}
    return all(state.board.at(side).terrain is Terrain.OPEN for side in sides)


def _overturn(tx: Transaction, figure: Figure, square: Square) -> None:
    """The whole table then hides as much as a low wall. Whoever stood on it falls prone."""
    state, squares = tx.state, [square]
    for x, y in squares:
        for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            joined = near in state.board and near not in squares and _is_upright_table(state, near)
            squares += [near] * (joined and len(squares) < _LARGEST_TABLE)
    tx.emit(e.Overturned(figure.id))
    board_edits.paint(tx, tuple(squares), replace(state.board.at(square), cover=state.ruleset.terrain.low_wall_cover))
    for standing in filter(None, map(state.occupants.get, squares)):
        inflict(tx, standing, PRONE)
