"""Lines for speech, traps and all else that triggers do."""

from collections.abc import Sequence

from tactics.model import events as e
from tactics.model.body_plans import location_name
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.story.language.grammar import capital, join_with_and, side_name, with_article
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.story_line import DraftLine
from tactics.story.objective_text import objectives_changed_text
from tactics.story.working import blow_in_brief, worn_pieces

_DOOR_CHANGES = {
    "open": "A door swings open.",
    "close": "A door swings shut.",
    "lock": "A door is shut fast.",
    "unlock": "A lock clicks open.",
}


def chain_stopped_text(event: e.ChainStopped) -> str:
    return f"These triggers kept setting each other off, and were stopped: {join_with_and(event.triggers)}."


def speech_text(event: e.Spoke, speaker: str) -> str:
    quoted = event.text if event.text[:1] in '“"‘' else f"“{event.text}”"
    return f"{speaker}: {quoted}" if speaker else event.text


def trap_line(writer: SentenceWriter, event: e.Struck, state: State, events: Sequence[e.Event]) -> DraftLine:
    """`state` is from just before the blow."""
    target, blow = state.figures[event.strike.target], event.blow
    tags = ["harmless"] * (not blow.damage) + ["armoured"] * bool(blow.absorbed) + ["fatal"] * (not event.ep)
    weapon = state.ruleset.weapons[event.strike.weapon]
    missile = {"arrow": "an arrow", "stone": "a stone", "gun": "a ball", "cannon": "a ball", "fist": "a blow"}
    name = missile.get(weapon.style) or with_article(weapon.name)
    text = writer.say("trap", target, None, tags, weapon=name, part=location_name(blow.location, target, state.ruleset))
    return DraftLine("strike", text, blow_in_brief(event, worn_pieces(event, events), state), target.id)


def trigger_line(writer: SentenceWriter, event: e.Event, before: State, after: State) -> DraftLine | None:
    name_of = after.ruleset.name_of

    def figure(name: str) -> Figure:
        return before.figures.get(name) or after.figures[name]

    def say(topic: str, who: str, *tags: str, working: str = "", other: str = "", **slots: str) -> DraftLine:
        text = writer.say(topic, figure(who), figure(other) if other else None, tags, **slots)
        return DraftLine("act", text, working, who)

    match event:
        case e.Spoke(who):
            speaker = figure(who).subject if who else "A voice" if event.unseen else ""
            return DraftLine("caption", speech_text(event, speaker), "", who)
        case e.TriggerUsed(who, name, worked):
            return say("use_trigger", who, "worked" if worked else "", thing=name)
        case e.Freed(who, by):
            return say("freed", by, other=who) if by else say("freed", who, "alone")
        case e.Left(who) if not figure(who).arrives:
            return say("left_field", who)
        case e.Hurt(who, lost, ep):
            return say("hurt", who, "" if ep else "fatal", working=f"EP {ep + lost} − {lost} = {ep}")
        case e.Healed(who, "", gained, ep):
            return say("mended", who, working=f"EP {ep - gained} + {gained} = {ep}")
        case e.ItemGiven(who, item):
            return say("given", who, item=with_article(name_of(item)))
        case e.ItemTaken(who, item):
            return say("taken", who, item=name_of(item))
        case e.LeftBehind(who, item):
            return say("left_behind", who, item=name_of(item.id))
        case e.Joined(who, side):
            return say("joined", who, side=side_name(side))
        case e.DoorSet(_, door, "open" | "close") if door.sealed:
            return DraftLine("act", "A gate rises." if door.open else "A gate falls.")
        case e.DoorSet(_, _, change):
            return DraftLine("act", _DOOR_CHANGES[change])
        case e.ObjectivesSet():
            return DraftLine("caption", capital(text)) if (text := objectives_changed_text(before, after)) else None
        case e.ChainStopped():
            return DraftLine("gm", chain_stopped_text(event))
    return None
