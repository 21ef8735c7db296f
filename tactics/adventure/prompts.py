"""What an adventure's page says that it is waiting for."""

from tactics.adventure.run import AdventureRun
from tactics.adventure.run_state import Paragraph
from tactics.rules.checks import chance_to_pass
from tactics.rules.party.aftermath import next_fallen
from tactics.story.aftermath_text import FATE_ODDS


def page_with_prompt(run: AdventureRun) -> list[Paragraph]:
    """The page, and then a note of what it is waiting for."""
    state, awaited, fallen = run.state, run.awaited, next_fallen(run.state.party)
    if run.stage == "fate" and fallen:
        return [
            *state.page,
            Paragraph(f"The field is yours, but {fallen.called} lies still."),
            Paragraph(FATE_ODDS, True),
        ]
    if run.stage == "roll" and awaited:
        note = f"The die must show {awaited.number} or more: a chance of {chance_to_pass(awaited.number):.0%}."
    else:
        endings = {"won": "The end. You have won.", "lost": "The end. You have lost."}
        note = endings[state.ended] if state.ended else "The story has no way on from here." * (run.stage == "stuck")
    return [*state.page, *[Paragraph(note, True)] * bool(note)]
