"""The ways into a battle. The menus come here, so that they need not import the screens that import them."""

from collections.abc import Mapping

from tactics.battle import Battle, fresh_seed
from tactics.model.events import PlayerSet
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


def play_on(app: App, battle: Battle, players: Mapping[str, str] | None = None) -> None:
    """Take up a save. A script's has no dice and no opponents of its own, and is given the usual ones."""
    state = battle.state
    enemies = [side for side in state.sides if side != battle.scenario.home_side]
    usual = {} if state.players or state.real_dice else dict.fromkeys(enemies, app.settings.level)
    if battle.seed is None:
        battle.seed = fresh_seed()
    if not battle.winner:
        battle.seat(usual | dict(players or {}))
    fight(app, battle, briefing=False)


def carry_on(app: App, battle: Battle) -> None:
    """Continue, on the screen where the battle was left. Only a game master's begins with no side seated."""
    seated = (entry for entry in battle.journal if entry.command is None or entry.by == "auto")
    if any(isinstance(event, PlayerSet) for entry in seated for event in entry.events):
        fight(app, battle, briefing=False)
    else:
        run_table(app, battle)


def watch_replay(app: App, battle: Battle) -> None:
    app.push(ReplayScreen(app, battle))


def run_table(app: App, battle: Battle) -> None:
    table = GameMasterScreen(app, battle)
    app.switch_to(table)
    table.open_window()


def teach(app: App, battle: Battle, title: str = "") -> None:
    app.push(LessonScreen(app, battle, title))
