"""What a game master can start from."""

from pathlib import Path

from tactics.battle import Battle, fresh_seed
from tactics.files.maps import load_map
from tactics.files.packs.loading import standard_ruleset
from tactics.files.saves import is_save, load_battle
from tactics.model.board import Board
from tactics.model.scenario import Options, Scenario


def battle_for(source: str | Path | None) -> Battle:
    """A save as it was left, a map with a person on every side, or with no source an empty field."""
    if source is None:
        options = Options(environment="wilderness")
        return Battle(Scenario(standard_ruleset(), Board.of(24, 15), options=options, title="Open field"), fresh_seed())
    return load_battle(Path(source)) if is_save(Path(source)) else Battle(load_map(source).scenario, fresh_seed())
