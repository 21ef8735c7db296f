"""The tooltip that itemises a route before it is taken."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tactics.grid.geometry import Square
from tactics.model.route import Route
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.combat.odds import odds
from tactics.rules.previews import MovePreview
from tactics.story.language.grammar import counted
from tactics.ui.battle.modes.command_labels import strike_summary
from tactics.ui.board.labels import Labels
from tactics.ui.panels.figure_card import describe_item
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_top
from tactics.ui.toolkit.theme import Colour, Theme
from tactics.ui.toolkit.widgets import panel

_TOLLS = {
    "door": "Open a door",
    "window": "Through a window",
    "low_wall": "Over a low wall",
    "onto_table": "Onto a table",
    "off_table": "Off a table",
    "obstacle": "Over an obstacle",
    "body": "Over a body",
    "diagonal": "Second diagonal",
}
TooltipRow = tuple[str, str, Colour]  # text, value, colour


class PlannedMove(NamedTuple):
    route: Route
    running: bool  # the route is too long for a walk
    preview: MovePreview


def risk_summary(strike: Strike) -> str:
    """What an enemy's strike may do, at its best aim."""
    chances = odds(strike)
    aim = chances.best
    fells = f", fells {chances.fell[aim]:.0%}" * (chances.fell[aim] > 0)
    return f"wounds {chances.wound[aim]:.0%}, mean {chances.mean[aim]:.1f}{fells}"


def route_rows(
    theme: Theme, state: State, plan: PlannedMove, left: int, engaged: bool, goal: Square, shots: Sequence[Strike]
) -> list[TooltipRow]:
    """`left` is the squares that the figure has for this move, and `shots` those worth listing from its end."""
    route, running, preview = plan
    verb = "Move" if not running else "Evade" if engaged else "Run"
    rows: list[TooltipRow] = [(verb, f"{route.cost} of {counted(left, 'square')}", theme.gold)]
    rows.append((counted(len(route.steps), "step"), str(len(route.steps)), theme.text))
    tolls = Counter(toll for step in route.steps for toll in step.tolls)
    rows += [(_TOLLS[t.kind] + f" ×{n}" * (n > 1), f"+{t.squares * n}", theme.text) for t, n in tolls.items()]
    rows += [("No other act this round", "", theme.dim)] * running
    for blow in preview.parting:
        rows.append((f"Parting blow from {state.figures[blow.attacker].called}", risk_summary(blow), theme.bad))
    rows += [(f"Alerts {enemy.called}", "", theme.bad) for enemy in preview.alerted[:3]]
    rows += [(f"Engages {enemy.called}", "", theme.bad) for enemy in preview.engaged]
    lying = (item.id for item in state.items if item.square == goal)
    rows += [(describe_item(state, item), "", theme.steel) for item in dict.fromkeys(lying)][:3]
    rows += [(f"Shot at {state.figures[s.target].called}", strike_summary(s), theme.good) for s in shots[:4]]
    rows += [(f"and {counted(len(shots) - 4, 'more shot')}", "", theme.dim)] * (len(shots) > 4)
    return rows


def draw_route_tooltip(
    ui: Canvas, labels: Labels, rows: Sequence[TooltipRow], path: Sequence[Square], named: Sequence[Square]
) -> None:
    """Beside the end of the path. `named` are the squares of the figures that the rows speak of."""
    width = max(ui.measure(text, 14, "bold") + ui.measure(value, 14, "bold") for text, value, _ in rows) + 48
    body = panel(ui, labels.place((min(width, 520), 20 * len(rows) + 16), path[-1], named, path)).inflate(0, 4)
    for index, (text, value, colour) in enumerate(rows):
        row = cut_top(body, 20)
        taken = ui.text(value, row.midright, 14, colour, "bold", "midright")
        ui.text(text, row.midleft, 14, colour, "regular" if index else "bold", room=row.width - taken.width - 8)
