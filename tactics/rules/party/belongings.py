"""A member's items between battles, where nothing takes any time."""

from dataclasses import replace

from tactics.model.figure import ArmourPiece, Figure
from tactics.model.party import Loot
from tactics.model.ruleset import SHIELD, Ruleset
from tactics.rules.possessions import less_one

MOST_CARRIED = 12  # a member can be given more by a story, but takes no more of its own accord


def belongings(ruleset: Ruleset, member: Figure) -> list[Loot]:
    """All that it holds, carries and wears."""
    worn = [Loot(piece.id, max(0, ruleset.armour[piece.id].rating - piece.rating)) for piece in member.armour]
    loose = [*filter(None, [member.holding]), *member.carries, *[SHIELD] * member.shield]
    return [*map(Loot, loose), *worn]


def can_take(ruleset: Ruleset, member: Figure, thing: Loot) -> bool:
    """Armour is taken only if it is better than the piece that it would replace."""
    if not ruleset.is_worn(thing.item):
        return thing.item in ruleset.portable and len(member.carries) < MOST_CARRIED
    if thing.item not in ruleset.armour:
        return not member.shield
    rating = ruleset.armour[thing.item].rating - thing.wear
    return rating > max((piece.rating for piece in member.armour if piece.id == thing.item), default=0)


def with_item(ruleset: Ruleset, member: Figure, thing: Loot) -> Figure:
    """Armour and a shield are put on. A weapon goes into an empty hand, and anything else into the pack."""
    item = thing.item
    if not ruleset.is_worn(item):
        in_hand = member.holding is None and item in ruleset.weapons
        return replace(member, holding=item) if in_hand else replace(member, carries=(*member.carries, item))
    if item not in ruleset.armour:
        return replace(member, shield=True)
    others = (piece for piece in member.armour if piece.id != item)
    return replace(member, armour=(*others, ArmourPiece(item, ruleset.armour[item].rating - thing.wear)))


def wielding(ruleset: Ruleset, member: Figure, weapon: str) -> Figure:
    stowed = [held for held in [member.holding] if held and held in ruleset.portable]
    return replace(member, holding=weapon, carries=(*less_one(member.carries, weapon), *stowed))
