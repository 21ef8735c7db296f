"""Many battles of one scenario, and what they add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from tactics.analysis.simulation.battle_record import ActivityCounts, BattleRecord
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.model.figure import Figure
from tactics.model.scenario import Scenario


class FigureAverages(NamedTuple):
    """How one figure did. All but `survived`, a count of battles, are means for a battle."""

    figure: Figure
    survived: int
    ep: float
    dealt: float
    taken: float
    felled: float


@dataclass(eq=False)
class Sample:
    """Battles 1, 2, 3 and so on, with none left out. There must be one before it is summed up."""

    scenario: Scenario
    players: Mapping[str, str]
    seed: int
    records: list[BattleRecord] = field(default_factory=list)
    tracks: ActivityCounts = field(default_factory=ActivityCounts)

    @property
    def chances(self) -> WinCounts:
        return WinCounts.of(self.scenario.sides, (record.winner for record in self.records))

    @property
    def rounds(self) -> list[int]:
        return [record.rounds for record in self.records]

    def showings(self) -> list[FigureAverages]:
        found = []
        for index, figure in enumerate(self.scenario.figures):
            fates = [record.fates[index] for record in self.records]
            means = (fmean(column) for column in zip(*fates, strict=True))
            found.append(FigureAverages(figure, sum(fate.ep > 0 for fate in fates), *means))
        return found

    def notable(self) -> list[tuple[str, BattleRecord]]:
        """Battles worth watching, and why."""

        def ep_left(record: BattleRecord) -> int:
            pairs = zip(self.scenario.figures, record.fates, strict=True)
            return sum(fate.ep for figure, fate in pairs if figure.side == record.winner)

        why: dict[BattleRecord, str] = {}
        for side in self.scenario.sides:
            if won := sorted((record for record in self.records if record.winner == side), key=ep_left):
                why[won[len(won) // 2]] = "A typical win" if len(won) > 1 else "The only win"
                why.setdefault(won[0], "The narrowest win")
        why.setdefault(max(self.records, key=lambda record: record.rounds), "The longest battle")
        return [(reason, record) for record, reason in why.items()]
