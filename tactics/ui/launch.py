"""Starting the game from the command line. Files are read first, so that a bad one opens no window."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.bundles.unpacking import is_zip
from tactics.files.maps import LoadedMap, find_map, load_map
from tactics.files.party import with_party
from tactics.files.picture_maps.picture_import import is_picture
from tactics.files.saves import is_save, load_battle
from tactics.files.scripts.runner import open_save_or_script
from tactics.files.user.scenarios import remember
from tactics.files.user.warbands import load_warband
from tactics.model.undo_mode import UndoMode
from tactics.ui.app import App
from tactics.ui.crash import rescue
from tactics.ui.destinations import (
    ScreenDestination,
    ToGameMaster,
    ToGameMasterMaps,
    ToPlay,
    ToReplay,
    ToTitle,
    ToWatch,
)
from tactics.ui.router import open_screen
from tactics.ui.shared.opening_files import Rules, checked_players, new_battle, play_save, read_for_screen
from tactics.ui.shared.starting_battle import battle_for
from tactics.ui.shared.unsaved_work import UnsavedWorkGuard

_JOB_PATIENCE = 0.08


def _tune_collector() -> None:
    """A large battle is millions of small objects with no cycles, and searching them often would pause the window."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


def run_game(first: Callable[[App], ScreenDestination] | None = None) -> None:
    """Open the title screen, and over it the destination that `first` gives."""
    # The computer thinks on another thread, and the window must get the interpreter back promptly.
    sys.setswitchinterval(0.0005)
    _tune_collector()
    app = App(open_screen)
    app.job_patience = _JOB_PATIENCE
    app.go(ToTitle())
    if first:
        app.go(first(app))
    UnsavedWorkGuard(app)
    app.on_crash = partial(rescue, app)
    app.run()


def play(
    source: str,
    seed: int | None,
    watch: bool,
    choices: dict[str, str],
    rules: Rules = None,
    party: Path | None = None,
    undo_mode: UndoMode = UndoMode.FREE,
) -> None:
    _tune_collector()
    if undo_mode is not UndoMode.FREE and (watch or seed is not None):
        raise InputError(f"--undo {undo_mode} takes neither --seed nor --watch, which would allow a second try")
    band = load_warband(party) if party else None
    if is_save(Path(source)):
        if watch:
            raise InputError("--watch follows a map, and this is a save", source)
        if rules is not None or undo_mode is not UndoMode.FREE:
            flag = "--undo" if rules is None else "--rules"
            raise InputError(f"{flag} is for a map; a save keeps the rules that it was begun with", source)
        battle = load_battle(Path(source))
        if battle.undo_mode is not UndoMode.FREE and (seed is not None or choices or band):
            battle = battle.copy_to_present()
        battle = with_party(battle, band) if band else battle
        battle.seed, players = battle.seed if seed is None else seed, checked_players(choices, battle.state.sides)
        run_game(partial(play_save, battle, players))
    elif watch and (path := find_map(source)).is_file():
        # A bundle is followed as a whole, and not by its unpacked map.
        path = Path(source) if is_zip(Path(source)) else path

        def start(app: App, loaded: LoadedMap) -> Battle:
            return new_battle(app, seed, choices, rules, with_party(loaded, band) if band else loaded)

        run_game(lambda app: ToWatch(path, partial(start, app)))
    else:
        loaded = load_map(source)
        remember(Path(source))
        loaded = with_party(loaded, band) if band else loaded
        run_game(
            lambda app: ToPlay(new_battle(app, seed, choices, rules, loaded, undo_mode), briefing=True, loaded=loaded)
        )


def replay(source: Path) -> None:
    _tune_collector()
    battle = open_save_or_script(source)
    run_game(lambda _: ToReplay(battle))


def game_master(source: str | None, party: Path | None = None) -> None:
    _tune_collector()
    band = load_warband(party) if party else None
    if source and is_picture(Path(source)):
        run_game(lambda _: ToGameMasterMaps(band, opening=Path(source)))
    else:
        battle = battle_for(source, band)
        run_game(lambda _: ToGameMaster(battle))


def open_file(name: str) -> None:
    """Open a file, or a bundled scenario, on the screen that suits its kind."""
    _tune_collector()
    run_game(read_for_screen(name))
