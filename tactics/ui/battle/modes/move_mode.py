"""A person's Movement turn, on the board."""

from collections import Counter
from collections.abc import Callable

from pygame import FRect

from tactics.grid.geometry import Square, distance
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.engine import refusal
from tactics.rules.legal_commands import better_kept, does_anything, movement_commands
from tactics.rules.movement.allowance import squares_left
from tactics.rules.movement.search import Reach
from tactics.rules.previews import MovePreview, preview_move
from tactics.story.language.grammar import counted
from tactics.ui.battle.modes.input_mode import Give, InputMode, strike_summary
from tactics.ui.battle.modes.move_panel import Ask, MovePanel
from tactics.ui.board import marks, tint
from tactics.ui.board.camera import Camera
from tactics.ui.panels.figure_card import describe_item, place_beside
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.rects import cut_top
from tactics.ui.toolkit.theme import Colour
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


class MoveMode(InputMode):
    """`mark` notes whom the figure went for; the rest is for its panel."""

    def __init__(
        self,
        state: State,
        figure: Figure,
        give: Give,
        stops: set[tuple[int, str]],
        ask: Ask,
        mark: Callable[[str], object],
        rest: Action,
    ) -> None:
        super().__init__(state, figure, give)
        self._stops, self._mark = stops, mark
        self.engaged = bool(engaged_with(state, figure))
        self.walk = Reach(state, figure)
        self.orders = {order: refusal(state, order) for order in movement_commands(state, figure)}
        may_run = self.orders.get(c.Run(figure.id), "") is None
        self.run = Reach(state, figure, running=True) if may_run else self.walk
        self._walkable, self._runnable = frozenset(self.walk.costs), frozenset(self.run.costs)
        tints = dict.fromkeys(self._runnable, (255, 190, 80, 30)) | dict.fromkeys(self._walkable, (236, 244, 255, 46))
        self.tints = (tint.from_squares(state.board, tints),)
        self._here = preview_move(state, figure, Route())
        throws = any(shot.use == "thrown" for shot in self._here.shots)
        self._panel = MovePanel(state, figure, give, self.orders, throws, stops, ask, rest)
        self._planned: tuple[Square, tuple[Route, bool, MovePreview] | None] | None = None

    def _plan(self, square: Square | None) -> tuple[Route, bool, MovePreview] | None:
        """The route that a click there would take, whether it needs a run, and what would come of it."""
        if square is None:
            return None
        if self._planned is None or self._planned[0] != square:
            goal, plan = self._goal(square), None
            if goal:
                running = goal not in self.walk.costs
                route = (self.run if running else self.walk).route(goal)
                plan = route, running, preview_move(self.state, self.figure, route, running)
            self._planned = square, plan
        return self._planned[1]

    def _goal(self, square: Square) -> Square | None:
        """A click on an enemy means the cheapest square beside it, unless it can be hit from here."""
        other = self.state.figure_at(square)
        if other is None:
            return square if square in self.run.costs else None
        if other.side == self.figure.side or self._strike_from_here(other):
            return None
        reaches = (self.walk, self.run)
        return next((s for reach in reaches for s in reach.costs if in_contact(self.state, s, square)), None)

    def _strike_from_here(self, enemy: Figure) -> Strike | None:
        shots = (shot for shot in self._here.shots if not shot.futile and not self._poor_throw(shot))
        strike = next((each for each in (*self._here.blows, *shots) if each.target == enemy.id), None)
        if strike and strike.use == "thrown" and (self.state.round, self.figure.id) not in self._stops:
            # What can be thrown can also be swung, with no penalty for range.
            return None if any(in_contact(self.state, s, enemy.square) for s in self.walk.costs) else strike
        return strike

    def _poor_throw(self, strike: Strike) -> bool:
        wished = (self.state.round, self.figure.id) in self._stops
        return strike.use == "thrown" and better_kept(self.state, self.figure) and not wished

    def _long_shot(self, enemy: Figure) -> c.TakeAim | None:
        order = c.TakeAim(self.figure.id, enemy.id)
        return order if self.orders.get(order, "") is None and does_anything(self.state, order) else None

    def hint(self, square: Square) -> str:
        other = self.state.figure_at(square)
        if other is None or other.side == self.figure.side:
            return ""
        if strike := self._strike_from_here(other):
            return f"Click to stay here and {'attack' if strike.use == 'melee' else 'shoot'}: {strike_summary(strike)}"
        if plan := self._plan(square):
            verb = "run into contact, with no attack this round" if plan[1] else "close in"
            return f"Click to {verb}: {plan[0].cost} squares" + " and a parting blow" * bool(plan[2].parting)
        return "Click to spend the round aiming" if self._long_shot(other) else ""

    def click(self, square: Square) -> None:
        figure, other, plan = self.figure, self.state.figure_at(square), self._plan(square)
        enemy = other if other and other.side != figure.side else None
        if enemy:
            self._mark(enemy.id)
        if plan and plan[0].steps:
            route, running, _ = plan
            move = (
                c.Move(figure.id, route.squares, cautious=True)
                if self.state.options.fog
                else c.Move(figure.id, route.squares[-1:])
            )
            self.give(*[c.Run(figure.id)] * running, move)
        elif enemy and self._strike_from_here(enemy):
            self.done()
        elif enemy and (aim := self._long_shot(enemy)):
            self.give(aim)
        elif order := next((order for order in self.orders if self._concerns(order, square)), None):
            self.give(order)
        elif not other:
            # It is refused, and the refusal says what stands in the way.
            running = self.run is not self.walk and (self.engaged or distance(figure.square, square) > 1)
            self.give(*[c.Run(figure.id)] * running, c.Move(figure.id, (square,)))

    def _concerns(self, order: c.FigureCommand, square: Square) -> bool:
        if isinstance(order, c.Mount):
            return any(horse.id == order.horse and horse.square == square for horse in self.state.horses)
        return isinstance(order, c.Open | c.PickUp) and order.square == square

    def draw_bounds(self, ui: Canvas, camera: Camera) -> None:
        if self._runnable != self._walkable:
            marks.outline(ui, camera, self._runnable, (*marks.GOLD, 230), dashed=True)
        if len(self._walkable) > 1:
            marks.outline(ui, camera, self._walkable, (*marks.WHITE, 215))

    def draw_underfoot(self, ui: Canvas, camera: Camera, pointed: Square | None) -> None:
        if plan := self._plan(pointed):
            route, running, ahead = plan
            for strike in self._worthwhile(ahead)[:6]:
                marks.shot(ui, camera, route.squares[-1], self.state.figures[strike.target].square, marks.WHITE)
            marks.route(ui, camera, self.figure.square, route, marks.GOLD if running else marks.WHITE)
            for enemy in ahead.engaged:
                marks.brackets(ui, camera, enemy.square, marks.RED)

    def _worthwhile(self, ahead: MovePreview) -> list[Strike]:
        return sorted((shot for shot in ahead.shots if not self._poor_throw(shot)), key=lambda shot: shot.feet)

    def draw_overhead(self, ui: Canvas, camera: Camera, pointed: Square | None, within: FRect) -> None:
        plan = self._plan(pointed)
        if plan is None or pointed is None or pointed in self.state.occupants:
            return
        route, running, ahead = plan
        theme, steps = ui.theme, len(route.steps)
        left = squares_left(self.state, self.figure) + running * self.state.ruleset.numbers.run
        verb = "Move" if not running else "Evade" if self.engaged else "Run"
        rows: list[tuple[str, str, Colour]] = [(verb, f"{route.cost} of {left} squares", theme.gold)]
        tolls = Counter(toll for step in route.steps for toll in step.tolls)
        rows.append((counted(steps, "step"), str(steps), theme.text))
        rows += [(_TOLLS[t.kind] + f" ×{n}" * (n > 1), f"+{t.squares * n}", theme.text) for t, n in tolls.items()]
        rows += [("No other act this round", "", theme.dim)] * running
        rows += [(f"Parting blow from {enemy.called}", "", theme.bad) for enemy in ahead.parting]
        rows += [(f"Alerts {enemy.called}", "", theme.bad) for enemy in ahead.alerted[:3]]
        rows += [(f"Engages {enemy.called}", "", theme.bad) for enemy in ahead.engaged]
        lying = (item.id for item in self.state.items if item.square == pointed)
        rows += [(describe_item(self.state, item), "", theme.steel) for item in dict.fromkeys(lying)][:3]
        shots = self._worthwhile(ahead)
        rows += [(f"Shot at {self.state.figures[s.target].called}", strike_summary(s), theme.good) for s in shots[:4]]
        rows += [(f"and {len(shots) - 4} more shots", "", theme.dim)] * (len(shots) > 4)
        width = max(ui.measure(text, 14, "bold") + ui.measure(value, 14, "bold") for text, value, _ in rows) + 48
        path = [ui.units(camera.rect(each)) for each in (self.figure.square, *route.squares)]
        rect = place_beside(path, min(width, 460), 20 * len(rows) + 16, within)
        body = panel(ui, rect).inflate(0, 4)
        for index, (text, value, colour) in enumerate(rows):
            row = cut_top(body, 20)
            taken = ui.text(value, row.midright, 14, colour, "bold", "midright")
            ui.text(text, row.midleft, 14, colour, "regular" if index else "bold", room=row.width - taken.width - 8)

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        self._panel.draw(ui, rect)
