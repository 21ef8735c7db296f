"""Starting the game from the command line. Files are read first, so that a bad one opens no window."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tactics.battle import Battle, fresh_seed, set_player_commands
from tactics.errors import InputError
from tactics.files.maps import LoadedMap, find_map, load_map
from tactics.files.saves import is_save, load_battle
from tactics.files.scripts.runner import open_save_or_script
from tactics.model.state import PERSON
from tactics.ui import opening
from tactics.ui.app import App
from tactics.ui.battle.map_watcher import MapWatcher
from tactics.ui.crash import rescue
from tactics.ui.menus.title_screen import TitleScreen


def run_game(first: Callable[[App], object] | None = None) -> None:
    # The computer thinks on another thread, and the window must get the interpreter back promptly.
    sys.setswitchinterval(0.0005)
    app = App()
    app.push(TitleScreen(app))
    if first:
        first(app)
    app.on_crash = partial(rescue, app)
    app.run()


def _players(choices: dict[str, str], sides: tuple[str, ...]) -> dict[str, str]:
    return {seat.side: seat.player for seat in set_player_commands(choices, sides)}


def _start(app: App, seed: int | None, choices: dict[str, str], loaded: LoadedMap) -> Battle:
    scenario = loaded.scenario
    usual = {side: PERSON if side == scenario.home_side else app.settings.level for side in scenario.sides}
    return Battle(scenario, fresh_seed() if seed is None else seed, usual | _players(choices, scenario.sides))


def play(source: str, seed: int | None, watch: bool, choices: dict[str, str]) -> None:
    if is_save(Path(source)):
        if watch:
            raise InputError("--watch follows a map, and this is a save", source)
        battle = load_battle(Path(source))
        battle.seed, players = battle.seed if seed is None else seed, _players(choices, battle.state.sides)
        run_game(lambda app: opening.play_on(app, battle, players))
    elif watch and (path := find_map(source)).is_file():
        run_game(lambda app: app.push(MapWatcher(app, path, partial(_start, app, seed, choices))))
    else:
        loaded = load_map(source)
        run_game(lambda app: opening.fight(app, _start(app, seed, choices, loaded)))


def replay(source: Path) -> None:
    battle = open_save_or_script(source)
    run_game(lambda app: opening.watch_replay(app, battle))
