"""Words for what a party can do between battles."""

from collections import Counter

from tactics.model.figure import Figure
from tactics.model.party import Party, PartyCommand
from tactics.model.ruleset import SHIELD, Ruleset, Spell, Trait
from tactics.rules.actions.gear import potion
from tactics.rules.party.belongings import belongings
from tactics.rules.party.camp import KEEN, rested
from tactics.rules.party.commands import best_loot, offer_for, price_of
from tactics.rules.party.gains import EP_GAINED, MORE_EP, MORE_WP, WP_GAINED
from tactics.story.language.grammar import capital, counted, join_with_and, signed


def item_note(ruleset: Ruleset, item: str, wear: int = 0) -> str:
    """What it is good for, in a few words."""
    if weapon := ruleset.weapons.get(item):
        return f"{weapon.damage} damage" + (f", to {weapon.ranges[2]} feet" if weapon.missile == "shot" else "")
    if armour := ruleset.armour.get(item):
        return f"armour {armour.rating - wear}" + f" of {armour.rating}" * bool(wear)
    if item == SHIELD:
        return f"{signed(ruleset.numbers.shield)} defence"
    row = potion(ruleset, item) or ruleset.pack_items.get(item)
    return "" if row is None else row.note or f"heals {row.heals} EP" * bool(row.heals)


def ability_note(ruleset: Ruleset, ability: Trait | Spell) -> str:
    """What a trait or a spell does, in a few words."""
    if isinstance(ability, Trait):
        return ability.note or f"{signed(ability.movement)} Movement" * bool(ability.movement)
    effect = {
        "missile": item_note(ruleset, ability.id),
        "quicken": f"{signed(ability.amount)} Movement",
        "heal": f"Heals {ability.amount} EP",
        "counter": "Stops an enemy's spell",
    }[ability.effect]
    return f"{effect}, for {ability.wp} WP"


def changes_text(ruleset: Ruleset, was: Figure, member: Figure) -> str:
    """What chores and loot have done for a member. Empty if nothing."""
    had, has = (Counter(each.item for each in belongings(ruleset, figure)) for figure in (was, member))
    ratings = {piece.id: piece.rating for piece in was.armour}
    scores = {"EP": member.ep - was.ep, "WP": member.wp - was.wp}
    changes = [f"{signed(gain)} {score}" for score, gain in scores.items() if gain]
    if taken := [ruleset.name_of(item) + f" ×{count}" * (count > 1) for item, count in (has - had).items()]:
        changes.append(f"takes {join_with_and(taken)}")
    if better := [ruleset.name_of(p.id) for p in member.armour if p.rating > ratings.get(p.id, p.rating)]:
        changes.append(f"has sounder {join_with_and(better)}")
    if member.holding and member.holding != was.holding:
        changes.append(f"now holds the {ruleset.name_of(member.holding)}")
    changes += [each.name for each in member.conditions if not was.condition(each.id)]
    return f"{member.name}: {'; '.join(changes)}." if changes else ""


def describe(party: Party, command: PartyCommand) -> tuple[str, str]:
    """A label, and a note of what it gives or costs."""
    ruleset, name, member = party.band.ruleset, command.name, party.member(command.member)
    if member is None:
        recruit = ruleset.profiles[name]
        return f"Hire {recruit.name}", f"CS {recruit.cs}, EP {recruit.ep} · {price_of(party, name)} gold"
    item = ruleset.name_of(name)
    match command.verb:
        case "rest":
            gains = {"EP": rested(member).ep - member.ep, "WP": rested(member).wp - member.wp}
            return "Rest", ", ".join(f"+{gain} {score}" for score, gain in gains.items() if gain)
        case "repair":
            rating = next(piece.rating for piece in member.armour if piece.id == name)
            return f"Repair the {item}", f"from {rating} to {ruleset.armour[name].rating}"
        case "drill":
            return "Drill", f"{signed(KEEN.attack)} attack for the next battle's first {KEEN.last_round} rounds"
        case "forage":
            return "Forage", "one laumspur"
        case "gain" if name in (MORE_EP, MORE_WP):
            return ("Endurance", f"+{EP_GAINED} EP") if name == MORE_EP else ("Willpower", f"+{WP_GAINED} WP")
        case "gain":
            trait = ruleset.traits[name]
            return capital(trait.name), ability_note(ruleset, trait)
        case "loot":
            lying = sum(each.item == name for each in party.loot)
            return capital(item) + f" ({lying})" * (lying > 1), item_note(ruleset, name, best_loot(party, name).wear)
        case "buy":
            return capital(item), " · ".join(filter(None, (item_note(ruleset, name), f"{price_of(party, name)} gold")))
        case "sell":
            return f"Sell the {item}", f"{offer_for(party, name)} gold"
        case "hand":
            other = party.member(command.to)
            return f"Hand it to {other.called if other else ''}", ""
        case "wield":
            return "Take it in hand", ""
    return "Drink it", item_note(ruleset, name)


def pending_offers(party: Party) -> dict[str, str]:
    """What is on offer to the party just now, by its kind."""
    chores, gains = (sum(each.get(member.id, 0) for member in party.members) for each in (party.chores, party.gains))
    found = {
        "gain": f"{counted(gains, 'gain')} to choose" * bool(gains),
        "camp": f"Camp: time for {counted(chores, 'chore')}" * bool(chores),
        "loot": f"Loot: {counted(len(party.loot), 'thing')}" * bool(party.loot),
        "shop": f"Trade: you have {party.gold} gold" * bool(party.wares),
    }
    return {kind: text for kind, text in found.items() if text}
