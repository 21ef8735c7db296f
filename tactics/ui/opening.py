"""The ways into a battle. The menus come here, so that they need not import the screens that import them."""

from tactics.battle import Battle
from tactics.ui.app import App
from tactics.ui.battle.fight import FightScreen
from tactics.ui.battle.replay import ReplayScreen
from tactics.ui.battle.sheets import Briefing
from tactics.ui.table.lesson import LessonScreen
from tactics.ui.table.table import TableScreen


def fight(app: App, battle: Battle, briefing: bool = True) -> None:
    screen = FightScreen(app, battle)
    app.show(screen)
    if briefing and (battle.scenario.briefing or battle.scenario.objectives) and not battle.winner:
        app.push(Briefing(app, battle, screen.stage.side))


def watch_replay(app: App, battle: Battle) -> None:
    app.push(ReplayScreen(app, battle))


def run_table(app: App, battle: Battle) -> None:
    table = TableScreen(app, battle)
    app.show(table)
    table.open_window()


def teach(app: App, battle: Battle, title: str = "") -> None:
    app.push(LessonScreen(app, battle, title))
