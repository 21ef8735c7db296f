from typing import Annotated

import typer

from tactics.cli.options import (
    DifficultyOption,
    PartyOption,
    RulesOption,
    added_rules,
    chosen_difficulty,
    levels_by_side,
)


def command(
    source: Annotated[
        str,
        typer.Argument(metavar="MAP_OR_SAVE", help="A map, an adventure, a bundle, a save, or a name such as bridge."),
    ],
    seed: Annotated[int | None, typer.Option(help="Roll the same dice every time.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Start afresh whenever the map is saved in Tiled.")] = False,
    ai: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE=LEVEL", help="Who plays a side: person, recruit, veteran or master. Repeatable."),
    ] = None,
    rules: RulesOption = None,
    party: PartyOption = None,
    undo: Annotated[
        str, typer.Option(metavar="MODE", help="How far you may go back: free, to_last_roll or never.")
    ] = "free",
    difficulty: DifficultyOption = None,
) -> None:
    """Fight a battle in a window. You play the heroes, or else the first side; the computer plays the rest."""
    from tactics import ids
    from tactics.model.undo_mode import UndoMode
    from tactics.ui.launch import play

    mode = UndoMode(ids.lookup(undo, [each.value for each in UndoMode], "undo mode"))
    play(
        source,
        seed,
        watch,
        levels_by_side(ai),
        added_rules(rules),
        party,
        mode,
        chosen_difficulty(difficulty) if difficulty else None,
    )
