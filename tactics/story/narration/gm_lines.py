"""Lines for the game master's overrides."""

from dataclasses import fields

from tactics import ids
from tactics.grid.geometry import label
from tactics.model import events as e
from tactics.model.condition import AIMING, GRANTED, UNAWARE, VIGOUR
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Horse, Item
from tactics.model.state import PERSON, State
from tactics.rules.board.sight import feature_name
from tactics.story.language.grammar import capital, counted, join_with_and, side_name, signed, with_article

# An edit shows the first as "alert". It changes the others only in passing, as when an act is given back.
_UNLISTED_CONDITIONS = (UNAWARE, AIMING, VIGOUR, GRANTED)


def gm_text(event: e.Event, before: State) -> str | None:
    def called(figure: str) -> str:
        return before.figures[figure].called if figure in before.figures else "a figure"

    match event:
        case e.FigurePut(figure, _, square):
            return f"{capital(called(figure))} is placed at {label(square)}."
        case e.FigureAdded(added):
            return f"{added.subject} joins {side_name(added.side)} at {label(added.square)}."
        case e.FigureRemoved(figure):
            return f"{capital(called(figure))} leaves the board."
        case e.FigureEdited(edited):
            changes = _changes(before.figures[edited.id], edited, before.ruleset)
            return f"{edited.subject}: {'; '.join(changes)}." if changes else None
        case e.Painted(places, feature):
            door = "locked " if feature.locked else "open " if feature.open else "closed " if feature.shut else ""
            return f"The ground changes in {counted(len(places), 'place')}: {door}{feature_name(feature)}."
        case e.Scattered(thing, removed):
            kind = "horse" if isinstance(thing, Horse) else "body"
            name = before.ruleset.name_of(thing.id) if isinstance(thing, Item) else kind
            return f"{'Taken from' if removed else 'Placed at'} {label(thing.square)}: {with_article(name)}."
        case e.Revealed(squares, shown):
            return f"The fog {'lifts from' if shown else 'returns to'} {counted(len(squares), 'square')}."
        case e.Granted(figure, grant):
            reason = f": {grant.name.rstrip('.')}" if grant.name else ""
            return f"{capital(called(figure))} has {signed(grant.value)} CS for the next {grant.used_up_by}{reason}."
        case e.Waived(_, reason):
            # A refusal can name what a side has not seen.
            return "The game master waives a rule." + ("" if before.partial else f" {reason}.")
        case e.Interrupted():
            return "What was under way is called off."
        case e.Resumed():
            return "The battle is not over after all."
        case e.OptionsSet(options):
            names = [f.name for f in fields(options) if getattr(options, f.name) != getattr(before.options, f.name)]
            changes = [f"{ids.words(name)}: {_value(getattr(options, name))}" for name in names]
            return f"The rules change. {capital('; '.join(changes))}." if changes else None
        case e.PlayerSet(side, player):
            who = "A person" if player == PERSON else f"The computer ({player})"
            return f"{who} now plays {side_name(side)}."
        case e.DiceQueued(faces):
            return f"Forced dice: {join_with_and(map(str, faces)) or 'none'}."
        case e.DiceSet(side, real):
            return f"{'Real dice now roll' if real else 'The game now rolls'} for {side_name(side)}."
    return None


def _value(value: object) -> str:
    if isinstance(value, tuple):
        return ("; " if value and isinstance(value[0], tuple) else ", ").join(map(_value, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ids.words(str(value)) or "none"


def _changes(old: Figure, new: Figure, ruleset: Ruleset) -> list[str]:
    def sheet(figure: Figure) -> dict[str, object]:
        return {
            "name": figure.name,
            "side": figure.side,
            "rank": figure.rank,
            "class": ruleset.classes[figure.character_class].name,
            "CS": figure.cs,
            "EP": figure.ep,
            "WP": figure.wp,
            "Movement": "by class" if figure.movement is None else figure.movement,
            "weapon": ruleset.name_of(figure.holding or ""),
            "pack": join_with_and(map(ruleset.name_of, figure.carries)),
            "armour": join_with_and(f"{ruleset.name_of(piece.id)} {piece.rating}" for piece in figure.armour),
            "shield": figure.shield,
            "traits": join_with_and(figure.traits),
            "spells": join_with_and(figure.spells),
            "mounted": figure.mounted,
            "facing": figure.facing,
            "alert": figure.alert,
            "hidden": figure.hidden,
            "captive": figure.captive,
            "conditions": join_with_and(c.name for c in figure.conditions if c.id not in _UNLISTED_CONDITIONS),
        }

    was = sheet(old)
    return [f"{key} now {_value(now)} (was {_value(was[key])})" for key, now in sheet(new).items() if now != was[key]]
