"""A warband: figures outside any battle."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tactics import ids
from tactics.errors import InputError
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset

MOST_MEMBERS = 200


LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class Warband:
    """A named list of figures. They have no side or square until they are deployed."""

    name: str
    members: tuple[Figure, ...]
    ruleset: Ruleset = field(repr=False)
    source: str = field(default="", compare=False)  # the file that it is kept in, if that is known


def without_battle_state(figure: Figure) -> Figure:
    """The figure with only what lasts between battles: its scores, wounds and equipment."""
    lasting = ("cs", "ep", "max_ep", "wp", "max_wp", "profile", "character_class", "rank", "pronoun", "movement")
    kit = ("holding", "carries", "armour", "shield", "traits", "spells", "body_plan", "portrait")
    kept = {name: getattr(figure, name) for name in (*lasting, *kit, "nerve", "powers", "weaponskill")}
    name = figure.name[:LONGEST_NAME].strip()
    return Figure(ids.to_id(name), name, "", horse="horse" if figure.mounted else None, **kept)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name, or with the next number if it is taken.

    >>> unused_name("Giak", ["giak", "Giak 2"]), unused_name("Giak 2", ["Giak 2"])
    ('Giak 3', 'Giak 3')
    """
    keys = {ids.key(each) for each in taken}
    stem, _, last = name.rpartition(" ")
    stem, number = (stem, int(last)) if stem and last.isdecimal() else (name, 1)
    while ids.key(name) in keys:
        number += 1
        name = f"{stem[: LONGEST_NAME - 6]} {number}"
    return name


def with_member(band: Warband, figure: Figure) -> Warband:
    """The warband with one more member, renamed if its name is taken."""
    if len(band.members) >= MOST_MEMBERS:
        raise InputError(f"a warband holds at most {MOST_MEMBERS} figures")
    name = unused_name(figure.name, (member.name for member in band.members))
    return replace(band, members=(*band.members, without_battle_state(replace(figure, name=name))))
