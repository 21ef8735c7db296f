"""An adventure, as the API gives it."""

from pathlib import Path
from typing import Any

from tactics import ids
from tactics.adventure.run import AdventureRun, Checkpoint
from tactics.api.game import Awaited, Game, Happening
from tactics.battle import Battle
from tactics.errors import InputError, Refused
from tactics.files.adventures.saving import save_run
from tactics.files.scripts.adventure_lines import lines_on_offer
from tactics.files.scripts.runner import play_adventure_line
from tactics.files.state_json import run_json
from tactics.model.undo_mode import UndoMode


class AdventureGame(Game):
    """While a battle is on, it answers as that battle's game would."""

    def __init__(self, run: AdventureRun, eyes: str | None = None) -> None:
        self._run, self._eyes = run, eyes
        self._games: dict[Battle, Game] = {}
        self._before_lines: list[Checkpoint] = []
        run.advance()

    def _side(self, battle: Battle | None) -> str | None:
        return self._eyes and (ids.find(self._eyes, battle.state.sides if battle else ()) or self._eyes)

    def _game_of(self, battle: Battle) -> Game:
        if battle not in self._games:
            self._games[battle] = Game(battle, self._side(battle))
        return self._games[battle]

    @property
    def awaited(self) -> Awaited | None:
        battle = self._run.battle
        return self._game_of(battle).awaited if battle else Awaited("", "choice") if self._run.choices else None

    @property
    def winner(self) -> str | None:
        """ "won" or "lost", once the adventure has ended."""
        return self._run.state.ended

    @property
    def state(self) -> dict[str, Any]:
        return run_json(self._run, side=self._side(self._run.battle))

    @property
    def events(self) -> list[Happening]:
        return self._pages_from(0)

    def options(self) -> list[str]:
        return self._game_of(self._run.battle).options() if self._run.battle else lines_on_offer(self._run)

    def do(self, line: str) -> list[Happening]:
        run, before = self._run, self._run.checkpoint()
        if not line.strip():
            raise InputError("the line is empty")
        try:
            told = self._game_of(run.battle).do(line) if run.battle else []
            if not run.battle:
                play_adventure_line(run, line.strip())
            run.advance()
        except (InputError, Refused):
            run.rewind(before)
            raise
        self._before_lines.append(before)
        return told + self._pages_from(before.pages + 1)

    def undo(self) -> bool:
        possible = bool(self._before_lines) and self._run.undo_mode is UndoMode.FREE
        if possible:
            self._run.rewind(self._before_lines.pop())
        return possible

    def save(self, path: str | Path) -> None:
        save_run(self._run, path)

    def _pages_from(self, first: int) -> list[Happening]:
        found, run = [], self._run
        for state, battle in [*run.past, (run.state, run.battle)][first:]:
            text = "\n".join(paragraph.text for paragraph in state.page)
            found.append(Happening("Passage", {"passage": state.passage}, text, ""))
            found += self._game_of(battle).events if battle else []
        return found
