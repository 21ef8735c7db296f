"""Opens the screen for a destination. Only this module imports the screens, so they need not import each other."""

from typing import assert_never

from tactics.ui import destinations as to
from tactics.ui import opening
from tactics.ui.app import App
from tactics.ui.battle.map_watcher import MapWatcher
from tactics.ui.help import HelpScreen
from tactics.ui.menus.after_battle.camp_screen import CampScreen
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tactics.ui.menus.lesson_list import LessonListScreen
from tactics.ui.menus.saves.load_screen import LoadScreen
from tactics.ui.menus.saves.save_dialog import SaveDialog
from tactics.ui.menus.settings_screen import SettingsScreen
from tactics.ui.menus.setup.deploy_screen import DeployScreen
from tactics.ui.menus.setup.gm_map_list import GameMasterMapListScreen
from tactics.ui.menus.setup.scenario_list import ScenarioListScreen
from tactics.ui.menus.setup.scenario_screen import ScenarioScreen
from tactics.ui.menus.setup.skirmish_screen import SkirmishScreen
from tactics.ui.menus.title_screen import TitleScreen
from tactics.ui.menus.warbands.warband_editor import WarbandEditorScreen
from tactics.ui.menus.warbands.warband_list import WarbandListScreen


def open_screen(app: App, destination: to.Destination) -> None:
    match destination:
        case to.ToTitle():
            app.push(TitleScreen(app))
        case to.ToSettings():
            app.push(SettingsScreen(app))
        case to.ToHelp():
            app.push(HelpScreen(app))
        case to.ToScenarios():
            app.push(ScenarioListScreen(app))
        case to.ToScenario(loaded):
            app.push(ScenarioScreen(app, loaded))
        case to.ToSkirmish(bands, loaded):
            app.push(SkirmishScreen(app, bands, loaded))
        case to.ToDeployment(loaded, lineup, shown, on_close):
            app.push(DeployScreen(app, loaded, lineup, shown, on_close))
        case to.ToWarbands(choose):
            app.push(WarbandListScreen(app, choose))
        case to.ToWarbandEditor(band, path, on_close, can_fight):
            app.push(WarbandEditorScreen(app, band, path, on_close, can_fight))
        case to.ToLoad():
            app.push(LoadScreen(app))
        case to.ToSave(battle):
            app.push(SaveDialog(app, battle))
        case to.ToLessons():
            app.push(LessonListScreen(app))
        case to.ToLesson(battle, title):
            opening.teach(app, battle, title)
        case to.ToPlay(battle, briefing):
            opening.fight(app, battle, briefing)
        case to.ToWatch(path, start):
            app.push(MapWatcher(app, path, start))
        case to.ToReplay(battle):
            opening.watch_replay(app, battle)
        case to.ToGameMasterMaps():
            app.push(GameMasterMapListScreen(app))
        case to.ToGameMaster(battle):
            opening.run_table(app, battle)
        case to.ToEnding(battle, side):
            app.push(EndScreen(app, battle, side))
        case to.ToCamp(band):
            app.push(CampScreen(app, band))
        case _:
            assert_never(destination)
