import json
from typing import Annotated

import typer

from tactics.cli.options import FIGURE, AsJson, Packs


def command(
    attacker: Annotated[str, typer.Argument(help=FIGURE)],
    defender: Annotated[str, typer.Argument(help="The same, for the figure attacked.")],
    cover: Annotated[
        str | None,
        typer.Option(help="A shot at a figure behind this: parapet, low_wall, none, or locations (0-3,head)."),
    ] = None,
    feet: Annotated[int | None, typer.Option(min=0, help="A shot from this far.", show_default="Short range")] = None,
    spell: Annotated[str | None, typer.Option(help="A shot with this missile spell.")] = None,
    allies: Annotated[int, typer.Option(min=0, help="Other attackers engaged with the defender.")] = 0,
    behind: Annotated[bool, typer.Option("--behind", help="From the rear arc, where no shield helps.")] = False,
    packs: Packs = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact odds of one blow or shot, for every aim."""
    from tactics.analysis import aims
    from tactics.analysis.wording import show
    from tactics.files.packs.figure_properties import parse_figure
    from tactics.files.packs.loading import load_ruleset
    from tactics.rules.combat.strikes import melee_weapon, strike_off_board

    ruleset = load_ruleset(packs or ())
    striker, target = aims.named_apart(
        parse_figure(ruleset, attacker, id="attacker", side="attackers"),
        parse_figure(ruleset, defender, id="defender", side="defenders"),
    )
    if (cover, feet, spell) == (None, None, None):
        weapon = melee_weapon(ruleset, striker)
        strike = strike_off_board(ruleset, striker, target, weapon, from_behind=behind, allies=allies)
    elif allies:
        raise typer.BadParameter("outnumbering counts only in melee", param_hint="--allies")
    else:
        strike = aims.shot_terms(ruleset, striker, target, cover=cover, feet=feet, spell=spell, from_behind=behind)
    if as_json:
        print(json.dumps(aims.as_json(strike)))
    else:
        show(aims.told(ruleset, strike, striker, target))
