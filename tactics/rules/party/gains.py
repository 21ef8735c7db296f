"""What a hero can gain from experience. It is never CS, because one point of CS decides most fights."""

from dataclasses import replace

from tactics.model.figure import LARGEST_SCORE, Figure
from tactics.model.party import Party
from tactics.model.ruleset import Ruleset

MORE_EP, MORE_WP = "ep", "wp"
EP_GAINED, WP_GAINED = 3, 2
DISCIPLINES = ("healing", "camouflage", "sixth_sense", "mindshield")


def with_a_gain_each(party: Party) -> Party:
    """A gain can be kept, and chosen later."""
    return replace(party, gains={member.id: party.gains.get(member.id, 0) + 1 for member in party.members})


def gains_open_to(ruleset: Ruleset, member: Figure) -> list[str]:
    """More EP, more WP for one who has spells, a discipline, or the trait that its class can learn."""
    traits = [*DISCIPLINES, *filter(None, [ruleset.classes[member.character_class].trait])]
    known = {*member.traits, *ruleset.class_powers.get(member.character_class, ())}
    return [MORE_EP, *[MORE_WP] * bool(member.spells), *(t for t in traits if t in ruleset.traits and t not in known)]


def after_gain(member: Figure, gain: str) -> Figure:
    if gain == MORE_EP:
        more = min(EP_GAINED, LARGEST_SCORE - member.max_ep)
        return replace(member, ep=member.ep + more, max_ep=member.max_ep + more)
    if gain == MORE_WP:
        more = min(WP_GAINED, LARGEST_SCORE - member.max_wp)
        return replace(member, wp=member.wp + more, max_wp=member.max_wp + more)
    return replace(member, traits=(*member.traits, gain))
