"""Lines for what a player tries that no rule covers, and for the game master's notes."""

from tactics.model import events as e
from tactics.model.state import State
from tactics.rules.gm.improvising import IMPROVISED
from tactics.story.narration.story_line import DraftLine

_SHOVES = {"back": "is driven back a step.", "over": "goes over the edge.", "down": "has no room to give ground."}


def improvised_line(event: e.Event, before: State) -> DraftLine | None:
    figures = before.figures
    match event:
        case e.Improvised(who, words, is_act, stunt, target):
            usual = "heaves at the table" if stunt else "tries something else" * is_act
            words = words or (f"throws a shoulder at {figures[target].called}" if target else usual)
            # Words that begin in lower case go on from the figure's name; others are a sentence of their own.
            text = f"{figures[who].subject} {words}" if words[:1].islower() else words
            return DraftLine("act", text + "." * text[-1].isalnum(), "", who) if text else None
        case e.CheckRolled(check, face, passed) if check.purpose in IMPROVISED:
            against = f", needing {check.needed}, and {'succeeds' if passed else 'fails'}" * bool(check.needed)
            return DraftLine("act", f"{figures[check.figure].subject} rolls {face}{against}.", "", check.figure)
        case e.Shoved(who, outcome):
            return DraftLine("act", f"{figures[who].subject} {_SHOVES[outcome]}", "", who)
        case e.Overturned(who):
            return DraftLine("act", "The table crashes onto its side, and is cover to the waist.", "", who)
        case e.Noted(text, who):
            return DraftLine("gm", f"Note on {figures[who].called}: {text}" if who else f"Note: {text}")
    return None
