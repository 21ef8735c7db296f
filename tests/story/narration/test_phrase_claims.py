"""Every phrase that a strike's tags allow, whether or not it is chosen, is held to the dice."""

import re
from functools import cache

import pytest

from tactics.model import events as e
from tactics.story.language.phrase_book import matching_phrases
from tactics.story.narration.strike_lines import strike_facts
from tests.story.narration.random_strikes import DEATH, GORE, random_strikes

# Written apart from the game's own table: the locations from the ground up, for someone standing on guard.
UPWARDS = [0, 1, 2, 3, 6, 4, 7, 5, 8, 9]
# Words, and the fact that a phrase claims by using them.
CLAIMS = {
    r"(rides|climbs too|comes in|shade|sails) high": "went_high",
    r"(dips|drops too|comes in|comes in too|shade) low": "went_low",
    r"(guards|is) too high|slips under|passes beneath|lifts .* shield": "guarded_high",
    r"(guards|is) too low|comes over|in above|shield sag": "guarded_low",
    r"on target|sure eye|precision|unerring|meant to$|wavers|flies true|no mistake|Well aimed|perfectly pl": "on_aim",
    r"[Mm]eant for .*\{aim\}|stray|stumbles|overreaches|grip slips|intended|drifts wide|<errs>|<slip>": "off_aim",
    r"sees it coming|ready for it|not fooled|\breads it|everything right|there to meet": "guard_exact",
    r"guesses wrong|wrong way|misreads|heartbeat slow|falls for|believes it|\{guarded\}": "guard_off",
    r"and rightly|both had in mind|is guarding": "guarded_the_aim",
    r"untouched|unhurt|No harm|only air|harmlessly|hits nothing|<misses>|<foils>|<evades>": "unhurt",
    r"nicks|grazes|scratches|pricks|shallow|singes|nips|creases|small wound|barely touches": "slight",
    r"\bdeep\b(?! in \{A)|terrible|dreadful|smashes|crashes|buries itself|savages|mangles|sears": "grave",
    DEATH: "killed",
    r"still fighting|not go down|stays upright|fights on|keep fighting|comes on again|barely upright": "survives",
    r"\{armour\}|chainmail|scale mail": "armoured",
    r"takes the worst|<takes> the worst|barely gets through": "mostly_absorbed",
    r"<hits_cover>": "hit_cover",
    r"<screen>": "has_cover",
    r"shield": "has_shield",
    r"^(parries|blocks|shuts out)$|booms on|and holds|firm parry|only shield|cross weapons": "guard_touched",
    r"parr(y|ies)|\{guard\}": "can_parry",
    r"other way$|suspects nothing|no warning": "unaware",
    r"saddle|stirrup|horse": "a_horse",
    r"other wounds|so many wounds": "hurt_before",
    r"black blood|black as pitch|away black": "giak",
    r"\bred\b|^blood$": "red_blooded",
    r"\b(knuckles|fingers|toe|instep|scalp|cheek(?!\.))\b": "manlike",
    r"fangs deep|jaws (clash|end)|teeth into": "bites",
}


def facts_of(state, event):
    """From the dice and the figures, with no help from the story."""
    strike, attacker, target = event.strike, state.figures["A"], state.figures["B"]
    blow = getattr(event, "blow", event)
    aim, landed = (UPWARDS.index(each) for each in (blow.aim, blow.location))
    guard = UPWARDS.index(blow.defence_roll) if isinstance(event, e.Struck) else None
    defends = guard is not None and target.alert
    damage, absorbed = getattr(blow, "damage", 0), getattr(blow, "absorbed", 0)
    return {
        "went_high": landed > aim,
        "went_low": landed < aim,
        "guarded_high": defends and guard > landed,
        "guarded_low": defends and guard < landed,
        "guard_touched": defends and not blow.force and abs(blow.defence_roll - blow.location) <= 3,
        "on_aim": landed == aim,
        "off_aim": landed != aim,
        "guard_exact": defends and guard == landed,
        "guard_off": defends and guard != landed,
        "guarded_the_aim": defends and guard == aim != landed,
        "unhurt": not damage,
        "slight": 0 < damage < 4,
        "grave": damage * 3 >= target.max_ep,
        "killed": damage >= target.ep,
        "survives": damage < target.ep,
        "armoured": absorbed,
        "mostly_absorbed": absorbed > damage,
        "hit_cover": isinstance(event, e.HitCover),
        "has_cover": strike.covers,
        "has_shield": target.shield,
        "can_parry": defends and target.holding and strike.use == "melee",
        "unaware": not target.alert,
        "a_horse": attacker.mounted or target.mounted,
        "hurt_before": target.ep < target.max_ep,
        "giak": target.profile == "giak",
        "red_blooded": target.profile not in ("giak", "gourgaz", "helghast"),
        "manlike": target.profile not in ("doomwolf", "gourgaz"),
        "bites": attacker.profile == "doomwolf" and strike.weapon == "unarmed",
    }


def allowed_phrases(tags):
    @cache
    def under(topic):
        found = set()
        for phrase in matching_phrases(topic, tags):
            inner = [under(each) for each in phrase.topics]
            if all(inner):
                found.update([phrase.text.replace("\0", "")], *inner)
        return found

    return under("strike")


@cache
def claims_of(phrase):
    return [fact for words, fact in CLAIMS.items() if re.search(words, phrase)]


@pytest.fixture(scope="module")
def strikes():
    return [(state, event, *strike_facts(event, state, wear)) for state, event, wear, _ in random_strikes(1500)]


def test_no_phrase_that_may_be_said_contradicts_the_dice(strikes):
    tested, false = set(), set()
    for state, event, tags, slots in strikes:
        facts, phrases = facts_of(state, event), allowed_phrases(frozenset({*tags, "gore"}))
        assert phrases, tags
        assert set(re.findall(r"\{([a-z]+)\}", " ".join(phrases))) <= set(slots)
        for phrase in phrases:
            tested.update(claims_of(phrase))
            false.update((fact, phrase) for fact in claims_of(phrase) if not facts[fact])
    assert not false, sorted(false)
    assert tested == set(CLAIMS.values())


def test_toned_down_there_is_always_something_to_say_and_none_of_it_gory(strikes):
    allowed = [allowed_phrases(frozenset(tags)) for _, _, tags, _ in strikes[:600]]
    assert all(allowed)
    assert [phrase for phrase in set().union(*allowed) if re.search(GORE, phrase)] == []
