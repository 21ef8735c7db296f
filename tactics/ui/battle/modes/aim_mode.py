"""The input mode for a blow or shot: choosing the target, the weapon and the aim."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model import commands as c
from tactics.model.body_plans import location_name
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.overrides import Command
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.actions.spells import counterers
from tactics.rules.combat.odds import odds
from tactics.rules.legal_commands import better_kept, command_for, legal_strikes, worth_asking
from tactics.story.language.arms import weapon_name
from tactics.ui.battle.modes.input_mode import Give, InputMode, fight_on_button
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.labels import Labels
from tactics.ui.panels.aim_panel import aim_panel_height, draw_aim_panel
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import text_field
from tactics.ui.toolkit.widgets import ButtonStyle, button, choice, heading

_VERBS = {"melee": "Attack", "thrown": "Throw", "shot": "Shoot", "spell": "Cast"}
_MOST_LABELS = 8


@dataclass(frozen=True, slots=True)
class AimActions:
    """What can be decided about later turns, while choosing an aim."""

    fight_on: Callable[[Command], object]  # gives this strike, and goes on in the same way
    always_asked: set[str] | None  # engaged figures that are asked for their move; None if all are


def _cover_note(strike: Strike) -> str:
    return "".join(f" · {name}" for name in dict.fromkeys(cover.name for cover in strike.covers))


class AimMode(InputMode):
    """Opens on the marked enemy, or else on the strike that takes the largest share of its target's EP."""

    def __init__(
        self, state: State, figure: Figure, give: Give, marked: str | None, throwing: bool, actions: AimActions
    ) -> None:
        super().__init__(state, figure, give)
        self._actions = actions
        self.strikes = sorted(legal_strikes(state), key=lambda strike: strike.feet)
        self.words = ""
        # Space also skips animations, so it passes only a turn that a player would not have been asked for.
        self._pass_key = "p" if throwing or worth_asking(state) else "space"

        def preference(strike: Strike) -> tuple[bool, bool, bool, float]:
            chances, thrown = odds(strike), strike.use == "thrown"
            wanted = thrown == throwing or (thrown and not better_kept(state, figure))
            return (not strike.futile, wanted, strike.target == marked, chances.taken[chances.best] / strike.target_ep)

        self.select(max(self.strikes, key=preference))

    def select(self, strike: Strike) -> None:
        self.strike, self.aim = strike, odds(strike).best

    @property
    def targets(self) -> list[Strike]:
        return [strike for strike in self.strikes if strike.weapon == self.strike.weapon]

    @property
    def focus_squares(self) -> tuple[Square, ...]:
        return self.figure.square, self.state.figures[self.strike.target].square

    @property
    def close_up(self) -> bool:
        return self.strike.use == "melee"

    def _next_target(self, way: int) -> None:
        self.select(self.targets[(self.targets.index(self.strike) + way) % len(self.targets)])

    def _choose_weapon(self, weapon: str) -> None:
        same = [strike for strike in self.strikes if strike.weapon == weapon]
        self.select(next((strike for strike in same if strike.target == self.strike.target), same[0]))

    def _choose_aim(self, aim: Location) -> None:
        self.aim = aim

    def _next_aim(self, way: int) -> None:
        aims = odds(self.strike).aims
        self.aim = aims[(aims.index(self.aim) + way) % len(aims)]

    def confirm(self) -> None:
        self.give(self._command())

    def _command(self) -> c.FigureCommand:
        return command_for(self.strike, self.aim, self.words.strip())

    def routine_command(self) -> c.FigureCommand | None:
        """It never spends WP, or throws a weapon away."""
        if self._pass_key == "space":
            return c.Done(self.figure.id)
        return self._command() if self.strike.use in ("melee", "shot") else None

    def _strike_at(self, square: Square) -> Strike | None:
        there = [strike for strike in self.strikes if self.state.figures[strike.target].square == square]
        return max(there, key=lambda strike: strike.weapon == self.strike.weapon, default=None)

    def hint(self, square: Square) -> str:
        strike = self._strike_at(square)
        if strike and strike is not self.strike and strike.band:
            return f"Click to choose this target: {strike.feet} ft, {strike.band} range"
        if strike is self.strike:
            place = location_name(self.aim, self.state.figures[self.strike.target], self.state.ruleset)
            return f"Click to {_VERBS[self.strike.use].lower()}, aiming at the {place}"
        return "Click to choose this target" if strike else ""

    def click(self, square: Square) -> None:
        strike = self._strike_at(square)
        if strike is self.strike:
            self.confirm()
        elif strike:
            self.select(strike)

    def draw_under_figures(self, ui: Canvas, camera: Camera, pointed: Square | None) -> None:
        figures = self.state.figures
        for strike in self.targets:
            marks.brackets(
                ui, camera, figures[strike.target].square, marks.RED if strike is self.strike else marks.WHITE
            )
        for cover in self.strike.covers:
            marks.highlight(ui, camera, cover.place, marks.GOLD)
        marks.shot(ui, camera, self.figure.square, figures[self.strike.target].square, marks.GOLD)

    def draw_over_figures(self, ui: Canvas, camera: Camera, pointed: Square | None, within: FRect) -> None:
        labels, strike, figures = Labels(ui, camera, self.state, within), self.strike, self.state.figures
        pair = self.focus_squares
        if strike.band:
            text = f"{figures[strike.target].name} · {strike.feet} ft · {strike.band} range{_cover_note(strike)}"
            labels.pill(text, pair[1], pair, ui.theme.gold, 14)
        if strike.feet > 10 and camera.visible_squares().collidepoint(pair[0]):
            labels.pill(self.figure.name, pair[0], pair)
        others = [each for each in self.targets if each is not strike and each.band]
        for other in others[:_MOST_LABELS] if camera.scale > 20 * ui.scale else ():
            labels.pill_if_room(f"{other.band}{_cover_note(other)}", figures[other.target].square)

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        state, strike = self.state, self.strike
        title = cut_top(rect, 30)
        if len(self.targets) > 1:
            for way, icon, name, key in (
                (1, "chevron_right", "Next", "right"),
                (-1, "chevron_left", "Previous", "left"),
            ):
                button(
                    ui,
                    cut_right(title, 34, 4),
                    "",
                    partial(self._next_target, way),
                    icon=icon,
                    tip=f"{name} target",
                    key=key,
                )
        if (asked := self._actions.always_asked) is not None and self.close_up:
            tip = "Ask me each round whether this figure evades"
            toggle = partial(asked.symmetric_difference_update, {self.figure.id})
            style: ButtonStyle = "chosen" if self.figure.id in asked else "plain"
            button(ui, cut_right(title, 34, 4), "", toggle, icon="run_fast", tip=tip, key="x", style=style)
        heading(ui, title, "A parting blow" if state.paused else "Choose your aim")
        target = state.figures[strike.target]
        watched = strike.use == "spell" and counterers(state, self.figure)
        line = f"{self.figure.subject} against {target.called}" + "; it may be countered" * bool(watched)
        ui.text(line, cut_top(rect, 22, 4).midleft, 15, room=rect.width)
        weapons = {each.weapon: self._weapon_label(each) for each in self.strikes}
        if len(weapons) > 1:
            choice(ui, cut_top(rect, 28, 6), weapons, strike.weapon, self._choose_weapon)
        actions, words = cut_bottom(rect, 44, 6), cut_bottom(rect, 30, 6)
        with scrolling(ui, rect, "aims") as content:
            draw_aim_panel(
                ui,
                cut_top(content, max(rect.height, aim_panel_height(state, strike))),
                state,
                strike,
                self.aim,
                self._choose_aim,
            )
        hint = "Describe the blow in your own words (D)"
        field = text_field(
            ui, words, "words", self.words, partial(setattr, self, "words"), hint=hint, submit=self.confirm, size=14
        )
        ui.key("d", partial(ui.focus, field.name))
        button(ui, cut_right(actions, 84, 6), "Pass", self.end_turn, key=self._pass_key, name="done")
        ui.key("p", self.end_turn)
        if not state.paused:
            fight_on_button(ui, cut_right(actions, 96, 6), lambda: self._actions.fight_on(self._command()))
        button(
            ui,
            actions,
            _VERBS[strike.use] + (f", {state.ruleset.spells[strike.weapon].wp} WP" if strike.use == "spell" else ""),
            self.confirm,
            style="primary",
            key="return",
            size=17,
            name="strike",
        )
        for location in odds(strike).aims:
            ui.key(str(int(location)), partial(self._choose_aim, location))
        ui.key("right", partial(self._next_target, 1))
        ui.key("left", partial(self._next_target, -1))
        ui.key("up", partial(self._next_aim, 1))
        ui.key("down", partial(self._next_aim, -1))

    def _weapon_label(self, strike: Strike) -> str:
        ruleset = self.state.ruleset
        name = weapon_name(self.state.figures[strike.attacker], ruleset, strike.weapon)
        return (
            f"{name}, {ruleset.spells[strike.weapon].wp} WP"
            if strike.use == "spell"
            else f"{_VERBS[strike.use]} the {name}"
        )
