"""The input mode for an act in the Action Quarter."""

from functools import partial

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.legal_commands import does_anything, legal_commands
from tactics.ui.battle.modes.act_marks import draw_act_marks
from tactics.ui.battle.modes.command_labels import describe_command
from tactics.ui.battle.modes.input_mode import Give, InputMode, whole_side_button
from tactics.ui.battle.planned_acts import acts_on_offer
from tactics.ui.board.camera import Camera
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header, draw_goals
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import ButtonStyle, button, heading, key_name, panel


class ActionMode(InputMode):
    def __init__(self, state: State, figure: Figure, give: Give, pass_all: Callback) -> None:
        super().__init__(state, figure, give)
        self._pass_all = pass_all
        offered = acts_on_offer(state, figure)
        self._acts = {square: act for square, act in offered.items() if act.is_within_reach(state, figure.square)}

    def _command_at(self, square: Square) -> c.FigureCommand | None:
        if act := self._acts.get(square):
            return act.command
        other = self.state.occupants.get(square)
        clickable = c.PickLock(self.figure.id, square), c.Wake(self.figure.id, other or "")
        return next((command for command in legal_commands(self.state) if command in clickable), None)

    def hint(self, square: Square) -> str:
        command = self._command_at(square)
        return f"Click: {describe_command(self.state, command)[0]}" if command else ""

    def click(self, square: Square) -> None:
        if command := self._command_at(square):
            self.give(command)

    def draw_over_figures(self, ui: Canvas, camera: Camera, pointed: Square | None, within: FRect) -> None:
        draw_act_marks(ui, camera, self._acts)

    def routine_command(self) -> c.FigureCommand:
        return c.Done(self.figure.id)

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        heading(ui, cut_top(rect, 34, 6), "One other act")
        draw_card_header(ui, panel(ui, cut_top(rect, HEADER_HEIGHT + 20, 8)), self.state, self.figure)
        foot, tip = cut_bottom(rect, 44, 8), "Nobody else on this side is asked for an act this round."
        whole_side_button(ui, foot, self.state, self.figure, "All pass", self._pass_all, tip)
        button(ui, foot, "Pass", self.end_turn, key="space", size=17, name="done")
        commands = [command for command in legal_commands(self.state)[:-1] if does_anything(self.state, command)]
        with scrolling(ui, rect, "acts") as content:
            for number, command in enumerate(commands, 1):
                (label, icon, note), act = describe_command(self.state, command), partial(self.give, command)
                # A lock costs nothing to try; a potion or WP should not go on one press of Enter too many.
                free = number == 1 and isinstance(command, c.PickLock | c.Repair)
                key = "return" if free else str(number) if number < 10 else ""
                ui.key(str(number), act)
                style: ButtonStyle = "primary" if free else "plain"
                tip = key and f"Key: {key_name(key)}"
                button(
                    ui,
                    cut_top(content, 42, 6),
                    label,
                    act,
                    icon=icon,
                    note=note,
                    key=key,
                    left=True,
                    tip=tip,
                    style=style,
                )
            cut_top(content, 6)
            draw_goals(ui, content, self.state, self.figure.side)
