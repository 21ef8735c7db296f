"""A battle as a script that plays to the same end."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tactics import progress
from tactics.battle import Battle, Entry
from tactics.errors import InputError, Refused
from tactics.files.disk import write_atomically
from tactics.files.saves import write_command
from tactics.files.scripts.lines import write_line
from tactics.files.scripts.runner import play_line
from tactics.files.scripts.start import start_lines
from tactics.model import events as e
from tactics.model.commands import Die, Move
from tactics.model.overrides import QueueDice, SetDice, SetPlayer


def export_script(battle: Battle, path: Path, title: str = "") -> list[str]:
    """Write the battle up to its cursor, and give whatever the user should be told about it.

    Each line is tried as it is written, so a script that would play differently is noticed.
    """
    map_line, ending = start_lines(battle.scenario, path.parent)
    lines = [f"# {' '.join((title or battle.scenario.title).split())}".rstrip(), map_line]
    notes: list[str] = []
    trial, round_ = Battle(battle.scenario), 0
    for group in progress.over(_groups(battle.journal[1 : battle.cursor + 1])):
        if trial.state.round != round_:
            round_ = trial.state.round
            lines += ["", f"# Round {round_}"]
        wording = next((each for each in _wordings(group) if _plays(trial, each, group)), None)
        if wording is None:
            notes.append(f"The script stops in round {round_}: from there the rules are not as they were.")
            lines.append(f"# {notes[-1]}")
            break
        lines += wording
    else:
        lines += [_dice(battle.state.queued_dice)] if battle.state.queued_dice else []
    write_atomically(path, "\n".join([*lines, *ending, ""]).encode(errors="replace"))
    return notes


def _groups(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Each command with the dice that followed it. A script plays every side and has its own dice."""
    groups: list[list[Entry]] = []
    for entry in entries:
        if isinstance(entry.command, Die) and groups:
            groups[-1].append(entry)
        elif not isinstance(entry.command, QueueDice | SetDice | SetPlayer):
            groups.append([entry])
    return groups


def _dice(faces: Sequence[int]) -> str:
    return f"dice {' '.join(map(str, faces))}"


def _wordings(group: list[Entry]) -> Iterator[list[str]]:
    """Ways to say it, the most readable first."""
    commands = [entry.command for entry in group if entry.command]
    first = commands[0]
    faces = [command.face for command in commands[1:] if isinstance(command, Die)]
    dice = [_dice(faces)] if faces else []
    if isinstance(first, Move):
        steps = tuple(event.step.to for event in group[0].events if isinstance(event, e.Stepped))
        for squares in (first.to[-1:], first.to, steps[-1:], steps):
            yield [write_line(Move(first.figure, squares))]
    else:
        yield [*dice, write_line(first)]
    yield [f"exact {write_command(command)}" for command in commands]


def _outcome(entries: Sequence[Entry]) -> list[e.Event]:
    return [event for entry in entries for event in entry.events if not isinstance(event, e.Rolled | e.DiceQueued)]


def _plays(trial: Battle, lines: list[str], group: list[Entry]) -> bool:
    start = trial.cursor
    with suppress(InputError, Refused):
        for line in lines:
            play_line(trial, line)
        if _outcome(trial.journal[start + 1 :]) == _outcome(group):
            return True
    trial.go_to(start)
    trial.forget_future()
    return False
