"""What the computer does with a party between battles."""

from tactics.model.figure import Figure
from tactics.model.party import Party, PartyCommand
from tactics.model.ruleset import Ruleset
from tactics.rules.actions.gear import potion
from tactics.rules.combat.strikes import melee_weapon
from tactics.rules.party.camp import rested
from tactics.rules.party.commands import after_command, party_commands
from tactics.rules.party.gains import MORE_EP

_POTIONS_WANTED = 2


def with_sensible_choices(party: Party, verbs: tuple[str, ...] | None = None) -> Party:
    """The party once it has done all that is worth doing; or only what has one of these verbs."""
    while True:
        open_to_it = (command for command in party_commands(party) if verbs is None or command.verb in verbs)
        worth, best = max(
            ((_worth(party, each), each) for each in open_to_it), key=lambda pair: pair[0], default=(0, None)
        )
        if best is None or worth <= 0:
            return party
        party = after_command(party, best)


def _worth(party: Party, command: PartyCommand) -> float:
    """Roughly in EP. Whatever is free comes before whatever is bought."""
    ruleset, member = party.band.ruleset, party.member(command.member)
    if member is None:
        return 0.9
    match command.verb:
        case "gain":
            return 20 if command.name == MORE_EP else 0
        case "rest":
            return (rested(member).ep - member.ep + rested(member).wp - member.wp) * 1.5
        case "repair":
            return 1.5 * (
                ruleset.armour[command.name].rating - next(p.rating for p in member.armour if p.id == command.name)
            )
        case "drill":
            return 3.5
        case "forage":
            return 2
        case "drink":
            drink = potion(ruleset, command.name)
            return 1 if drink and member.max_ep - member.ep >= drink.heals else 0
        case "wield":
            held = ruleset.weapons.get(member.holding or "")
            better = melee_weapon(ruleset, command.name).damage > melee_weapon(ruleset, member.holding).damage
            return better and not (held and (held.missile == "shot" or held.id == member.weaponskill))
        case "loot":
            return 10 * _use_of(ruleset, member, command.name)
        case "buy":
            return _use_of(ruleset, member, command.name) * (
                command.name not in ruleset.pack_items or _is_new(party, command.name)
            )
    return 0


def _is_new(party: Party, item: str) -> bool:
    return all(item not in member.carries for member in party.members)


def _use_of(ruleset: Ruleset, member: Figure, item: str) -> float:
    """From 0 to 1."""
    if ruleset.is_worn(item):
        covered = 0
        for piece in member.armour:
            covered |= ruleset.armour[piece.id].covers if piece.id != item else 0
        return 0.8 if item not in ruleset.armour or ruleset.armour[item].covers & ~covered else 0
    if item in ruleset.weapons:
        own = [each for each in (member.holding, *member.carries) if each is None or each in ruleset.weapons]
        return 0.5 * (melee_weapon(ruleset, item).damage > max(melee_weapon(ruleset, each).damage for each in own))
    wanted = _POTIONS_WANTED if potion(ruleset, item) else int(item in ruleset.pack_items)
    return 0.6 / (1 + member.carries.count(item)) if member.carries.count(item) < wanted else 0
