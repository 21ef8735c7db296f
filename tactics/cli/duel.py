import json
from typing import Annotated

import typer

from tactics.cli.options import FIGURE_HELP, JsonFlag, PackOption, RulesOption, with_rules


def command(
    first: Annotated[str, typer.Argument(help=FIGURE_HELP)],
    second: Annotated[str, typer.Argument(help="The same, for its foe. On equal CS, this one strikes second.")],
    rules: RulesOption = None,
    packs: PackOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the exact chance that each of two figures wins toe to toe, both aiming as well as they can."""
    from tactics.analysis.duel import duel_averages, duel_output, solve
    from tactics.analysis.strike_odds import with_distinct_names
    from tactics.analysis.terminal import plain_console, print_all
    from tactics.files.packs.figure_properties import parse_figure
    from tactics.files.packs.loading import load_ruleset
    from tactics.model.scenario import AUTHORS_RULES

    ruleset, options = load_ruleset(packs or ()), with_rules(AUTHORS_RULES, rules)
    figures = with_distinct_names(
        parse_figure(ruleset, first, id="first", side="first"),
        parse_figure(ruleset, second, id="second", side="second"),
    )
    with plain_console(stderr=True).status("Solving"):
        solution = solve(ruleset, *figures, options)
        averages = duel_averages(solution)
    if as_json:
        print(json.dumps(duel_output.duel_json(solution, averages)))
    else:
        print_all(duel_output.duel_text(solution, averages))
