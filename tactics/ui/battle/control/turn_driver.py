"""Keeps a battle going between a person's decisions: dice, the computer, needless questions, and the autosave."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from tactics.ai.decision import Decision
from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle, Entry, fresh_seed
from tactics.files.saves import Autosaver
from tactics.files.user.settings import Settings
from tactics.model.commands import Die, Done
from tactics.model.overrides import Command
from tactics.model.prompts import Turn
from tactics.model.state import Quarter
from tactics.rules.board.contact import engaged_with
from tactics.rules.legal_commands import worth_asking
from tactics.rules.previews import only_turning_left


class TurnDriver:
    def __init__(self, battle: Battle, settings: Settings, tell: Callable[[str], object]) -> None:
        self.battle = battle
        self.settings = settings
        self.paused = False
        # (round, figure): ask about its missile, though it is a poor one.
        self.stops: set[tuple[int, str]] = set()
        self._resting: tuple[int, str] | None = None  # (round, side): its free figures stay where they are
        self._tell = tell
        self._autosaver = Autosaver(battle)
        self._thinker = ThreadPoolExecutor(1, "computer")
        self._thought: tuple[Entry, Future[Decision]] | None = None
        self._weighed: Entry | None = None  # the last entry found to need a person

    @property
    def present(self) -> Entry:
        return self.battle.journal[self.battle.cursor]

    @property
    def needs_person(self) -> bool:
        return self._weighed is self.present and self.battle.awaited.figure is not None

    def give(self, *commands: Command) -> None:
        """One decision of a person's, which one undo takes back. Raises Refused, having changed nothing."""
        battle = self.battle
        start, future = battle.cursor, battle.journal[battle.cursor + 1 :]
        try:
            for command in commands:
                battle.give(command, *(["auto"] if battle.cursor > start else []))
        except Exception:
            if battle.cursor > start:
                battle.go_to(start)
                battle.forget_future()
                battle.journal += future
            raise
        self.save()

    def rest(self) -> None:
        """End the awaited move, and those of the same side still to come this round, but for the engaged."""
        assert self.battle.awaited.figure
        self._resting = self.battle.state.round, self.battle.side_awaited()
        self.give(Done(self.battle.awaited.figure))

    def undo(self) -> None:
        self._resting = None
        if not self.battle.undo():
            self._tell("There is nothing to undo.")
        elif self.settings.reroll_on_undo and self.battle.seed is not None:
            self.battle.seed = fresh_seed()
        # A person decided here before, so they are asked again.
        self._weighed = self.present if not self.battle.computer_to_play() else None

    def redo(self) -> None:
        if not self.battle.redo():
            self._tell("There is nothing to redo.")

    def update(self, stage_is_free: bool) -> bool:
        """Take the next step that needs no person, if one is ready. True if anything has changed."""
        battle, present = self.battle, self.present
        self.save()
        if self._weighed is present:
            return False
        if (face := battle.next_face()) is not None:
            battle.give(Die(face), by="dice")
        elif level := battle.computer_to_play():
            if self._thought is None or self._thought[0] is not present:
                view = battle.view(battle.side_awaited())
                self._thought = present, self._thinker.submit(LEVELS[level], view)
            if self.paused or not stage_is_free or not self._thought[1].done():
                return False
            thought, self._thought = self._thought[1], None
            battle.follow(thought.result(), level, self.save)
        elif isinstance(awaited := battle.awaited, Turn) and self._goes_without_asking(awaited):
            battle.give(Done(awaited.figure), by="auto")
        else:
            self._weighed = present
        self.save()
        return True

    def _goes_without_asking(self, turn: Turn) -> bool:
        state = self.battle.view(self.battle.side_awaited()).state
        figure = state.figures[turn.figure]
        if turn.quarter is Quarter.MOVEMENT:
            if self._resting == (state.round, figure.side) and not engaged_with(state, figure):
                return True
            return figure.effort.spent > 0 and only_turning_left(state, figure)
        wanted = turn.quarter is Quarter.MISSILE and (state.round, figure.id) in self.stops
        return not wanted and not worth_asking(state)

    def save(self) -> None:
        if complaint := self._autosaver.save():
            self._tell(complaint)

    def close(self) -> None:
        self.save()
        self._thinker.shutdown(wait=False, cancel_futures=True)
