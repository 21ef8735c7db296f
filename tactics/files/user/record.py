"""The record of scenarios that the user has won."""

from collections.abc import Iterable
from contextlib import suppress

from pydantic import BaseModel, ValidationError

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.disk import read_text, write_atomically
from tactics.files.fingerprints import figures_fingerprint
from tactics.files.user import home
from tactics.model import overrides as gm
from tactics.model.commands import FigureCommand
from tactics.model.events import PlayerSet
from tactics.model.scenario import Scenario
from tactics.model.state import DRAW, PERSON
from tactics.model.undo_mode import UndoMode
from tactics.rules.sides import are_allies, are_enemies


class Win(BaseModel, frozen=True):
    scenario: str  # its source
    level: str  # the weakest that played an enemy
    undo: UndoMode
    rules: tuple[str, ...]
    # Fingerprints, which show whether a warband was brought, and whether the map has been changed since.
    heroes: str
    others: str

    def is_with_own_heroes(self, scenario: Scenario) -> bool:
        return self.heroes == _fingerprints(scenario)[0]


class _Record(BaseModel):
    format: int = 1
    wins: list[Win]


def _fingerprints(scenario: Scenario) -> tuple[str, str]:
    home_side = scenario.home_side
    heroes = figures_fingerprint(figure for figure in scenario.figures if figure.side == home_side)
    return heroes, figures_fingerprint(figure for figure in scenario.figures if figure.side != home_side)


def _is_ruling(command: gm.Command | None, ours: set[str]) -> bool:
    """A player may give orders to their own figures."""
    if isinstance(command, gm.Perform):
        return command.action.verb != "order" or command.action.who not in ours
    return isinstance(command, gm.Override) and not isinstance(command, gm.SetPlayer | gm.GoOn)


def win_in(battle: Battle) -> Win | None:
    """None unless a person played the home side and the computer its enemies, all through, with no ruling made."""
    scenario, winner = battle.scenario, battle.winner
    side, options = scenario.home_side, scenario.options
    if battle.practice or not scenario.source or winner in (None, DRAW) or not are_allies(options, side, winner or ""):
        return None
    enemies = [each for each in scenario.sides if are_enemies(options, side, each)]
    ours = {figure.id for figure in battle.state.figures.values() if are_allies(options, side, figure.side)}
    players: dict[str, str] = {}
    opposed_by: set[str] = set()
    for entry in battle.journal[: battle.cursor + 1]:
        command = entry.command
        players |= {event.side: event.player for event in entry.events if isinstance(event, PlayerSet)}
        if isinstance(command, FigureCommand):
            opposed_by |= {players.get(each, PERSON) for each in enemies}
            if players.get(side, PERSON) != PERSON:
                return None
        elif _is_ruling(command, ours):
            return None
    if not opposed_by or not opposed_by <= LEVELS.keys():
        return None
    level, (heroes, others) = min(opposed_by, key=list(LEVELS).index), _fingerprints(scenario)
    rules = options.added_rules
    return Win(scenario=scenario.source, level=level, undo=battle.undo_mode, rules=rules, heroes=heroes, others=others)


def _read() -> list[Win] | None:
    """None if it is damaged, or of a later format."""
    try:
        record = _Record.model_validate_json(read_text(home.record()))
    except (InputError, ValidationError):
        return None if home.record().exists() else []
    return record.wins if record.format == 1 else None


def recorded_wins() -> list[Win]:
    with suppress(OSError):
        return _read() or []
    return []


def record_win(win: Win) -> None:
    """A record that cannot be read is set aside, and a new one is begun. Raises InputError."""
    try:
        if (wins := _read()) is None:
            home.record().rename(home.unused_path(home.folder(), "record unreadable", ".json"))
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", home.record()) from None
    if win not in (wins or []):
        write_atomically(home.record(), _Record(wins=[*(wins or []), win]).model_dump_json(indent=1))


def best_win(wins: Iterable[Win], scenario: Scenario) -> Win | None:
    """One that was really won: by the map's own heroes if any was, then at the highest level and the strictest mode."""
    found = [win for win in wins if win.scenario == scenario.source and win.level in LEVELS]
    heroes, others = _fingerprints(scenario) if found else ("", "")

    def merit(win: Win) -> tuple[bool, int, int]:
        return win.heroes == heroes, list(LEVELS).index(win.level), list(UndoMode).index(win.undo)

    return max((win for win in found if win.others == others), key=merit, default=None)


def next_scenario(names: list[str], after: str) -> str | None:
    """The first of them after this one that has not been won, going round to the start."""
    won = {after, *(win.scenario for win in recorded_wins())}
    if after not in names:
        return None
    place = names.index(after)
    return next((name for name in names[place:] + names[:place] if name not in won), None)
