"""Printing a battle's narration, or an adventure's pages, to the terminal."""

from rich.console import Console

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.story.narration.narrator import Narrator

_STYLES = {"round": "bold yellow", "quarter": "yellow", "caption": "italic cyan", "fall": "bold", "end": "bold green"}


def _console() -> Console:
    # Names and captions are users' text, so nothing in them is markup.
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_adventure(run: AdventureRun, heading: str = "") -> None:
    console = _console()
    console.print(" · ".join(filter(None, (heading, run.adventure.title))) + "\n", style="bold underline")
    for state, battle in (*run.past, (run.state, run.battle)):
        console.print(state.passage, style="bold yellow")
        for paragraph in state.page:
            console.print(f"  {paragraph.text}", style="dim" if paragraph.is_note else None)
        console.print()
        if battle:
            print_transcript(battle)
    for number, link in enumerate(run.choices, 1):
        console.print(f"  {number}. {link.words}")
    if run.state.ended:
        console.print(f"The adventure is {run.state.ended}.", style=_STYLES["end"])


def print_transcript(battle: Battle, heading: str = "") -> None:
    console = _console()
    if title := " · ".join(filter(None, (heading, battle.scenario.title))):
        console.print(title, style="bold underline")
    for line in Narrator(battle).lines():
        indent = "" if line.kind in ("round", "end") else "  "
        console.print("\n" * (not indent) + indent + line.text, style=_STYLES.get(line.kind))
        if line.working:
            console.print(f"      {line.working}", style="dim")
    console.print()
