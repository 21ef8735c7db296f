"""A battle in the API. It takes script lines, and gives events as a save holds them, since both are public already."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.saves import save_battle
from tactics.files.saves.codec import Encoder
from tactics.files.scripts.lines import parse_figure_command, write_line
from tactics.files.scripts.runner import play_line
from tactics.files.state_json import state_json
from tactics.model.events import Event, PlayerSet
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import State
from tactics.rules.known_commands import as_known
from tactics.rules.legal_commands import legal_commands
from tactics.story.narration.narrator import Narrator


@dataclass(frozen=True, slots=True)
class Awaited:
    """Whose decision the battle is waiting for. A choice in an adventure is no figure's."""

    figure: str
    kind: Literal["movement", "missile", "combat", "action", "parting_blow", "counter", "roll", "choice"]


@dataclass(frozen=True, slots=True)
class Happening:
    """An event. `text` and `working` are empty for one that is only bookkeeping."""

    kind: str
    data: Mapping[str, Any]
    text: str
    working: str


class Game:
    """A battle in progress. Make one with `load`."""

    def __init__(self, battle: Battle, eyes: str | None = None) -> None:
        self._battle = battle
        self._eyes = eyes
        self._narrator = Narrator(battle, eyes)
        battle.advance()

    @property
    def _known(self) -> State:
        return self._battle.view(self._eyes).state

    @property
    def awaited(self) -> Awaited | None:
        """None once the battle is over, if nobody can act, or if the figure is one that `eyes` cannot see."""
        prompt = self._battle.awaited
        if prompt.figure is None or prompt.figure not in self._known.figures:
            return None
        if isinstance(prompt, Turn):
            return Awaited(prompt.figure, prompt.quarter.value)
        if isinstance(prompt, Reaction):
            return Awaited(prompt.figure, prompt.kind)
        return Awaited(prompt.figure, "roll")

    @property
    def winner(self) -> str | None:
        return self._battle.winner

    @property
    def state(self) -> dict[str, Any]:
        """As `tactics run --json` prints it."""
        return state_json(self._battle, side=self._eyes)

    @property
    def events(self) -> list[Happening]:
        return self._since(0)

    def options(self) -> list[str]:
        """Every line that the awaited figure may give, each strike with its best aim. The last is `done`."""
        return [write_line(command) for command in legal_commands(self._known)]

    def do(self, line: str) -> list[Happening]:
        """Give the awaited figure's line, or a `dice` or `say` line. Then dice roll and the computer plays."""
        battle, start, words = self._battle, self._battle.cursor, line.split()
        if not words:
            raise InputError("the line is empty")
        known = self._known
        if words[0].lower() in ("dice", "say") and words[0].lower() not in known.figures:
            play_line(battle, line.strip())
        elif self._eyes is None:
            battle.give(parse_figure_command(line.strip(), known))
        else:
            with as_known(known, battle.state, [parse_figure_command(line.strip(), known)]) as (command,):
                battle.give(command)
        battle.advance()
        return self._since(start + 1)

    def undo(self) -> bool:
        """Take back the last line, with all that followed from it. False if there is none."""
        return self._battle.undo()

    def save(self, path: str | Path) -> None:
        save_battle(self._battle, path)

    def _since(self, first: int) -> list[Happening]:
        found = []
        for index in range(first, self._battle.cursor + 1):
            for event, line in zip(self._witnessed(index), self._narrator.entry_lines(index), strict=True):
                if event:
                    data = Encoder().tagged(event)
                    found.append(Happening(data.pop("type"), data, *((line.text, line.working) if line else ("", ""))))
        return found

    def _witnessed(self, index: int) -> Sequence[Event | None]:
        if self._eyes is None:
            return self._battle.journal[index].events
        # Where a `PlayerSet` falls among the opening's events would tell whether somebody unseen moves first.
        moments = self._battle.moments(index, self._eyes)
        return [None if isinstance(moment.event, PlayerSet) else moment.event for moment in moments]
