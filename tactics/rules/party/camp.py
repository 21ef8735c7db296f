"""Chores in camp. Each member has time for a few, so each is a choice between wounds, armour and the next fight."""

from collections.abc import Iterator
from dataclasses import replace

from tactics.model.condition import Condition
from tactics.model.figure import ArmourPiece, Figure
from tactics.model.party import Party, PartyCommand
from tactics.model.ruleset import LAUMSPUR, Ruleset
from tactics.rules.party.belongings import MOST_CARRIED

CHORES = 3
MOST_FORAGED = 2  # one who carries this much laumspur finds no more
KEEN = Condition("keen", "Keen", attack=1, last_round=5)


def making_camp(party: Party) -> Party:
    return replace(party, chores={member.id: CHORES for member in party.members})


def rested(member: Figure) -> Figure:
    """A fifth of its EP and of its WP, and at least 2 of each."""
    ep, wp = (max(2, round(whole / 5)) for whole in (member.max_ep, member.max_wp))
    return replace(member, ep=min(member.max_ep, member.ep + ep), wp=min(member.max_wp, member.wp + wp))


def chores_open_to(ruleset: Ruleset, member: Figure) -> Iterator[PartyCommand]:
    """Each that would do it some good. A camp has tools, so repairs need no kit."""
    if rested(member) != member:
        yield PartyCommand("rest", member.id)
    for piece in member.armour:
        if piece.rating < ruleset.armour[piece.id].rating:
            yield PartyCommand("repair", member.id, piece.id)
    if not member.condition(KEEN.id):
        yield PartyCommand("drill", member.id)
    if member.carries.count(LAUMSPUR) < MOST_FORAGED and len(member.carries) < MOST_CARRIED:
        yield PartyCommand("forage", member.id)


def after_chore(ruleset: Ruleset, member: Figure, chore: PartyCommand) -> Figure:
    if chore.verb == "repair":
        whole = ArmourPiece(chore.name, ruleset.armour[chore.name].rating)
        return replace(member, armour=tuple(whole if piece.id == whole.id else piece for piece in member.armour))
    if chore.verb == "drill":
        return member.with_conditions(KEEN.id, KEEN)
    return replace(member, carries=(*member.carries, LAUMSPUR)) if chore.verb == "forage" else rested(member)
