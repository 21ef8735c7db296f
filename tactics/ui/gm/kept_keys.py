"""Keys typed during an animation. Each is kept for the prompt that it was meant for, or else dropped."""

from functools import partial

from tactics.model import events as e
from tactics.model.commands import Die
from tactics.model.locations import Location
from tactics.model.prompts import Reaction, Roll, Turn
from tactics.model.state import PERSON, Quarter
from tactics.rules.checks import DIE_FACES
from tactics.rules.combat.odds import odds
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.control.side_feed import Bookmark
from tactics.ui.battle.modes.aim_mode import AimMode
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.battle.modes.move_mode import MoveMode
from tactics.ui.battle.turn_input import TurnInput
from tactics.ui.gm.gm_controls import GameMasterControls
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.widgets import key_name


class KeptKeys:
    """A digit is an aim or a die, Enter after a digit strikes, and Space after a walk ends that figure's move.

    Enter and Space mean nothing else here, so that they still skip an animation without answering the next prompt.
    """

    def __init__(self, screen: BattleScreen, controls: GameMasterControls, turn: TurnInput, give: Give) -> None:
        self._screen, self._controls, self._turn, self._give = screen, controls, turn, give
        self._keys: list[str] = []
        self._meant_for: Bookmark | None = None  # the entry at which the first of them is to be given

    @property
    def text(self) -> str:
        return " ".join(map(key_name, self._keys))

    def bind(self, ui: Canvas) -> None:
        """Call it last, since it takes these keys from the rest of the screen."""
        if not (self._keys or self._screen.animator.busy):
            return
        for face in DIE_FACES:
            ui.key(str(face), partial(self._keep, str(face)))
        if self._keys:
            ui.key("backspace", self._keys.pop)
            ui.key("return", partial(self._keep, "return"))
            ui.key("space", partial(self._keep, "space"))
        elif self._ends_walk():
            ui.key("space", partial(self._keep, "space"))

    def _ends_walk(self) -> bool:
        battle = self._controls.battle
        awaited, entry = battle.awaited, battle.journal[battle.cursor]
        walked = {event.figure for event in entry.events if isinstance(event, e.Stepped)}
        return isinstance(awaited, Turn) and awaited.quarter is Quarter.MOVEMENT and awaited.figure in walked

    def _present(self) -> Bookmark:
        return self._screen.feed.bookmark(self._screen.feed.cursor)

    def _keep(self, key: str) -> None:
        if not self._keys and key.isdigit() and self._controls.awaited_die:
            self._give(Die(int(key)))
        elif self._keys or self._asks_for(key):
            self._meant_for = self._meant_for if self._keys else self._present()
            self._keys.append(key)
            self.deliver()
        else:
            self._tell_dropped(key_name(key))

    def _asks_for(self, key: str) -> bool:
        """Whether the battle, which is ahead of its animation, waits for a person to give a key of this kind."""
        battle = self._controls.battle
        awaited = battle.awaited
        if isinstance(awaited, Roll):
            return key.isdigit() and self._controls.awaited_die is not None
        if awaited.figure is None or battle.state.player(battle.side_awaited()) != PERSON:
            return False
        if isinstance(awaited, Turn):
            return awaited.quarter in ((Quarter.MOVEMENT,) if key == "space" else (Quarter.MISSILE, Quarter.COMBAT))
        return isinstance(awaited, Reaction) and awaited.kind == "parting_blow" and key != "space"

    def deliver(self) -> bool:
        """Give the keys whose prompts have come. True if any key was given or dropped."""
        count = len(self._keys)
        while self._keys:
            keys, key, mode = self._keys, self._keys[0], self._turn.mode
            if self._meant_for != self._present() or not self._asks_for(key):
                self._tell_dropped(self.text)
                keys.clear()
                break
            if self._screen.animator.busy and not self._controls.awaited_die:
                break
            # Giving a command updates the screen, which must find no keys to deliver meanwhile.
            self._keys = []
            if self._controls.awaited_die:
                self._give(Die(int(key)))
            elif isinstance(mode, MoveMode):
                mode.end_turn()
            elif isinstance(mode, AimMode) and key == "return":
                mode.confirm()
            elif isinstance(mode, AimMode) and Location(int(key)) in odds(mode.strike).aims:
                mode.aim = Location(int(key))
            else:
                self._tell_dropped(" ".join(map(key_name, keys)))
                break
            self._keys, self._meant_for = keys[1:], self._present()
        return count != len(self._keys)

    def _tell_dropped(self, keys: str) -> None:
        self._screen.app.notify(f"Nothing was asking for {keys}.")
