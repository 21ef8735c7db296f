"""The Python API."""

import warnings
from collections.abc import Mapping
from pathlib import Path

from tactics import ids
from tactics.adventure.run import AdventureRun
from tactics.api.adventure_game import AdventureGame
from tactics.api.game import Awaited, Game, Happening
from tactics.battle import Battle, fresh_seed
from tactics.errors import InputError, Refused
from tactics.files.adventures.loading import find_adventure, load_adventure
from tactics.files.adventures.saving import is_adventure_save, load_run
from tactics.files.maps import load_map
from tactics.files.party import with_party
from tactics.files.saves import damage_note, is_save, load_battle
from tactics.files.user.warbands import load_warband
from tactics.model.warband import Warband

__all__ = ["Awaited", "Game", "Happening", "InputError", "Refused", "load"]


def load(
    source: str | Path,
    *,
    seed: int | None = None,
    players: Mapping[str, str] | None = None,
    eyes: str | None = None,
    party: str | Path | None = None,
) -> Game:
    """A battle or an adventure from its file, a bundle, a bundled one's name or a save.

    `players` gives sides to computer levels. With no seed, a new game gets a random one and a save keeps its own.
    With `eyes`, the game tells only what that side knows. `party` is a warband's file, for a new game.
    """
    band = None if party is None else load_warband(party)
    if band and is_save(source):
        raise InputError("a party is brought to a map or an adventure, and this is a save", source)
    if is_adventure_save(source) or find_adventure(source):
        run = _run(source, seed, players or {}, band)
        _warn_of_damage(run.battle)
        return AdventureGame(run, None if eyes is None else ids.lookup(eyes, run.adventure.sides, "side"))
    if is_save(source):
        battle = load_battle(source)
    else:
        battle = Battle((with_party(load_map(source), band) if band else load_map(source)).scenario)
    _warn_of_damage(battle)
    if seed is not None or players:
        battle.make_practice()
    if seed is not None or battle.seed is None:
        battle.seed = fresh_seed() if seed is None else seed
    battle.set_players(players or {})
    return Game(battle, None if eyes is None else ids.lookup(eyes, battle.state.sides, "side"))


def _warn_of_damage(battle: Battle | None) -> None:
    if battle and (note := damage_note(battle)):
        warnings.warn(note, stacklevel=3)


def _run(source: str | Path, seed: int | None, players: Mapping[str, str], band: Warband | None) -> AdventureRun:
    run = load_run(source) if is_save(source) else AdventureRun.begin(load_adventure(source).adventure, band)
    if seed is not None or players:
        run.make_practice()
    if seed is not None or run.seed is None:
        run.set_seed(fresh_seed() if seed is None else seed)
    run.set_players(players)
    return run
