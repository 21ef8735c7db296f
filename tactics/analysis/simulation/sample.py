"""A sample of simulated battles of one scenario, and its statistics."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from tactics.analysis.simulation.battle_record import ActivityCounts, BattleRecord
from tactics.analysis.simulation.verdict import heroes_of, verdict_text
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.model.figure import Figure
from tactics.model.scenario import Scenario
from tactics.model.state import State, before_battle
from tactics.model.triggers import Trigger
from tactics.rules.sides import allied_sides


class FigureAverages(NamedTuple):
    """How one figure did. All but `survived`, a count of battles, are means for a battle."""

    figure: Figure
    survived: int
    ep: float
    dealt: float
    taken: float
    felled: float


class TriggerCount(NamedTuple):
    trigger: Trigger
    battles: int  # those in which it fired
    times: int  # in all of them together


@dataclass(eq=False)
class Sample:
    """Battles 1, 2, 3 and so on, with no gaps. The averages need at least one."""

    scenario: Scenario
    players: Mapping[str, str]
    seed: int
    records: list[BattleRecord] = field(default_factory=list)
    activity_counts: ActivityCounts = field(default_factory=ActivityCounts)
    resumed: State | None = None  # where each battle begins, for a save; the scenario then lists its living figures

    @property
    def chances(self) -> WinCounts:
        return WinCounts.of(self.scenario.sides, (record.winner for record in self.records))

    @property
    def rounds(self) -> list[int]:
        return [record.rounds for record in self.records]

    @property
    def hero_falls(self) -> int:
        """The battles in which at least one hero falls."""
        heroes = [self.scenario.figures.index(hero) for hero in heroes_of(self.scenario)]
        return sum(any(record.figure_results[hero].ep == 0 for hero in heroes) for record in self.records)

    @property
    def verdict(self) -> str:
        side, start = self.scenario.home_side, self.resumed or before_battle(self.scenario)
        wins = sum(self.chances.wins.get(ally, 0) for ally in allied_sides(start, side))
        return verdict_text(side, wins / len(self.records), self.hero_falls / len(self.records))

    def figure_averages(self) -> list[FigureAverages]:
        found = []
        for index, figure in enumerate(self.scenario.figures):
            figure_results = [record.figure_results[index] for record in self.records]
            means = (fmean(column) for column in zip(*figure_results, strict=True))
            found.append(FigureAverages(figure, sum(figure_result.ep > 0 for figure_result in figure_results), *means))
        return found

    def trigger_counts(self) -> list[TriggerCount]:
        battles, times = Counter[int](), Counter[int]()
        for record in self.records:
            battles.update(number for number, _ in record.fired)
            times.update(dict(record.fired))
        return [TriggerCount(each, battles[each.number], times[each.number]) for each in self.scenario.triggers]

    def notable_battles(self) -> list[tuple[str, BattleRecord]]:
        """Each side's typical and narrowest win, and the longest battle, each with its caption."""

        def ep_left(record: BattleRecord) -> int:
            pairs = zip(self.scenario.figures, record.figure_results, strict=True)
            return sum(figure_result.ep for figure, figure_result in pairs if figure.side == record.winner)

        why: dict[BattleRecord, str] = {}
        for side in self.scenario.sides:
            if won := sorted((record for record in self.records if record.winner == side), key=ep_left):
                why[won[len(won) // 2]] = "A typical win" if len(won) > 1 else "The only win"
                why.setdefault(won[0], "The narrowest win")
        why.setdefault(max(self.records, key=lambda record: record.rounds), "The longest battle")
        return [(reason, record) for record, reason in why.items()]
