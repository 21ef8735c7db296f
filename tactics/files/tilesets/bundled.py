"""The bundled tilesets, and their tiles by name."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from xml.etree import ElementTree

from tactics.paths import ASSETS

TILESET_FOLDER = ASSETS / "tilesets"
SQUARE_PIXELS = 96

# A figure gets the first portrait that has one of its words in the figure's profile or class.
_PORTRAITS = {
    "doomwolf": ("wolf", "hound", "dog", "akataz"),
    "gourgaz": ("gourgaz", "lizard"),
    "giak": ("giak", "goblin"),
    "ogron": ("ogron", "ogre", "troll"),
    "noodnic": ("noodnic",),
    "drakkar": ("drakkar",),
    "helghast": ("helghast", "wraith", "ghoul"),
    "vordak": ("vordak",),
    "nadziran": ("nadziran",),
    "skeleton": ("skeleton",),
    "kraan": ("kraan", "zlan"),
    "dwarf": ("dwarf",),
    "hoplite": ("telchoi", "vakaros"),
    "enchanter": ("dessi",),
    "mage": ("mage", "magician", "crystal", "wizard", "sorcer"),
    "sage": ("sage", "herbwarden", "druid"),
    "knight": ("knight",),
    "barbarian": ("barbarian",),
    "kai": ("kai",),
    "outlaw": ("bandit", "outlaw"),
    "ranger": ("ranger", "archer"),
    "buccaneer": ("buccaneer", "pirate"),
    "rogue": ("assassin", "thief"),
    "brawler": ("brawler",),
    "soldier": ("mercenary", "guard", "soldier", "watch"),
    "woman": ("villager",),
}


@lru_cache(maxsize=1024)
def portrait_for(*kinds: str) -> str:
    """The picture in the tokens tileset for the first of these profiles or classes that has one.

    >>> portrait_for("giak_archer", "npc"), portrait_for("", "kai_lord"), portrait_for("baker")
    ('giak', 'kai', 'commoner')
    """
    faces = (face for kind in kinds for face, words in _PORTRAITS.items() if any(word in kind for word in words))
    return next(faces, "commoner")


@dataclass(frozen=True)
class BundledTileset:
    """A tileset of square tiles. `margin` is how far, in pixels, a tile begins above and left of its square."""

    name: str
    size: int
    columns: int
    count: int
    margin: int
    pictures: dict[str, list[int]]
    features: dict[int, str]


@cache
def bundled_tileset(name: str) -> BundledTileset:
    root = ElementTree.parse(tileset_path(name)).getroot()
    pictures: dict[str, list[int]] = {}
    features = {}
    for tile in root.iter("tile"):
        number = int(tile.attrib["id"])
        for label in tile.iterfind("properties/property[@name='picture']"):
            pictures.setdefault(label.attrib["value"], []).append(number)
        if "type" in tile.attrib:
            features[number] = tile.attrib["type"]
    margin = sum(-int(offset.attrib["x"]) for offset in root.iter("tileoffset"))
    size, columns, count = (int(root.attrib[key]) for key in ("tilewidth", "columns", "tilecount"))
    return BundledTileset(name, size, columns, count, margin, pictures, features)


def tileset_path(name: str) -> Path:
    return TILESET_FOLDER / f"{name}.tsx"
