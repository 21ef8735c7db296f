"""From any file that a user names or drops on the window to the screen that suits it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tactics.battle import Battle, fresh_seed, set_player_commands
from tactics.files.adventures.loading import find_adventure, load_adventure
from tactics.files.adventures.saving import load_saved
from tactics.files.kinds import FileKind, kind_of
from tactics.files.maps import LoadedMap, load_map
from tactics.files.packs.loading import load_ruleset
from tactics.files.picture_maps.picture_import import is_picture
from tactics.files.saves import is_save
from tactics.files.scripts.runner import open_save_or_script
from tactics.files.user import home
from tactics.files.user.scenarios import add_to_list
from tactics.files.user.warbands import load_warband
from tactics.files.uvtt.importer import import_map
from tactics.model.state import PERSON
from tactics.model.undo_mode import UndoMode
from tactics.ui.app import App
from tactics.ui.destinations import (
    ScreenDestination,
    ToAdventures,
    ToGameMaster,
    ToGameMasterMaps,
    ToOwnPack,
    ToPlay,
    ToReplay,
    ToWarbandEditor,
)
from tactics.ui.shared.starting_battle import battle_for, destination_for, prepare_to_play

AddedRules = tuple[str, ...] | None  # the added rules to play by, in place of the map's


def checked_players(choices: dict[str, str], sides: tuple[str, ...]) -> dict[str, str]:
    return {command.side: command.player for command in set_player_commands(choices, sides)}


def new_battle(
    app: App,
    seed: int | None,
    choices: dict[str, str],
    rules: AddedRules,
    loaded: LoadedMap,
    undo_mode: UndoMode = UndoMode.FREE,
) -> Battle:
    scenario = loaded.scenario
    if rules is not None:
        scenario = replace(scenario, options=scenario.options.with_added_rules(rules))
    usual = {side: PERSON if side == scenario.home_side else app.settings.level for side in scenario.sides}
    return Battle(
        scenario, fresh_seed() if seed is None else seed, usual | checked_players(choices, scenario.sides), undo_mode
    )


def play_save(battle: Battle, players: dict[str, str], app: App) -> ScreenDestination:
    prepare_to_play(battle, app.settings.level, players)
    return ToPlay(battle)


def read_for_screen(name: str) -> Callable[[App], ScreenDestination]:
    """Read a file, or a bundled scenario. It needs no window, so that a bad file opens none."""
    path = Path(name)
    kind = FileKind.SAVE if is_save(path) else kind_of(path)
    if kind is FileKind.SAVE:
        saved = load_saved(path)
        return lambda app: destination_for(app, saved)
    if twee := find_adventure(name):
        load_adventure(twee)
        return lambda _: ToAdventures(path if path.is_file() else twee)
    if is_picture(path):
        return lambda _: ToGameMasterMaps(opening=path)
    if kind is FileKind.SCRIPT:
        script = open_save_or_script(path)
        return lambda _: ToReplay(script)
    if kind is FileKind.WARBAND:
        band = load_warband(path)
        return lambda _: ToWarbandEditor(band, path, lambda: None, can_fight=True)
    if kind is FileKind.PACK:
        offered = load_ruleset([path])
        return lambda _: ToOwnPack(lambda: None, offered)
    if kind is FileKind.UVTT:
        made = home.unused_path(home.scenarios(), path.stem) / f"{home.file_stem(path.stem)}.tmx"
        import_map(path, made)
        print(f"Made the map {made}")
        battle = battle_for(made)
        return lambda _: ToGameMaster(battle)
    loaded = load_map(name)
    add_to_list(path)
    if loaded.scenario.figures:
        return lambda app: ToPlay(new_battle(app, None, {}, None, loaded), briefing=True, loaded=loaded)
    return lambda _: ToGameMaster(Battle(loaded.scenario, fresh_seed()))
