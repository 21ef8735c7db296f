"""Runs a battle between a person's decisions: rolls dice, plays the computer, passes needless turns, autosaves."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from tactics.ai.decision import Decision
from tactics.ai.levels.registry import DEFAULT_LEVEL, LEVELS
from tactics.battle import Battle, Entry, fresh_seed
from tactics.errors import InputError, Refused
from tactics.files.saves import Autosaver
from tactics.files.user.settings import Settings
from tactics.model.commands import Die, Done, FigureCommand
from tactics.model.figure import Figure
from tactics.model.overrides import Command, GoOn
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import PERSON, Quarter, State
from tactics.model.undo_mode import UndoMode
from tactics.progress import Progress
from tactics.rules.board.contact import engaged_with
from tactics.rules.legal_commands import worth_asking
from tactics.rules.previews import only_turning_left
from tactics.rules.victory import is_sandbox
from tactics.story.undo_text import UNDO_SUMMARIES
from tactics.ui.battle.group_move import GroupMove, move_commands
from tactics.ui.battle.own_orders import is_under_orders
from tactics.ui.battle.planned_acts import PlannedAct
from tactics.ui.battle.standing_orders import StandingFast, newcomer, should_draw

_SAVE_FULL = (
    "Play has stopped, because one more command would make this battle's save too large to open. "
    "All that has happened so far is saved, and can still be opened, replayed and exported."
)


class TurnDriver:
    ends_held_rounds = True  # only a game master is asked

    carries_out_orders = True  # for a person's figures

    def __init__(self, battle: Battle, settings: Settings, notify: Callable[[str], object]) -> None:
        self.battle = battle
        self.settings = settings
        # (round, figure): a person has asked for this Missile turn, which would otherwise be passed.
        self.throw_requests: set[tuple[int, str]] = set()
        self._staying: tuple[int, Quarter, str] | None = None  # when a side's unengaged figures do nothing
        self.standing_fast = StandingFast()
        self.group_move: GroupMove | None = None
        self.planned_acts: dict[str, PlannedAct] = {}  # by figure
        self._notify = notify
        self._autosaver = Autosaver(battle)
        self._executor = ThreadPoolExecutor(1, "computer")
        # The computer thinks about a copy of the battle, since even its side's view may take long to work out.
        self._pending: tuple[Entry, Future[Decision], Battle] | None = None
        self._thinking = Progress()
        self._saved_cursor = battle.cursor
        self._asked_at: Entry | None = None  # the last entry found to need a person

    @property
    def current_entry(self) -> Entry:
        return self.battle.journal[self.battle.cursor]

    @property
    def needs_person(self) -> bool:
        return self._asked_at is self.current_entry and self.battle.awaited.figure is not None

    def give(self, *commands: Command, by: str = PERSON) -> None:
        """Carry out one decision of a person's, which one undo takes back. Raises Refused, having changed nothing."""
        if self._autosaver.full:
            raise InputError(_SAVE_FULL)
        battle = self.battle
        start, future = battle.cursor, battle.journal[battle.cursor + 1 :]
        try:
            for command in commands:
                battle.give(command, "auto" if battle.cursor > start else by)
        except Exception:
            if battle.cursor > start:
                battle.go_to(start)
                battle.forget_future()
                battle.journal += future
            raise
        self.save()

    def stay_all(self) -> None:
        """End the awaited turn, and this quarter's remaining turns of the same side's unengaged figures."""
        assert self.battle.awaited.figure
        self._staying = self.battle.state.round, self.battle.state.quarter, self.battle.side_awaited()
        self.give(Done(self.battle.awaited.figure))

    def undo(self) -> None:
        if self.battle.undo_mode is not UndoMode.FREE and not self.battle.can_undo:
            self._notify(UNDO_SUMMARIES[self.battle.undo_mode])
            return
        self._staying = self.group_move = None
        self.standing_fast.forget()
        self.planned_acts.clear()
        if not self.battle.undo():
            self._notify("There is nothing to undo.")
        elif self.settings.reroll_on_undo and self.battle.seed is not None:
            self.battle.seed = fresh_seed()
        # A person decided here before, so they are asked again.
        self._asked_at = self.current_entry if not self.battle.computer_to_play() else None

    def redo(self) -> None:
        if not self.battle.redo():
            self._notify("There is nothing to redo.")

    def update(self, computer_may_play: bool) -> bool:
        """Take the next step that needs no person, if one is ready. True if anything has changed."""
        battle, entry = self.battle, self.current_entry
        self.save()
        if self._asked_at is entry or self._autosaver.full:
            return False
        if (face := battle.next_face()) is not None:
            battle.give(Die(face), by="dice")
        elif battle.round_waits and self.ends_held_rounds:
            battle.give(GoOn(), by="auto")
        elif level := battle.computer_to_play() or self._level_for_orders():
            if self._pending is None or self._pending[0] is not entry:
                self._thinking.cancelled, self._thinking = True, Progress()
                copy = battle.copy_to_present()
                self._pending = entry, self._executor.submit(self._thinking.run, partial(_decide, copy, level)), copy
            if not computer_may_play or not self._pending[1].done():
                return False
            (_, decision, copy), self._pending = self._pending, None
            battle.take_memory_from(copy, battle.side_awaited())
            battle.play_decision(decision.result(), level, self.save)
        elif self._goes_on_with_act() or self._follows_leader():
            pass
        elif isinstance(awaited := battle.awaited, Turn) and self._passes_unasked(awaited):
            battle.give(Done(awaited.figure), by="auto")
        else:
            self._asked_at = entry
        self.save()
        return True

    def _level_for_orders(self) -> str | None:
        """The computer's level, if it is to play the awaited figure for a person. A sandbox would never stop."""
        state, awaited = self.battle.state, self.battle.awaited
        ordered = isinstance(awaited, Turn | Reaction) and is_under_orders(state.figures[awaited.figure])
        return DEFAULT_LEVEL if ordered and self.carries_out_orders and not is_sandbox(state) else None

    def _goes_on_with_act(self) -> bool:
        """Take the awaited figure's next step towards its planned act. False if it has none, or it has gone wrong."""
        turn = self.battle.awaited
        if not isinstance(turn, Turn) or not (act := self.planned_acts.pop(turn.figure, None)):
            return False
        if command := act.next_command(self.battle.state):
            self.battle.give(command, by="auto")
            if command is not act.command:
                self.planned_acts[turn.figure] = act
        return command is not None

    def _follows_leader(self) -> bool:
        """Take the awaited figure's part in a group's move. False if it has none, or should be asked after all."""
        group, turn = self.group_move, self.battle.awaited
        if not group or not isinstance(turn, Turn) or turn.quarter is not Quarter.MOVEMENT:
            return False
        if group.state.round != self.battle.state.round or turn.figure not in (group.leader, *group.followers):
            return False
        state = self.battle.view(self.battle.side_awaited()).state
        figure = state.figures[turn.figure]
        if newcomer(figure.side, group.state, state) or should_draw(state, figure):
            return False
        commands: list[FigureCommand] = [Done(figure.id)]
        if figure.id != group.leader and figure.id not in group.moved:
            if engaged_with(state, figure):
                return False
            route, running = group.route_for(state, figure)
            commands = move_commands(state, figure, route, running) if route.steps else commands
        self.standing_fast.stays(state, figure)
        try:
            self.give(*commands, by="auto")
        except Refused:  # something unseen is in the way
            self.group_move = None
            return False
        group.moved.add(figure.id)
        return True

    def _passes_unasked(self, turn: Turn) -> bool:
        state = self.battle.view(self.battle.side_awaited()).state
        figure = state.figures[turn.figure]
        if turn.quarter is Quarter.MOVEMENT:
            if self.standing_fast.stays(state, figure) or self._told_to_stay(state, figure):
                return True
            return figure.effort.spent > 0 and only_turning_left(state, figure)
        wanted = turn.quarter is Quarter.MISSILE and (state.round, figure.id) in self.throw_requests
        return not wanted and (self._told_to_stay(state, figure) or not worth_asking(state))

    def _told_to_stay(self, state: State, figure: Figure) -> bool:
        return self._staying == (state.round, state.quarter, figure.side) and not engaged_with(state, figure)

    def save(self) -> None:
        """Raises InputError, having taken back what did not fit, when the save first becomes full."""
        if self._autosaver.full:
            return
        if complaint := self._autosaver.save():
            self._notify(complaint)
        if self._autosaver.full:
            self.battle.go_to(self._saved_cursor)
            self.battle.forget_future()
            raise InputError(_SAVE_FULL)
        self._saved_cursor = self.battle.cursor

    def close(self) -> None:
        self._thinking.cancelled = True
        self._executor.shutdown(wait=False, cancel_futures=True)
        with suppress(InputError):
            self.save()


def _decide(battle: Battle, level: str) -> Decision:
    return LEVELS[level](battle.view(battle.side_awaited()))
