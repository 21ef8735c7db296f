"""Printing a battle's narration to the terminal."""

from rich.console import Console

from tactics.battle import Battle
from tactics.story.narration.narrator import Narrator

_STYLES = {"round": "bold yellow", "quarter": "yellow", "caption": "italic cyan", "fall": "bold", "end": "bold green"}


def print_transcript(battle: Battle, heading: str = "") -> None:
    # Names and captions are users' text, so nothing in them is markup.
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    if title := " · ".join(filter(None, (heading, battle.scenario.title))):
        console.print(title, style="bold underline")
    for line in Narrator(battle).lines():
        indent = "" if line.kind in ("round", "end") else "  "
        console.print("\n" * (not indent) + indent + line.text, style=_STYLES.get(line.kind))
        if line.working:
            console.print(f"      {line.working}", style="dim")
    console.print()
