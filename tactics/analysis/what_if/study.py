"""One `tactics simulate`: a sample of the scenario, and one for each variation of it, all on the same seeds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from tactics.analysis.simulation.parallel import play_battles
from tactics.analysis.simulation.resuming import resumed_with
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.analysis.what_if.balance import BalanceGoal, bisect_changes
from tactics.analysis.what_if.parameters import Parameter, ParameterValue
from tactics.model.scenario import Scenario
from tactics.model.state import State

# Called with the name of each sample as it starts. What it returns is called after each battle.
ProgressReporter = Callable[[str], Callable[[], None]]


@dataclass(frozen=True, slots=True)
class Trial:
    """The result with a parameter at one value."""

    value: ParameterValue
    chances: WinCounts
    rounds: float


@dataclass(eq=False)
class Sweep:
    """The trials of one parameter."""

    parameter: Parameter
    goal: BalanceGoal | None = None  # set for `--balance`, and None for `--vary`
    trials: list[Trial] = field(default_factory=list)
    finished: bool = False

    @property
    def nearest(self) -> Trial | None:
        """The trial nearest the goal; of two as near, the smaller change."""
        if not (goal := self.goal) or not self.finished:
            return None
        return min(self.trials, key=lambda t: (abs(t.chances.share(goal.side) - goal.share), abs(int(t.value))))


def _sample(scenario: Scenario, players: Mapping[str, str], seed: int, state: State | None) -> Sample:
    return Sample(scenario, players, seed, resumed=state and resumed_with(state, scenario))


class Study:
    """Plays the samples, and keeps the finished battles if a KeyboardInterrupt cuts a method short."""

    def __init__(
        self,
        scenario: Scenario,
        players: Mapping[str, str],
        seed: int,
        battles: int,
        jobs: int | None = None,
        on_start: ProgressReporter = lambda name: lambda: None,
        resumed: State | None = None,
    ) -> None:
        """For a save, `resumed` is its state and `scenario` is that state's board and living figures."""
        self.sample = _sample(scenario, players, seed, resumed)
        self.sweeps: list[Sweep] = []
        self.interrupted = False
        self._battles, self._jobs, self._on_start = battles, jobs, on_start

    def play(self) -> None:
        play_battles(self.sample, self._battles, self._jobs, self._on_start(self.sample.scenario.title))

    def vary(self, parameter: Parameter, values: list[ParameterValue]) -> None:
        self.sweeps.append(sweep := Sweep(parameter))
        for value in values:
            self._play_trial(sweep, value)
        sweep.finished = True

    def balance(self, goal: BalanceGoal) -> None:
        def excess(sweep: Sweep, change: int) -> float:
            over = self._play_trial(sweep, change).share(goal.side) - goal.share
            return over if goal.side == goal.changed else -over

        for parameter, changes in goal.parameters:
            self.sweeps.append(sweep := Sweep(parameter, goal))
            bisect_changes(partial(excess, sweep), changes)
            sweep.finished = True

    def _play_trial(self, sweep: Sweep, value: ParameterValue) -> WinCounts:
        scenario, sample = sweep.parameter.apply(value), self.sample
        try:
            if scenario != sample.scenario:
                sample = _sample(scenario, sample.players, sample.seed, sample.resumed)
                name = f"{sweep.parameter.id} {sweep.parameter.label(value)}"
                play_battles(sample, self._battles, self._jobs, self._on_start(name))
        finally:
            if sample.records:
                sweep.trials.append(Trial(value, sample.chances, fmean(sample.rounds)))
                if isinstance(value, int) and not sweep.parameter.choices:
                    sweep.trials.sort(key=lambda trial: trial.value)
        return sample.chances
