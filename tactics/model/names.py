"""Telling a figure's own name, as in "Wren", from the name of its kind, as in "the Giak"."""

import re
from functools import lru_cache

_KINDS = """
    acolyte akataz apprentice archer assassin bandit barbarian bat bear beast berserker boar bodyguard boss brawler
    brigand brute buccaneer captain captive cat champion chief chieftain child commander cook cultist cutthroat
    demon dog doomwolf dragon drakkar drunk dwarf elf enemy envoy farmer fighter foe gaoler ghost ghoul giak giant
    goblin golem gourgaz guard gunner helghast hero hostage hound hunter innkeeper jailer knight kraan lancer
    landlord leader lieutenant lion lizard lookout lurker mage magician man mercenary merchant monk monster nadziran
    necromancer officer ogre orc outlaw panther peasant pirate priest prisoner raider ranger rat rider robber rogue
    ruffian sailor scout second sentinel sentry sergeant serpent servant shaman skeleton slinger smith smuggler
    snake sniper soldier sorcerer spider spy stranger thief thug tiger traveller troll veteran villager vordak ward
    warden warlock warlord warrior watcher witch wizard wolf woman wraith zlanbeast zombie axeman bargeman boatman
    bowman crossbowman ferryman footman guardsman henchman horseman huntsman marksman pikeman spearman swordsman
    swordswoman watchman
""".split()  # noqa: SIM905
# These may come before a kind, as in "Cave Troll".
_QUALIFIERS = """
    castle cave city dire door elite gate hall master palace royal tower town war wild
""".split()  # noqa: SIM905


@lru_cache(maxsize=4096)
def takes_article(name: str, profile: str | None = None) -> bool:
    """Whether it names a kind. In doubt it does not, since a name left as typed is never wrong.

    >>> [takes_article(name) for name in ("Giak", "Gate guard", "Cave Troll", "Captain of the Watch")]
    [True, True, True, True]
    >>> [takes_article(name) for name in ("Wren", "Captain Hargen", "Tom Archer", "Giak 2", "Wren's dog")]
    [False, False, False, False, False]
    """
    words = name.split(" of ")[0].split()
    lowered = [word.lower() for word in words]
    if not words or {"the", "a", "an"} & set(lowered) or re.search(r"['’]s?\s|\d$", name):
        return False
    if words[-1].islower() or (len(name) == 1 and name.isascii()):  # a noun, or a mark on a map
        return True
    own = (profile or "").split("_")
    if len(words) > 1 and lowered == own and lowered[-1] not in _KINDS:
        return False
    return all(word in _KINDS or word in own or (word in _QUALIFIERS and word != lowered[-1]) for word in lowered)
