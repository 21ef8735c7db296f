"""A battle: its journal, undo, dice, and who answers which prompt."""

import hashlib
import secrets
from collections.abc import Callable, Collection, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import reduce

from tactics import ids, progress
from tactics.ai.decision import Decision
from tactics.ai.levels.registry import LEVELS
from tactics.errors import Refused
from tactics.journal import Entry, Events, MemoryCache, append_entry, replay_with_memory
from tactics.model import events as e
from tactics.model.apply import apply
from tactics.model.commands import Die, Done, FigureCommand
from tactics.model.overrides import Command, GoOn, SetPlayer
from tactics.model.prompts import Idle, Prompt, Reaction, Roll, Turn
from tactics.model.scenario import Scenario
from tactics.model.state import PERSON, State, before_battle
from tactics.model.undo_mode import UndoMode
from tactics.rules import engine
from tactics.rules.legal_commands import legal_commands
from tactics.rules.victory import is_sandbox
from tactics.rules.visibility.view import Memory, View, view_of
from tactics.rules.visibility.witness import witnessed

__all__ = ["Battle", "Entry", "Events", "Moment", "battle_seed", "face_for", "fresh_seed", "seeded_face"]


@dataclass(frozen=True, slots=True)
class Moment:
    """One event as somebody saw it. `event` is None where they saw only its result."""

    event: e.Event | None
    before: View
    after: View


def seeded_face(seed: int, roll: int) -> int:
    """A face depends only on the seed and the roll's number, so undoing does not re-roll."""
    return int.from_bytes(hashlib.blake2b(f"{seed}/{roll}".encode(), digest_size=8).digest()) % 10


def face_for(seed: int, roll: int, undo_mode: UndoMode) -> int:
    return seeded_face(seed, roll) if undo_mode is UndoMode.FREE else secrets.randbelow(10)


def battle_seed(seed: int, number: int) -> int:
    """Hashed, so that series with neighbouring seeds share no battles; short, so that a spreadsheet keeps it."""
    return int.from_bytes(hashlib.blake2b(f"battle/{seed}/{number}".encode(), digest_size=4).digest())


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def set_player_commands(players: Mapping[str, str], sides: tuple[str, ...]) -> list[SetPlayer]:
    """Sides and levels as people type them. Raises InputError for one that is unknown."""
    return [
        SetPlayer(ids.lookup(side, sides, "side"), ids.lookup(player, [PERSON, *LEVELS], "level"))
        for side, player in players.items()
    ]


def _with_new_sides(commands: list[SetPlayer], scenario: Scenario, opening: Events, state: State) -> list[SetPlayer]:
    """A side that `join` makes is played as the one that it came from, but at the opening no side has a player yet."""
    wanted = {command.side: command.player for command in commands}
    first_sides = {figure.id: figure.side for figure in scenario.figures}
    for joined in (event for event in opening if isinstance(event, e.Joined)):
        if joined.side not in (*scenario.sides, *state.players) and (player := wanted.get(first_sides[joined.figure])):
            wanted.setdefault(joined.side, player)
    return [SetPlayer(side, player) for side, player in wanted.items()]


class Battle:
    """`players` gives a side to a computer level; any other side waits for commands.

    With no seed, a roll that is not queued waits for a `Die` command. Unless undo is free, the faces do not
    follow from the seed, so that neither a save nor a second try can show them beforehand.
    """

    def __init__(
        self,
        scenario: Scenario,
        seed: int | None = None,
        players: Mapping[str, str] | None = None,
        undo_mode: UndoMode = UndoMode.FREE,
    ) -> None:
        self.scenario = scenario
        self.seed = seed
        self.undo_mode = undo_mode
        self.practice = False  # it has free undo, and was taken from a battle that has not
        state, events = engine.begin(scenario)
        commands = set_player_commands(players or {}, scenario.sides)
        for command in _with_new_sides(commands, scenario, events, state):
            state, more = engine.step(state, command)
            events += more
        self.journal = [Entry(None, events, state)]
        self.cursor = 0  # the entry whose state is the present; those after it have been undone
        self._memories: dict[str, MemoryCache] = {}
        self._present: tuple[Entry, State] | None = None
        self._awaited: tuple[State, Prompt] | None = None

    @staticmethod
    def restore(
        scenario: Scenario,
        seed: int | None,
        record: Collection[tuple[Command | None, Events, str, str]],
        states: Iterator[State] | None = None,
    ) -> "Battle":
        """A battle from each entry's (command, events, by, reason). No rule is consulted.

        `states` gives the state after each entry, from a caller that works those out anyway.
        """
        battle = Battle.__new__(Battle)
        battle.scenario, battle.seed, battle.journal, battle._memories = scenario, seed, [], {}
        battle._present = battle._awaited = None
        battle.undo_mode, battle.practice = UndoMode.FREE, False
        state = before_battle(scenario)
        for command, events, by, reason in progress.over(record):
            state = reduce(apply, events, state) if states is None else next(states)
            append_entry(battle.journal, Entry(command, events, state, by, reason))
        battle.cursor = len(battle.journal) - 1
        return battle

    def copy_to_present(self) -> "Battle":
        """A separate battle with the same history, less whatever has been undone. Its undo is free."""
        battle = copy(self)
        battle.make_practice()
        battle.journal = self.journal[: self.cursor + 1]
        battle._memories = {side: cache.up_to(self.cursor) for side, cache in self._memories.items()}
        return battle

    def work_out_memory(self, side: str) -> None:
        """Do now what `view` would have to do first, were there fog."""
        self._memory(side, self.cursor)

    def make_practice(self) -> None:
        """Give up the limit on undo, and with it any claim to have been won under that limit."""
        self.practice |= self.undo_mode is not UndoMode.FREE
        self.undo_mode = UndoMode.FREE

    def take_memory_from(self, other: "Battle", side: str) -> None:
        """Keep what a copy, with the same entries, has worked out that a side remembers."""
        if side in other._memories:
            self._memories[side] = other._memories[side]

    @property
    def state(self) -> State:
        entry, present = self.journal[self.cursor], self._present
        if present is None or present[0] is not entry:
            present = self._present = entry, entry.state
        return present[1]

    @property
    def awaited(self) -> Prompt:
        state, awaited = self.state, self._awaited
        if awaited is None or awaited[0] is not state:
            awaited = self._awaited = state, engine.prompt(state)
        return awaited[1]

    @property
    def round_waits(self) -> bool:
        """Nobody has a turn left, and a game master has yet to end the round."""
        return self.state.round_held and isinstance(self.awaited, Idle)

    @property
    def winner(self) -> str | None:
        return self.state.winner

    @property
    def events(self) -> list[e.Event]:
        """All that has happened so far."""
        return [event for entry in self.journal[: self.cursor + 1] for event in entry.events]

    def legal_commands(self) -> list[FigureCommand]:
        """Every command that the awaited figure may give."""
        return legal_commands(self.state)

    def do(self, command: Command) -> Events:
        """Carry out a command, then roll dice and let the computer play until a person is needed."""
        return self.give(command) + self.advance()

    def give(self, command: Command, by: str = PERSON, reason: str = "") -> Events:
        """Carry out this one command and no more. Whatever had been undone is forgotten."""
        if isinstance(command, SetPlayer) and command.player not in (PERSON, *LEVELS):
            raise Refused(f"There is no computer level called '{command.player}'")
        state, events = engine.step(self.state, command)
        self.forget_future()
        append_entry(self.journal, Entry(command, events, state, by, reason))
        self.cursor += 1
        return events

    def set_players(self, players: Mapping[str, str]) -> None:
        """Set who plays these sides: a person or a computer level. Undo does not stop at it."""
        commands = set_player_commands(players, self.state.sides)
        for command in _with_new_sides(commands, self.scenario, self.journal[0].events, self.state):
            self.give(command, by="auto")

    def forget_future(self) -> None:
        del self.journal[self.cursor + 1 :]
        for cache in self._memories.values():
            cache.forget_after(self.cursor)

    def advance(self) -> Events:
        """Roll dice and let the computer play until a person is needed."""
        start = self.cursor
        while True:
            if (face := self.next_face()) is not None:
                self.give(Die(face), by="dice")
            elif self.round_waits:
                self.give(GoOn(), by="auto")
            elif level := self.computer_to_play():
                self.play_decision(LEVELS[level](self.view(self.side_awaited())), level)
            else:
                return tuple(v for entry in self.journal[start + 1 : self.cursor + 1] for v in entry.events)

    def side_awaited(self) -> str:
        figure = self.awaited.figure
        return self.state.figures[figure].side if figure else ""

    def next_face(self) -> int | None:
        """The face for the roll that is awaited, unless there is none or a person must give it."""
        state = self.state
        if not state.rolling or not isinstance(self.awaited, Roll):
            return None
        if state.queued_dice:
            return state.queued_dice[0]
        if self.seed is None or (state.real_dice and self.side_awaited() in state.real_dice):
            return None
        return face_for(self.seed, state.rolls, self.undo_mode)

    def computer_to_play(self) -> str | None:
        """The level whose decision is awaited. In a sandbox the computer does not play, or it would never stop."""
        if not isinstance(self.awaited, Turn | Reaction) or is_sandbox(self.state):
            return None
        player = self.state.player(self.side_awaited())
        return player if player in LEVELS else None

    def play_decision(self, decision: Decision, level: str, after_each: Callable[[], object] = lambda: None) -> None:
        """Give a computer's commands, stopping early if one is refused, ends its turn or may reveal something."""
        awaited, start = self.awaited, self.cursor
        assert awaited.figure
        for command in decision.commands:
            try:
                events = self.give(command, level, decision.reason)
            except Refused:
                # Its view can lack what stands in the way: a hidden figure, say.
                break
            if not events:
                self.go_to(self.cursor - 1)
                self.forget_future()
                break
            after_each()
            looks_again = self.state.options.fog and isinstance(events[-1], e.Stepped | e.DoorMoved | e.Engaged)
            if self.awaited != awaited or looks_again:
                break
        if self.cursor == start:
            self.give(Done(awaited.figure), level, "cannot do as it meant to")

    def go_to(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.journal) - 1))

    def _undo_point(self) -> int | None:
        if self.undo_mode is UndoMode.NEVER:
            return None
        for index in range(self.cursor, 0, -1):
            entry = self.journal[index]
            if self.undo_mode is UndoMode.TO_LAST_ROLL and isinstance(entry.command, Die):
                return None
            if entry.by == PERSON:
                return index - 1
        return None

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> bool:
        """Take back a person's last command, with all that followed from it, if the undo mode allows."""
        if (point := self._undo_point()) is not None:
            self.cursor = point
        return point is not None

    def redo(self) -> bool:
        if self.cursor + 1 == len(self.journal):
            return False
        self.cursor += 1
        while self.cursor + 1 < len(self.journal) and self.journal[self.cursor + 1].by != PERSON:
            self.cursor += 1
        return True

    def view(self, side: str | None, index: int | None = None) -> View:
        """What a side knows now, or after some entry. With no side, everything."""
        index = self.cursor if index is None else index
        state = self.state if index == self.cursor else self.journal[index].state
        if side is None:
            return View("", state)
        return view_of(state, side, self._memory(side, index) if state.options.fog else None)

    def moments(self, index: int, side: str | None = None) -> Iterator[Moment]:
        """An entry event by event, as a side saw it; with no side, in full."""
        state = self._state_before(index)
        events = self.journal[index].events
        foggy = side is not None and (state.options.fog or self.journal[index].state.options.fog)
        memory = self._memory(side, index - 1) if side is not None and foggy else None

        def seen(state: State, memory: Memory | None) -> View:
            return View("", state) if side is None else view_of(state, side, memory if state.options.fog else None)

        before = seen(state, memory)
        for event, look in zip(events, replay_with_memory(memory, state, events, side or ""), strict=True):
            after = seen(*look)
            yield Moment(event if side is None else witnessed(event, before, after), before, after)
            before = after

    def _state_before(self, index: int) -> State:
        return self.journal[index - 1].state if index else before_battle(self.scenario)

    def _memory(self, side: str, index: int) -> Memory:
        if side not in self._memories:
            self._memories[side] = MemoryCache(side, before_battle(self.scenario))
        return self._memories[side].after(self.journal, index)
