"""Writing a save, whole or by appending. It carries the lowest format that can hold it."""

import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np

from tactics import progress
from tactics.battle import Battle, Entry
from tactics.errors import InputError
from tactics.files.disk import MEGABYTE, write_atomically
from tactics.files.saves.codec import Encoder, compact_json
from tactics.files.saves.framing import MOST_BYTES, Head
from tactics.files.saves.reading import ADVENTURE_OF, AS_READ
from tactics.files.saves.stored_rules import unstored_ids
from tactics.grid.layers import edge_ends
from tactics.model.board import Board
from tactics.model.events import RoundBegan
from tactics.model.scenario import Scenario
from tactics.model.undo_mode import UndoMode


class SaveWriter:
    """Remembers what it has written of one battle, so that each entry is encoded once."""

    def __init__(self, battle: Battle, grows: bool) -> None:
        self._battle = battle
        self._grows = grows
        self._written: list[Entry] = []
        self._position: tuple[int, int | None] | None = None
        self._crc = 0
        self._encoder = Encoder(unstored_ids(battle.scenario.ruleset))
        self._format = 1  # the one in the head that it wrote

    @property
    def outgrew_format(self) -> bool:
        """Whether its later lines need a higher format than its head states, so that it must be written afresh."""
        return self._encoder.format > self._format

    def new_lines(self) -> bytes:
        """The lines that bring the file up to date: at first all of it, and none if nothing has changed."""
        battle, journal, written = self._battle, self._battle.journal, self._written
        kept = min(len(journal), len(written))
        while kept and journal[kept - 1] is not written[kept - 1]:
            kept -= 1
        if kept == len(journal) == len(written) and self._position == (battle.cursor, battle.seed):
            return b""
        encoder, first = self._encoder, self._position is None
        opening = [_scenario_line(encoder, battle.scenario)] if first else []
        as_read = zip(AS_READ.pop(battle, ()), journal, strict=False)
        ready = {index: line.decode() for index, ((was, line), entry) in enumerate(as_read) if was is entry}
        entries = {
            index: ready.get(index) or _entry_line(encoder, index, journal[index])
            for index in progress.over(range(kept, len(journal)))
        }
        if first:
            limit = None if battle.undo_mode is UndoMode.FREE else battle.undo_mode
            self._format = max(encoder.format, 2 if limit else 1)
            head = Head(format=self._format, title=battle.scenario.title[:200], grows=self._grows, undo=limit)
            opening.insert(0, compact_json(head.model_dump(exclude_none=True)))
        adventure = [ADVENTURE_OF[battle].content(self._grows)] if first and battle in ADVENTURE_OF else []
        parts = [*adventure, *(self._summed(f"{line}\n") for line in opening)]
        round_ = 1
        for index, line in entries.items():
            parts.append(self._summed(f"{line}\n"))
            # An autosave that is written whole needs marks along the way, or damage anywhere would lose it all.
            if first and self._grows and index < battle.cursor:
                round_ = max([round_, *(each.round for each in journal[index].events if isinstance(each, RoundBegan))])
                parts.append(self._mark(index + 1, index, round_, None))
        parts.append(self._mark(len(journal), battle.cursor, battle.state.round, battle.winner))
        written[kept:] = journal[kept:]
        self._position = (battle.cursor, battle.seed)
        return b"".join(parts)

    def _summed(self, text: str) -> bytes:
        content = text.encode()
        self._crc = zlib.crc32(content, self._crc)
        return content

    def _mark(self, entries: int, cursor: int, round_: int, winner: str | None) -> bytes:
        mark = {"mark": entries, "cursor": cursor, "seed": self._battle.seed, "round": round_, "winner": winner}
        checked = self._summed(compact_json(mark).removesuffix("}"))
        return checked + self._summed(f',"crc":{self._crc}}}\n')


def scenario_text(scenario: Scenario) -> str:
    """One line, as a save holds it."""
    return _scenario_line(Encoder(unstored_ids(scenario.ruleset)), scenario)


def _scenario_line(encoder: Encoder, scenario: Scenario) -> str:
    """The edges are written straight to text: a large map has so many that as objects they take seconds."""
    board = scenario.board
    fields = encoder.fields(replace(scenario, board=Board(board.cells, board.palette, {})))
    numbers = {feature: number for number, feature in enumerate(board.features)}
    _, east, south = board.layers(numbers.__getitem__, np.uint16)
    x, y, other_x, _ = ends = edge_ends(east, south)
    kinds = np.where(other_x > x, np.pad(east, ((0, 0), (0, 1)))[y, x], np.pad(south, ((0, 1), (0, 0)))[y, x])
    texts = {kind: compact_json(encoder.fields(board.features[kind])) for kind in np.unique(kinds).tolist()}
    digits = np.array([str(number) for number in range(max(board.width, board.height))], object)
    edges = [
        f"[[[{a},{b}],[{c},{d}]],{texts[kind]}]" for a, b, c, d, kind in zip(*digits[ends], kinds.tolist(), strict=True)
    ]
    return _json_object(fields, "board", _json_object(fields["board"], "edges", f"[{','.join(edges)}]"))


def _json_object(fields: dict[str, object], name: str, text: str) -> str:
    """The fields as JSON, with ready text in place of one."""
    pairs = (f'"{key}":{text}' if key == name else compact_json({key: each})[1:-1] for key, each in fields.items())
    return f"{{{','.join(pairs)}}}"


def _entry_line(encoder: Encoder, index: int, entry: Entry) -> str:
    command = None if entry.command is None else encoder.tagged(entry.command)
    events = [encoder.tagged(event) for event in entry.events]
    return compact_json({"entry": index, "command": command, "events": events, "by": entry.by, "reason": entry.reason})


def check_save_size(size: int, path: Path) -> None:
    if size > MOST_BYTES:
        raise InputError(f"cannot be written: a save holds at most {MOST_BYTES // MEGABYTE} MB", path)


def save_battle(battle: Battle, path: Path | str) -> None:
    """Write the whole battle, with whatever has been undone. On any failure the old file stays as it was."""
    content = SaveWriter(battle, grows=False).new_lines()
    check_save_size(len(content), Path(path))
    write_atomically(Path(path), content)
