"""Getting a battle ready for a screen: from a file, or from a save that is to be played on."""

from collections.abc import Mapping
from pathlib import Path

from tactics.battle import Battle, fresh_seed
from tactics.files.maps import load_map
from tactics.files.packs.loading import standard_ruleset
from tactics.files.party import with_party
from tactics.files.saves import is_save, load_battle
from tactics.model.board import Board
from tactics.model.events import PlayerSet
from tactics.model.scenario import Options, Scenario
from tactics.model.warband import Warband
from tactics.rules.party.bringing import bring_party


def battle_for(source: str | Path | None, party: Warband | None = None) -> Battle:
    """A save as it was left, a map with a person on every side, or with no source an empty field."""
    if source is not None and is_save(Path(source)):
        battle = load_battle(Path(source))
        return with_party(battle, party) if party else battle
    field = Scenario(
        standard_ruleset(), Board.of(24, 15), options=Options(environment="wilderness"), title="Open field"
    )
    scenario = field if source is None else load_map(source).scenario
    return Battle(bring_party(scenario, party).scenario if party else scenario, fresh_seed())


def prepare_to_play(battle: Battle, level: str, players: Mapping[str, str] | None = None) -> None:
    """A script's save has no seed and no players. Give it a seed, and the computer at `level` for the other sides."""
    state = battle.state
    others = [side for side in state.sides if side != battle.scenario.home_side]
    usual = {} if state.players or state.real_dice else dict.fromkeys(others, level)
    if battle.seed is None:
        battle.seed = fresh_seed()
    if not battle.winner:
        battle.set_players(usual | dict(players or {}))


def begun_by_game_master(battle: Battle) -> bool:
    """Only a game master's battle begins with no player set for any side."""
    automatic = (entry for entry in battle.journal if entry.command is None or entry.by == "auto")
    return not any(isinstance(event, PlayerSet) for entry in automatic for event in entry.events)
