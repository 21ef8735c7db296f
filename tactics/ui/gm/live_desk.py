"""Running a live fight from the desk: rulings, real dice, the computer, and the clicker."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tactics.battle import Battle, fresh_seed
from tactics.errors import Refused
from tactics.model.commands import Die, FigureCommand
from tactics.model.overrides import Command, Say, Waive
from tactics.model.prompts import Roll, Turn
from tactics.model.state import PERSON, Quarter
from tactics.rules.board.contact import engaged_with
from tactics.rules.engine import refusal
from tactics.rules.legal_commands import worth_asking
from tactics.story.narration.narrator import Narrator
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import SIDE_WIDTH
from tactics.ui.battle.control.turn_driver import TurnDriver
from tactics.ui.battle.modes.aim_mode import AimMode
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.gm.key_help import table_help
from tactics.ui.gm.presenter import MORE_CLICKER, Desk
from tactics.ui.gm.stepping.strike_stepper import latest_stepper, stepper_from
from tactics.ui.gm.waiver_offer import WaiverOffer
from tactics.ui.panels.strike_panel import StrikeDisplay
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import TextDialog


class _Asking(TurnDriver):
    def _goes_without_asking(self, turn: Turn) -> bool:
        """A poor shot may be wanted, so it passes only idle Action turns and those told to stay."""
        state = self.battle.state
        if turn.quarter is Quarter.ACTION:
            return not worth_asking(state)
        figure = state.figures[turn.figure]
        resting = turn.quarter is Quarter.MOVEMENT and self._resting == (state.round, figure.side)
        return resting and not engaged_with(state, figure)


class LiveDesk(Desk, PlayScreen):
    announces_end = False

    def __init__(self, app: App, battle: Battle) -> None:
        if battle.seed is None:
            battle.seed = fresh_seed()
        super().__init__(app, battle)
        self.conductor, self.coach = _Asking(battle, app.settings, app.notify), None
        self.stage.chronicle = Narrator(battle, gore=app.settings.gore, forcing=True)
        self.stage.jump()
        self.seat_audience()
        self.tab = "Play" if battle.state.figures else "Figures"
        self.paused = battle.computer_to_play() is not None  # a save opens just as it was left
        self.stepping = False
        self.refused: WaiverOffer | None = None
        self._seen = battle.cursor, self.conductor.present

    def viewer(self, battle: Battle) -> str | None:
        return None

    def give(self, *commands: Command) -> None:
        try:
            self.conductor.give(*commands)
        except Refused as reason:
            order = commands[-1]
            if self.presenting:
                # The reason could name something hidden.
                raise Refused("That cannot be done") from None
            if not isinstance(order, FigureCommand) or refusal(self.battle.state, Waive(order)):
                raise
            self.refused = WaiverOffer(self.conductor.present, str(reason), Waive(order))
        else:
            if isinstance(commands[0], FigureCommand | Waive) and self.battle.state.rolling:
                self.tab = "Play"
            self.update(0)

    def undo(self) -> None:
        self.conductor.undo()
        # Or the computer would play at once, and there would be nothing left to redo.
        self.paused |= self.battle.computer_to_play() is not None
        self.update(0)

    def update(self, seconds: float) -> bool:
        walk, self.conductor.paused = self.walk, self.paused or self.walk is not None
        self._follow_strike()
        self.conductor.paused |= self.walk is not None
        changed = super().update(seconds)
        self._follow_strike()
        self.audience.intent, self.audience.played_from = self._intent(), self.presenting
        return changed or walk is not self.walk

    def _follow_strike(self) -> None:
        """Keep the walk true to the journal, and start one at each new strike if stepping."""
        battle, (since, entry), walk = self.battle, self._seen, self.walk
        if entry is self.conductor.present:
            return
        self._seen = battle.cursor, self.conductor.present
        onward = since < battle.cursor and battle.journal[since] is entry
        if onward and self.stepping and (fresh := latest_stepper(battle, since)):
            self.walk = fresh
        elif walk:
            moved_on = onward and walk.after is not None and isinstance(self.conductor.present.command, FigureCommand)
            same = walk.before <= battle.cursor and not moved_on and stepper_from(battle, walk.before, battle.cursor)
            self.walk = replace(same, line=min(walk.line, same.last)) if same else None

    def _intent(self) -> StrikeDisplay | None:
        """On one screen there is no aim panel, so the audience's own shows the choice."""
        aiming, known = self.choosing, self.audience.stage.view.state
        if not self.presenting or not isinstance(aiming, AimMode) or self.audience.frozen:
            return None
        seen = {aiming.strike.attacker, aiming.strike.target} <= known.figures.keys()
        return StrikeDisplay(aiming.strike, aiming.aim, known) if seen else None

    def step(self, way: int) -> None:
        if self.walk:
            self.walk = self.walk.step(way) or (self.walk if way < 0 else None)
        elif way > 0 and self.stage.busy:
            self.stage.skip()
        elif (walk := latest_stepper(self.battle)) and (way < 0 or walk.after is None):
            self.stage.skip()
            self.walk = replace(walk, line=walk.last if way < 0 else 0)
        if self.walk:
            self.tab = "Play"

    def flip_mode(self, mode: str) -> None:
        setattr(self, mode, not getattr(self, mode))
        if mode == "stepping" and not self.stepping:
            self.walk = None

    def _ask_caption(self) -> None:
        hint = "A line for the audience, and for a recorded lesson"
        self.app.push(TextDialog(self.app.window, "Caption", self._say, hint=hint))

    def _say(self, text: str) -> None:
        if text:
            self.give(Say(text))

    def tools(self) -> Iterator[ToolButton | None]:
        return table_help(self.app, super().tools())

    def shelf_tools(self) -> Iterator[tuple[str, ToolButton]]:
        yield from super().shelf_tools()
        yield "Caption", ToolButton("comment_text", "Show the audience a line of your own", self._ask_caption, "y")
        tip = "Go through every strike with the clicker"
        yield "Steps", ToolButton("stairs", tip, partial(self.flip_mode, "stepping"), "j", self.stepping)

    @property
    def rolling(self) -> bool:
        """A real die is awaited, though the stage may not have got that far."""
        return isinstance(self.battle.awaited, Roll) and self.battle.next_face() is None

    @property
    def slipped(self) -> bool:
        """The last thing that a person gave was a die."""
        journal, cursor = self.battle.journal, self.battle.cursor
        last = next((journal[i] for i in range(cursor, 0, -1) if journal[i].by == PERSON), None)
        return last is not None and isinstance(last.command, Die)

    def bind_keys(self, ui: Canvas) -> None:
        if self.presenting:
            self._bind_play_keys(ui)
        super().bind_keys(ui)
        ui.key("k", partial(self.flip_mode, "paused"))
        for key, way in MORE_CLICKER.items() if self.walk else ():
            ui.key(key, partial(self.step, way))
        for face in range(10) if self.rolling else ():
            ui.key(str(face), partial(self.give, Die(face)))
        if self.slipped:
            ui.key("backspace", self.undo)

    def _bind_play_keys(self, ui: Canvas) -> None:
        """The hidden side panel's keys still work: it is laid out on a scrap, to learn them."""
        scrap = Canvas(pygame.Surface((1, 1)), 1.0)
        if self.choosing and not self.walk:
            self.choosing.draw_side(scrap, FRect(0, 0, SIDE_WIDTH, 700))
        elif self.stage.busy:
            scrap.key("space", self.stage.skip)
        ui.frame.keys |= scrap.frame.keys | {"ctrl+z": self.undo, "ctrl+y": self.redo}
