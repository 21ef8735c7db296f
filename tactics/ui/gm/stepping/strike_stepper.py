"""Going through a strike one line at a time, and trying what else might have happened."""

from dataclasses import dataclass, replace
from typing import Any

from tactics.battle import Battle, Entry
from tactics.model import events as e
from tactics.model.locations import Location
from tactics.story.working import WorkingStep
from tactics.ui.panels.strike_panel import StrikeDisplay


@dataclass(frozen=True, slots=True)
class StrikeStepper:
    real: StrikeDisplay
    before: int  # the journal's last entry before the blow lands
    after: int | None  # the entry in which it does; None while a die is awaited
    line: int = 0
    trial: StrikeDisplay | None = None
    left_at: int = 0  # the line to return to from a trial

    @property
    def whole(self) -> StrikeDisplay:
        return self.trial or self.real

    @property
    def last(self) -> int:
        return len(self.whole.steps) - 1

    @property
    def told(self) -> list[WorkingStep]:
        return self.whole.steps[: self.line + 1]

    @property
    def show(self) -> StrikeDisplay:
        """With only the dice that have been told of."""
        whole, stages = self.whole, {step.stage for step in self.told}
        return replace(
            whole,
            attack_roll=whole.attack_roll if "attack_die" in stages else None,
            defence_roll=whole.defence_roll if "defence_die" in stages else None,
        )

    @property
    def cursor(self) -> int:
        """Where the board stands: the blow lands with the last line, and never in a trial."""
        landed = self.line == self.last and not self.trial
        return self.after if landed and self.after is not None else self.before

    def step(self, way: int) -> "StrikeStepper | None":
        """None when it runs off either end. The end of a trial leads back to what happened."""
        if 0 <= self.line + way <= self.last:
            return replace(self, line=self.line + way)
        if self.trial:
            return self.returned()
        return self if way > 0 and self.after is None else None

    def trying(self, **other: Any) -> "StrikeStepper":
        """Another `aim`, `attack_roll` or `defence_roll`."""
        trial = replace(self.whole, **other)
        if trial == self.real:
            return self.returned()
        last = len(trial.steps) - 1
        line = last if self.line == self.last else min(self.line, last)
        return replace(self, trial=trial, line=line, left_at=self.left_at if self.trial else self.line)

    def returned(self) -> "StrikeStepper":
        return replace(self, trial=None, line=self.left_at) if self.trial else self


def declaration(entry: Entry) -> e.Attacked | e.FellShort | None:
    return next((event for event in entry.events if isinstance(event, e.Attacked | e.FellShort)), None)


def stepper_from(battle: Battle, start: int, until: int) -> StrikeStepper | None:
    """The strike that an entry declares, as far as the journal has it by `until`; None if it was called off."""
    entry = battle.journal[start]
    declared = declaration(entry)
    if declared is None:
        return None
    if isinstance(declared, e.FellShort):
        aim = getattr(getattr(entry.command, "order", entry.command), "aim", None)
        return StrikeStepper(StrikeDisplay(declared.strike, Location(aim or 0), entry.state), start - 1, start)
    show = StrikeDisplay(declared.strike, declared.aim, entry.state)
    for index in range(start + 1, until + 1):
        for event in battle.journal[index].events:
            match event:
                case e.Landed():
                    show = replace(show, attack_roll=int(event.location))
                case e.HitCover():
                    return StrikeStepper(replace(show, attack_roll=int(event.location)), start, index)
                case e.Struck():
                    return StrikeStepper(replace(show, defence_roll=event.blow.defence_roll), start, index)
                case e.Interrupted():
                    return None
    return StrikeStepper(show, start, None)


def latest_stepper(battle: Battle, since: int = 0) -> StrikeStepper | None:
    """The last strike declared after an entry, up to the battle's present."""
    start = next((i for i in range(battle.cursor, since, -1) if declaration(battle.journal[i])), None)
    return None if start is None else stepper_from(battle, start, battle.cursor)
