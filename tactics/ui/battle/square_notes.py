"""What there is on a square, in words."""

from tactics.grid.geometry import OFFSETS, Square, edge, label
from tactics.model.board import OPEN
from tactics.rules.visibility.view import View
from tactics.ui.board import overlays
from tactics.ui.panels.figure_card import describe_item


def square_notes(view: View, square: Square, inspecting: bool) -> list[str]:
    """Everything but the figure, which has its card. `inspecting` adds open ground and every edge."""
    state = view.state
    feature = state.board.at(square)
    notes = [overlays.describe_feature(feature, state)] if feature != OPEN or inspecting else []
    for (dx, dy), name in zip(OFFSETS[::2], ("north", "east", "south", "west"), strict=True):
        thin = state.board.at(edge(square, (square[0] + dx, square[1] + dy)))
        if thin != OPEN and (inspecting or thin.lock):
            notes.append(f"To the {name}, {overlays.describe_feature(thin, state).lower()}")
    notes += [describe_item(state, item.id) for item in state.items if item.square == square]
    notes += ["A loose horse" for horse in state.horses if horse.square == square]
    notes += ["A body" for body in state.bodies if body.square == square][:1]
    notes += [f"{s.figure.name}, last seen in round {s.round}" for s in view.lost.values() if s.figure.square == square]
    return [f"Square {label(square)}"] * inspecting + notes[:6]
