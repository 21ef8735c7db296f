"""The facts of a strike, as the tags and slots that choose and fill its phrases."""

from collections.abc import Sequence

from tactics.model import events as e
from tactics.model.body_plans import location_name
from tactics.model.events import StrikeResult
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.parts import PART_AT
from tactics.model.state import State
from tactics.model.strike import Blow, Strike
from tactics.story.language.anatomy import deviation_tags, is_beast
from tactics.story.language.arms import bites, weapon_name
from tactics.story.language.grammar import DOT, is_plural, join_with_and
from tactics.story.language.sentence_writer import SentenceWriter, ToldBlow
from tactics.story.narration.defence import means_of_defence, turned_by
from tactics.story.narration.scene_tags import ZONES, attacker_tags, history_tags, place_tags, true_tags, victim_tags
from tactics.story.narration.story_line import DraftLine
from tactics.story.working import blow_in_brief, cover_in_brief, worn_pieces

# A slight wound is under both of its limits, and a grave one reaches both: a share of the target's full EP, and points.
_SLIGHT_SHARE, _SLIGHT_POINTS = 0.25, 4
_GRAVE_SHARE, _GRAVE_POINTS = 0.35, 7
_OVERWHELMING_POINTS = 10
_EXTREMITIES = (Location.FOOT, Location.SHIN, Location.HAND, Location.FOREARM)


def strike_line(
    writer: SentenceWriter,
    event: StrikeResult,
    state: State,
    events: Sequence[e.Event],
    words: str = "",
    parting: bool = False,
) -> DraftLine:
    """`state` is from just before the event, and `events` are all those of its entry."""
    attacker, target = state.figures[event.strike.attacker], state.figures[event.strike.target]
    tags, slots = strike_facts(event, state, events, writer.recent_blows())
    text = writer.say("strike", attacker, target, tags | true_tags(parting=parting), **slots)
    writer.remember(ToldBlow(attacker, target, state.round, _wounded(event), frozenset(tags)))
    if words := " ".join(words.split()):
        stop = "" if words[-1] in ".!?…" else "."
        text = f"“{words}{stop}” {text}"
    return DraftLine("strike", text, _working(event, state, events), attacker.id)


def strike_facts(
    event: StrikeResult, state: State, events: Sequence[e.Event], recent: Sequence[ToldBlow] = ()
) -> tuple[set[str], dict[str, str]]:
    """The strike's tags, and the words for its slots."""
    strike, ruleset = event.strike, state.ruleset
    attacker, target = state.figures[strike.attacker], state.figures[strike.target]

    def part(location: int) -> str:
        return location_name(location, target, ruleset).replace("abdomen", "belly")

    tags, slots = history_tags(attacker, target, _wounded(event), recent, state)
    tags |= _attack_tags(strike, attacker, state) | attacker_tags(attacker, state) | victim_tags(target, state)
    tags |= place_tags(attacker, target, state) | true_tags(rider=target.mounted, unaware=not target.alert)
    slots |= {"weapon": weapon_name(attacker, ruleset, strike.weapon), "feet": str(strike.feet)}
    if isinstance(event, e.FellShort):
        return tags | {"fell_short"}, slots
    result = event.blow if isinstance(event, e.Struck) else event
    slots |= {"aim": part(result.aim), "part": part(result.location)}
    tags |= {f"at:{slots['part'].replace(' ', '_')}", f"zone:{_zone(result.location, slots['part'])}"}
    tags.update(deviation_tags(result.aim, result.location, "beast" in tags))
    if cover := event.cover if isinstance(event, e.HitCover) else next(iter(strike.covers), None):
        tags |= {"covered" if isinstance(event, e.HitCover) else "past_cover", f"cover:{cover.name.replace(' ', '_')}"}
        slots["cover"] = cover.name
    if isinstance(event, e.Struck):
        pieces = [piece.id for piece in worn_pieces(event, events)] if event.blow.absorbed else []
        slots["guarded"], slots["guard"] = part(event.blow.defence_roll), weapon_name(target, ruleset)
        slots["armour"] = join_with_and(map(ruleset.name_of, pieces)) or "armour"
        tags |= _defence_tags(strike, event.blow, target, state) | _damage_tags(event, target, pieces)
        tags |= _telling_tags(event, events) | true_tags(
            plural_armour=len(pieces) > 1 or is_plural(slots["armour"]),
            lingering=not event.ep and (result.location in _EXTREMITIES or "at:tail" in tags),
        )
    return tags, slots


def _zone(location: Location, part: str) -> str:
    return "tail" if part == "tail" else ZONES[location]


def _wounded(event: StrikeResult) -> Location | None:
    return event.blow.location if isinstance(event, e.Struck) and event.blow.damage else None


def _working(event: StrikeResult, state: State, events: Sequence[e.Event]) -> str:
    if isinstance(event, e.FellShort):
        return DOT.join([f"{event.strike.feet} ft is beyond Long range, and needs a round of aiming", "No dice"])
    if isinstance(event, e.HitCover):
        return cover_in_brief(event.aim, event.location, event.cover.name, event.cover.hides)
    return blow_in_brief(event, worn_pieces(event, events), state)


def _attack_tags(strike: Strike, attacker: Figure, state: State) -> set[str]:
    weapon = state.ruleset.weapons[strike.weapon]
    style = "bite" if bites(attacker, weapon.id, state.ruleset) else weapon.style
    return {strike.use, style, f"weapon:{weapon.id}", f"size:{weapon.size}", f"range:{strike.band}"} | true_tags(
        plural_weapon=is_plural(weapon.name),
        outnumbering=any(modifier.source == "outnumbering" for modifier in strike.attack_modifiers),
    )


def _defence_tags(strike: Strike, result: Blow, target: Figure, state: State) -> set[str]:
    beast, means = is_beast(target, state.ruleset), means_of_defence(strike, target, state)
    way = deviation_tags(result.location, Location(result.defence_roll), beast)
    ready = way == ("true",) and means not in ("unaware", "shield_behind")
    return {means, *(f"guard:{each}" for each in way)} | true_tags(
        ready=ready,
        turned=turned_by(strike, result, state),
        fooled=result.defence_roll == result.aim != result.location,
    )


def _damage_tags(event: e.Struck, target: Figure, pieces: list[str]) -> set[str]:
    result = event.blow
    share = result.damage / max(1, target.max_ep)
    slight = share < _SLIGHT_SHARE and result.damage < _SLIGHT_POINTS
    if not result.damage:
        harm = "stopped" if result.force else "missed"
    elif not event.ep:
        harm = "last_straw" if slight else "mortal"
    else:
        harm = "slight" if slight else "grave" if share >= _GRAVE_SHARE and result.damage >= _GRAVE_POINTS else "solid"
    return {harm, *(f"armour:{piece}" for piece in pieces if len(pieces) == 1)} | true_tags(
        great=harm in ("grave", "mortal"),
        fatal=not event.ep,
        overwhelming=not event.ep and result.damage >= _OVERWHELMING_POINTS,
        worn=target.ep < target.max_ep,
        armoured=result.absorbed,
        dampened=result.absorbed > result.damage,
        failing=result.damage and 0 < event.ep * 5 <= target.max_ep,
    )


def _telling_tags(event: e.Struck, events: Sequence[e.Event]) -> set[str]:
    """What a telling blow did to a target that survived it."""
    left = {
        f"leaves:{each.condition.id}"
        for each in events
        if isinstance(each, e.ConditionGained)
        and each.figure == event.strike.target
        and each.condition.id == PART_AT[event.blow.location].condition
    }
    return {"telling", *left} if left and event.ep and event.blow.damage else set()
