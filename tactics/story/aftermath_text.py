"""What a battle has led to for a party, in words."""

from tactics.model.figure import Figure
from tactics.rules.party.aftermath import DEAD_BELOW, SCAR, SCARRED_BELOW, Fate, Outcome

FATE_WORDS = {"dead": "is dead", "scarred": f"lives, with a scar that costs {SCAR} EP for good", "hurt": "is only hurt"}
FATE_ODDS = (
    f"On {DEAD_BELOW - 1} the wound was mortal, on {DEAD_BELOW} to {SCARRED_BELOW - 1} it leaves a scar, "
    "and on more it will heal."
)


def deed_text(outcome: Outcome, title: str, note: str = "") -> str:
    return f"{'Drew' if outcome == 'drawn' else outcome.capitalize()} “{title}”{f' ({note})' if note else ''}."


def fate_text(member: Figure, face: int, fate: Fate) -> str:
    return f"{member.subject} fell. The die is {face}: {member.called} {FATE_WORDS[fate]}."
