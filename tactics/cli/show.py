import json
from pathlib import Path
from typing import Annotated

import typer


def command(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved battle or adventure.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print its state as one line of JSON.")] = False,
    script: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it as a battle script, for `tactics run`.")
    ] = None,
) -> None:
    """Tell a saved battle so far. Needs no display, and not the map either."""
    from tactics.files.adventures.saving import is_adventure_save, load_run
    from tactics.files.disk import check_output
    from tactics.files.kinds import FileKind
    from tactics.files.saves import damage_note, load_battle
    from tactics.files.scripts.exporting import export_script
    from tactics.files.state_json import run_json, state_json

    if script:
        check_output(script, FileKind.SCRIPT, [save])
    run = load_run(save) if is_adventure_save(save) else None
    battle = run.battle if run and not script else load_battle(save)
    notes = export_script(battle, script) if battle and script else []
    for note in filter(None, (battle and damage_note(battle), *notes)):
        typer.echo(note, err=True)
    if as_json:
        print(json.dumps(run_json(run) if run else state_json(battle)))
        return
    from tactics.cli.transcript import print_adventure, print_transcript

    if run:
        print_adventure(run)
    elif battle:
        print_transcript(battle)
