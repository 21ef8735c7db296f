"""Ids as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from tactics.errors import InputError


def to_id(text: str) -> str:
    """The id that a name stands for.

    >>> to_id(" Two-Handed  Sword ")
    'two_handed_sword'
    """
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", text).strip().lower())


def key(text: str) -> str:
    """What is left of an id once case, spaces, hyphens and spelling are set aside.

    >>> key("Short Sword") == key("shortsword"), key("Armor") == key("armour")
    (True, True)
    """
    return to_id(text).replace("_", "").replace("armor", "armour")


def find(text: str, known: Iterable[str]) -> str | None:
    """The known id that the text names, if any."""
    wanted = key(text)
    matches = [name for name in known if key(name) == wanted]
    # "giak2" and "giak_2" can both exist, and then the closer spelling wins.
    return min(matches, key=lambda name: name != to_id(text), default=None)


def nearest(text: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    """The known id most like the text."""
    by_key = {key(name): name for name in known}
    close = difflib.get_close_matches(key(text)[:80], by_key, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else None


def lookup(text: str, known: Iterable[str], what: str) -> str:
    """The known id that the text names; otherwise an error that suggests the nearest.

    >>> lookup("Upper Arm", ["head", "upper_arm"], "location")
    'upper_arm'
    """
    known = list(known)
    found = find(text, known)
    if found is None:
        guess = nearest(text, known)
        raise InputError(f"unknown {what} '{text.strip()}'" + (f"; did you mean '{guess}'?" if guess else ""))
    return found


def words(name: str) -> str:
    """An id as it reads in a sentence."""
    return name.replace("_", " ")
