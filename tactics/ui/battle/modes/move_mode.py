"""The input mode for a Movement turn, on the board."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from tactics.errors import Refused
from tactics.grid.geometry import Square, distance
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.route import Route
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.act_limits import has_act, why_no_unengaged_act
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.engine import refusal
from tactics.rules.legal_commands import better_kept, does_anything, movement_commands
from tactics.rules.movement.allowance import squares_left
from tactics.rules.movement.search import Reach
from tactics.rules.previews import MovePreview, preview_move
from tactics.rules.sides import are_foes
from tactics.story.language.grammar import counted
from tactics.ui.battle.group_move import GroupMove, may_follow, move_commands
from tactics.ui.battle.modes.act_marks import draw_act_marks
from tactics.ui.battle.modes.command_labels import describe_command, strike_summary
from tactics.ui.battle.modes.input_mode import Give, InputMode
from tactics.ui.battle.modes.move_panel import MoveActions, MovePanel
from tactics.ui.battle.modes.route_tooltip import PlannedMove, draw_route_tooltip, risk_summary, route_rows
from tactics.ui.battle.planned_acts import PlannedAct, acts_on_offer
from tactics.ui.board import marks, tint
from tactics.ui.board.camera import Camera
from tactics.ui.board.labels import Labels
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.widgets import pill, pill_size


class MoveMode(InputMode):
    def __init__(self, state: State, figure: Figure, give: Give, actions: MoveActions) -> None:
        super().__init__(state, figure, give)
        self._actions = actions
        self.engaged = bool(engaged_with(state, figure))
        self.walk = Reach(state, figure)
        self.commands = {command: refusal(state, command) for command in movement_commands(state, figure)}
        may_run = self.commands.get(c.Run(figure.id), "") is None
        self.run = Reach(state, figure, running=True) if may_run else self.walk
        self._walkable, self._runnable = frozenset(self.walk.costs), frozenset(self.run.costs)
        tints = dict.fromkeys(self._runnable, (255, 190, 80, 30)) | dict.fromkeys(self._walkable, (236, 244, 255, 46))
        self.tints = (tint.from_squares(state.board, tints),)
        self._here = preview_move(state, figure, Route())
        throws = any(shot.use == "thrown" for shot in self._here.shots)
        self._acts = acts_on_offer(state, figure)
        self._followers: set[str] = set()
        self._group_preview: tuple[object, list[tuple[Figure, Route, bool]]] = None, []
        self._panel = MovePanel(
            state, figure, give, self.commands, throws, actions, self._toggle_dismounting, self._followers
        )
        self._dismounts = {
            command.square: command
            for command, reason in self.commands.items()
            if isinstance(command, c.Dismount) and reason is None
        }
        self.dismounting = False  # the next click chooses the square to dismount to
        self._planned: tuple[Square, PlannedMove | None] | None = None

    @property
    def also_in_view(self) -> Sequence[Square]:
        if self.dismounting:
            return tuple(self._dismounts)
        return tuple(self.walk.costs if len(self.walk.costs) > 1 else self.run.costs)

    @property
    def close_up(self) -> bool:
        return self.dismounting

    def _plan(self, square: Square | None) -> PlannedMove | None:
        """The move that a click on the square would make."""
        if square is None or self.dismounting:
            return None
        if self._planned is None or self._planned[0] != square:
            goal, plan = self._goal(square), None
            if goal and goal != self.figure.square:
                running = goal not in self.walk.costs
                route = (self.run if running else self.walk).route(goal)
                plan = PlannedMove(route, running, preview_move(self.state, self.figure, route, running))
            self._planned = square, plan
        return self._planned[1]

    def _goal(self, square: Square) -> Square | None:
        """A click on an enemy means the cheapest square beside it, unless it can be hit from here."""
        other = self.state.figure_at(square)
        if act := self._acts.get(square):
            return self._goal_for(act)
        if other is None:
            return square if square in self.run.costs else None
        if not self._is_enemy(other) or self._strike_from_here(other):
            return None
        reaches = (self.walk, self.run)
        return next((s for reach in reaches for s in reach.costs if in_contact(self.state, s, square)), None)

    def _goal_for(self, act: PlannedAct) -> Square | None:
        """The cheapest square within reach of it. None if the figure is there already, or cannot get there."""
        if act.is_within_reach(self.state, self.figure.square):
            return None
        squares = (square for reach in (self.walk, self.run) for square in reach.costs)
        return next((square for square in squares if act.is_within_reach(self.state, square)), None)

    def _act_words(self, act: PlannedAct) -> str:
        """What a click on it would do, or why it cannot be done."""
        plan, label = self._plan(act.target), describe_command(self.state, act.command)[0]
        label = label[0].lower() + label[1:]
        if plan and (plan.running or plan.preview.engaged or not has_act(self.figure)):
            return f"Click to go there, but not to {label} this round"
        if plan:
            return f"Click to go and {label}"
        if not act.is_within_reach(self.state, self.figure.square):
            return f"{self.figure.subject} cannot get there this round"
        return why_no_unengaged_act(self.state, self.figure) or f"Click to {label}"

    def _go_and_do(self, act: PlannedAct) -> None:
        if plan := self._plan(act.target):
            self._actions.plan_act(act, move_commands(self.state, self.figure, plan.route, plan.running))
        elif act.next_command(self.state):
            self._actions.plan_act(act, [c.Done(self.figure.id)])
        else:
            raise Refused(self._act_words(act))

    def _is_enemy(self, other: Figure) -> bool:
        return are_foes(self.state.options, self.figure, other)

    def _strike_from_here(self, enemy: Figure) -> Strike | None:
        shots = (shot for shot in self._here.shots if not shot.futile and not self._poor_throw(shot))
        strike = next((each for each in (*self._here.blows, *shots) if each.target == enemy.id), None)
        if strike and strike.use == "thrown" and (self.state.round, self.figure.id) not in self._actions.throw_requests:
            # What can be thrown can also be swung, with no penalty for range.
            return None if any(in_contact(self.state, s, enemy.square) for s in self.walk.costs) else strike
        return strike

    def _poor_throw(self, strike: Strike) -> bool:
        """A throw of a weapon that is better kept in hand, which the player has not asked for."""
        requested = (self.state.round, self.figure.id) in self._actions.throw_requests
        return strike.use == "thrown" and better_kept(self.state, self.figure) and not requested

    def _long_shot(self, enemy: Figure) -> c.TakeAim | None:
        command = c.TakeAim(self.figure.id, enemy.id)
        return command if self.commands.get(command, "") is None and does_anything(self.state, command) else None

    def hint(self, square: Square) -> str:
        other = self.state.figure_at(square)
        if not self.dismounting and (act := self._acts.get(square)):
            return self._act_words(act)
        if square == self.figure.square and self._dismounts:
            return "Click to stay in the saddle" if self.dismounting else "Click to dismount, then click a square"
        if other and not self.dismounting and other in may_follow(self.state, self.figure):
            return (
                "Click to leave behind" if other.id in self._followers else f"Click to move with {self.figure.called}"
            )
        if other is None or self.dismounting or not self._is_enemy(other):
            return ""
        if strike := self._strike_from_here(other):
            return f"Click to stay here and {'attack' if strike.use == 'melee' else 'shoot'}: {strike_summary(strike)}"
        if plan := self._plan(square):
            verb = "run into contact, with no attack this round" if plan.running else "close in"
            risks = "".join(f"; a parting blow {risk_summary(blow)}" for blow in plan.preview.parting)
            return f"Click to {verb}: {counted(plan.route.cost, 'square')}{risks}"
        return "Click to spend the round aiming" if self._long_shot(other) else ""

    def _toggle_dismounting(self) -> None:
        self.dismounting = not self.dismounting

    def click(self, square: Square) -> None:
        if self.dismounting and square in self._dismounts:
            self.give(self._dismounts[square])
        elif self.dismounting or (square == self.figure.square and self._dismounts and not self._command_on(square)):
            self._toggle_dismounting()
        elif act := self._acts.get(square):
            self._go_and_do(act)
        elif (friend := self.state.figure_at(square)) and friend in may_follow(self.state, self.figure):
            self._followers.symmetric_difference_update({friend.id})
        else:
            self._move_or_act(square)

    def _move_or_act(self, square: Square) -> None:
        figure, other, plan = self.figure, self.state.figure_at(square), self._plan(square)
        enemy = other if other and self._is_enemy(other) else None
        if enemy:
            self._actions.mark_target(enemy.id)
        if plan and plan.route.steps:
            commands = move_commands(self.state, figure, plan.route, plan.running)
            if self._followers:
                self._actions.move_group(self._group_move(plan, square), commands)
            else:
                self.give(*commands)
        elif enemy and self._strike_from_here(enemy):
            self.end_turn()
        elif enemy and (aim := self._long_shot(enemy)):
            self.give(aim)
        elif command := self._command_on(square):
            self.give(command)
        elif not other:
            # This will be refused, and the refusal says what is in the way, as far as the side knows.
            running = self.run is not self.walk and (self.engaged or distance(figure.square, square) > 1)
            self.give(*[c.Run(figure.id)] * running, c.Move(figure.id, (square,)))

    def routine_command(self) -> c.FigureCommand | None:
        return None if self._panel.better_weapon() else c.Done(self.figure.id)

    def _group_move(self, plan: PlannedMove, clicked: Square) -> GroupMove:
        enemy, followers = self.state.occupants.get(clicked), frozenset(self._followers)
        return GroupMove(self.state, self.figure.id, followers, plan.route.squares[-1], plan.running, enemy)

    def _following(self, plan: PlannedMove, pointed: Square) -> list[tuple[Figure, Route, bool]]:
        if self._group_preview[0] != (key := (pointed, frozenset(self._followers))):
            self._group_preview = key, list(self._group_move(plan, pointed).preview())
        return self._group_preview[1]

    def _command_on(self, square: Square) -> c.FigureCommand | None:
        return next((command for command in self.commands if self._acts_on(command, square)), None)

    def _acts_on(self, command: c.FigureCommand, square: Square) -> bool:
        if isinstance(command, c.Mount):
            return any(horse.id == command.horse and horse.square == square for horse in self.state.horses)
        return isinstance(command, c.Open | c.PickUp) and command.square == square

    def draw_tint_outlines(self, ui: Canvas, camera: Camera) -> None:
        if self._runnable != self._walkable:
            marks.outline(ui, camera, self._runnable, (*marks.GOLD, 230), dashed=True)
        if len(self._walkable) > 1:
            marks.outline(ui, camera, self._walkable, (*marks.WHITE, 215))

    def draw_under_figures(self, ui: Canvas, camera: Camera, pointed: Square | None) -> None:
        for follower in self._followers:
            marks.ring(ui, camera, camera.centre_of(self.state.figures[follower].square), marks.WHITE)
        if pointed and (plan := self._plan(pointed)):
            route, running, preview = plan
            for figure, way, runs in self._following(plan, pointed):
                marks.route(ui, camera, figure.square, way, marks.GOLD if runs else marks.WHITE, costs=False)
                marks.highlight(ui, camera, way.squares[-1], marks.GOLD if runs else marks.WHITE)
            for strike in self._worthwhile(preview)[:6]:
                marks.shot(ui, camera, route.squares[-1], self.state.figures[strike.target].square, marks.WHITE)
            marks.route(ui, camera, self.figure.square, route, marks.GOLD if running else marks.WHITE)
            for enemy in preview.engaged:
                marks.brackets(ui, camera, enemy.square, marks.RED)

    def _worthwhile(self, preview: MovePreview) -> list[Strike]:
        return sorted((shot for shot in preview.shots if not self._poor_throw(shot)), key=lambda shot: shot.feet)

    def draw_over_figures(self, ui: Canvas, camera: Camera, pointed: Square | None, within: FRect) -> None:
        plan = self._plan(pointed)
        if self.dismounting:
            self._draw_dismount_prices(ui, camera)
        draw_act_marks(ui, camera, self._acts)
        if pointed and pointed not in self.state.occupants and (act := self._acts.get(pointed)) and not plan:
            Labels(ui, camera, self.state, within).pill(self._act_words(act), pointed, colour=ui.theme.gold, size=14)
        if plan is None or pointed is None or pointed in self.state.occupants:
            return
        left = self._squares_running() if plan.running else squares_left(self.state, self.figure)
        preview, shots, figures = plan.preview, self._worthwhile(plan.preview), self.state.figures
        rows = route_rows(ui.theme, self.state, plan, left, self.engaged, pointed, shots)
        rows += [(self._act_words(self._acts[pointed]), "", ui.theme.gold)] if pointed in self._acts else []
        named = [self.figure, *preview.engaged, *preview.alerted]
        named += [figures[shot.target] for shot in shots] + [figures[blow.attacker] for blow in preview.parting]
        labels, path = Labels(ui, camera, self.state, within), (self.figure.square, *plan.route.squares)
        ends = [way.squares[-1] for _, way, _ in self._following(plan, pointed)]
        draw_route_tooltip(ui, labels, rows, path, [*(each.square for each in named), *ends, pointed])

    def _draw_dismount_prices(self, ui: Canvas, camera: Camera) -> None:
        for square, command in self._dismounts.items():
            marks.highlight(ui, camera, square, marks.GOLD)
            price = describe_command(self.state, command)[2]
            narrow = camera.scale < pill_size(ui, price, 12)[0] * ui.scale
            pill(ui, price.split()[0] if narrow else price, marks.to_units(ui, camera.centre_of(square)), size=12)

    def _squares_running(self) -> int:
        return squares_left(self.state, replace(self.figure, effort=replace(self.figure.effort, ran=True)))

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        self._panel.draw(ui, rect, self.dismounting)

    def bind_keys(self, ui: Canvas) -> None:
        if self.dismounting:
            ui.key("escape", self._toggle_dismounting)
