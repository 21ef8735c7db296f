"""Stepping through the strikes of a battle that is being played."""

from dataclasses import replace

from tactics.battle import Battle
from tactics.model.commands import FigureCommand
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.gm.stepping.journal_strikes import latest_stepper, stepper_from
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper


class LiveStepping:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.stepper: StrikeStepper | None = None  # the strike being stepped through
        self.every_strike = False  # each new strike starts a stepper
        self._last_seen = battle.cursor, battle.journal[battle.cursor]

    def show(self, stepper: StrikeStepper | None) -> None:
        self.stepper = stepper

    def toggle_every_strike(self) -> None:
        self.every_strike = not self.every_strike
        if not self.every_strike:
            self.stepper = None

    def follow_journal(self) -> None:
        """Bring the stepper up to date with new dice and undos, and start one at a new strike if that is wanted."""
        battle, (since, entry), stepper = self._battle, self._last_seen, self.stepper
        present = battle.journal[battle.cursor]
        if entry is present:
            return
        self._last_seen = battle.cursor, present
        onward = since < battle.cursor and battle.journal[since] is entry
        if onward and self.every_strike and (new := latest_stepper(battle, since)):
            self.stepper = new
        elif stepper:
            moved_on = onward and stepper.after is not None and isinstance(present.command, FigureCommand)
            still_current = stepper.before <= battle.cursor and not moved_on
            same = stepper_from(battle, stepper.before, battle.cursor) if still_current else None
            shown = stepper.shows_reasons
            self.stepper = same and replace(same, line=min(stepper.line, same.last), shows_reasons=shown)

    def step(self, way: int, animator: EventAnimator) -> None:
        """The clicker: 1 is forward and -1 back. With no stepper it skips the animation, or opens the last strike."""
        if self.stepper:
            self.stepper = self.stepper.step(way) or (self.stepper if way < 0 else None)
        elif way > 0 and animator.busy:
            animator.skip()
        elif (latest := latest_stepper(self._battle)) and (way < 0 or latest.after is None):
            animator.skip()
            self.stepper = replace(latest, line=latest.last if way < 0 else 0)
