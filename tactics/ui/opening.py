"""The ways into a battle. The menus come here, so that they need not import the screens that import them."""

from tactics.battle import Battle
from tactics.ui.app import App
from tactics.ui.battle.battle_dialogs import BriefingDialog
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.battle.replay_screen import ReplayScreen
from tactics.ui.gm.gm_screen import GameMasterScreen
from tactics.ui.gm.lesson_screen import LessonScreen


def fight(app: App, battle: Battle, briefing: bool = True) -> None:
    screen = PlayScreen(app, battle)
    app.switch_to(screen)
    if briefing and (battle.scenario.briefing or battle.scenario.objectives) and not battle.winner:
        app.push(BriefingDialog(app, battle, screen.stage.side))


def watch_replay(app: App, battle: Battle) -> None:
    app.push(ReplayScreen(app, battle))


def run_table(app: App, battle: Battle) -> None:
    table = GameMasterScreen(app, battle)
    app.switch_to(table)
    table.open_window()


def teach(app: App, battle: Battle, title: str = "") -> None:
    app.push(LessonScreen(app, battle, title))
