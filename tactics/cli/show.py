import json
from pathlib import Path
from typing import Annotated

import typer


def command(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved battle.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print its state as one line of JSON.")] = False,
    script: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it as a battle script, for `tactics run`.")
    ] = None,
) -> None:
    """Tell a saved battle so far. Needs no display, and not the map either."""
    from tactics.files.disk import check_output
    from tactics.files.kinds import FileKind
    from tactics.files.saves import damage_note, load_battle
    from tactics.files.scripts.exporting import export_script
    from tactics.files.state_json import state_json

    if script:
        check_output(script, FileKind.SCRIPT, [save])
    battle = load_battle(save)
    notes = export_script(battle, script) if script else []
    for note in filter(None, (damage_note(battle), *notes)):
        typer.echo(note, err=True)
    if as_json:
        print(json.dumps(state_json(battle)))
    else:
        from tactics.cli.transcript import print_transcript

        print_transcript(battle)
