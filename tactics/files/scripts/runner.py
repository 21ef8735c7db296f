"""Playing a script, line by line."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tactics import ids
from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.errors import InputError, Refused
from tactics.files.adventures.loading import load_adventure
from tactics.files.disk import read_text
from tactics.files.kinds import FileKind, refuse_other_kind
from tactics.files.saves import is_save, load_battle, read_command
from tactics.files.scripts import MOST_SCRIPT_BYTES
from tactics.files.scripts.adventure_lines import choice_number, parse_party_command
from tactics.files.scripts.lines import parse_figure_command, parse_override, split_figure_command, without_comment
from tactics.files.scripts.start import START_LINE, carried_start, named_file, party_file, starting_scenario
from tactics.files.user.warbands import load_warband
from tactics.model import commands as c
from tactics.model.overrides import Command, GoOn, QueueDice, Say, Waive
from tactics.model.prompts import Reaction, Roll
from tactics.model.state import PERSON, QUARTERS, PausedMove, PausedSpell, Quarter, State
from tactics.rules.engine import quarter_for, refusal
from tactics.rules.party.bringing import bring_party

LAST_ROUND = 9999
_KINDEST_FATE = 9


@dataclass(frozen=True, slots=True)
class RefusedLine:
    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class ScriptResult:
    """After a refusal, the battle is as it was before that line; None if it never began."""

    battle: Battle | None
    refused: RefusedLine | None = None
    run: AdventureRun | None = None  # for an adventure; `battle` is then the one that is on, if any


def run_script(path: Path) -> ScriptResult:
    """Raises InputError only if the file cannot be read at all."""
    refuse_other_kind(path, FileKind.SCRIPT)
    battle, carried, lines = None, None, _numbered_lines(path)
    if lines and _first_word(lines[0][1])[0] == "adventure":
        return _run_adventure(lines, path.parent)
    for number, line in lines[1:]:
        try:
            carried = carried_start(line) or carried
        except InputError as error:
            return ScriptResult(None, RefusedLine(number, str(error)))
    for position, (number, line) in enumerate(lines):
        start = battle.cursor if battle else 0
        try:
            if battle is None:
                battle = Battle(starting_scenario(line, path.parent, carried))
            elif position == 1 and _is_party_line(line, battle.state):
                battle = Battle(bring_party(battle.scenario, load_warband(party_file(line, path.parent))).scenario)
            elif not START_LINE.match(line):
                play_line(battle, line)
        except (InputError, Refused) as error:
            if battle:
                battle.go_to(start)
                battle.forget_future()
            return ScriptResult(battle, RefusedLine(number, str(error)))
    return ScriptResult(battle, None if battle else RefusedLine(1, "the script is empty; it starts with 'map FILE'"))


def _run_adventure(lines: list[tuple[int, str]], folder: Path) -> ScriptResult:
    run = None
    for position, (number, line) in enumerate(lines):
        checkpoint = run and run.checkpoint()
        try:
            if run is None:
                run = AdventureRun.begin(load_adventure(named_file(line, folder)).adventure)
                run.advance()
            elif position == 1 and _first_word(line)[0] == "party":
                band, checkpoint = load_warband(party_file(line, folder)), None
                run = AdventureRun.begin(run.adventure, band)
                run.advance()
            else:
                play_adventure_line(run, line)
        except (InputError, Refused) as error:
            if run and checkpoint:
                run.rewind(checkpoint)
            return ScriptResult(run.battle if run else None, RefusedLine(number, str(error)), run)
    return ScriptResult(run.battle if run else None, None, run)


def play_adventure_line(run: AdventureRun, line: str) -> None:
    word, rest = _first_word(line)
    of_a_figure = run.battle and split_figure_command(line, run.battle.state)
    if word == "choose" and not of_a_figure:
        run.choose(choice_number(without_comment(rest)))
        if run.stage == "roll" and run.next_face() is None:
            raise Refused("No die is queued for the roll; add a 'dice' or 'seed' line before this")
    elif word in ("adventure", "map", "party") and not of_a_figure:
        raise InputError(f"'{word} FILE' goes at the start of a script")
    elif run.battle:
        play_line(run.battle, line)
        run.seed = run.battle.seed if word == "seed" and not of_a_figure else run.seed
    elif word == "dice":
        run.queue_dice(_faces(rest))
    elif word == "seed":
        run.seed = _seed(rest)
    elif word != "say":
        run.tend(parse_party_command(without_comment(line), run.state.party))
    run.advance()
    # A script that has no die for a fallen hero still goes on by its link.
    while run.stage == "fate":
        run.roll(_KINDEST_FATE)
        run.advance()


def _faces(text: str) -> tuple[int, ...]:
    faces = without_comment(text).replace(",", " ").split()
    if not faces or not all(re.fullmatch("[0-9]", face) for face in faces):
        raise InputError(f"'dice' takes faces from 0 to 9, as in 'dice 0 5', not '{text}'")
    return tuple(map(int, faces))


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", without_comment(text)):
        raise InputError(f"'seed' takes a whole number, not '{text}'")
    return int(without_comment(text))


def open_script(path: Path) -> Battle:
    """The battle that a script plays, or an adventure's last, for callers that need all of it to succeed."""
    result = run_script(path)
    if result.refused:
        raise InputError(result.refused.reason, path, f"line {result.refused.line}")
    fought = [battle for _, battle in result.run.past if battle] if result.run else []
    if not (battle := result.battle or (fought[-1] if fought else None)):
        raise InputError("this script has no battle in it; tell its story with `tactics run`", path)
    return battle


def open_save_or_script(path: Path) -> Battle:
    refuse_other_kind(path, FileKind.SAVE, FileKind.SCRIPT)
    return load_battle(path) if is_save(path) else open_script(path)


def script_files(path: Path) -> list[Path]:
    """The script, the map or save that it begins from, and its party. It need not be sound."""
    with suppress(InputError, StopIteration):
        lines = (line for _, line in _numbered_lines(path))
        files, second = [path, Path(named_file(next(lines), path.parent))], next(lines, "")
        return files + ([party_file(second, path.parent)] if re.match(r"party\s", second, re.IGNORECASE) else [])
    return [path]


def _numbered_lines(path: Path) -> list[tuple[int, str]]:
    """Without the blank lines and the comments."""
    lines = (line.strip() for line in read_text(path, MOST_SCRIPT_BYTES).split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line and not line.startswith("#")]


def _first_word(line: str) -> tuple[str, str]:
    word, *rest = line.split(maxsplit=1)
    return word.lower(), "".join(rest)


def _is_party_line(line: str, state: State) -> bool:
    return _first_word(line)[0] == "party" and not split_figure_command(line, state)


def play_line(battle: Battle, line: str) -> None:
    word, rest = _first_word(line)
    # A figure may be called "Gm" or "Dice Player".
    keyword = "" if word != "say" and split_figure_command(line, battle.state) else word
    match keyword:
        case "map":
            raise InputError("a script has one map, on its first line")
        case "party":
            raise InputError("'party FILE' goes straight after the first line")
        case "say":
            battle.give(Say(rest))
        case "dice":
            battle.give(QueueDice(_faces(rest)))
            _roll_for_traps(battle)
        case "seed":
            battle.seed = _seed(rest)
            _roll_for_traps(battle)
        case "skip":
            _skip(battle, without_comment(rest))
        case "gm":
            _give(battle, parse_override(rest, battle.state))
        case "exact":
            # One command as a save holds it. Nobody is passed and no die is rolled, so it can stop between two.
            command = read_command(rest)
            battle.give(command, by="dice" if isinstance(command, c.Die) else PERSON)
        case "waive":
            _give(battle, Waive(parse_figure_command(rest, battle.state)))
        case _:
            command = parse_figure_command(line, battle.state)
            _go_on(battle)
            if not _decline_for(battle, command):
                _pass_until_turn(battle, command)
                _give(battle, command)


def _give(battle: Battle, command: Command, by: str = PERSON) -> None:
    battle.give(command, by)
    while isinstance(awaited := battle.awaited, Roll):
        face = battle.next_face()
        if face is None:
            raise Refused(f"No die is queued for the {awaited.purpose} roll; add a 'dice' or 'seed' line before this")
        battle.give(c.Die(face), by="dice")


def _roll_for_traps(battle: Battle) -> None:
    """A trap can spring as the battle opens, before a script has had the chance to give any dice."""
    while battle.state.story.firing and (face := battle.next_face()) is not None:
        battle.give(c.Die(face), by="dice")


def _go_on(battle: Battle) -> None:
    if battle.round_waits:
        _give(battle, GoOn(), by="auto")


def _pass(battle: Battle) -> None:
    assert battle.awaited.figure
    _give(battle, c.Done(battle.awaited.figure), by="auto")


def _time(state: State) -> tuple[int, int]:
    return state.round, QUARTERS.index(state.quarter)


def _skip(battle: Battle, text: str) -> None:
    found = re.fullmatch(r"([0-9]{1,9})\s+(.+?)(\s+quarter)?", text, re.IGNORECASE)
    if not found or not 1 <= int(found[1]) <= LAST_ROUND:
        raise InputError(f"'skip' takes a round from 1 to {LAST_ROUND} and a quarter, as in 'skip 2 combat'")
    goal = int(found[1]), QUARTERS.index(Quarter(ids.lookup(found[2], Quarter, "quarter")))
    if _time(battle.state) < goal:
        _go_on(battle)
    while battle.awaited.figure and (isinstance(battle.awaited, Reaction) or _time(battle.state) < goal):
        _pass(battle)


def _decline_for(battle: Battle, command: c.FigureCommand) -> bool:
    """Decline the reactions that come before this figure's line. Whether that was all that the line asked."""
    paused = battle.state.paused
    while isinstance(awaited := battle.awaited, Reaction) and awaited.figure != command.figure:
        later = command.figure in battle.state.reactors or command.figure in battle.state.queue
        # Release 0.1.0 offered no blow before a door was closed, so its scripts go straight on.
        closing = isinstance(paused, PausedMove) and paused.route.then_closes and paused.figure == command.figure
        if not (later or closing or isinstance(command, c.Done)):
            break
        _pass(battle)
    # A caster's turn ends with its spell, so its `done` must not end its next turn too.
    return isinstance(paused, PausedSpell) and command == c.Done(paused.figure)


def _pass_until_turn(battle: Battle, command: c.FigureCommand) -> None:
    """Pass those who come before this figure in the present quarter."""
    first = battle.state
    if first.paused or first.winner or command.figure not in first.queue:
        return
    if quarter_for(first, command) not in (None, first.quarter):
        return
    while battle.state.turn != command.figure:
        if battle.awaited.figure:
            _pass(battle)
        if _time(battle.state) != _time(first) or not battle.awaited.figure:
            raise Refused(refusal(first, command) or "That figure has no turn in this quarter")
