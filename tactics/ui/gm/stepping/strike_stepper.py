"""Going through a strike one line at a time, and trying what else might have happened."""

from dataclasses import dataclass, replace
from typing import Any

from tactics.story.working import WorkingStep
from tactics.ui.panels.strike_panel import StrikeDisplay


@dataclass(frozen=True, slots=True)
class StrikeStepper:
    """`real` shows the results that the journal stores. Only a `trial` of other dice is worked out by the rules."""

    real: StrikeDisplay
    before: int  # the journal's last entry before the blow lands
    after: int | None  # the entry in which it does; None while a die is awaited
    line: int = 0
    trial: StrikeDisplay | None = None
    line_before_trial: int = 0
    shows_reasons: bool = False  # the audience is told why the game master granted this strike's modifiers

    @property
    def current(self) -> StrikeDisplay:
        return self.trial or self.real

    @property
    def last(self) -> int:
        return len(self.current.steps) - 1

    @property
    def steps_so_far(self) -> list[WorkingStep]:
        return self.current.steps[: self.line + 1]

    @property
    def display(self) -> StrikeDisplay:
        """The strike with only the dice whose lines have been reached."""
        current, stages = self.current, {step.stage for step in self.steps_so_far}
        return replace(
            current,
            attack_roll=current.attack_roll if "attack_die" in stages else None,
            defence_roll=current.defence_roll if "defence_die" in stages else None,
        )

    @property
    def board_index(self) -> int:
        """The journal entry that the board shows: the blow lands with the last line, and never in a trial."""
        landed = self.line == self.last and not self.trial
        return self.after if landed and self.after is not None else self.before

    def step(self, way: int) -> "StrikeStepper | None":
        """The next or previous line; None past either end. The end of a trial leads back to what happened."""
        if 0 <= self.line + way <= self.last:
            return replace(self, line=self.line + way)
        if self.trial:
            return self.without_trial()
        return self if way > 0 and self.after is None else None

    def with_trial(self, **other: Any) -> "StrikeStepper":
        """Start or change a "What if" trial, with another `aim`, `attack_roll` or `defence_roll`."""
        trial = replace(self.current, stored=(), **other)
        if trial == replace(self.real, stored=()):
            return self.without_trial()
        last = len(trial.steps) - 1
        line = last if self.line == self.last else min(self.line, last)
        return replace(
            self, trial=trial, line=line, line_before_trial=self.line_before_trial if self.trial else self.line
        )

    def without_trial(self) -> "StrikeStepper":
        return replace(self, trial=None, line=self.line_before_trial) if self.trial else self
