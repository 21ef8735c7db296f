"""A player's controls, widened for a game master, who sees and may change the whole battle."""

from functools import partial

from tactics.battle import Battle, fresh_seed
from tactics.model.commands import Die
from tactics.model.overrides import Command, SetOptions
from tactics.model.prompts import Roll, Turn
from tactics.model.state import PERSON, Quarter
from tactics.rules.legal_commands import better_kept, legal_strikes, worth_asking
from tactics.ui.app import App
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.battle.control.turn_driver import TurnDriver


class _GameMasterDriver(TurnDriver):
    ends_held_rounds = False

    carries_out_orders = False

    def _passes_unasked(self, turn: Turn) -> bool:
        """A game master may want even a poor shot, though not to throw a sword unless that is ticked."""
        state = self.battle.state
        if turn.quarter is Quarter.ACTION:
            return not worth_asking(state)
        if turn.quarter is Quarter.MISSILE and (state.round, turn.figure) not in self.throw_requests:
            only_throws = all(strike.use == "thrown" for strike in legal_strikes(state))
            return only_throws and better_kept(state, state.figures[turn.figure])
        return turn.quarter is Quarter.MOVEMENT and self._told_to_stay(state, state.figures[turn.figure])


class GameMasterControls(PlayerControls):
    def __init__(self, app: App, battle: Battle) -> None:
        if battle.seed is None:
            battle.seed = fresh_seed()
        super().__init__(app, battle, _GameMasterDriver)
        self.battle = battle
        self.paused = self.computer_to_play  # a save opens just as it was left

    def _viewing_side(self) -> None:
        return None

    def _new_feed(self) -> SideFeed:
        return SideFeed(self._battle, None, self._app.settings, forced_dice=True)

    @property
    def always_asked(self) -> None:
        return None

    def give(self, *commands: Command) -> None:
        """Fog that falls late in a battle, or on another audience, needs all that the side has seen so far."""
        give, first = partial(super().give, *commands), commands[0]
        if isinstance(first, SetOptions) and first.options.fog:
            work = partial(self.battle.work_out_memory, first.options.audience or self.battle.scenario.home_side)
            self._app.run_job("Working out what has been seen", work, lambda _: give())
        else:
            give()

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def undo(self) -> None:
        super().undo()
        # Or the computer would play at once, and there would be nothing left to redo.
        self.paused |= self.computer_to_play

    @property
    def awaited_die(self) -> Roll | None:
        """The roll that waits for a typed die, even if the animation has not got that far."""
        awaited = self.battle.awaited
        return awaited if isinstance(awaited, Roll) and self.battle.next_face() is None else None

    @property
    def last_input_was_die(self) -> bool:
        journal, cursor = self.battle.journal, self.battle.cursor
        last = next((journal[i] for i in range(cursor, 0, -1) if journal[i].by == PERSON), None)
        return last is not None and isinstance(last.command, Die)
