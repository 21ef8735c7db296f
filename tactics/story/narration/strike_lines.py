"""The facts of a strike, as the tags and slots that choose and fill its phrases."""

from collections.abc import Sequence

from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.ruleset import UNARMED
from tactics.model.state import State
from tactics.model.strike import Blow, Strike
from tactics.story.language.anatomy import body_part, deviation_tags, is_beast
from tactics.story.language.grammar import DOT, is_plural, join_with_and
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.story_line import DraftLine
from tactics.story.working import blow_in_brief, cover_in_brief, worn_pieces

StrikeResult = e.Struck | e.HitCover | e.FellShort
# Shares of the target's full EP.
_SLIGHT, _GRAVE = 0.15, 0.35


def strike_line(
    writer: SentenceWriter,
    event: StrikeResult,
    state: State,
    events: Sequence[e.Event],
    words: str = "",
    parting: bool = False,
) -> DraftLine:
    """`state` is from just before the event, and `events` are all those of its entry."""
    strike, ruleset = event.strike, state.ruleset
    attacker, target = state.figures[strike.attacker], state.figures[strike.target]
    beast, weapon = is_beast(target, ruleset), ruleset.name_of(strike.weapon)
    alike = target.pronoun in (attacker.pronoun, "they")
    tags = _attack_tags(strike, attacker, state) | _true_tags(beast=beast, parting=parting, alike=alike)
    slots = {"weapon": weapon, "feet": str(strike.feet)}
    if isinstance(event, e.FellShort):
        tags.add("fell_short")
        working = DOT.join([f"{strike.feet} ft is beyond Long range, and needs a round of aiming", "No dice"])
    else:
        result = event.blow if isinstance(event, e.Struck) else event
        tags |= {f"aim:{result.aim.id}", f"at:{result.location.id}"}
        tags.update(deviation_tags(result.aim, result.location, beast))
        slots |= {"aim": body_part(result.aim, beast), "part": body_part(result.location, beast)}
        if isinstance(event, e.HitCover):
            tags |= {"covered", f"cover:{event.cover.name.replace(' ', '_')}"}
            slots["cover"] = event.cover.name
            working = cover_in_brief(event.aim, event.location, event.cover.name, event.cover.hides)
        else:
            worn = worn_pieces(event, events)
            pieces = [piece.id for piece in worn] if event.blow.absorbed else []
            tags |= _defence_tags(strike, event.blow, target, state) | _damage_tags(event, target, pieces)
            tags |= _true_tags(despite=("hurt" in tags) == ("ready" in tags))
            slots["guarded"] = body_part(Location(event.blow.defence_roll), beast)
            slots["armour"] = join_with_and(map(ruleset.name_of, pieces))
            slots["guard"] = ruleset.name_of(target.holding or UNARMED)
            working = blow_in_brief(event, worn, state)
    sentence = writer.say("strike", attacker, target, tags, **slots)
    if words := " ".join(words.split()):
        stop = "" if words[-1] in ".!?…" else "."
        sentence = f"“{words}{stop}” {sentence}"
    return DraftLine("strike", sentence, working, attacker.id)


def _true_tags(**facts: object) -> set[str]:
    return {tag for tag, holds in facts.items() if holds}


def _attack_tags(strike: Strike, attacker: Figure, state: State) -> set[str]:
    weapon = state.ruleset.weapons[strike.weapon]
    style = "bite" if weapon.id == UNARMED and is_beast(attacker, state.ruleset) else weapon.style
    return {strike.use, style, f"weapon:{weapon.id}", f"size:{weapon.size}", f"range:{strike.band}"} | _true_tags(
        plural_weapon=is_plural(weapon.name),
        mounted=attacker.mounted,
        outnumbering=any(modifier.source == "outnumbering" for modifier in strike.attack_modifiers),
        desperate=attacker.ep * 4 <= attacker.max_ep,
    )


def _defence_tags(strike: Strike, result: Blow, target: Figure, state: State) -> set[str]:
    beast = is_beast(target, state.ruleset)
    shield = next((modifier for modifier in strike.defence_modifiers if modifier.source == "shield"), None)
    held = state.ruleset.weapons.get(target.holding or "")
    if not target.alert:
        means = "unaware"
    elif shield:
        means = "shield" if shield.value else "shield_behind"
    elif strike.use == "melee" and held and held.melee and held.style != "fist":
        means = "parry"
    else:
        means = "block" if strike.use == "melee" and not beast else "dodge"
    way = deviation_tags(result.location, Location(result.defence_roll), beast)
    ready = way == ("true",) and means not in ("unaware", "shield_behind")
    return {means, *(f"guard:{each}" for each in way)} | _true_tags(
        ready=ready, fooled=result.defence_roll == result.aim != result.location
    )


def _damage_tags(event: e.Struck, target: Figure, pieces: list[str]) -> set[str]:
    result = event.blow
    share = result.damage / max(1, target.max_ep)
    if not result.damage:
        harm = "stopped" if result.force else "missed"
    elif not event.ep:
        harm = "last_straw" if share < _SLIGHT else "mortal"
    else:
        harm = "slight" if share < _SLIGHT and result.damage < 4 else "solid" if share < _GRAVE else "grave"
    return {harm, *(f"armour:{piece}" for piece in pieces if len(pieces) == 1)} | _true_tags(
        hurt=result.damage,
        armoured=pieces,
        dampened=result.absorbed > result.damage,
        failing=result.damage and 0 < event.ep * 5 <= target.max_ep,
    )
