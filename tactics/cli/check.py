import json
import sys
from typing import Annotated

import typer


def command(
    maps: Annotated[list[str], typer.Argument(metavar="MAP...", help="Tiled maps, or bundled scenarios' names.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each map.")] = False,
) -> None:
    """Name every mistake in a map, with where it is and the likely fix.

    Errors stop a map from being played and give status 1. Warnings do not.
    """
    from tactics.files.maps.check import check_map
    from tactics.story.language.grammar import counted

    all_ok = True
    for name in maps:
        report = check_map(name)
        all_ok &= report.ok
        for problem in report.problems:
            if problem.level == "error" or not as_json:
                print(f"{problem.level}: {problem.message}", file=sys.stderr if problem.level == "error" else None)
        if as_json:
            problems = [{"level": problem.level, "message": problem.message} for problem in report.problems]
            size = {"width": report.width, "height": report.height}
            print(json.dumps({"map": name, "ok": report.ok, **size, "problems": problems}), flush=True)
            continue
        errors = sum(problem.level == "error" for problem in report.problems)
        counts = {"error": errors, "warning": len(report.problems) - errors}
        found = [counted(count, what) for what, count in counts.items() if count]
        about = ["ok", f"{report.width}x{report.height} squares", counted(report.figures, "figure")]
        about += [f"{counted(len(report.sides), 'side')} ({', '.join(report.sides)})"] if report.sides else []
        print(f"{name}: {', '.join(about + found if report.ok else found)}", flush=True)
    if not all_ok:
        raise typer.Exit(1)
