"""Opens the screen for a destination. Only this module imports the screens, so they need not import each other."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from tactics import progress
from tactics.files.picture_maps.picture_import import read_picture
from tactics.files.saves.reading import in_same_adventure
from tactics.model.undo_mode import UndoMode
from tactics.picture.default_art import preload_common_sheets
from tactics.picture.saved_scenery import scenery_for
from tactics.ui import destinations as to
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.control.map_reloader import MapReloader
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.control.replay_controls import ReplayControls
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.battle.replay_screen import ReplayScreen
from tactics.ui.battle.watch_screen import WatchScreen
from tactics.ui.gm.gm_screen import GameMasterScreen
from tactics.ui.gm.lesson_screen import LessonScreen
from tactics.ui.help import HelpScreen
from tactics.ui.menus.adventures.adventure_list import AdventureListScreen
from tactics.ui.menus.adventures.page_screen import PageScreen
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tactics.ui.menus.campaign.camp_screen import CampScreen
from tactics.ui.menus.campaign.mission_screen import MissionScreen
from tactics.ui.menus.lesson_list import LessonListScreen
from tactics.ui.menus.party.party_screen import PartyScreen
from tactics.ui.menus.saves.load_screen import LoadScreen
from tactics.ui.menus.saves.opening_notices import tell_what_is_missing
from tactics.ui.menus.saves.save_dialog import SaveDialog
from tactics.ui.menus.settings_screen import SettingsScreen
from tactics.ui.menus.setup.deploy_screen import DeployScreen
from tactics.ui.menus.setup.gm_map_list import GameMasterMapListScreen
from tactics.ui.menus.setup.picture_screen import PictureScreen
from tactics.ui.menus.setup.scenario_list import ScenarioListScreen
from tactics.ui.menus.setup.scenario_screen import ScenarioScreen
from tactics.ui.menus.setup.skirmish_screen import SkirmishScreen
from tactics.ui.menus.title_screen import TitleScreen
from tactics.ui.menus.warbands.action_chart import ActionChartScreen
from tactics.ui.menus.warbands.own_pack_screen import OwnPackScreen
from tactics.ui.menus.warbands.warband_editor import WarbandEditorScreen
from tactics.ui.menus.warbands.warband_list import WarbandListScreen
from tactics.ui.shared.book_page import load_picture
from tactics.ui.shared.opening_files import read_for_screen

_ToBattle = to.ToPlay | to.ToReplay | to.ToGameMaster | to.ToLesson


def open_screen(app: App, destination: to.ScreenDestination) -> None:
    match destination:
        case to.ToTitle():
            app.push(TitleScreen(app))
        case to.ToSettings():
            app.push(SettingsScreen(app))
        case to.ToHelp(ruleset):
            app.push(HelpScreen(app, ruleset))
        case to.ToScenarios(party):
            app.push(ScenarioListScreen(app, party))
        case to.ToScenario(loaded, party):
            app.push(ScenarioScreen(app, loaded, party))
        case to.ToSkirmish(bands, loaded, matched):
            app.run_job("Making a battlefield", lambda: SkirmishScreen(app, bands, loaded, matched), app.push)
        case to.ToDeployment(loaded, lineup, shown, on_close):
            app.push(DeployScreen(app, loaded, lineup, shown, on_close))
        case to.ToWarbands(choose):
            app.push(WarbandListScreen(app, choose))
        case to.ToWarbandEditor(band, path, on_close, can_fight):
            app.push(WarbandEditorScreen(app, band, path, on_close, can_fight))
        case to.ToActionChart(then):
            app.push(ActionChartScreen(app, then))
        case to.ToOwnPack(on_close, offered):
            app.push(pack := OwnPackScreen(app, on_close))
            if offered:
                pack.offer(offered)
        case to.ToFile(path):
            app.run_job(f"Opening {path.stem}", partial(read_for_screen, str(path)), lambda first: app.go(first(app)))
        case to.ToLoad():
            app.push(LoadScreen(app))
        case to.ToSave(battle):
            app.push(SaveDialog(app, battle))
        case to.ToLessons():
            app.push(LessonListScreen(app))
        case to.ToGameMaster(battle) if battle.undo_mode is not UndoMode.FREE:
            app.go(replace(destination, battle=in_same_adventure(battle, battle.copy_to_present())))
        case to.ToPlay() | to.ToReplay() | to.ToGameMaster() | to.ToLesson():
            make = partial(_battle_screen, app, destination)
            app.run_job("Opening the battle", make, partial(_show_battle, app, destination))
        case to.ToWatch(path, start):
            app.run_job(f"Opening {path.name}", lambda: WatchScreen(app, MapReloader(app, path, start)), app.push)
        case to.ToGameMasterMaps(party, previous, opening):
            app.push(fields := GameMasterMapListScreen(app, party, previous))
            if opening:
                fields.open_file(opening)
        case to.ToPicture(path, then):
            app.run_job(f"Opening {path.name}", lambda: PictureScreen(app, path, read_picture(path), then), app.push)
        case to.ToEnding(battle, side):
            app.run_job("Reviewing the battle", lambda: EndScreen(app, battle, side), app.push)
        case to.ToCamp(kept, rolls):
            app.switch_to(CampScreen(app, kept, rolls))
        case to.ToMissions(kept):
            app.push(MissionScreen(app, kept))
        case to.ToAdventures(opening, party, at_table):
            app.run_job("Opening the adventure", lambda: AdventureListScreen(app, opening, party, at_table), app.push)
        case to.ToAdventure(run, previous):
            picture = partial(load_picture, run.adventure, run.state.picture)
            app.run_job("Opening the page", picture, lambda _: app.switch_to(PageScreen(app, run, previous)))
        case to.ToParty(members, changed, member, first):
            app.push(PartyScreen(app, members, changed, member, first))
        case _:
            assert_never(destination)


def _battle_screen(app: App, destination: _ToBattle) -> BattleScreen:
    """Runs as a job."""
    preload_common_sheets()
    screen: PlayScreen | GameMasterScreen
    match destination:
        case to.ToLesson(battle, title):
            return LessonScreen(app, battle, title)
        case to.ToReplay(battle):
            return ReplayScreen(app, ReplayControls(app, battle))
        case to.ToPlay(battle, _, loaded):
            scenery = scenery_for(battle.scenario, loaded)
            progress.stage("Working out what has been seen")
            screen = PlayScreen(app, PlayerControls(app, battle), scenery)
        case to.ToGameMaster(battle, placing):
            screen = GameMasterScreen(app, battle, placing)
    screen.controls.prepare()
    return screen


def _show_battle(app: App, destination: _ToBattle, screen: BattleScreen) -> None:
    if isinstance(destination, to.ToPlay | to.ToGameMaster):
        app.switch_to(screen)
    else:
        app.push(screen)
    if isinstance(screen, GameMasterScreen):
        screen.presenter.open_window()
    elif isinstance(screen, PlayScreen) and isinstance(destination, to.ToPlay) and destination.briefing:
        screen.show_briefing()
    again = replace(destination, loaded=None) if isinstance(destination, to.ToPlay) else destination
    tell_what_is_missing(app, destination.battle, lambda: app.go(again))
