"""Plurals, articles, lists and number formats."""

import re
from collections.abc import Iterable

from tactics import ids

DOT = " · "
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SMALL_WORDS = ("of", "the", "and", "in", "at", "on")
_COLLECTIVES = """
    army band company crew crowd enemy gang garrison guard horde militia mob pack party patrol town undead village
    warband watch
""".split()  # noqa: SIM905
# Stuffs, which are not counted. A name is one if its head noun is.
_MASS_NOUNS = """
    ale alether ammunition armor armour bread chainmail cloth clothing dust firewood flour food gear gold grain
    gunpowder honey ink laumspur leather mail mead meat money oil poison powder salt salve sand shot silk silver
    tinder tobacco treasure water wine
""".split()  # noqa: SIM905


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_plural(noun: str) -> bool:
    """
    >>> [is_plural(noun) for noun in ("greaves", "cutlass", "boots of speed", "coat of plates")]
    [True, False, True, False]
    """
    head = noun.split(" of ")[0]
    return head.endswith("s") and not head.endswith(("ss", "us"))


def with_article(noun: str) -> str:
    """
    >>> [with_article(noun) for noun in ("axe", "sword", "skis", "unicorn horn", "one-handed axe", "hourglass")]
    ['an axe', 'a sword', 'some skis', 'a unicorn horn', 'a one-handed axe', 'an hourglass']
    >>> [with_article(noun) for noun in ("laumspur", "scale mail", "flask of oil", "leather cap", "oil of cloves")]
    ['some laumspur', 'some scale mail', 'a flask of oil', 'a leather cap', 'some oil of cloves']
    """
    if is_plural(noun) or noun.split(" of ")[0].rpartition(" ")[2].lower() in _MASS_NOUNS:
        return f"some {noun}"
    vowel = re.match(r"(?!uni|use|eu|one\b)[aeiouàâäéèêîôö]|hour|hono|heir", noun, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {noun}"


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "square"), counted(3, "square")
    ('1 square', '3 squares')
    """
    return f"{count} {noun}{'s' * (count != 1)}"


def in_words(count: int, noun: str = "") -> str:
    """
    >>> in_words(1, "round"), in_words(12, "round"), in_words(3)
    ('one round', '12 rounds', 'three')
    """
    number = _NUMBER_WORDS[count] if 0 <= count < len(_NUMBER_WORDS) else str(count)
    return f"{number} {noun}{'s' * (count != 1)}" if noun else number


def join_with_and(things: Iterable[str]) -> str:
    *most, last = list(things) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def format_number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def sum_term(value: int) -> str:
    """
    >>> sum_term(2), sum_term(-4)
    ('+ 2', '− 4')
    """
    return f"{'−' if value < 0 else '+'} {abs(value)}"


def side_label(side: str) -> str:
    """A side's id as words. An id has lost its capitals, so all but a plain noun gets them back.

    >>> [side_label(side) for side in ("raiders", "thursday_party", "sons_of_the_north", "o'brien's_men")]
    ['raiders', 'Thursday Party', 'Sons of the North', "O'Brien's Men"]
    """
    words = ids.words(side).split()
    if len(words) == 1 and (is_plural(side) or side in _COLLECTIVES):
        return side
    titled = " ".join(word if word in _SMALL_WORDS else capital(word) for word in words)
    return capital(re.sub(r"(\bO['’]|\bMc)(\w)", lambda found: found[1] + found[2].upper(), titled))


def side_name(side: str) -> str:
    """A side in a sentence. It may be singular or plural, so do not make it the subject of a present-tense verb.

    >>> [side_name(side) for side in ("raiders", "the_thursday_party", "wren's_wolves", "sommerlund", "team_2")]
    ['the raiders', 'the Thursday Party', "Wren's Wolves", 'Sommerlund', 'Team 2']
    """
    label = side_label(side)
    if label.startswith("The "):
        return f"the {label[4:]}"
    one_name = " " not in label and not label.islower() and not label.endswith(("im", "men", "folk"))
    return label if one_name or re.search(r"^\S+['’]s? |^(A|An|My|Our|Team) | \w$", label) else f"the {label}"


def format_percent(share: float, places: int = 1) -> str:
    """A percentage that is never rounded to 0% or 100%.

    >>> format_percent(0.66764), format_percent(0.99999), format_percent(1), format_percent(1e-9, 2)
    ('66.8%', '>99.9%', '100.0%', '<0.01%')
    """
    least = 10 ** -(places + 2)
    if 0 < share < least / 2:
        return f"<{least:.{places}%}"
    if 1 - least / 2 < share < 1:
        return f">{1 - least:.{places}%}"
    return f"{share:.{places}%}"


def letters(number: int) -> str:
    """A for 1, Z for 26, AA for 27."""
    return (letters((number - 1) // 26) if number > 26 else "") + chr(ord("A") + (number - 1) % 26)
