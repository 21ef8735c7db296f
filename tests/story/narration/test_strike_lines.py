import re
from dataclasses import replace
from pathlib import Path
from statistics import mean

import fontpkg_atkinson_hyperlegible
import pygame
import pytest

from tactics.model import events as e
from tactics.model.locations import Location
from tactics.paths import ASSETS
from tactics.story.language import phrase_book
from tactics.story.language.anatomy import deviation_tags, is_beast
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.narrator import Narrator
from tactics.story.narration.strike_lines import strike_line
from tests.story.narration.random_strikes import DEATH, GORE, covered_by, random_strikes
from tests.story.sample_battles import RULES, blow_shares, played_battle, sentences, strike_of, two_figure_state

PLACES = [
    "foot|toe|instep|hind paw",
    "shin|hind leg|shank",
    "thigh|haunch",
    "groin|underbelly|tail",
    "belly|flank",
    "chest|ribs|heart",
    "hand|knuckles|fingers|forepaw|claw",
    "forearm|foreleg",
    "upper arm|shoulder",
    "head|skull|scalp|cheek|jaw|ear|eye|throat|brow",
]


@pytest.fixture(scope="module")
def narrated_strikes():
    writer = SentenceWriter()
    return [
        (state, event, strike_line(writer, event, state, wear, "", parting).text)
        for state, event, wear, parting in random_strikes(1500)
    ]


def says(pattern, sentence):
    return bool(re.search(pattern, sentence))


def test_every_passage_is_well_formed(narrated_strikes):
    for _, _, sentence in narrated_strikes:
        assert re.fullmatch(r"“?[A-Z][^{}<>\x00]+[.!?]”?", sentence), sentence
        assert not says(r"  | [,;.]|\b(\w+) \1\b|\ba [aeiou]|\ban [^aeiou]|[Tt]he Bright|\. [a-z]", sentence), sentence
        assert len(sentence.split()) < 48, sentence


def test_a_sentence_seldom_says_a_word_twice(narrated_strikes):
    twice = r"\b(creature|fist|finds|catches|blow|shot|through|comes|goes)\b.*\b\1\b"
    assert sum(says(twice, sentence) for _, _, sentence in narrated_strikes) < len(narrated_strikes) / 100


def test_a_wound_names_its_place_and_a_death_is_told_as_one(narrated_strikes):
    for state, event, sentence in narrated_strikes:
        if isinstance(event, e.Struck) and event.blow.damage:
            assert says(rf"\b({PLACES[event.blow.location]})", sentence), sentence
            assert says(DEATH, sentence) == (event.blow.damage >= state.figures["B"].ep), sentence


def test_armour_that_took_some_of_the_blow_is_named(narrated_strikes):
    for _, event, sentence in narrated_strikes:
        absorbed = isinstance(event, e.Struck) and event.blow.absorbed
        assert says("chainmail|scale mail|helmet|leather|greaves|bracers", sentence) == bool(absorbed), sentence


def test_blows_are_told_in_many_shapes():
    blows = [line.text for seed in range(3) for line in Narrator(played_battle(seed)).lines() if line.kind == "strike"]
    heights, brief = blow_shares(blows)
    assert len(blows) > 80 and heights < 0.45 and brief >= 0.2


def test_a_great_blow_gets_more_words_than_a_scratch(narrated_strikes):
    def mean_words(least, most):
        return mean(
            len(sentence.split())
            for _, event, sentence in narrated_strikes
            if isinstance(event, e.Struck) and event.ep and least <= event.blow.damage <= most
        )

    assert mean_words(1, 2) < 14 < 24 < mean_words(11, 99)


def test_toned_down_there_is_no_gore(narrated_strikes):
    writer = SentenceWriter(gore=False)
    assert sum(says(GORE, sentence) for _, _, sentence in narrated_strikes) > 75
    for state, event, wear, _ in random_strikes(600):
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
    assert not says(r"\b[Tt]hey (is|has|\w+s)\b", story)


def test_two_of_a_name_are_told_apart():
    state = two_figure_state("giak", "giak")
    for sentence in sentences(SentenceWriter(), state, strike_of(state), (5, 2, 9), 30):
        assert "he other Giak" in sentence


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
    text = " ".join(phrase.text for groups in book.values() for group in groups for phrase in group.phrases)
    assert set(re.findall(r"<(\w+)>", text)) - set(book) == set()


def test_the_text_font_has_every_glyph():
    pygame.font.init()
    font = pygame.font.Font(next(Path(fontpkg_atkinson_hyperlegible.__file__).parent.rglob("*Regular.ttf")), 16)
    root = ASSETS.parent
    files = [*ASSETS.glob("phrases/*.toml"), *root.glob("maps/lessons/*.battle"), *root.glob("tactics/story/**/*.py")]
    used = {glyph for path in files for glyph in path.read_text(encoding="utf-8") if glyph > "~"}
    assert "−" in used
    assert [glyph for glyph in used if font.metrics(glyph) == [None]] == []
