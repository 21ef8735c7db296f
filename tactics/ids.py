"""Ids as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tactics.errors import InputError

_MOST_LISTED = 12
# Word processors and phones put these in place of an apostrophe or a hyphen.
_PLAIN_MARKS = str.maketrans("’‘ʼ´`", "'''''", "_‐‑–—")
# Words from other games and from everyday speech, which spelling would not match. Each gives the ids that it may mean.
_OTHER_NAMES = {
    "hp": "ep", "endurance": "ep", "health": "ep", "combatskill": "cs", "willpower": "wp", "team": "side",
    "faction": "side", "class": "character_class", "speed": "movement", "move": "movement", "direction": "facing",
    "unit": "figure", "character": "figure", "creature": "figure", "water": "gap",
    "n": "north", "e": "east", "s": "south", "w": "west",
    "ne": "north_east", "nw": "north_west", "se": "south_east", "sw": "south_west",
    "up": "north", "down": "south", "left": "west", "right": "east", "top": "north", "bottom": "south",
    "upleft": "north_west", "upright": "north_east", "downleft": "south_west", "downright": "south_east",
    "boss": "named", "leader": "named", "minion": "unnamed", "hero": "player heroes", "human": "person",
    "fogofwar": "fog", "fow": "fog", "turnlimit": "round_limit", "turns": "round_limit", "rounds": "round_limit",
    "maxturns": "round_limit", "maxrounds": "round_limit", "timelimit": "round_limit", "name": "title",
    "description": "briefing", "intro": "briefing", "goal": "objective", "victory": "objective",
    "image": "portrait", "token": "portrait", "avatar": "portrait",
}  # fmt: skip
# Everyday words that are one slip from an id, and are meant as they stand.
_OWN_WORDS = frozenset(
    ("well", "walk", "will", "house", "hose", "size", "site", "slide", "doom", "box", "bog", "bowl", "boy", "gas",
     "tablet", "widow", "shell", "space", "spar", "stuff", "race", "rack", "unarmed")
)  # fmt: skip


def to_id(text: str) -> str:
    """The id that a name stands for.

    >>> to_id(" Two-Handed  Sword ")
    'two_handed_sword'
    """
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", text).strip().lower())


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """What is left of an id once case, spaces, hyphens, the style of apostrophe and spelling are set aside.

    >>> key("Short Sword") == key("shortsword"), key("Armor") == key("armour")
    (True, True)
    """
    return to_id(text).translate(_PLAIN_MARKS).replace("armor", "armour")


def find(text: str, known: Iterable[str]) -> str | None:
    """The known id that the text names, if any."""
    wanted = key(text)
    matches = [name for name in known if key(name) == wanted]
    # "giak2" and "giak_2" can both exist, and then the closer spelling wins.
    return min(matches, key=lambda name: name != to_id(text), default=None)


def _within(typed: str, name: str, slips: int) -> bool:
    """Whether one becomes the other by so many letters added, dropped, changed or swapped with the next."""
    if abs(len(typed) - len(name)) > slips:
        return False
    while typed and typed[0] == name[:1]:
        typed, name = typed[1:], name[1:]
    if typed == name or not slips:
        return typed == name
    rests = [(typed[1:], name), (typed, name[1:]), (typed[1:], name[1:])]
    rests += [(typed[2:], name[2:])] if typed[:2] == name[1::-1] else []
    return any(_within(*rest, slips - 1) for rest in rests)


def _slips(typed: str, name: str) -> int | None:
    """How many slips of the hand turn the name into what was typed. None if it is more likely another word."""
    # A slip is rarely in the first letter: "hall" is no misspelling of "wall".
    other_start = typed[:1] != name[:1] and typed[:2] != name[1::-1]
    length = min(len(typed), len(name))
    allowed = (length >= 3) + (length >= 6) + (length >= 10) - other_start
    slips = next((count for count in range(allowed + 1) if _within(typed, name, count)), None)
    # "giak_3" is not a way to spell "giak_2".
    return slips if slips is None or re.findall(r"\d+", typed) in ([], re.findall(r"\d+", name)) else None


def nearest(text: str, known: Iterable[str]) -> str | None:
    """The known id of which the text is a likely misspelling, or a usual other name. None if none is close.

    >>> nearest("swrod", ["sword", "spear"]), nearest("NE", ["north_west", "north_east"]), nearest("ally", ["wall"])
    ('sword', 'north_east', None)
    """
    typed, known = key(text)[:80], list(known)
    if meant := next((name for name in _OTHER_NAMES.get(typed, "").split() if name in known), None):
        return meant
    if typed in _OWN_WORDS:
        return None
    close = {name: slips for name in known if (slips := _slips(typed, key(name))) is not None}
    return min(close, key=close.__getitem__, default=None)


def suggestion(text: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown id. Empty if no known one is close.

    >>> suggestion("swrod", ["sword"])
    "; did you mean 'sword'?"
    """
    meant = nearest(text, known)
    return f"; did you mean '{meant}'?" if meant else ""


def _completed(text: str, known: list[str]) -> str | None:
    """The one known id that begins with the text, or has it as a word."""
    typed = key(text)
    fits = [name for name in known if key(name).startswith(typed) or typed in to_id(name).split("_")]
    return fits[0] if len(fits) == 1 and len(typed) > 1 else None


def lookup(text: str, known: Iterable[str], what: str) -> str:
    """The known id that the text names. Otherwise an error that suggests a close one, or lists them if they are few.

    >>> lookup("Upper Arm", ["head", "upper_arm"], "location")
    'upper_arm'
    """
    known = list(known)
    if (found := find(text, known)) is not None:
        return found
    cause = f"unknown {what} '{text.strip()}'"
    if guess := nearest(text, known) or _completed(text, known):
        raise InputError(f"{cause}; did you mean '{guess}'?")
    raise InputError(f"{cause}; the choices are {', '.join(known)}" if 0 < len(known) <= _MOST_LISTED else cause)


def words(name: str) -> str:
    """An id as it reads in a sentence."""
    return name.replace("_", " ")
