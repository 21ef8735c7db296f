"""One battle, played to its end by the computer."""

from collections.abc import Mapping

from tactics import ids
from tactics.ai.levels.registry import DEFAULT_LEVEL, LEVELS
from tactics.battle import Battle, Entry
from tactics.errors import InputError
from tactics.model.fast_replace import replace
from tactics.model.scenario import Scenario
from tactics.model.state import State, before_battle
from tactics.rules.victory import is_sandbox


def players_for(start: Scenario | State, chosen: Mapping[str, str] | None = None) -> dict[str, str]:
    """A computer level for every side. Raises InputError for a battle that could never end."""
    sides = start.sides
    if is_sandbox(before_battle(start) if isinstance(start, Scenario) else start):
        found = f"all its figures are on the side '{sides[0]}'" if sides else "it has no figures"
        found = "none of its sides is another's enemy" if len(sides) > 1 else found
        raise InputError(f"a battle needs two sides or an objective, and {found}")
    given = {
        ids.lookup(side, sides, "side"): ids.lookup(level, LEVELS, "level") for side, level in (chosen or {}).items()
    }
    return dict.fromkeys(sides, DEFAULT_LEVEL) | given


_latest_opening: list[tuple[Scenario | State, dict[str, str], Battle] | None] = [None]


def _opening(start: Scenario | State, players: Mapping[str, str]) -> Battle:
    """The battle as far as its first die. The computer rolls for no choice, so every battle of a run begins alike."""
    latest = _latest_opening[0]
    if latest is None or latest[0] is not start or latest[1] != players:
        battle = Battle(start, None, players) if isinstance(start, Scenario) else _resume(start, players)
        battle.advance()
        latest = _latest_opening[0] = start, dict(players), battle
    return latest[2]


def play_out(start: Scenario | State, seed: int, players: Mapping[str, str]) -> Battle:
    battle = _opening(start, players).copy_to_present()
    battle.seed = seed
    battle.advance()
    return battle


def _resume(state: State, players: Mapping[str, str]) -> Battle:
    """A battle that starts at this state with an empty journal. Under fog, a side knows only what it sees."""
    present = Scenario(
        state.ruleset,
        state.board,
        tuple(state.figures.values()),
        state.horses,
        state.items,
        state.bodies,
        state.zones,
        state.objectives,
        state.options,
    )
    battle = Battle.restore(present, None, [])
    battle.journal.append(Entry(None, (), replace(state, players=dict(players), real_dice=frozenset())))
    battle.go_to(0)
    return battle
