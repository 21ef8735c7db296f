import json
from typing import Annotated

import typer

from tactics.cli.options import FIGURE_HELP, JsonFlag, PackOption, RulesOption, with_rules


def command(
    attacker: Annotated[str, typer.Argument(help=FIGURE_HELP)],
    defender: Annotated[str, typer.Argument(help="The same, for the figure attacked.")],
    cover: Annotated[
        str | None,
        typer.Option(help="A shot at a figure behind this: parapet, low_wall, none, or locations (0-3,head)."),
    ] = None,
    feet: Annotated[int | None, typer.Option(min=0, help="A shot from this far.", show_default="Short range")] = None,
    spell: Annotated[str | None, typer.Option(help="A shot with this missile spell.")] = None,
    allies: Annotated[int, typer.Option(min=0, help="Other attackers engaged with the defender.")] = 0,
    behind: Annotated[bool, typer.Option("--behind", help="From the rear arc, where no shield helps.")] = False,
    rules: RulesOption = None,
    packs: PackOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the exact odds of one blow or shot, for every aim."""
    from tactics.analysis import strike_odds
    from tactics.analysis.terminal import print_all
    from tactics.files.packs.figure_properties import parse_figure
    from tactics.files.packs.loading import load_ruleset
    from tactics.model.scenario import AUTHORS_RULES
    from tactics.rules.combat.strikes import melee_weapon, strike_off_board

    ruleset, options = load_ruleset(packs or ()), with_rules(AUTHORS_RULES, rules)
    striker, target = strike_odds.with_distinct_names(
        parse_figure(ruleset, attacker, id="attacker", side="attackers"),
        parse_figure(ruleset, defender, id="defender", side="defenders"),
    )
    if (cover, feet, spell) == (None, None, None):
        weapon = melee_weapon(ruleset, striker.holding)
        strike = strike_off_board(ruleset, striker, target, weapon, from_behind=behind, allies=allies, options=options)
    elif allies:
        raise typer.BadParameter("outnumbering counts only in melee", param_hint="--allies")
    else:
        strike = strike_odds.boardless_shot(
            ruleset, striker, target, cover=cover, feet=feet, spell=spell, from_behind=behind, options=options
        )
    if as_json:
        print(json.dumps(strike_odds.odds_json(strike)))
    else:
        print_all(strike_odds.odds_text(ruleset, strike, striker, target))
