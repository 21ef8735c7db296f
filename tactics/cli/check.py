import json
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from tactics.errors import InputError

if TYPE_CHECKING:
    from tactics.files.maps.problems import Problem


def command(
    maps: Annotated[list[str], typer.Argument(metavar="MAP...", help="Maps, adventures, bundles or scenarios' names.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each map.")] = False,
) -> None:
    """Name every mistake in a map or an adventure, with where it is and the likely fix.

    Errors stop a map from being played and give status 1. Warnings do not.
    """
    from tactics.story.language.grammar import counted

    all_ok = True
    for name in maps:
        problems, size, about = _checked(name)
        errors = sum(problem.level == "error" for problem in problems)
        all_ok &= not errors
        for problem in problems:
            if problem.level == "error" or not as_json:
                print(f"{problem.level}: {problem.message}", file=sys.stderr if problem.level == "error" else None)
        if as_json:
            listed = [{"level": problem.level, "message": problem.message} for problem in problems]
            print(json.dumps({"map": name, "ok": not errors, **size, "problems": listed}), flush=True)
            continue
        found = [
            counted(count, what)
            for what, count in {"error": errors, "warning": len(problems) - errors}.items()
            if count
        ]
        print(f"{name}: {', '.join(found if errors else ['ok', *about, *found])}", flush=True)
    if not all_ok:
        raise typer.Exit(1)


def _checked(name: str) -> tuple[tuple["Problem", ...], dict[str, int], list[str]]:
    """Its problems, its size for the JSON, and its size in words."""
    from tactics.files.adventures.check import check_adventure
    from tactics.files.adventures.loading import find_adventure
    from tactics.files.maps.check import check_map
    from tactics.story.language.grammar import counted

    twee = None
    # A bundle that will not open is reported like any other map that will not.
    with suppress(InputError):
        twee = find_adventure(name)
    if twee:
        adventure, problems = check_adventure(twee)
        passages, maps = (len(adventure.passages), len(adventure.maps)) if adventure else (0, 0)
        size = {"width": 0, "height": 0, "passages": passages}
        return problems, size, [counted(passages, "passage"), counted(maps, "map")]
    report = check_map(name)
    about = [f"{report.width}x{report.height} squares", counted(report.figures, "figure")]
    about += [f"{counted(len(report.sides), 'side')} ({', '.join(report.sides)})"] if report.sides else []
    return report.problems, {"width": report.width, "height": report.height}, about
