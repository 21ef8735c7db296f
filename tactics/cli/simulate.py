import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any

import typer

from tactics.cli.options import (
    DifficultyOption,
    JsonFlag,
    PartyOption,
    RulesOption,
    chosen_difficulty,
    levels_by_side,
    with_rules,
)
from tactics.cli.progress_bar import progress_bar
from tactics.errors import InputError


def _option(panel: str, metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


_SOURCE = "A map, an adventure, a bundle, a save, or a name such as bridge."
_VARY = "Also play it over a range: giak.cs=12..18, raiders.ep=-4..4:2, raiders.numbers=0..3, diagonals."
_BALANCE = "Find the change to this side's CS, EP or numbers (or only one: raiders.cs) that comes nearest --want."
_WANT = "The win rate to balance for: 70 for the person's side, or raiders=30. Default: 50."


def command(
    map_: Annotated[str, typer.Argument(metavar="MAP_OR_SAVE", help=_SOURCE)],
    battles: Annotated[
        int | None,
        typer.Option("--battles", "-n", min=1, max=10**6, help="How many to play.", show_default="1000, or 100 runs"),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same battles.", show_default="a fresh one")
    ] = None,
    ai: Annotated[
        list[str] | None, typer.Option(metavar="SIDE=LEVEL", help="recruit, veteran or master.", show_default="veteran")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes to play in.", show_default="one a core")
    ] = None,
    rules: RulesOption = None,
    party: PartyOption = None,
    difficulty: DifficultyOption = None,
    vary: Annotated[list[str] | None, _option("What if", "WHAT=VALUES", _VARY)] = None,
    balance: Annotated[str | None, _option("What if", "SIDE", _BALANCE)] = None,
    want: Annotated[str | None, _option("What if", "PERCENT", _WANT)] = None,
    report: Annotated[Path | None, _option("Files", "FILE.html", "Write a page with plots and maps.")] = None,
    csv: Annotated[Path | None, _option("Files", "FILE.csv", "Write a row for each battle.", "--csv")] = None,
    save: Annotated[Path | None, _option("Files", "FILE", "Save one battle, for tactics replay.")] = None,
    battle: Annotated[
        int | None, typer.Option(min=1, help="Which one to save.", show_default="1", rich_help_panel="Files")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Have the computer play a map, a save or an adventure many times, and see who wins.

    Ctrl-C reports what is done.
    """
    from tactics.analysis.report import json_csv, study_tables
    from tactics.analysis.simulation.playout import play_out, players_for
    from tactics.analysis.simulation.resuming import check_resumable, played_on
    from tactics.analysis.terminal import plain_console, print_all
    from tactics.analysis.what_if.balance import parse_goal
    from tactics.analysis.what_if.parameters import parse_range
    from tactics.analysis.what_if.study import Study
    from tactics.battle import Battle, battle_seed, fresh_seed
    from tactics.files.adventures.loading import find_adventure
    from tactics.files.adventures.saving import is_between_battles
    from tactics.files.disk import check_output, same_file, write_atomically
    from tactics.files.kinds import FileKind
    from tactics.files.party import with_party
    from tactics.files.positions import as_it_stands, open_position
    from tactics.files.user.warbands import load_warband
    from tactics.model.overrides import SetOptions

    if want is not None and balance is None:
        raise typer.BadParameter("goes with --balance", param_hint="--want")
    if battle and not save:
        raise typer.BadParameter("goes with --save", param_hint="--battle")
    levels = levels_by_side(ai)

    if find_adventure(map_) or is_between_battles(map_):
        for_maps = {
            "--rules": rules,
            "--vary": vary,
            "--balance": balance,
            "--report": report,
            "--csv": csv,
            "--save": save,
        }
        for flag in (flag for flag, given in for_maps.items() if given):
            raise typer.BadParameter("is for a map or a save, and this is an adventure", param_hint=flag)
        _simulate_adventure(map_, battles or 100, seed, levels, jobs, party, difficulty, as_json)
        return
    if difficulty:
        raise typer.BadParameter("is for an adventure", param_hint="--difficulty")
    battles = battles or 1000

    # All input is checked before any battle is played.
    position, inputs = open_position(map_)
    if party:
        band, inputs = load_warband(party), (*inputs, party)
        with _errors_located_in(map_, "--party"):
            position = with_party(position, band)
    scenario = as_it_stands(position)
    scenario = replace(scenario, options=with_rules(scenario.options, rules))
    saved = position if isinstance(position, Battle) else None
    with _errors_located_in(map_):
        if saved:
            check_resumable(saved.state)
            if scenario.options != saved.state.options:
                saved.give(SetOptions(scenario.options))
        players = players_for(scenario, levels)
    with _errors_located_in(map_, "--vary"):
        ranges = [parse_range(text, scenario) for text in vary or ()]
    with _errors_located_in(map_, "--balance"):
        goal = None if balance is None else parse_goal(balance, want, scenario)
    kinds = (csv, FileKind.RESULTS), (save, FileKind.SAVE), (report, FileKind.HTML)
    outputs = [(path, kind) for path, kind in kinds if path]
    if any(same_file(one, other) for (one, _), (other, _) in combinations(outputs, 2)):
        raise typer.BadParameter("--report, --csv and --save each need a file of their own")
    for path, kind in outputs:
        check_output(path, kind, inputs)
    if report:
        from tactics.analysis.report import heat_maps, html_page

        pictures = heat_maps.board_pictures(position)

    seed = fresh_seed() if seed is None else seed
    with progress_bar() as on_start:
        study = Study(
            scenario, players, seed, battles, jobs, partial(on_start, total=battles), saved.state if saved else None
        )
        try:
            study.play()
            for parameter, values in ranges:
                study.vary(parameter, values)
            if goal:
                study.balance(goal)
        except KeyboardInterrupt:
            study.interrupted = True

    def write(path: Path, kind: FileKind) -> None:
        if kind is FileKind.RESULTS:
            write_atomically(path, json_csv.battles_csv(study.sample))
        elif kind is FileKind.HTML:
            source = [map_, *(["--party", str(party)] if party else []), *(["--rules", rules] if rules else [])]
            write_atomically(path, html_page.render_page(study, pictures, source))
        else:
            from tactics.files.saves import save_battle

            dice = battle_seed(seed, battle or 1)
            save_battle(played_on(saved, dice, players) if saved else play_out(scenario, dice, players), path)

    # The files come first, since printing to a closed pipe ends the command. One that fails does not stop the rest.
    written, failures = [], []
    for path, kind in outputs if study.sample.records else ():
        try:
            write(path, kind)
            written.append(path)
        except InputError as error:
            failures.append(str(error))
    if as_json:
        print(json.dumps(json_csv.study_json(study)))
    else:
        print_all(study_tables.study_text(study))
    for path in written:
        plain_console(stderr=as_json).print(f"Wrote {path}.", soft_wrap=True)
    if failures:
        raise InputError("\n".join(failures))


def _simulate_adventure(
    name: str,
    runs: int,
    seed: int | None,
    levels: dict[str, str],
    jobs: int | None,
    party: Path | None,
    difficulty: str | None,
    as_json: bool,
) -> None:
    from tactics import ids
    from tactics.adventure.run import AdventureRun
    from tactics.ai.levels.registry import LEVELS
    from tactics.analysis.report.adventure_report import runs_json, runs_text
    from tactics.analysis.simulation.adventure_runs import RunSample, Setup
    from tactics.analysis.simulation.parallel import play_runs
    from tactics.analysis.terminal import print_all
    from tactics.battle import fresh_seed
    from tactics.files.adventures.loading import load_adventure
    from tactics.files.adventures.saving import is_between_battles, load_run
    from tactics.files.user.warbands import load_warband

    saved = load_run(name) if is_between_battles(name) else None
    if saved and (party or difficulty):
        raise InputError("--party and --difficulty are for an adventure that is not yet begun", name)
    if saved and saved.state.ended:
        raise InputError("this adventure has ended, so there is nothing left to play", name)
    adventure, band = (saved or load_adventure(name)).adventure, load_warband(party) if party else None
    trial = AdventureRun.begin(adventure, band)
    with _errors_located_in(name, "--ai"):
        trial.set_players({side: ids.lookup(level, LEVELS, "level") for side, level in levels.items()})
    setup = Setup(adventure, band, chosen_difficulty(difficulty), trial.players, fresh_seed() if seed is None else seed)
    sample = RunSample(setup._replace(start=saved.state, difficulty=saved.state.difficulty) if saved else setup)
    with progress_bar() as on_start:
        try:
            play_runs(sample, runs, jobs, on_start("Runs", runs))
        except KeyboardInterrupt:
            sample.interrupted = True
    if as_json:
        print(json.dumps(runs_json(sample)))
    else:
        print_all(runs_text(sample))


@contextmanager
def _errors_located_in(map_: str, flag: str | None = None) -> Iterator[None]:
    """Name the map and the flag in any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, map_, flag) from None
