"""Lines for all that figures do besides walking and striking."""

import re

from tactics import ids
from tactics.model import condition as conditions
from tactics.model import events as e
from tactics.model.condition import Condition
from tactics.model.figure import Figure
from tactics.model.ruleset import LAUMSPUR
from tactics.model.scenario import Duels
from tactics.model.state import NERVE, State
from tactics.rules.movement.allowance import movement_rating
from tactics.story.added_rules import condition_effects
from tactics.story.language.anatomy import is_beast
from tactics.story.language.grammar import DOT, capital, counted, is_plural, join_with_and
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.fall_lines import fall_line
from tactics.story.narration.story_line import DraftLine, LineKind


class ActionNarrator:
    """Narrates one event, given the battle as it was known just before and just after."""

    def __init__(self, writer: SentenceWriter, before: State, after: State) -> None:
        self._writer, self._before, self._after = writer, before, after
        self._ruleset = after.ruleset

    def line_for(self, event: e.Event) -> DraftLine | None:
        return (
            self._movement_event(event)
            or self._status_event(event)
            or self._spell_event(event)
            or self._action_event(event)
        )

    def _figure(self, figure: str) -> Figure:
        return self._before.figures.get(figure) or self._after.figures[figure]

    def _say(
        self, kind: LineKind, topic: str, who: str, working: str = "", *tags: str, other: str = "", **slots: str
    ) -> DraftLine:
        figure = self._figure(who)
        facts = [*tags, *["mounted"] * figure.mounted, *["beast"] * is_beast(figure, self._ruleset)]
        text = self._writer.say(topic, figure, self._figure(other) if other else None, facts, **slots)
        return DraftLine(kind, text, working, who)

    def _condition_line(self, topic: str, who: str, condition: Condition, working: str = "") -> DraftLine:
        # A figure can be "dazzled", but not "speed" or "Vigour".
        participle = bool(re.fullmatch(r"[A-Za-z]+[^e ]ed", condition.name))
        tags = f"condition:{condition.id}", *["participle"] * participle
        name = condition.name.lower() if participle else condition.name
        return self._say("act", topic, who, working, *tags, condition=name)

    def _movement_event(self, event: e.Event) -> DraftLine | None:
        say, name_of = self._say, self._ruleset.name_of
        match event:
            case e.Ran(who) if self._figure(who).condition(conditions.FLEEING):
                return say("move", "flee", who)
            case e.Ran(who, evading):
                working = f"+{counted(self._ruleset.numbers.run, 'square')}, and no other act this round"
                return say("move", "evade" if evading else "run", who, working)
            case e.StoodUp(who, cost):
                return say("move", "stand", who, counted(cost, "square"))
            case e.Faced(who, facing):
                return say("move", "face", who, way=ids.words(facing).replace(" ", "-"))
            case e.Engaged(who, enemies):
                return say("move", "engage", who, enemies=join_with_and(self._figure(each).called for each in enemies))
            case e.Drew(who, weapon):
                style = self._ruleset.weapons[weapon].style
                return say("move", "draw", who, counted(event.cost, "square"), style, item=name_of(weapon))
            case e.PickedUp(who, item):
                weapon_row = self._ruleset.weapons.get(item.id)
                topic = "man_gun" if weapon_row and weapon_row.is_fixed else "pick_up"
                topic = "put_on" if self._ruleset.is_worn(item.id) else topic
                return say("move", topic, who, counted(event.cost, "square"), item=name_of(item.id))
            case e.Dropped(who, item, "left"):
                return say("move", "leave_gun", who, item=name_of(item.id))
            case e.Mounted(who):
                rating = movement_rating(self._after, self._after.figures[who])
                return say("move", "mount", who, f"{counted(event.cost, 'square')}; Movement is now {rating}")
            case e.Dismounted(who):
                return say("move", "dismount", who, counted(event.cost, "square"))
            case e.DoorMoved(who, _, door, cost) if cost:
                return say("move", "open" if door.open else "close", who, counted(cost, "square"))
            case e.TookAim(who, aim):
                return say("act", "take_aim", who, "Takes the whole round; holds for the next", other=aim.target or "")
            case e.AimEnded(who, cause) if cause != "used":
                return say("act", "aim_lost", who, "", cause)
        return None

    def _status_event(self, event: e.Event) -> DraftLine | None:
        say, name_of = self._say, self._ruleset.name_of
        match event:
            case e.Arrived(who):
                return say("move", "arrive", who)
            case e.Unhidden(who):
                return say("act", "unhide", who)
            case e.Alerted(who, cause):
                return say(
                    "act", "alert", who, "Will shout in its next Movement turn" * self._after.options.stealth, cause
                )
            case e.Shouted(who):
                return say("act", "shout", who, f"Alerts its side within {self._ruleset.numbers.shout_feet} ft")
            case e.ConditionGained(_, Condition(id=conditions.SHOUTING)):
                return None  # the line for its being alerted says so
            case e.ConditionGained(who, condition):
                return self._condition_line("condition_gained", who, condition, _condition_working(condition))
            case e.ConditionEnded(who, Condition(id=conditions.FLEEING)) if self._figure(who).surrendered:
                return None
            case e.ConditionEnded(who, condition):
                return self._condition_line("condition_ended", who, condition)
            case e.Fell(who):
                return fall_line(self._writer, self._figure(who), self._before)
            case e.ArmourWorn(who, piece) if not piece.rating and self._figure(who).ep:
                name = name_of(piece.id)
                working = "At 0, armour protects no more until it is repaired"
                return say("act", "ruined", who, working, "plural" if is_plural(name) else "", armour=name)
            case e.DuelBegan(duel):
                effect = "strikes first" if self._after.options.duels is Duels.LEAD_FIRST else "alone attacks"
                working = f"{self._figure(duel.first).subject} has the player role, and {effect}; roles swap each round"
                return say("act", "duel", duel.first, working, other=duel.second)
            case e.DuelEnded(duel) if {duel.first, duel.second} <= {f.id for f in self._after.fighters()}:
                return say("act", "duel_over", duel.first, other=duel.second)
        return None

    def _spell_event(self, event: e.Event) -> DraftLine | None:
        say, spells = self._say, self._ruleset.spells
        match event:
            case e.SpellCast(who, spell, target, wp):
                tags = spells[spell].effect, "self" if target == who else ""
                working = f"WP {self._figure(who).wp} to {wp}"
                return say("spell", "cast", who, working, *tags, other=target, spell=spells[spell].name)
            case e.Countered(who, caster, spell, wp):
                working = f"WP {self._figure(who).wp} to {wp}; the caster's WP stay spent"
                return say("spell", "counter", who, working, other=caster, spell=spells[spell].name)
            case e.Quickened(who):
                was, now = (movement_rating(state, state.figures[who]) for state in (self._before, self._after))
                if event.vigour == self._figure(who).vigour:
                    return say("spell", "quicken", who, "It does not stack", "vain")
                return say("spell", "quicken", who, f"Movement {was} to {now}" if now != was else "On foot only")
            case e.Healed(who, by, gained, ep):
                kind: LineKind = "spell" if by in spells else "act"
                means = "potion" if by == LAUMSPUR else "spell" if by in spells else "other"
                return say(kind, "heal", who, f"EP {ep - gained} + {gained} = {ep}", means, "" if gained else "vain")
        return None

    def _action_event(self, event: e.Event) -> DraftLine | None:
        match event:
            case e.Used(who, item) if item in self._ruleset.pack_items:
                return self._say("act", "use_item", who, item=self._ruleset.name_of(item))
            case e.Repaired(who, piece, gained):
                working = f"Rating {piece.rating - gained} + {gained} = {piece.rating}"
                name = self._ruleset.name_of(piece.id)
                return self._say("act", "repair", who, working, "" if gained else "vain", armour=name)
            case e.LockRolled(who, _, face, needed, door):
                outcome = "picked" if not door.lock else "nearly" if face == needed - 1 else "failed"
                return self._say("act", "lock", who, f"Die {face}; the lock needs {needed} or more", outcome)
            case e.CheckRolled(check, face, broken) if check.purpose == NERVE:
                working = f"Die {face}, {'over' if broken else 'not over'} a nerve of {check.needed - 1}"
                return self._say("act", "nerve", check.figure, working, "broken" if broken else "steady")
            case e.CheckRolled(check, face, passed):
                tags = "passed" if passed else "failed", f"purpose:{check.purpose}"
                working = f"Die {face}; it needs {check.needed} or more"
                return self._say("act", "check", check.figure, working, *tags, purpose=ids.words(check.purpose))
        return None


def _condition_working(condition: Condition) -> str:
    """As in "Defence −2 · Movement −2 · Until the end of round 3"."""
    parts = [capital(effect) for effect in condition_effects(condition)]
    if condition.used_up_by:
        parts.append(f"For the next {condition.used_up_by}")
    if condition.last_round is not None:
        parts.append(f"Until the end of round {condition.last_round}")
    return DOT.join(parts)
