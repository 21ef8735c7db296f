"""An adventure and a run of it as a save holds them. A released field is never changed or removed."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal
from weakref import WeakKeyDictionary

from pydantic import BaseModel, Field

from tactics.adventure.difficulty import Difficulty
from tactics.adventure.passages import OUTCOMES, Adventure, Link
from tactics.adventure.run import AdventureRun
from tactics.adventure.run_state import Paragraph, RunState
from tactics.ai.levels.registry import LEVELS
from tactics.errors import InputError
from tactics.files.adventures.building import build_adventure
from tactics.files.maps.problems import Problems
from tactics.files.saves.codec import compact_json, decode, parse_object
from tactics.files.saves.moved_maps import present_source
from tactics.files.saves.reading import read_scenario
from tactics.files.saves.writing import scenario_text
from tactics.model.board import Board
from tactics.model.party import Loot, Party, Ware
from tactics.model.ruleset import ROW_TABLES, Ruleset
from tactics.model.scenario import HEROES, Scenario
from tactics.model.state import PERSON
from tactics.model.warband import Warband

_Count = Annotated[int, Field(ge=0, le=10**9)]
_Json = dict[str, Any]
# The fields that are stored just as a `RunState` has them.
_PLAIN = (
    "passage", "difficulty", "own_party", "visited", "picture", "waiting_line", "outcome", "figure_ids", "ended",
    "rolls",
)  # fmt: skip
_LINES: WeakKeyDictionary[Adventure, str] = WeakKeyDictionary()


class _StoredAdventure(BaseModel, extra="forbid"):
    twee: str
    title: str
    source: str
    rules: _Json
    maps: dict[str, _Json]
    parties: dict[str, _Json]
    pictures: dict[str, str]


class _StoredRun(BaseModel, extra="forbid"):
    seed: int | None
    level: str | None
    at_table: bool
    players: dict[str, str]
    band: _Json
    gold: _Count
    gains: dict[str, _Count]
    deeds: tuple[str, ...]
    dead: tuple[str, ...]
    chores: dict[str, _Count]
    loot: tuple[tuple[str, _Count], ...]
    wares: tuple[tuple[str, _Count], ...]
    passage: str
    difficulty: Difficulty
    own_party: bool
    flags: tuple[str, ...]
    standing: tuple[str, ...]
    visited: tuple[str, ...]
    page: tuple[tuple[str, bool], ...]
    picture: str
    links: tuple[tuple[str, str], ...]
    waiting_line: _Count | None
    outcome: Literal["", "won", "lost", "drawn"]
    figure_ids: tuple[str, ...]
    ended: Literal["won", "lost"] | None
    rolls: _Count
    dice: tuple[Annotated[int, Field(ge=0, le=9)], ...]


def _stored_band(band: Warband) -> _Json:
    """As a scenario with the members in a row, so that it is stored and checked as a battle's figures are."""
    row = tuple(replace(member, side=HEROES, square=(x, 0)) for x, member in enumerate(band.members))
    return dict(json.loads(scenario_text(Scenario(band.ruleset, Board.of(len(row) + 1, 1), row, title=band.name))))


def _band(stored: _Json) -> Warband:
    row = read_scenario(json.dumps(stored))
    return Warband(row.title, tuple(replace(member, side="", square=(0, 0)) for member in row.figures), row.ruleset)


def adventure_line(adventure: Adventure) -> str:
    if adventure not in _LINES:
        stored = _StoredAdventure(
            twee=adventure.text,
            title=adventure.title,
            source=adventure.source,
            rules=_stored_band(Warband("", (), adventure.ruleset)),
            maps={name: json.loads(scenario_text(scenario)) for name, scenario in adventure.maps.items()},
            parties={name: _stored_band(band) for name, band in adventure.parties.items()},
            pictures=dict(adventure.pictures),
        )
        _LINES[adventure] = compact_json(stored.model_dump())
    return _LINES[adventure]


class _InSave:
    """What a save holds in place of an adventure's files."""

    def __init__(self, stored: _StoredAdventure, folder: Path) -> None:
        self._stored, self._folder = stored, folder

    def ruleset(self) -> Ruleset:
        return _band(self._stored.rules).ruleset

    def scenario(self, name: str) -> Scenario:
        scenario = read_scenario(json.dumps(self._stored.maps.get(name)))
        return replace(scenario, source=present_source(scenario.source, self._folder))

    def warband(self, name: str) -> Warband:
        return _band(self._stored.parties.get(name, {}))

    def picture(self, name: str) -> str:
        if name not in self._stored.pictures:
            raise InputError("it was missing when the adventure was begun")
        return present_source(self._stored.pictures[name], self._folder)


def read_adventure_line(line: bytes, path: Path) -> Adventure:
    stored, problems = decode(_StoredAdventure, parse_object(line)), Problems(path)
    adventure = build_adventure(stored.twee, path, _InSave(stored, path.parent), problems)
    if errors := problems.errors():
        raise InputError(errors[0].cause)
    return replace(adventure, title=stored.title, source=stored.source)


def run_line(run: AdventureRun) -> str:
    state, party = run.state, run.state.party
    stored = _StoredRun.model_validate(
        {name: getattr(party, name) for name in ("gold", "gains", "deeds", "dead", "chores")}
        | {name: getattr(state, name) for name in _PLAIN}
        | {"seed": run.seed, "level": run.level, "at_table": run.at_table, "players": run.players}
        | {"band": _stored_band(party.band)}
        | {"flags": sorted(state.flags), "standing": sorted(state.standing), "dice": state.queued_dice}
        | {"loot": [(each.item, each.wear) for each in party.loot], "wares": [(w.id, w.price) for w in party.wares]}
        | {"page": [(each.text, each.is_note) for each in state.page]}
        | {"links": [(link.words, link.target) for link in state.links]}
    )
    return compact_json(stored.model_dump())


def read_run_line(line: bytes, adventure: Adventure) -> AdventureRun:
    """With no battle. Raises InputError."""
    stored = decode(_StoredRun, parse_object(line))
    loot, wares = tuple(Loot(*each) for each in stored.loot), tuple(Ware(*each) for each in stored.wares)
    party = Party(_band(stored.band), stored.gold, stored.gains, stored.deeds, stored.dead, stored.chores, loot, wares)
    state = RunState(
        party,
        flags=frozenset(stored.flags),
        standing=frozenset(stored.standing),
        page=tuple(Paragraph(*each) for each in stored.page),
        links=tuple(Link(*each) for each in stored.links),
        queued_dice=stored.dice,
        **{name: getattr(stored, name) for name in _PLAIN},
    )
    if not _makes_sense(state, adventure):
        raise InputError("the party's place in the adventure makes no sense")
    run = AdventureRun(adventure, state, stored.seed)
    run.level, run.at_table = stored.level if stored.level in LEVELS else None, stored.at_table
    run.players = {side: each for side, each in stored.players.items() if each in (PERSON, *LEVELS)}
    return run


def _makes_sense(state: RunState, adventure: Adventure) -> bool:
    ruleset, party = state.party.band.ruleset, state.party
    if not adventure.passages.keys() >= {state.passage, *(link.target for link in state.links)}:
        return False
    lines, index = adventure.passages[state.passage].lines, state.waiting_line
    awaited = lines[index].directive if index is not None and index < len(lines) else None
    verb = awaited.verb if awaited else None
    return (
        (index is None or verb in OUTCOMES)
        and (verb == "battle" or not (state.outcome or state.figure_ids))
        and bool(state.outcome) == any(member.ep == 0 for member in party.members)
        and {each.item for each in party.loot} <= set(ruleset.items)
        and {ware.id for ware in party.wares} <= {*ruleset.items, *ruleset.profiles}
        and all(getattr(ruleset, table).keys() >= getattr(adventure.ruleset, table).keys() for table in ROW_TABLES)
    )
