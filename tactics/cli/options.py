"""Arguments and options that several commands take."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tactics.errors import InputError

if TYPE_CHECKING:
    from tactics.adventure.difficulty import Difficulty
    from tactics.model.scenario import Options

FIGURE_HELP = 'A profile, properties or both: giak, "cs=15 ep=20 weapon=sword armour=chainmail,helmet".'
MapArgument = Annotated[str, typer.Argument(metavar="MAP", help="A map, an adventure, or a name such as bridge.")]
PackOption = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="FILE.toml", help="A content pack with your own weapons or creatures."),
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules", metavar="RULES", help="authors, full, or some of wounds,morale,stealth,powers.", show_default=False
    ),
]
PartyOption = Annotated[
    Path | None, typer.Option("--party", metavar="FILE", help="A warband, to take the place of the map's heroes.")
]
DifficultyOption = Annotated[
    str | None, typer.Option(metavar="LEVEL", help="For an adventure: easy, normal or hard.", show_default="normal")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def levels_by_side(choices: list[str] | None) -> dict[str, str]:
    """Each `--ai SIDE=LEVEL`, as it was typed. A side's name may have `=` in it."""
    if not all("=" in choice for choice in choices or ()):
        raise typer.BadParameter("should be SIDE=LEVEL, as in raiders=master", param_hint="--ai")
    return dict(choice.rsplit("=", 1) for choice in choices or ())


def added_rules(rules: str | None) -> tuple[str, ...] | None:
    """The options that `--rules` names."""
    from tactics.files.values import parse_added_rules

    try:
        return None if rules is None else parse_added_rules(rules)
    except InputError as error:
        raise InputError(error.cause, place="--rules") from None


def with_rules(options: "Options", rules: str | None) -> "Options":
    names = added_rules(rules)
    return options if names is None else options.with_added_rules(names)


def chosen_difficulty(typed: str | None) -> "Difficulty":
    from tactics import ids
    from tactics.adventure.difficulty import Difficulty

    return Difficulty(ids.lookup(typed or Difficulty.NORMAL, Difficulty, "difficulty"))
