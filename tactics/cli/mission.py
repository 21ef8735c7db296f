from pathlib import Path
from typing import Annotated

import typer

from tactics.cli.options import RulesOption, added_rules


def command(
    party: Annotated[Path, typer.Option(metavar="FILE", help="The warband that it is for.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="MAP.tmx", help="The map to write.")],
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same mission.", show_default="a fresh one")
    ] = None,
    want: Annotated[str, typer.Option(metavar="PERCENT", help="The party's chance of winning, from 5 to 95.")] = "70",
    rules: RulesOption = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes to play in.", show_default="one a core")
    ] = None,
) -> None:
    """Generate a battle for a party, as hard as you want it, and write it as a Tiled map."""
    from tactics.battle import fresh_seed
    from tactics.cli.progress_bar import progress_bar
    from tactics.files.disk import check_output
    from tactics.files.kinds import FileKind
    from tactics.files.user.warbands import load_warband
    from tactics.missions.making import make_mission

    typed = want.strip().removesuffix("%").strip()
    if not (typed.isdecimal() and 5 <= int(typed) <= 95):
        raise typer.BadParameter("should be a whole percentage from 5 to 95, such as 70", param_hint="--want")
    band, seed = load_warband(party), fresh_seed() if seed is None else seed
    check_output(output, FileKind.MAP, [party])
    with progress_bar() as on_start:
        mission = make_mission(band, seed, int(typed) / 100, output, added_rules(rules) or (), jobs, on_start)
    print(f"{mission.plan.title} (seed {seed})\n{mission.plan.briefing}")
    print(f"The veteran wins it about {mission.chance:.0%} of the time with this party.\nWrote {output}.")
