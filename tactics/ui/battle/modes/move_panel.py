"""The side panel of a Movement turn."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from tactics import ids
from tactics.grid.geometry import Direction
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.overrides import Command
from tactics.model.state import State
from tactics.rules.board.contact import engaged_with, feet_between
from tactics.rules.legal_commands import better_kept, does_anything
from tactics.rules.movement.allowance import squares_left
from tactics.rules.movement.riding import mounting_cost
from tactics.rules.previews import parting_blows, shot_after_aiming
from tactics.story.language.grammar import counted
from tactics.ui.battle.group_move import GroupMove, may_follow
from tactics.ui.battle.modes.command_labels import describe_command, price_label, strike_summary
from tactics.ui.battle.modes.input_mode import Give, fight_on_button, whole_side_button
from tactics.ui.battle.modes.route_tooltip import risk_summary
from tactics.ui.battle.planned_acts import PlannedAct
from tactics.ui.battle.standing_orders import should_draw
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header, draw_facts, draw_goals, facts
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import ButtonStyle, button, heading, panel, toggle

_ARROWS = ("up", "top_right", "right", "bottom_right", "down", "bottom_left", "left", "top_left")
AskForOrders = Callable[[State, Figure, Collection[str]], object]  # for a figure, and those chosen with it


@dataclass(frozen=True, slots=True)
class MoveActions:
    """What a Movement turn can do besides giving commands."""

    throw_requests: set[tuple[int, str]]  # (round, figure): ask this figure in the Missile Quarter
    ask_which: Callable[[str, dict[c.FigureCommand, str]], object]  # opens a list of commands, with a title
    mark_target: Callable[[str], object]  # notes the enemy that was clicked, for the aim mode to open on
    stay_all: Callback
    fight_on: Callable[[Command], object]  # gives this command, and goes on in the same way
    move_group: Callable[[GroupMove, Sequence[Command]], object]  # gives the leader's commands, and the rest follow
    plan_act: Callable[[PlannedAct, Sequence[Command]], object]  # gives the move that leads to it
    ask_for_orders: AskForOrders | None


@dataclass(frozen=True, slots=True)
class MovePanel:
    state: State
    figure: Figure
    give: Give
    commands: dict[c.FigureCommand, str | None]  # each with the reason why it is refused, if it is
    throws: bool  # whether an enemy is within a throw
    actions: MoveActions
    toggle_dismounting: Callback
    followers: set[str]  # those who are to move with this figure

    @property
    def engaged(self) -> bool:
        return bool(engaged_with(self.state, self.figure))

    def draw(self, ui: Canvas, rect: FRect, dismounting: bool) -> None:
        state, figure, theme = self.state, self.figure, ui.theme
        heading(ui, cut_top(rect, 34, 6), "Engaged" if self.engaged else "Your move")
        stays = self.engaged and not figure.effort.ran
        label = "Stand and fight" if stays else "End the move" if figure.effort.spent else "Stay here"
        better = self.better_weapon()
        style: ButtonStyle = "plain" if better else "primary"
        if figure.aim and not stays:
            label = "Hold the aim"
        foot, done = cut_bottom(rect, 44, 8), partial(self.give, c.Done(figure.id))
        if not stays:
            tip = "Nobody else on this side moves this round. The engaged are asked if something has changed."
            whole_side_button(ui, foot, state, figure, "All stay", self.actions.stay_all, tip)
        if stays:
            fight_on_button(ui, cut_right(foot, 96, 8), partial(self.actions.fight_on, c.Done(figure.id)))
        button(ui, foot, label, done, style=style, key="space", size=17, name="done")
        ui.key("return", done)
        if better:
            label, tip = describe_command(state, better)[0], "Otherwise the fight is with bare hands."
            draw = partial(self.give, better)
            button(
                ui, cut_bottom(rect, 44, 8), label, draw, style="primary", key="return", size=17, tip=tip, name="arm"
            )
        card = panel(ui, cut_top(rect, HEADER_HEIGHT + 54, 8))
        draw_card_header(ui, cut_top(card, HEADER_HEIGHT, 8), state, figure)
        self._draw_squares(ui, card)
        with scrolling(ui, rect, "orders") as content:
            self._draw_commands(ui, content, dismounting)
            self._draw_group_button(ui, content)
            self._draw_orders_button(ui, content)
            row = cut_top(content, 32, 12)
            ui.text("Face", cut_left(row, 44).midleft, 14, theme.dim)
            compass = list(Direction)
            for cell, direction, arrow in zip(columns(row, 8, 4), compass, _ARROWS, strict=True):
                turn = (compass.index(direction) - compass.index(figure.facing)) % 8
                face = partial(self.give, c.Face(figure.id, direction))
                tip, key = f"Face {ids.words(direction)}", {7: "q", 1: "e"}.get(turn, "")
                button(ui, cell, "", face, icon=f"arrow_{arrow}", tip=tip, key=key, style="plain" if turn else "chosen")
            draw_goals(ui, content, state, figure.side)
            draw_facts(ui, content, facts(state, figure)[1:])

    def better_weapon(self) -> c.Draw | None:
        """For a figure engaged with a bow or bare hands: the best melee weapon that it can still draw."""
        weapons = self.state.ruleset.weapons
        draws = [
            o for o, reason in self.commands.items() if isinstance(o, c.Draw) and not reason and weapons[o.weapon].melee
        ]
        if not should_draw(self.state, self.figure):
            return None
        return max(draws, key=lambda command: weapons[command.weapon].damage, default=None)

    def _aim_labels(self, commands: dict[c.FigureCommand, str]) -> dict[c.FigureCommand, str]:
        """Take aim commands, labelled with the shot that each allows. Extreme range first, then nearest first."""
        rows = []
        for command in commands:
            assert isinstance(command, c.TakeAim)
            target = self.state.figures[command.target]
            shot = shot_after_aiming(self.state, self.figure, target)
            feet = feet_between(self.state, self.figure.square, target.square)
            label = f"{target.name}: {feet} ft, {strike_summary(shot) if shot else 'no shot'}"
            rows.append(((not (shot and shot.band == "extreme"), feet), command, label))
        return {command: label for _, command, label in sorted(rows, key=lambda row: row[0])}

    def _dismount_price(self, commands: Iterable[c.FigureCommand]) -> str:
        squares = [command.square for command in commands if isinstance(command, c.Dismount)]
        costs = sorted(mounting_cost(self.state, self.figure.square, square) for square in squares)
        return f"{costs[0]} to " * (costs[0] != costs[-1]) + price_label(costs[-1])

    def _draw_parting_blows(self, ui: Canvas, content: FRect) -> None:
        for blow in parting_blows(self.state, self.figure):
            text = f"A parting blow from {self.state.figures[blow.attacker].called} {risk_summary(blow)}"
            height = ui.height_of(text, content.width - 10, 13)
            ui.paragraph(text, cut_top(content, height, 5).inflate(-10, 0), 13, ui.theme.bad)

    def _draw_orders_button(self, ui: Canvas, content: FRect) -> None:
        if ask := self.actions.ask_for_orders:
            tip = "The computer plays this figure, and any that move with it, until you take them back."
            choose = partial(ask, self.state, self.figure, self.followers)
            button(ui, cut_top(content, 34, 5), "Give orders…", choose, icon="bugle", key="o", tip=tip, left=True)

    def _draw_group_button(self, ui: Canvas, content: FRect) -> None:
        followers = self.followers
        if everyone := {each.id for each in may_follow(self.state, self.figure)}:
            label = f"Moving with {counted(len(followers), 'other')}" if followers else "Move together"
            tip = "The next move is also made by all who are free and have yet to move. Or click each friend to bring."
            choose = followers.clear if followers else partial(followers.update, everyone)
            style: ButtonStyle = "chosen" if followers else "plain"
            button(
                ui,
                cut_top(content, 34, 5),
                label,
                choose,
                icon="account_group",
                key="ctrl+a",
                tip=tip,
                left=True,
                style=style,
                name="together",
            )

    def _draw_squares(self, ui: Canvas, row: FRect) -> None:
        left, spent = squares_left(self.state, self.figure), self.figure.effort.spent
        ui.text(f"{counted(left, 'square')} left", cut_left(row, 116).midleft, 15, face="bold")
        for index in range(min(left + spent, int(row.width // 18))):
            pip = FRect(row.left + index * 18, row.centery - 7, 14, 14)
            ui.box(pip, ui.theme.gold if index < left else ui.theme.faint, 3, width=0 if index < left else 1.5)

    def _draw_commands(self, ui: Canvas, content: FRect, dismounting: bool) -> None:
        state, figure = self.state, self.figure

        def offer(label: str, icon: str, note: str, action: Callback | None, tip: str = "", key: str = "") -> None:
            button(ui, cut_top(content, 34, 5), label, action, icon=icon, note=note, tip=tip, key=key, left=True)

        lists: dict[type, dict[c.FigureCommand, str]] = {c.Dismount: {}, c.TakeAim: {}}
        offered = set()
        for command, reason in self.commands.items():
            action = None if reason else partial(self.give, command)
            if isinstance(command, c.Run):
                if does_anything(state, command):
                    tip = "Step away, and give up this round's act." if self.engaged else "Give up this round's act."
                    offer(
                        "Evade" if self.engaged else "Run",
                        "run_fast",
                        f"+{state.ruleset.numbers.run} sq",
                        action,
                        reason or tip,
                        "x",
                    )
                    if action:
                        self._draw_parting_blows(ui, content)
            elif type(command) not in lists:
                # Two of a kind on the ground need only one button.
                if (row := (describe_command(state, command), reason)) not in offered:
                    offered.add(row)
                    offer(*row[0], action, reason or "")
            elif reason is None:
                lists[type(command)][command] = describe_command(state, command)[0]
        if dismounts := lists[c.Dismount]:
            label = "Click a square to dismount" if dismounting else "Dismount"
            tip = "Or click the rider, and then a square beside the horse. Key: D"
            offer(label, "horse", self._dismount_price(dismounts), self.toggle_dismounting, tip, "d")
        held = state.ruleset.weapons.get(figure.holding or "")
        if (aims := lists[c.TakeAim]) and (self.throws or not held or held.missile != "thrown" or figure.spells):
            tip = "Spend the whole round, to allow a shot at up to twice Long range in the next."
            offer(
                "Take aim…",
                "crosshairs_gps",
                "the round",
                lambda: self.actions.ask_which("Take aim", self._aim_labels(aims)),
                tip,
            )
        if held and held.missile == "thrown" and better_kept(state, figure) and not (self.engaged or figure.effort.ran):
            request = state.round, figure.id
            tip = f"You are asked in the Missile Quarter, if an enemy is within {held.ranges[2]} feet."
            toggle(
                ui,
                cut_top(content, 32, 5),
                f"Throw the {held.name} this round",
                request in self.actions.throw_requests,
                lambda _: self.actions.throw_requests.symmetric_difference_update({request}),
                tip,
            )
