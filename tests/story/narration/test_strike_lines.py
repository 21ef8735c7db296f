import itertools
import random
import re
from dataclasses import replace
from pathlib import Path

import fontpkg_atkinson_hyperlegible
import pygame
import pytest

from tactics.model import events as e
from tactics.model.locations import Location, mask_of
from tactics.model.strike import Cover
from tactics.paths import ASSETS
from tactics.rules.board.sight import Sightline
from tactics.story.language import phrase_book
from tactics.story.language.anatomy import deviation_tags, is_beast
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.strike_lines import strike_line
from tests.story.sample_battles import RULES, outcome_events, sentences, strike_of, two_figure_state

# Written apart from the game's own table: the locations from the ground up, for someone standing on guard.
UPWARDS = [0, 1, 2, 3, 6, 4, 7, 5, 8, 9]
PLACES = [
    "foot|toe|instep|hind paw",
    "shin|hind leg",
    "thigh|haunch",
    "groin|underbelly",
    "abdomen|belly|flank",
    "chest|ribs|heart",
    "hand|knuckles|fingers|forepaw",
    "forearm|foreleg",
    "upper arm|shoulder",
    "head|skull|scalp|cheek|jaw|ear|eye|throat|brow",
]
DEATH = (
    "mortal|fatal|for good|killing|one too many|too many|to end|ending it|finishing|the rest|no fighting on|"
    "heart\\b|\\blung\\b|artery|life|survives|skull|throat|the eye|clean off|\\blast|vital|neck|caves in|side to side|"
    "in two|nothing where|without slowing"
)
GRAVE = "deep|terrible|dreadful|smashes|crashes|buries|savages|mangles|sears|to the bone"
SLIGHT = "nicks|grazes|scratches|pricks|shallow|singes|nips|clips|creases"
GORE = "blood|bleed|\\bred\\b|gash|artery|skull|throat|\\bbone|mangles|clean off|sickening|\\blung\\b|smoking"
COVERS = ["parapet", "low wall", "loophole", "table", "obstacle", "anvil", "undergrowth", "window", "door"]


def covered_by(name):
    hides = mask_of(range(3, 8))
    return Sightline(True, hides, (Cover(name, hides, (0, 0)),))


def random_strikes(count):
    """Strikes with every weapon, at every kind of target, with all sorts of results."""
    chance = random.Random(1)
    targets = ["giak", "drakkar", "doomwolf", "villager", "white_mountain_knight", "border_ranger", "guard"]
    states = [
        two_figure_state(attacker, target) for attacker in ("bright_fox", "giak", "doomwolf") for target in targets
    ]
    for weapon in itertools.islice(itertools.cycle(RULES.weapons.values()), count):
        state = chance.choice(states)
        target = state.figures["B"]
        target = replace(target, ep=chance.choice([1, 6, target.ep, target.ep])).with_alert(chance.random() < 0.9)
        attacker = replace(state.figures["A"], cs=chance.randint(10, 24), horse=chance.choice([None, None, "h"]))
        state = replace(state, figures={"A": attacker, "B": target})
        how = {"from_behind": chance.random() < 0.2}
        if weapon.missile and (not weapon.melee or chance.random() < 0.4):
            line = covered_by(chance.choice(COVERS)) if chance.random() < 0.3 else Sightline(True)
            how |= {"feet": chance.choice(weapon.ranges), "line": line}
        aim = chance.choice([0, 1, 2, 8, 9] if how.get("line", Sightline(True)).covered else range(10))
        landed = chance.choice([aim, *range(10)])
        event, wear = outcome_events(
            state, strike_of(state, weapon.id, **how), aim, landed, chance.choice([landed, *range(10)])
        )
        yield state, event, wear, event.strike.use == "melee" and chance.random() < 0.1


@pytest.fixture(scope="module")
def narrated_strikes():
    writer = SentenceWriter()
    return [
        (state, event, strike_line(writer, event, state, wear, "", parting).text)
        for state, event, wear, parting in random_strikes(3000)
    ]


def says(pattern, sentence):
    return bool(re.search(pattern, sentence))


def height(wanted, reached):
    return "high" if UPWARDS.index(reached) > UPWARDS.index(wanted) else "low"


def test_every_sentence_is_well_formed(narrated_strikes):
    for _, _, sentence in narrated_strikes:
        assert re.fullmatch(r"[A-Z][^{}<>.]+\.", sentence), sentence
        assert not says(r"  | [,;.]|\b(\w+) \1\b|\ba [aeiou]|\ban [^aeiou]|the the|[Tt]he Bright", sentence), sentence
        assert len(sentence.split()) < 48, sentence


def test_a_sentence_seldom_says_a_word_twice(narrated_strikes):
    twice = r"\b(creature|fist|finds|catches|blow|shot|through|comes|goes)\b.*\b\1\b"
    assert sum(says(twice, sentence) for _, _, sentence in narrated_strikes) < len(narrated_strikes) / 100


def test_heights_follow_the_dice_on_a_real_body(narrated_strikes):
    meaning = {"higher": "high", "under": "high", "beneath": "high", "above": "low"}
    for _, event, sentence in narrated_strikes:
        result = getattr(event, "blow", event)
        true = [height(result.aim, result.location)] * (result.aim != result.location)
        if isinstance(event, e.Struck) and result.defence_roll != result.location:
            true.append(height(result.location, result.defence_roll))
        found = re.findall(r"\b(high|higher|(?<!the )low|(?<!from )under|beneath|above)\b", sentence)
        remaining = iter(true)
        assert all(meaning.get(word, word) in remaining for word in found), (result, sentence)


def test_a_true_aim_and_a_true_guard_are_told_exactly_when_they_happen(narrated_strikes):
    on_target = "on target|perfect aim|perfectly (aimed|placed)|sure eye|error|precision|unerring|meant to|wavers|true"
    well_read = "it perfectly|sees it coming|ready for it|it exactly|not fooled|right place|well judged"
    for state, event, sentence in narrated_strikes:
        result, strike = getattr(event, "blow", event), event.strike
        assert says(on_target, sentence) == (result.aim == result.location), sentence
        can_see = state.figures["B"].alert and all(modifier.value for modifier in strike.defence_modifiers)
        ready = isinstance(event, e.Struck) and result.defence_roll == result.location and can_see
        assert says(well_read, sentence.replace("never sees", "")) == ready, sentence


def test_the_place_struck_is_named_and_the_harm_is_as_grave_as_the_damage(narrated_strikes):
    for state, event, sentence in narrated_strikes:
        result, target = getattr(event, "blow", event), state.figures["B"]
        damage = getattr(result, "damage", 0)
        assert says(rf"\b({PLACES[result.location]})", sentence), sentence
        assert says(DEATH, sentence) == (damage >= target.ep), (damage, target.ep, sentence)
        if says(GRAVE, sentence):
            assert damage * 3 >= target.max_ep, sentence
        if says(SLIGHT, sentence):
            assert 0 < damage < 4, sentence


def test_only_arms_and_cover_that_had_a_part_are_named(narrated_strikes):
    for state, event, sentence in narrated_strikes:
        target = state.figures["B"]
        absorbed = isinstance(event, e.Struck) and event.blow.absorbed
        assert says("chainmail|scale mail|helmet|leather|greaves|bracers", sentence) == bool(absorbed), sentence
        assert says("that hides|in front of|sheltering", sentence) == isinstance(event, e.HitCover), sentence
        assert target.shield or "shield" not in sentence
        if says("parr(y|ies)", sentence):
            assert event.strike.use == "melee" and target.holding and target.alert, sentence
        if target.profile == "doomwolf":
            assert not says(
                r"\b(hand|forearm|upper arm|foot|fingers|knuckles|toe)\b", sentence.replace("at hand", "")
            ), sentence


def test_toned_down_there_is_no_gore(narrated_strikes):
    writer = SentenceWriter(gore=False)
    assert sum(says(GORE, sentence) for _, _, sentence in narrated_strikes) > 150
    for state, event, wear, _ in random_strikes(1500):
        sentence = strike_line(writer, event, state, wear).text
        assert not says(GORE, sentence), sentence


@pytest.mark.parametrize("gore", [True, False])
@pytest.mark.parametrize(
    ("attacker", "target", "how", "dice"),
    [
        ("bright_fox", "giak", {}, (8, 0, 5)),
        ("bright_fox", "giak", {}, (9, 9, 0)),
        ("villager", "drakkar", {}, (5, 5, 5)),
        ("doomwolf", "doomwolf", {}, (5, 5, 5)),
        ("brawler", "villager", {}, (5, 6, 6)),
        ("border_ranger", "giak", {"feet": 50, "line": covered_by("obstacle")}, (9, 6, 0)),
        ("border_ranger", "giak", {"feet": 400, "aimed": False}, (5, 0, 0)),
        ("vordak", "giak", {"weapon": "lightning_hand", "feet": 400, "aimed": False}, (5, 0, 0)),
    ],
)
def test_the_same_strike_100_times_is_never_told_the_same_way(attacker, target, how, dice, gore):
    state = two_figure_state(attacker, target)
    assert len(set(sentences(SentenceWriter(gore), state, strike_of(state, **how), dice, 100))) == 100


@pytest.mark.parametrize(
    ("wanted", "reached", "way"),
    [
        (8, 0, ("low", "far")),
        (9, 6, ("low", "off")),
        (5, 6, ("wide", "near")),
        (7, 4, ("inside", "off")),
        (6, 7, ("high", "near")),
        (9, 5, ("low", "off")),
        (0, 9, ("high", "far")),
    ],
)
def test_straying(wanted, reached, way):
    assert deviation_tags(Location(wanted), Location(reached), beast=False) == way


@pytest.mark.parametrize(("pronoun", "own"), [("he", "his"), ("she", "her"), ("they", "their"), ("it", "its")])
def test_pronouns(pronoun, own):
    state = two_figure_state("giak", "drakkar", pronoun=pronoun)
    story = " ".join(sentences(SentenceWriter(), state, strike_of(state), (5, 2, 9), 40))
    assert set(re.findall(r"\b(\w+) thigh", story)) - {"Drakkar's", "s", "the"} == {own}
    assert not says(r"\bthey\b", story)


def test_two_of_a_name_are_told_apart():
    state = two_figure_state("giak", "giak")
    for sentence in sentences(SentenceWriter(), state, strike_of(state), (5, 2, 9), 30):
        assert "the other Giak" in sentence


def test_a_name_is_never_read_as_a_phrase():
    state, name = two_figure_state(), "{B} <strike> [red]\\1"
    state = replace(state, figures=state.figures | {"A": replace(state.figures["A"], name=name)})
    assert all(name in sentence for sentence in sentences(SentenceWriter(), state, strike_of(state), (5, 2, 9), 20))


def test_who_is_a_beast():
    wolf, fox, giak = (RULES.profiles[kind] for kind in ("doomwolf", "bright_fox", "giak"))
    assert is_beast(replace(wolf, profile="doomwolf", name="Fang"), RULES)
    assert is_beast(replace(giak, profile=None, holding=None, name="War dog 2"), RULES)
    assert not is_beast(replace(fox, holding=None, name="Lone Wolf"), RULES)
    assert not is_beast(replace(giak, profile="giak", holding=None), RULES)


def test_every_topic_that_is_asked_for_exists():
    book = phrase_book.load_phrase_book()
    text = " ".join(phrase for groups in book.values() for group in groups for phrase in group.phrases)
    assert set(re.findall(r"<(\w+)>", text)) - set(book) == set()


def test_the_text_font_has_every_glyph():
    pygame.font.init()
    font = pygame.font.Font(next(Path(fontpkg_atkinson_hyperlegible.__file__).parent.rglob("*Regular.ttf")), 16)
    root = ASSETS.parent
    files = [*ASSETS.glob("phrases/*.toml"), *root.glob("maps/lessons/*.battle"), *root.glob("tactics/story/**/*.py")]
    used = {glyph for path in files for glyph in path.read_text(encoding="utf-8") if glyph > "~"}
    assert "−" in used
    assert [glyph for glyph in used if font.metrics(glyph) == [None]] == []
