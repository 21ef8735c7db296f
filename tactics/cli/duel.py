import json
from typing import Annotated

import typer

from tactics.cli.options import FIGURE, AsJson, Packs


def command(
    first: Annotated[str, typer.Argument(help=FIGURE)],
    second: Annotated[str, typer.Argument(help="The same, for its foe. On equal CS, this one strikes second.")],
    packs: Packs = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact chance that each of two figures wins toe to toe, both aiming as well as they can."""
    from tactics.analysis.aims import named_apart
    from tactics.analysis.duel import course_of, solve, telling
    from tactics.analysis.wording import show, terminal
    from tactics.files.packs.figure_properties import parse_figure
    from tactics.files.packs.loading import load_ruleset

    ruleset = load_ruleset(packs or ())
    figures = named_apart(
        parse_figure(ruleset, first, id="first", side="first"),
        parse_figure(ruleset, second, id="second", side="second"),
    )
    with terminal(stderr=True).status("Solving"):
        solution = solve(ruleset, *figures)
        course = course_of(solution)
    if as_json:
        print(json.dumps(telling.as_json(solution, course)))
    else:
        show(telling.told(solution, course))
