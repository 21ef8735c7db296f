"""Making a mission: planning it, laying it out, matching it to the party, and writing it as an ordinary Tiled map."""

import shutil
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tactics.analysis.what_if.matching import Match, batches_for, match_strength, strengthened
from tactics.errors import InputError
from tactics.files.disk import read_text, write_atomically
from tactics.files.maps import load_map
from tactics.files.packs.loading import packs_beside, ruleset_for
from tactics.files.packs.writing import pack_text
from tactics.files.tiled.tmx_writer import PropertyValue, add_properties, set_properties
from tactics.missions.field import Field
from tactics.missions.plan import Plan, plan_mission
from tactics.missions.population import ROUND_LIMIT, Population
from tactics.model.scenario import HEROES, Scenario
from tactics.model.warband import Warband
from tactics.rules.party.needed_rows import with_rows_of
from tactics.skirmish.generator.battlefield import write_with_tilesets

LARGEST_PARTY = 24
NEAR_ENOUGH = 0.12
_OUR_PACK = "# The party's own rows, for the mission beside this file. It is written afresh with the mission.\n"

# Given what is being done and how many steps it has, it gives what to call after each.
OnStart = Callable[[str, int], Callable[[], None]]


@dataclass(frozen=True)
class Mission:
    path: Path
    plan: Plan
    chance: float  # that the veteran would win it with this party
    gold: int  # for winning it


def make_mission(
    band: Warband,
    seed: int,
    want: float,
    path: Path,
    rules: Collection[str] = (),
    jobs: int | None = None,
    on_start: OnStart = lambda _, __: lambda: None,
) -> Mission:
    """The same party, seed, chance and rules give the same map. `rules` are the added rules to play by."""
    if not 0 < len(band.members) <= LARGEST_PARTY:
        raise InputError(f"a mission is for a party of 1 to {LARGEST_PARTY}, and {band.name} has {len(band.members)}")
    pack = _pack_for(band, path)
    draft = _Draft(band, plan_mission(band, seed), seed, rules, path, pack)
    match = draft.matched(want, jobs, on_start)
    if abs(match.chance - want) > NEAR_ENOUGH and draft.plan.kind != "rout":
        # No strength makes this objective as easy or as hard as is wanted. A plain fight can be made anything.
        draft = _Draft(band, plan_mission(band, seed, "rout"), seed, rules, path, pack)
        match = draft.matched(want, jobs, on_start)
    draft.set_strength(match)
    draft.write(path)
    return Mission(path, draft.plan, match.chance, round(len(band.members) * (2 + 10 * (1 - match.chance))))


def with_conditions_of(scenario: Scenario, band: Warband) -> Scenario:
    """A mission with what its party has gained by drill, which a map cannot hold."""
    gained = {member.id: member.conditions for member in band.members if member.conditions}
    figures = (replace(f, conditions=gained[f.id]) if f.id in gained else f for f in scenario.figures)
    return replace(scenario, figures=tuple(figures))


def _pack_for(band: Warband, path: Path) -> str:
    """What the map's own pack must hold, for the party's items and traits. Empty if it needs none."""
    own = packs_beside(path)[-1]
    is_ours = own.is_file() and read_text(own).startswith(_OUR_PACK)
    local = ruleset_for(path)
    wanted = with_rows_of(local, band.ruleset)
    if wanted == local and not is_ours:
        return ""
    if own.exists() and not is_ours:
        raise InputError("the mission needs a pack of this name, and this one would be lost; name another map", own)
    return _OUR_PACK + pack_text(with_rows_of(ruleset_for(path.with_name("_" + path.name)), band.ruleset))


class _Draft:
    def __init__(self, band: Warband, plan: Plan, seed: int, rules: Collection[str], path: Path, pack: str) -> None:
        self.plan, self._seed, self._pack = plan, seed, pack
        self._field = Field(plan.setting, seed, len(band.members) + len(plan.troops))
        self._population = Population(self._field, plan, band)
        values: dict[str, PropertyValue] = {
            "title": plan.title,
            "briefing": plan.briefing,
            "objective": self._population.objective,
        }
        values |= {"environment": "indoors" if self._field.indoors else "wilderness", "round_limit": ROUND_LIMIT}
        values |= {"allies": f"{HEROES}, friends"} if plan.twist == "helper" else {}
        add_properties(self._field.builder.writer.root, values | dict.fromkeys(rules, True))
        self._scenario = with_conditions_of(self._as_it_will_load(path), band)

    def _as_it_will_load(self, path: Path) -> Scenario:
        with TemporaryDirectory() as folder:
            for pack in (pack for pack in packs_beside(path) if pack.is_file()):
                shutil.copyfile(pack, Path(folder, pack.name))
            self.write(Path(folder, path.name))
            return load_map(Path(folder, path.name)).scenario

    def matched(self, want: float, jobs: int | None, on_start: OnStart) -> Match:
        on_battle = on_start(f"Matching {self.plan.title}", sum(batches_for(self._scenario)))
        return match_strength(
            self._scenario, self._population.enemies, want, self.plan.first_guess, self._seed, jobs, on_battle
        )

    def set_strength(self, match: Match) -> None:
        for figure in strengthened(self._scenario, self._population.enemies, match).figures:
            if figure.id in self._population.enemies:
                set_properties(self._population.enemies[figure.id], {"cs": figure.cs, "ep": figure.ep})

    def write(self, path: Path) -> None:
        if self._pack:
            write_atomically(packs_beside(path)[-1], self._pack)
        write_with_tilesets(self._field.builder, path)
