"""The panel that edits one figure: its scores, arms, side and modifiers, and commands given out of turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from tactics.battle import Battle
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.body_plans import body_plan
from tactics.model.condition import StrikeRole, granted
from tactics.model.figure import LARGEST_SCORE, ArmourPiece, Figure
from tactics.model.locations import LOCATIONS, Location
from tactics.model.ruleset import Ruleset
from tactics.model.state import State
from tactics.rules.actions.available import action_commands
from tactics.rules.combat.missile import missiles
from tactics.rules.legal_commands import movement_commands
from tactics.rules.sides import enemies_of
from tactics.story.language.grammar import capital, side_label, signed
from tactics.ui.app import App
from tactics.ui.battle.modes.command_labels import describe_command
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.gm.encounter.newcomers import Newcomers
from tactics.ui.gm.panel_layout import cells, remark, section
from tactics.ui.gm.sides import ask_side, founding
from tactics.ui.gm.tabs.figure_rulings import FigureRulings
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header
from tactics.ui.shared.figure_form import FigureForm
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import Dialog, ListDialog, TextDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, choice, panel, stepper, toggle


class FigureDialog(Dialog):
    """Edits every field of a figure, as one command."""

    def __init__(self, app: App, ruleset: Ruleset, figure: Figure, keep: Callable[[Figure], object]) -> None:
        super().__init__(app.window, "Arms, armour and all")
        self.app, self.ruleset, self.figure, self.keep = app, ruleset, figure, keep

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 900, 660)
        yes, no = columns(cut_bottom(body, 42, 10), 2, 10)
        with scrolling(ui, body, "sheet") as content:
            FigureForm(self.app, self.ruleset, self.figure, partial(setattr, self, "figure")).draw(ui, content)
        button(ui, yes, "OK", partial(self.answer, partial(self.keep, self.figure)), style="primary", key="return")
        button(ui, no, "Cancel", self.window.pop, key="escape")


class FigureEditor:
    def __init__(self, app: App, battle: Battle, give: Give, close: Callback) -> None:
        self.app, self.give, self._close = app, give, close
        self.modifier = 2
        self._newcomers = Newcomers(app, battle, give)
        self._rulings = FigureRulings(app, battle, give)

    def _edit(self, figure: Figure, field: str, value: Any) -> None:
        self.give(gm.EditFigure(replace(figure, **{field: value})))

    def _set_side(self, state: State, figure: Figure, side: str) -> None:
        self.give(*founding(state, side), gm.EditFigure(replace(figure, side=side)))

    def _set_unaware(self, figure: Figure, unaware: bool) -> None:
        self.give(gm.EditFigure(figure.with_alert(not unaware)))

    def _set_armour(self, figure: Figure, piece: str, rating: int) -> None:
        self._edit(figure, "armour", tuple(ArmourPiece(piece, rating) if p.id == piece else p for p in figure.armour))

    def draw(self, ui: Canvas, box: FRect, state: State, figure: Figure, new_side: str) -> None:
        """`new_side` is one that has been typed in and may have no figures yet."""
        head, ruleset, edit = (
            panel(ui, cut_top(box, HEADER_HEIGHT + 20, 8)),
            state.ruleset,
            partial(self._edit, figure),
        )
        close = cut_top(cut_right(head, 28, 6), 28)
        button(ui, close, "", self._close, icon="close", tip="Back to the bestiary", key="escape")
        draw_card_header(ui, head, state, figure)
        grid = cells(box, 2, 28)
        for field in ("ep", "cs", "wp")[: 2 + bool(figure.max_wp)]:
            stepper(
                ui,
                next(grid).inflate(-8, 0),
                field.upper(),
                getattr(figure, field),
                partial(edit, field),
                0,
                LARGEST_SCORE,
            )
        for piece in figure.armour:
            name = capital(ruleset.name_of(piece.id))
            stepper(ui, next(grid).inflate(-8, 0), name, piece.rating, partial(self._set_armour, figure, piece.id))
        cut_top(box, 4)
        grid = cells(box, 2)
        tip = "Other sides do not see it until it is shown, or gives itself away"
        toggle(ui, next(grid), "Hidden", figure.hidden, partial(edit, "hidden"), tip)
        toggle(ui, next(grid), "Unaware", not figure.alert, partial(self._set_unaware, figure))
        whole = FigureDialog(self.app, ruleset, figure, self._newcomers.edit)
        button(ui, next(grid), "Arms and armour…", partial(self.app.push, whole), icon="sword", size=14)
        ask = partial(ask_side, self.app, state, partial(self._set_side, state, figure), {}, new_side)
        button(ui, next(grid), f"Side: {side_label(figure.side)}", ask, icon="flag", size=14, name="side")
        if figure.arrives:
            button(ui, next(grid), "Arrive now", partial(edit, "arrives", 0), icon="login", size=14)
        else:
            order = partial(self._ask_command, state, figure) if figure.fighting else None
            tip = "Anything, even out of turn: if the rules refuse, you can waive that"
            button(ui, next(grid), "Act out of turn…", order, icon="bullhorn", size=14, tip=tip)
        button(
            ui,
            next(grid),
            "Remove",
            partial(self.give, gm.RemoveFigure(figure.id)),
            icon="delete",
            key="delete",
            size=14,
        )
        section(ui, box, "Rulings")
        self._rulings.draw(ui, box, state, figure)
        self._draw_modifiers(ui, box, figure)

    def _draw_modifiers(self, ui: Canvas, box: FRect, figure: Figure) -> None:
        section(ui, box, "A modifier, for one roll")
        values = {value: signed(value) for value in (-4, -3, -2, -1, 1, 2, 3, 4)}
        choice(ui, cut_top(box, 30, 4), values, self.modifier, partial(setattr, self, "modifier"))
        for on, cell in zip(("attack", "defence"), cells(box, 2), strict=False):
            grant = partial(self._grant, figure, "attack" if on == "attack" else "defence")
            why = TextDialog(self.app.window, f"Why {signed(self.modifier)} to {on}?", grant, hint="Higher ground")
            button(ui, cell, f"On its next {on}…", partial(self.app.push, why), size=14, name=f"grant {on}")
        for each in figure.grants:
            remark(ui, box, f"{signed(each.value)} to {each.used_up_by}: {each.name}")

    def _grant(self, figure: Figure, on: StrikeRole, reason: str) -> None:
        self.give(gm.Grant(figure.id, granted(self.modifier, reason, on)))

    def _ask_command(self, state: State, figure: Figure) -> None:
        orders: dict[c.FigureCommand, str] = {}
        for other in enemies_of(state, figure):
            orders[c.Attack(figure.id, other.id, Location.CHEST)] = f"Attack {other.called}"
            for weapon in missiles(state, figure):
                if weapon.missile == "spell":
                    orders[c.Cast(figure.id, weapon.id, other.id, Location.CHEST)] = (
                        f"{capital(weapon.name)} at {other.called}"
                    )
                else:
                    orders[c.Shoot(figure.id, other.id, Location.CHEST)] = f"Shoot or throw at {other.called}"
        for order in (*movement_commands(state, figure), *action_commands(state, figure)):
            orders[order] = "Run or evade" if isinstance(order, c.Run) else describe_command(state, order)[0]
        give = partial(self._ask_aim_and_give, state)
        self.app.push(ListDialog(self.app.window, f"An order for {figure.called}", orders, give))

    def _ask_aim_and_give(self, state: State, order: c.FigureCommand) -> None:
        if isinstance(order, c.Attack | c.Shoot | c.Cast) and order.aim is not None:
            plan = body_plan(state.figures[order.target or order.figure], state.ruleset)
            aims = {replace(order, aim=each): f"{int(each)}  {capital(plan.name(each))}" for each in LOCATIONS}
            self.app.push(ListDialog(self.app.window, "Aiming at", aims, self.give))
        else:
            self.give(order)
