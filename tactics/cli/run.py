import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tactics.errors import InputError


def command(
    scripts: Annotated[list[Path], typer.Argument(metavar="SCRIPT...", help="Battle scripts to play.")],
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the battle; for one script only.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each script's last state as a line of JSON.")] = False,
) -> None:
    """Play battle scripts and narrate them. Needs no display.

    A refused line ends its script, and the next script is played; the exit status is then 1.
    """
    from tactics.cli.transcript import print_adventure, print_transcript
    from tactics.files.adventures.saving import save_run
    from tactics.files.disk import check_output
    from tactics.files.kinds import FileKind
    from tactics.files.saves import save_battle
    from tactics.files.scripts.runner import RefusedLine, ScriptResult, run_script, script_files
    from tactics.files.state_json import run_json, state_json
    from tactics.model.events import ChainStopped
    from tactics.story.narration.trigger_lines import chain_stopped_text

    if save and len(scripts) > 1:
        raise typer.BadParameter("a save holds one battle, so give one script", param_hint="--save")
    if save:
        check_output(save, FileKind.SAVE, script_files(scripts[0]))
    failed = False
    for script in scripts:
        try:
            result = run_script(script)
        except InputError as error:
            result = ScriptResult(None, RefusedLine(0, error.cause))
        spared = save and result.refused and save.exists() and save.stat().st_size
        run, heading = result.run, str(script) if len(scripts) > 1 else ""
        if save and run and not spared:
            save_run(run, save)
        elif save and result.battle and not spared:
            save_battle(result.battle, save)
        if as_json:
            state = run_json(run, result.refused) if run else state_json(result.battle, result.refused)
            print(json.dumps(state), flush=True)
        elif run:
            print_adventure(run, heading)
        elif result.battle:
            print_transcript(result.battle, heading)
        for event in result.battle.events if result.battle and as_json else ():
            if isinstance(event, ChainStopped):
                print(f"{script}: {chain_stopped_text(event)}", file=sys.stderr)
        if refused := result.refused:
            print(
                InputError(refused.reason, script, (refused.line and f"line {refused.line}") or None), file=sys.stderr
            )
            failed = True
        if spared:
            print(f"{save} is left as it was.", file=sys.stderr)
    if failed:
        raise typer.Exit(1)
