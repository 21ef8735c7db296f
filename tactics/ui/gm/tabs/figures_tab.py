"""Adding figures, and changing one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from pygame import FRect

from tactics import ids
from tactics.files.packs.figure_properties import build_figure
from tactics.grid.geometry import Square
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.condition import granted
from tactics.model.figure import LARGEST_SCORE, ArmourPiece, Figure
from tactics.model.locations import LOCATIONS, Location
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import HEROES
from tactics.model.state import State
from tactics.rules.board.contact import towards_nearest_enemy
from tactics.rules.combat.missile import missiles
from tactics.rules.legal_commands import action_commands, movement_commands
from tactics.rules.sides import enemies_of
from tactics.story.language.grammar import capital, signed
from tactics.ui.app import App
from tactics.ui.battle.modes.input_mode import Give, describe_order
from tactics.ui.gm.panel_layout import cells, remark, section
from tactics.ui.panels.figure_card import HEADER_HEIGHT, draw_card_header
from tactics.ui.shared.figure_form import FigureForm
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, ListDialog, TextDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, choice, panel, stepper, toggle

_ENEMIES = "enemies"


class FigureDialog(Dialog):
    """Everything about a figure, changed in one ruling."""

    def __init__(self, app: App, ruleset: Ruleset, figure: Figure, keep: Callable[[Figure], object]) -> None:
        super().__init__(app.window, "Arms, armour and all")
        self.app, self.ruleset, self.figure, self.keep = app, ruleset, figure, keep

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 860, 560)
        yes, no = columns(cut_bottom(body, 42, 10), 2, 10)
        with scrolling(ui, body, "sheet") as content:
            FigureForm(self.app, self.ruleset, self.figure, partial(setattr, self, "figure")).draw(ui, content)
        button(ui, yes, "OK", partial(self.answer, partial(self.keep, self.figure)), style="primary", key="return")
        button(ui, no, "Cancel", self.window.pop, key="escape")


class FiguresTab:
    def __init__(self, app: App, give: Give) -> None:
        self.app, self.give = app, give
        self.chosen: str | None = None
        self.profile: str | None = None  # what a click on the board adds
        self.side = ""  # by default, the one that suits the profile
        self.hidden = False
        self.boon = 2

    def click(self, state: State, square: Square) -> None:
        lying = (f for f in state.figures.values() if f.square == square and not self.profile)
        if figure := state.figure_at(square) or next(lying, None):
            self.chosen, self.profile = figure.id, None
        elif self.profile:
            self.give(gm.AddFigure(self.newcomer(state, square)))
        else:
            self.chosen = None

    def newcomer(self, state: State, square: Square) -> Figure:
        figure = build_figure(state.ruleset, {"profile": self.profile}, id=self.profile or "", side=_ENEMIES)
        others = [side for side in state.sides if side != HEROES]
        usual = figure.side if figure.side in (HEROES, *others) or not others else others[0]
        figure = replace(figure, square=square, side=self.side or usual, hidden=self.hidden)
        # One who turned to face a hidden enemy would give it away.
        seen = [each for each in state.fighters() if not each.hidden and not state.options.fog]
        return replace(figure, facing=towards_nearest_enemy(figure, seen, state.options))

    def draw(self, ui: Canvas, box: FRect, state: State) -> None:
        if figure := state.figures.get(self.chosen or ""):
            self._draw_figure(ui, box, state, figure)
        else:
            self._draw_bestiary(ui, box, state)

    def _ask_side(self, state: State, choose: Callable[[str], object], usual: dict[str, str]) -> None:
        def chosen(side: str | None) -> None:
            if side is None:
                self.app.push(TextDialog(self.app.window, "The new side's name", lambda text: choose(ids.to_id(text))))
            else:
                choose(side)

        known = {side: capital(ids.words(side)) for side in (HEROES, *(state.sides or (_ENEMIES,)), self.side) if side}
        sides: dict[str | None, str] = dict([*usual.items(), *known.items(), (None, "A new side…")])
        self.app.push(ListDialog(self.app.window, "Side", sides, chosen))

    def _draw_bestiary(self, ui: Canvas, box: FRect, state: State) -> None:
        remark(
            ui,
            box,
            "Choose a figure here, then click the board. Click one on the board to change it, or drag it anywhere.",
        )
        side, hidden = columns(cut_top(box, 32, 8), 2, 8)
        ask = partial(self._ask_side, state, partial(setattr, self, "side"), {"": "Its usual side"})
        button(ui, side, f"Side: {ids.words(self.side) or 'usual'}", ask, size=14, name="side")
        toggle(ui, hidden, "Add hidden", self.hidden, partial(setattr, self, "hidden"), size=14)
        for (key, row), cell in zip(state.ruleset.profiles.items(), cells(box, 2, 30), strict=False):
            armed = key == self.profile
            tip = f"CS {row.cs}, EP {row.ep}, {state.ruleset.name_of(row.holding or 'unarmed')}"
            choose = partial(setattr, self, "profile", None if armed else key)
            button(
                ui,
                cell,
                row.name,
                choose,
                style="chosen" if armed else "plain",
                tip=tip,
                size=13,
                left=True,
                name=f"add {key}",
            )
        if absent := [figure for figure in state.figures.values() if not figure.fighting]:
            section(ui, box, "Fallen, or yet to come")
            for figure, cell in zip(absent, cells(box, 2, 30), strict=False):
                button(ui, cell, figure.name, partial(setattr, self, "chosen", figure.id), size=13, left=True)

    def _edit(self, figure: Figure, field: str, value: Any) -> None:
        self.give(gm.EditFigure(replace(figure, **{field: value})))

    def _wear(self, figure: Figure, piece: str, rating: int) -> None:
        self._edit(figure, "armour", tuple(ArmourPiece(piece, rating) if p.id == piece else p for p in figure.armour))

    def _draw_figure(self, ui: Canvas, box: FRect, state: State, figure: Figure) -> None:
        head, ruleset, edit = (
            panel(ui, cut_top(box, HEADER_HEIGHT + 20, 8)),
            state.ruleset,
            partial(self._edit, figure),
        )
        close = cut_top(cut_right(head, 28, 6), 28)
        button(
            ui,
            close,
            "",
            partial(setattr, self, "chosen", None),
            icon="close",
            tip="Back to the bestiary",
            key="escape",
        )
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
            stepper(ui, next(grid).inflate(-8, 0), name, piece.rating, partial(self._wear, figure, piece.id))
        cut_top(box, 4)
        grid = cells(box, 2)
        tip = "Other sides do not see it until it is shown, or gives itself away"
        toggle(ui, next(grid), "Hidden", figure.hidden, partial(edit, "hidden"), tip)
        toggle(
            ui,
            next(grid),
            "Unaware",
            not figure.alert,
            lambda asleep: self.give(gm.EditFigure(figure.with_alert(not asleep))),
        )
        whole = FigureDialog(self.app, ruleset, figure, lambda new: self.give(gm.EditFigure(new)))
        button(ui, next(grid), "Arms and armour…", partial(self.app.push, whole), icon="sword", size=14)
        ask = partial(self._ask_side, state, partial(edit, "side"), {})
        button(ui, next(grid), f"Side: {ids.words(figure.side)}", ask, icon="flag", size=14, name="side")
        if figure.arrives:
            button(ui, next(grid), "Arrive now", partial(edit, "arrives", 0), icon="login", size=14)
        else:
            order = partial(self._ask_order, state, figure) if figure.fighting else None
            tip = "Anything, even out of turn: if the rules refuse, you can waive that"
            button(ui, next(grid), "Give an order…", order, icon="bullhorn", size=14, tip=tip)
        button(
            ui,
            next(grid),
            "Remove",
            partial(self.give, gm.RemoveFigure(figure.id)),
            icon="delete",
            key="delete",
            size=14,
        )
        section(ui, box, "A modifier, for one roll")
        values = {value: signed(value) for value in (-4, -3, -2, -1, 1, 2, 3, 4)}
        choice(ui, cut_top(box, 30, 4), values, self.boon, partial(setattr, self, "boon"))
        for on, cell in zip(("attack", "defence"), cells(box, 2), strict=False):
            grant = partial(self._grant, figure, "attack" if on == "attack" else "defence")
            why = TextDialog(self.app.window, f"Why {signed(self.boon)} to {on}?", grant, hint="Higher ground")
            button(ui, cell, f"On its next {on}…", partial(self.app.push, why), size=14, name=f"grant {on}")
        for each in figure.grants:
            remark(ui, box, f"{signed(each.value)} to {each.used_up_by}: {each.name}")

    def _grant(self, figure: Figure, on: Literal["attack", "defence"], reason: str) -> None:
        self.give(gm.Grant(figure.id, granted(self.boon, reason, on)))

    def _ask_order(self, state: State, figure: Figure) -> None:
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
            orders[order] = "Run or evade" if isinstance(order, c.Run) else describe_order(state, order)[0]
        self.app.push(ListDialog(self.app.window, f"An order for {figure.called}", orders, self._order))

    def _order(self, order: c.FigureCommand) -> None:
        if isinstance(order, c.Attack | c.Shoot | c.Cast) and order.aim is not None:
            aims = {replace(order, aim=each): f"{int(each)}  {capital(each.words)}" for each in LOCATIONS}
            self.app.push(ListDialog(self.app.window, "Aiming at", aims, self.give))
        else:
            self.give(order)
