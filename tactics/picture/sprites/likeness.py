"""What a figure looks like: which painted parts make its portrait, and in what colours."""

import zlib
from functools import lru_cache
from typing import NamedTuple

from tactics.files.tilesets.bundled import portrait_for
from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure, Rank

MATERIALS = ("leather", "mail", "scale", "armour")
_UNDYED = "#ffffff"
_SKINS = "#f0d0b0 #e0b994 #f4dcc6 #c2946f #e8c6a6 #d4ac82 #a87c5e"
_DARK_SKINS = "#c2946f #a87c5e #d4ac82 #b58866"
_HAIRS = "#8a6644 #4f4541 #cdae72 #a8633c #645043 #a39d94 #75503a"
_DRAB = "#80705a #667057 #86574a #5f6b78 #9a8a68 #6b5c68 #74766e"
_GREENS = "#5f7650 #6f7d52 #526e56"
_MEN = "shaggy cropped swept long balding"
_WOMEN = "braid bob bun loose topknot"
_BEARDS = "- stubble beard moustache - goatee stubble"
_MARKS = "- - scar - - earring - - - patch -"


class Kind(NamedTuple):
    """Each field lists choices, separated by spaces. "-" is none, and "+" joins parts that go together."""

    hats: str = "-"
    mantles: str = "-"
    cloths: str = _DRAB
    helmets: str = "nasal_helm kettle_hat"
    beards: str = _BEARDS
    marks: str = _MARKS
    skins: str = _SKINS
    hairs: str = _HAIRS
    old: bool = False
    short: bool = False
    heads: str = ""  # a creature's, in place of a human face and hair
    shoulders: str = "tunic"
    blood: str = "#8f1d18"
    size: float = 1.0  # of its head on a token, which a creature's outgrows


_CREATURE = Kind(skins=_UNDYED, marks="-", helmets="skullcap", size=1.08)
_UNDEAD = _CREATURE._replace(helmets="giak_helm", blood="#3a3136", size=1.02)
KINDS = {
    "ranger": Kind("hood hood feather_cap", "cloak", "#6f7048 #75644a #5c6b50"),
    "knight": Kind("-", "pauldrons", helmets="plumed_helm", marks="- - scar"),
    "mage": Kind("star_cap+star - circlet", "collar", "#55678f #62598a #4c6a85", beards="goatee - beard"),
    "dwarf": Kind("-", "- furs", helmets="dwarf_helm", beards="plaited_beard long_beard", short=True),
    "barbarian": Kind(
        "fur_cap - -", "furs", beards="moustache beard -", marks="war_paint scar", skins="#f4dcc6 #f0d0b0"
    ),
    "rogue": Kind("mask+hood mask", "cloak", "#55535e #5e4f55 #4c565c", beards="-"),
    "soldier": Kind(mantles="- cloak -"),
    "commoner": Kind("- - feather_cap - hood"),
    "sage": Kind("- hood -", "cloak", "#8f8460 #7a8260 #94765a", beards="long_beard beard", marks="-", old=True),
    "kai": Kind("-", "cloak", _GREENS, beards="- - stubble", marks="-", hairs="#cdae72 #a8633c #8a6644 #dcc490"),
    "woman": Kind("kerchief - -", marks="-"),
    "enchanter": Kind("turban circlet", "collar", "#a8604a #b8934f #7d5878", marks="earring -", skins=_DARK_SKINS),
    "hoplite": Kind("circlet -", "cloak", "#9a4a3c #a87a48", "crested_helm", skins=_DARK_SKINS),
    "buccaneer": Kind("bandana", "-", "#a3483c #4f6f85 #b08d4c", marks="earring patch+earring scar+earring"),
    "brawler": Kind(marks="scar - patch earring -"),
    "outlaw": Kind("hood - bandana feather_cap - mask -", "- cloak furs", marks="scar - - patch -"),
    "drakkar": Kind("-", "cloak", "#7d332e #55505a #693a3c", "death_mask", marks="scar war_paint"),
    "ogron": Kind(heads="ogron", skins="#9aa6b8 #8d98a8 #a5aab5", marks="tusks tusks+scar", mantles="furs -"),
    "noodnic": _CREATURE._replace(heads="noodnic", mantles="cloak", skins="#ffffff #c9c9d1 #e6d2bd", short=True),
    "giak": _CREATURE._replace(
        heads="giak giak_torn giak_ringed",
        shoulders="giak_shoulders",
        helmets="giak_helm",
        skins="#ffffff #eaf5cf #faebd2 #e2e8f0",
        blood="#1d1a22",
        size=1.05,
    ),
    "gourgaz": _CREATURE._replace(
        heads="gourgaz", shoulders="gourgaz_shoulders", skins="#ffffff #fff0cc #e3f2f0", size=1.18
    ),
    "doomwolf": _CREATURE._replace(heads="doomwolf", shoulders="doomwolf_shoulders", skins="#ffffff #f5dcc0 #ccccd6"),
    "kraan": _CREATURE._replace(heads="kraan", shoulders="kraan_shoulders"),
    "helghast": _UNDEAD._replace(heads="helghast", mantles="cloak", cloths="#4c4954"),
    "vordak": _UNDEAD._replace(heads="vordak", cloths="#9e382e", helmets="-"),
    "nadziran": _UNDEAD._replace(heads="nadziran", mantles="collar", cloths="#584672", helmets="-"),
    "skeleton": _UNDEAD._replace(heads="skeleton", shoulders="skeleton_shoulders", helmets="kettle_hat"),
}
_PLAN_KINDS = {
    "giak": ("giak",),
    "reptile": ("gourgaz",),
    "undead": ("skeleton", "helghast", "vordak", "nadziran"),
    "wolf": ("doomwolf",),
    "winged": ("kraan",),
}
_CLOTH_PARTS = ("tunic", "cloak", "collar", "hood", "bandana", "turban", "star_cap", "feather_cap")
_LOOKS_IN_A_CROWD = 12  # after so many they repeat, so that a horde shares its pictures
_KNOWN_BY_THE_HEAD = ("kai", "ranger", "mage")  # in helmets, a party of these would all look alike
_HIDES_NO_HAIR = ("", "mask", "circlet")


def plan_for(kind: str) -> str:
    """The body plan that goes with one of our portraits."""
    return next((plan for plan, kinds in _PLAN_KINDS.items() if kind in kinds), "human")


@lru_cache(maxsize=64)
def material_of(armour: str) -> str:
    """What a piece of armour is drawn as. One from a pack goes by the words in its id."""
    words = {"scale": ("scale", "lamell"), "mail": ("chain", "mail", "hauberk"), "leather": ("leather", "hide", "pad")}
    return next((name for name, found in words.items() if any(word in armour for word in found)), "armour")


def is_helmet(armour: str) -> bool:
    return any(word in armour for word in ("helm", "coif", "cap", "mask"))


def _numbered(identity: str) -> tuple[str, int]:
    stem = identity.rstrip("0123456789")
    return stem.rstrip("_ "), int(identity[len(stem) :][-6:] or 1)


def _identity(figure: Figure) -> str:
    """One with a name of its own goes by it, since each map gives it another id."""
    stem, number = _numbered(figure.id if figure.rank is Rank.UNNAMED else figure.name)
    return f"{stem} {number % _LOOKS_IN_A_CROWD}"


class Likeness(NamedTuple):
    kind: str = "commoner"  # one of KINDS
    identity: str = ""  # chooses among the kind's faces, hair and clothes
    pronoun: str = "they"
    helmet: bool = False
    material: str = ""  # of the armour on its shoulders
    wounds: int = 0  # from 0 to 3
    gore: bool = True  # without it, wounds are bruises and bandages

    @staticmethod
    def of(figure: Figure) -> "Likeness":
        # Only the body plan may take a name for a beast's: a sea dog is a sailor.
        by_name = figure.rank is Rank.UNNAMED and portrait_for(figure.id) not in ("doomwolf", "kraan")
        kind = portrait_for(figure.profile or "", figure.character_class, figure.id * by_name)
        pieces = [piece.id for piece in figure.armour]
        on_trunk = [material_of(each) for each in pieces if not is_helmet(each) and each not in ("greaves", "bracers")]
        lost = 1 - figure.ep / max(figure.max_ep, 1)
        wounds = (lost > 0) + (lost >= 0.4) + (lost >= 0.7)
        pronoun = "she" if figure.portrait == "woman" else figure.pronoun
        found = Likeness(kind, _identity(figure), pronoun, any(map(is_helmet, pieces)), "".join(on_trunk[:1]), wounds)
        found = (
            found._replace(kind=figure.portrait) if figure.portrait in KINDS else found.fitting(body_plan(figure).id)
        )
        return found._replace(helmet=False) if found.kind in _KNOWN_BY_THE_HEAD else found

    def showing(self, gore: bool) -> "Likeness":
        return self._replace(gore=gore)

    def fitting(self, plan: str) -> "Likeness":
        """With a head that belongs on this body."""
        kinds = _PLAN_KINDS.get(plan, (self.kind,))
        return self if self.kind in kinds else self._replace(kind=kinds[0])

    def choose(self, what: str, choices: str) -> str:
        """Always the same for one identity. Figures that differ only in their number take the choices in turn."""
        stem, number = _numbered(self.identity)
        listed = choices.split()
        return listed[(zlib.crc32(f"{stem} {what}".encode()) // 7 + number) % len(listed)].strip("-")

    @property
    def woman(self) -> bool:
        if self.pronoun in ("he", "she"):
            return self.pronoun == "she"
        # A list of seven keeps the choice out of step with every other.
        return self.kind == "woman" or self.choose("sex", "he she he she he she he") == "she"

    @property
    def skin(self) -> str:
        return self.choose("skin", KINDS[self.kind].skins)

    @property
    def cloth(self) -> str:
        return self.choose("cloth", KINDS[self.kind].cloths)


class BustPart(NamedTuple):
    part: str
    dye: str = _UNDYED
    under_hat: bool = False  # its crown is cut away
    on_head: bool = False  # it shows only where there is a head beneath it


def _worn(likeness: Likeness, parts: str) -> list[BustPart]:
    return [BustPart(part, likeness.cloth if part in _CLOTH_PARTS else _UNDYED) for part in parts.split("+") if part]


def shoulder_layers(likeness: Likeness) -> list[BustPart]:
    kind = KINDS[likeness.kind]
    neck = BustPart("neck", "#6b625c" if kind.heads else likeness.skin)
    bare = neck if kind.shoulders == "tunic" else BustPart(kind.shoulders, likeness.skin)
    garb = likeness.material or "tunic" * (kind.shoulders == "tunic")
    mantle = likeness.choose("mantle", kind.mantles).replace("cloak", "cloak+brooch")
    return [bare, *_worn(likeness, f"{garb}+{mantle}")]


def head_layers(likeness: Likeness) -> list[BustPart]:
    kind, choose = KINDS[likeness.kind], likeness.choose
    hat = choose("helmet", kind.helmets) if likeness.helmet else choose("hat", kind.hats)
    marks = _worn(likeness, choose("mark", kind.marks))
    wounds = [BustPart(f"wound_{number + 1}", kind.blood, on_head=True) for number in range(likeness.wounds)]
    if not likeness.gore:
        # The bandage is cut for a human brow.
        signs = ("bruise",) if kind.heads else ("bruise", "bandage")
        wounds = [BustPart(part, on_head=True) for part in signs[: likeness.wounds]]
    if kind.heads:
        return [BustPart(choose("head", kind.heads), likeness.skin), *marks, *wounds, *_worn(likeness, hat)]
    if likeness.woman:
        face = "woman_old" if kind.old else choose("face", "woman_0 woman_1 woman_2 woman_3")
        hair, beard = "tresses" if "hood" in hat else choose("hair", _WOMEN), ""
    else:
        face = "man_old" if kind.old else choose("face", "man_0 man_1 man_2 man_4 man_3 man_1")
        hair, beard = "fringe" if "hood" in hat else choose("hair", _MEN), choose("beard", kind.beards)
    colour = choose("hair colour", "#dcd8ce #b5b0a8" if kind.old else kind.hairs)
    if likeness.skin in _DARK_SKINS and not kind.old:
        colour = choose("hair colour", "#4f4541 #5c4a40")
    grown = [BustPart(part, colour, part == hair and hat not in _HIDES_NO_HAIR) for part in (beard, hair) if part]
    layers = [BustPart(face, likeness.skin), *marks, *grown]
    # A mask would hide the wounds, so there they go on top.
    return [*layers, *_worn(likeness, hat), *wounds] if "mask" in hat else [*layers, *wounds, *_worn(likeness, hat)]
