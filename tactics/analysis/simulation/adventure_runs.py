"""An adventure played through by the computer, which chooses its links at random."""

import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tactics.adventure.difficulty import Difficulty
from tactics.adventure.passages import Adventure
from tactics.adventure.run import AdventureRun
from tactics.adventure.run_state import RunState
from tactics.ai.levels.registry import DEFAULT_LEVEL
from tactics.ai.party_choices import with_sensible_choices
from tactics.battle import battle_seed
from tactics.model.scenario import HEROES
from tactics.model.warband import Warband
from tactics.rules.party.aftermath import outcome_of

_MOST_VISITS = 2000  # in one run, which may otherwise go round a loop for ever
MOST_BATTLES = 200


class Setup(NamedTuple):
    adventure: Adventure
    band: Warband | None
    difficulty: Difficulty
    players: Mapping[str, str]
    seed: int
    start: RunState | None = None  # a save's page, in place of the beginning


class BattleResult(NamedTuple):
    passage: str
    outcome: str
    rounds: int
    falls: int
    deaths: int


class RunRecord(NamedTuple):
    passage: str  # the last
    ended: str | None  # None if it was stuck, or went on too long
    visited: frozenset[str]
    battles: tuple[BattleResult, ...]


def play_run(setup: Setup, number: int) -> RunRecord:
    seed = battle_seed(setup.seed, number)
    rng = random.Random(seed)
    if setup.start:
        run = AdventureRun(setup.adventure, setup.start, seed)
    else:
        run = AdventureRun.begin(setup.adventure, setup.band, seed, setup.difficulty)
    while run.stage == "fate":
        run.roll(run.next_face() or 0)
    run.level, run.players = DEFAULT_LEVEL, {HEROES: DEFAULT_LEVEL, **setup.players}
    battles: list[BattleResult] = []
    while (
        run.stage not in ("ended", "stuck", "battle")
        and len(run.state.visited) < _MOST_VISITS
        and len(battles) < MOST_BATTLES
    ):
        run.set_party(with_sensible_choices(run.state.party))
        if run.stage == "choice":
            run.choose(rng.randint(1, len(run.choices)))
        elif run.stage == "roll":
            run.roll(run.next_face() or 0)
        elif result := _fight(run):
            battles.append(result)
        run.past.clear()
    return RunRecord(run.state.passage, run.state.ended, frozenset(run.state.visited), tuple(battles))


def _fight(run: AdventureRun) -> BattleResult | None:
    """None for a battle that cannot end."""
    battle = run.begin_battle()
    battle.advance()
    if not battle.winner:
        return None
    before, end = run.state, battle.state
    falls = sum(end.figures[each].ep == 0 for each in before.figure_ids)
    run.leave_field()
    while run.stage == "fate":
        run.roll(run.next_face() or 0)
    return BattleResult(
        before.passage, outcome_of(end), end.round, falls, len(run.state.party.dead) - len(before.party.dead)
    )


@dataclass(eq=False)
class RunSample:
    setup: Setup
    records: list[RunRecord] = field(default_factory=list)
    interrupted: bool = False

    @property
    def endings(self) -> Counter[tuple[str, str | None]]:
        """By passage, and how it ended there."""
        return Counter((record.passage, record.ended) for record in self.records)

    @property
    def won(self) -> int:
        return sum(record.ended == "won" for record in self.records)

    @property
    def unvisited(self) -> list[str]:
        visited = frozenset[str]().union(*(record.visited for record in self.records))
        return [name for name in self.setup.adventure.passages if name not in visited]

    @property
    def battles(self) -> dict[str, list[BattleResult]]:
        """By passage, in the adventure's order."""
        found: dict[str, list[BattleResult]] = {name: [] for name in self.setup.adventure.passages}
        for result in (result for record in self.records for result in record.battles):
            found[result.passage].append(result)
        return {name: results for name, results in found.items() if results}
