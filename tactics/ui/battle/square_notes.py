"""What there is on a square, in words."""

from collections.abc import Iterator

from tactics.grid.geometry import OFFSETS, Square, edge, label
from tactics.model.board import OPEN
from tactics.model.state import State
from tactics.rules.triggers.requirements import is_spent
from tactics.rules.visibility.known_story import is_trap
from tactics.rules.visibility.view import View
from tactics.story.language.grammar import capital
from tactics.ui.board import overlays
from tactics.ui.panels.figure_card import describe_item


def square_notes(view: View, square: Square, inspecting: bool) -> list[str]:
    """Everything but the figure, which has its card. `inspecting` adds open ground and every edge."""
    state = view.state
    feature = state.board.at(square)
    notes = [overlays.describe_feature(feature, state)] if feature != OPEN or inspecting else []
    for (dx, dy), name in zip(OFFSETS[::2], ("north", "east", "south", "west"), strict=True):
        thin = state.board.at(edge(square, (square[0] + dx, square[1] + dy)))
        if thin != OPEN and (inspecting or thin.locked):
            notes.append(f"To the {name}, {overlays.describe_feature(thin, state).lower()}")
    notes += dict.fromkeys(_trigger_notes(state, square))
    notes += [describe_item(state, item.id) for item in state.items if item.square == square]
    notes += ["A loose horse" for horse in state.horses if horse.square == square]
    notes += ["A body" for body in state.bodies if body.square == square][:1]
    notes += [f"{s.figure.name}, last seen in round {s.round}" for s in view.lost.values() if s.figure.square == square]
    return [f"Square {label(square)}"] * inspecting + notes[:6]


def _trigger_notes(state: State, square: Square) -> Iterator[str]:
    """Only what anyone could see, even if the state holds every trigger."""
    here = [trigger for trigger in state.story.triggers if square in trigger.squares]
    usable = {trigger.id for trigger in here if not is_spent(state, trigger)}
    for trigger in here:
        if trigger.when.kind == "use":
            yield capital(trigger.name) + ": used" * (trigger.id not in usable)
        elif trigger.number in state.story.fired and is_trap(trigger):
            yield "A trap, which may strike again" if trigger.repeat else "A sprung trap"
