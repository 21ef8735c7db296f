"""All that one `tactics simulate` finds: the scenario as it is, and as it might be, on the same seeds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from tactics.analysis.simulation.parallel import play_battles
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.analysis.what_if.balance import BalanceGoal, bisect_changes
from tactics.analysis.what_if.parameters import Parameter, ParameterValue
from tactics.model.scenario import Scenario

# Told the name of each run as it starts; what it returns is called after each battle.
ProgressReporter = Callable[[str], Callable[[], None]]


@dataclass(frozen=True, slots=True)
class Trial:
    setting: ParameterValue
    chances: WinCounts
    rounds: float


@dataclass(eq=False)
class Sweep:
    dial: Parameter
    goal: BalanceGoal | None = None  # for one that balances
    trials: list[Trial] = field(default_factory=list)
    finished: bool = False

    @property
    def nearest(self) -> Trial | None:
        """The trial nearest the goal; of two as near, the smaller change."""
        if not (goal := self.goal) or not self.finished:
            return None
        return min(self.trials, key=lambda t: (abs(t.chances.share(goal.side) - goal.share), abs(int(t.setting))))


class Study:
    """Whatever has been played stays here when a KeyboardInterrupt cuts a method short."""

    def __init__(
        self,
        scenario: Scenario,
        players: Mapping[str, str],
        seed: int,
        battles: int,
        jobs: int | None = None,
        watcher: ProgressReporter = lambda name: lambda: None,
    ) -> None:
        self.run = Sample(scenario, players, seed)
        self.sweeps: list[Sweep] = []
        self.interrupted = False
        self._battles, self._jobs, self._watcher = battles, jobs, watcher

    def play(self) -> None:
        play_battles(self.run, self._battles, self._jobs, self._watcher(self.run.scenario.title))

    def vary(self, dial: Parameter, settings: list[ParameterValue]) -> None:
        self.sweeps.append(sweep := Sweep(dial))
        for setting in settings:
            self._try(sweep, setting)
        sweep.finished = True

    def balance(self, goal: BalanceGoal) -> None:
        def excess(sweep: Sweep, change: int) -> float:
            over = self._try(sweep, change).share(goal.side) - goal.share
            return over if goal.side == goal.changed else -over

        for dial, changes in goal.dials:
            self.sweeps.append(sweep := Sweep(dial, goal))
            bisect_changes(partial(excess, sweep), changes)
            sweep.finished = True

    def _try(self, sweep: Sweep, setting: ParameterValue) -> WinCounts:
        scenario, run = sweep.dial.turn(setting), self.run
        try:
            if scenario != run.scenario:
                run = Sample(scenario, run.players, run.seed)
                name = f"{sweep.dial.id} {sweep.dial.label(setting)}"
                play_battles(run, self._battles, self._jobs, self._watcher(name))
        finally:
            if run.records:
                sweep.trials.append(Trial(setting, run.chances, fmean(run.rounds)))
                if isinstance(setting, int) and not sweep.dial.choices:
                    sweep.trials.sort(key=lambda trial: trial.setting)
        return run.chances
