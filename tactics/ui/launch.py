"""Starting the game from the command line. Files are read first, so that a bad one opens no window."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tactics.adventure.difficulty import Difficulty
from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.adventures.loading import find_adventure, load_adventure
from tactics.files.adventures.saving import is_adventure_save, load_saved
from tactics.files.bundles.unpacking import is_zip
from tactics.files.maps import LoadedMap, find_map, load_map
from tactics.files.party import with_party
from tactics.files.picture_maps.picture_import import is_picture
from tactics.files.saves import is_save
from tactics.files.saves.reading import in_same_adventure
from tactics.files.scripts.runner import open_save_or_script
from tactics.files.user.scenarios import add_to_list
from tactics.files.user.warbands import load_warband
from tactics.model.undo_mode import UndoMode
from tactics.model.warband import Warband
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
from tactics.ui.shared.opening_files import AddedRules, checked_players, new_battle, play_save, read_for_screen
from tactics.ui.shared.starting_battle import battle_for, to_page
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
    rules: AddedRules = None,
    party: Path | None = None,
    undo_mode: UndoMode = UndoMode.FREE,
    difficulty: Difficulty | None = None,
) -> None:
    _tune_collector()
    if undo_mode is not UndoMode.FREE and (watch or seed is not None):
        raise InputError(f"--undo {undo_mode} takes neither --seed nor --watch, which would allow a second try")
    band = load_warband(party) if party else None
    if find_adventure(source):
        if watch or rules is not None:
            raise InputError(f"{'--watch' if watch else '--rules'} is for a map, and this is an adventure", source)
        run = _begun(source, band, seed, difficulty)
        run.undo_mode = undo_mode
        run.set_players(choices)
        run_game(lambda app: to_page(app, run))
    elif difficulty:
        raise InputError("--difficulty is for an adventure that is not yet begun", source)
    elif is_save(Path(source)):
        if watch:
            raise InputError("--watch follows a map, and this is a save", source)
        if rules is not None or undo_mode is not UndoMode.FREE:
            flag = "--undo" if rules is None else "--rules"
            raise InputError(f"{flag} is for a map; a save keeps the rules that it was begun with", source)
        battle = load_saved(source)
        if isinstance(battle, AdventureRun):
            _go_on_with(battle, source, band, seed, choices)
            return
        if battle.undo_mode is not UndoMode.FREE and (seed is not None or choices or band):
            battle = in_same_adventure(battle, battle.copy_to_present())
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
        add_to_list(Path(source))
        loaded = with_party(loaded, band) if band else loaded
        run_game(
            lambda app: ToPlay(new_battle(app, seed, choices, rules, loaded, undo_mode), briefing=True, loaded=loaded)
        )


def _begun(source: str, band: Warband | None, seed: int | None, difficulty: Difficulty | None) -> AdventureRun:
    adventure = load_adventure(source).adventure
    add_to_list(Path(source))
    return AdventureRun.begin(adventure, band, seed, difficulty or Difficulty.NORMAL)


def _go_on_with(
    run: AdventureRun, source: str, band: Warband | None, seed: int | None, choices: dict[str, str]
) -> None:
    if band:
        raise InputError("--party is for an adventure that is not yet begun", source)
    if seed is not None or choices:
        run.make_practice()
    if seed is not None:
        run.set_seed(seed)
    run.set_players(choices)
    run_game(lambda app: to_page(app, run))


def replay(source: Path) -> None:
    _tune_collector()
    battle = open_save_or_script(source)
    run_game(lambda _: ToReplay(battle))


def game_master(source: str | None, party: Path | None = None) -> None:
    _tune_collector()
    band = load_warband(party) if party else None
    if source and is_picture(Path(source)):
        run_game(lambda _: ToGameMasterMaps(band, opening=Path(source)))
    elif source and find_adventure(source):
        run = _begun(source, band, None, None)
        run.at_table = True
        run_game(lambda app: to_page(app, run))
    elif source and is_adventure_save(source) and isinstance(saved := load_saved(source), AdventureRun):
        saved.at_table = True
        _go_on_with(saved, source, band, None, {})
    else:
        battle = battle_for(source, band)
        run_game(lambda _: ToGameMaster(battle))


def open_file(name: str) -> None:
    """Open a file, or a bundled scenario, on the screen that suits its kind."""
    _tune_collector()
    run_game(read_for_screen(name))
