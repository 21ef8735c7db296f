"""All that a party can do between battles: chores, loot, trade, gains and sharing out its gear."""

from collections.abc import Iterator
from dataclasses import replace

from tactics import ids
from tactics.errors import Refused
from tactics.model.figure import Figure, Rank
from tactics.model.party import Loot, Party, PartyCommand
from tactics.model.scenario import AUTHORS_RULES
from tactics.model.warband import MOST_MEMBERS, with_member
from tactics.rules.actions.gear import potion
from tactics.rules.actions.spells import healing_by
from tactics.rules.party.belongings import belongings, can_take, wielding, with_item
from tactics.rules.party.camp import after_chore, chores_open_to
from tactics.rules.party.gains import after_gain, gains_open_to
from tactics.rules.possessions import without_item
from tactics.rules.powers import RulesOffBoard


def price_of(party: Party, ware: str) -> int:
    return next(each.price for each in party.wares if each.id == ware)


def offer_for(party: Party, item: str) -> int:
    """A shop buys only what it sells, at half its price."""
    return price_of(party, item) // 2


def best_loot(party: Party, item: str) -> Loot:
    return min((each for each in party.loot if each.item == item), key=lambda each: each.wear)


def party_commands(party: Party) -> list[PartyCommand]:
    """Every one that is legal now."""
    ruleset = party.band.ruleset
    hired = (ware for ware in party.wares if ware.id not in ruleset.items and ware.price <= party.gold)
    hires = [PartyCommand("hire", name=ware.id) for ware in hired] if len(party.members) < MOST_MEMBERS else []
    return [*(command for member in party.members for command in commands_of(party, member)), *hires]


def commands_of(party: Party, member: Figure) -> Iterator[PartyCommand]:
    ruleset, me = party.band.ruleset, member.id
    if party.gains.get(me):
        yield from (PartyCommand("gain", me, gain) for gain in gains_open_to(ruleset, member))
    if party.chores.get(me):
        yield from chores_open_to(ruleset, member)
    for item in dict.fromkeys(each.item for each in party.loot):
        if can_take(ruleset, member, best_loot(party, item)):
            yield PartyCommand("loot", me, item)
    for ware in party.wares:
        if ware.price <= party.gold and can_take(ruleset, member, Loot(ware.id)):
            yield PartyCommand("buy", me, ware.id)
    for item in dict.fromkeys(member.carries):
        if item in ruleset.weapons and item != member.holding:
            yield PartyCommand("wield", me, item)
        elif (drink := potion(ruleset, item)) and drink.heals and not drink.gives and member.ep < member.max_ep:
            yield PartyCommand("drink", me, item)
    for thing in dict.fromkeys(belongings(ruleset, member)):
        if any(ware.id == thing.item for ware in party.wares):
            yield PartyCommand("sell", me, thing.item)
        for other in party.members:
            if other.id != me and can_take(ruleset, other, thing):
                yield PartyCommand("hand", me, thing.item, other.id)


def after_command(party: Party, command: PartyCommand) -> Party:
    """Raises Refused."""
    ruleset, name, member = party.band.ruleset, command.name, party.member(command.member)
    if command not in (commands_of(party, member) if member else party_commands(party)):
        raise Refused(_why_not(party, command, member))
    if member is None:
        left = tuple(ware for ware in party.wares if ware.id != name)
        return replace(with_recruit(party, name), gold=party.gold - price_of(party, name), wares=left)
    match command.verb:
        case "gain":
            member = after_gain(member, name)
            party = replace(party, gains={**party.gains, member.id: party.gains[member.id] - 1})
        case "loot":
            member, left_lying = with_item(ruleset, member, thing := best_loot(party, name)), list(party.loot)
            left_lying.remove(thing)
            party = replace(party, loot=tuple(left_lying))
        case "buy":
            member = with_item(ruleset, member, Loot(name))
            party = replace(party, gold=party.gold - price_of(party, name))
        case "sell":
            member, party = without_item(member, name), replace(party, gold=party.gold + offer_for(party, name))
        case "wield":
            member = wielding(ruleset, member, name)
        case "drink":
            drink = potion(ruleset, name)
            assert drink
            healed = member.ep + healing_by(RulesOffBoard(ruleset, AUTHORS_RULES), member, drink.heals)
            member = replace(without_item(member, name), ep=min(member.max_ep, healed))
        case "hand":
            thing = next(each for each in belongings(ruleset, member) if each.item == name)
            other = party.member(command.to)
            assert other
            member, party = without_item(member, name), party.with_changed(with_item(ruleset, other, thing))
        case _:
            member = after_chore(ruleset, member, command)
            party = replace(party, chores={**party.chores, member.id: party.chores[member.id] - 1})
    return party.with_changed(member)


def with_recruit(party: Party, profile: str) -> Party:
    """A recruit is a hero like the rest, and does not break and run."""
    figure = replace(party.band.ruleset.profiles[profile], profile=profile, rank=Rank.PLAYER)
    return replace(party, band=with_member(party.band, figure)) if len(party.members) < MOST_MEMBERS else party


def _why_not(party: Party, command: PartyCommand, member: Figure | None) -> str:
    verb, name = command.verb, party.band.ruleset.name_of(command.name)
    if verb in ("buy", "sell", "hire") and all(ware.id != command.name for ware in party.wares):
        return f"Nobody here deals in {name}" if party.wares else "There is no shop here"
    if verb in ("buy", "hire") and (price := price_of(party, command.name)) > party.gold:
        return f"That costs {price} gold, and the party has {party.gold}"
    if member is None:
        return f"The party cannot {verb} {name}"
    if verb in ("rest", "repair", "drill", "forage") and not party.chores.get(member.id):
        return f"{member.subject} has no time left for chores" if party.chores else "The party is not in camp"
    if verb == "gain" and not party.gains.get(member.id):
        return f"{member.subject} has no gain to choose"
    return f"{member.subject} cannot {verb} {ids.words(name)}".strip() + " now, or would be no better for it"
