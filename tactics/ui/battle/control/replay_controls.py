"""All that the replay screen can do. It works on a copy, so the battle itself is left as it is."""

from tactics.battle import Battle, fresh_seed
from tactics.model.state import PERSON
from tactics.story.language.grammar import side_name
from tactics.ui.app import App
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.battle.control.viewers import sides_played_by_people, viewing_side
from tactics.ui.destinations import ToGameMaster, ToPlay
from tactics.ui.toolkit.dialogs import ListDialog


class ReplayControls:
    def __init__(self, app: App, battle: Battle) -> None:
        self._app = app
        self._battle = battle.copy_to_present()
        self.last = self._battle.cursor  # the index of the last entry
        self._battle.go_to(0)
        # The fog stays down on a battle that is still being fought.
        self.feed = SideFeed(self._battle, None if battle.winner else viewing_side(battle), app.settings)

    @property
    def is_practice(self) -> bool:
        """Whether playing on gives up a limit on undo."""
        return self._battle.practice

    def go_to(self, index: int) -> None:
        self._battle.go_to(index)

    def play_on(self) -> None:
        """Start a new battle from the entry being shown, asking which side to play unless one person plays."""
        battle = self._battle.copy_to_present()
        if battle.seed is None:
            battle.seed = fresh_seed()
        if self._app.other_windows:
            self._app.go(ToGameMaster(battle))
        elif len(sides_played_by_people(battle.state)) == 1:
            self._play(battle, "")
        else:
            sides = {side: f"As {side_name(side)}" for side in battle.state.sides} | {"": "As it is set"}
            self._app.push(ListDialog(self._app.window, "Play on", sides, lambda side: self._play(battle, side)))

    def _play(self, battle: Battle, side: str) -> None:
        if side:
            battle.set_players(dict.fromkeys(battle.state.sides, self._app.settings.level) | {side: PERSON})
        self._app.go(ToPlay(battle))
