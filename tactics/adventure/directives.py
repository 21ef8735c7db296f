"""What a passage's lines ask of the party, and what its directives do at once."""

from collections.abc import Iterable
from dataclasses import replace

from tactics import ids
from tactics.adventure.passages import Adventure, Directive, Requirement
from tactics.adventure.run_state import Paragraph, RunState
from tactics.model.figure import Figure
from tactics.model.party import Loot, Party
from tactics.model.warband import Warband
from tactics.rules.combat.matchup import fighter_of
from tactics.rules.party.belongings import can_take, with_item
from tactics.rules.party.camp import making_camp
from tactics.rules.party.commands import with_recruit
from tactics.rules.party.gains import with_a_gain_each
from tactics.rules.party.needed_rows import with_rows_of
from tactics.rules.possessions import has_item, without_item
from tactics.rules.powers import listed_powers
from tactics.story.language.grammar import with_article

MOST_GOLD = 999_999


def all_hold(requirements: Iterable[Requirement], state: RunState) -> bool:
    return all(_holds(each, state) != each.negated for each in requirements)


def _holds(requirement: Requirement, state: RunState) -> bool:
    party, name = state.party, requirement.name
    match requirement.kind:
        case "flag":
            return name in state.flags
        case "gold":
            return party.gold >= requirement.gold
        case "standing":
            return bool(_member_called(party, name) or ids.find(name, state.standing))
    return any(name in _ids_held_by(party.band, member) for member in party.members)


def _ids_held_by(band: Warband, member: Figure) -> set[str]:
    return {*fighter_of(member).has, *member.spells, *listed_powers(band.ruleset, member), member.character_class}


def _member_called(party: Party, name: str) -> Figure | None:
    """By its name, or else by the profile that it joined as."""
    by_name = party.member(ids.find(name, [member.id for member in party.members]) or "")
    return by_name or next((member for member in party.members if member.profile == name), None)


def with_note(state: RunState, text: str) -> RunState:
    return replace(state, page=(*state.page, Paragraph(text, is_note=True)))


def with_band(adventure: Adventure, party: Party, band: Warband) -> Party:
    """The warband takes the adventure's rows too, so that it can carry what the story gives it."""
    ruleset = with_rows_of(band.ruleset, adventure.ruleset)
    return replace(party, band=replace(band, ruleset=ruleset), gains={})


def after_directive(adventure: Adventure, state: RunState, directive: Directive) -> RunState:
    name = directive.name
    match directive.verb:
        case "set":
            return replace(state, flags=state.flags | {name})
        case "clear":
            return replace(state, flags=state.flags - {name})
        case "picture":
            return replace(state, picture=name)
        case "end":
            return replace(state, ended="won" if name == "won" else "lost")
        case "party" if not state.own_party:
            return replace(state, party=with_band(adventure, state.party, adventure.parties[name]))
    party, note = _changed_party(state.party, directive)
    return with_note(replace(state, party=party), note) if note else replace(state, party=party)


def _changed_party(party: Party, directive: Directive) -> tuple[Party, str]:
    """With a note for the page, if there is anything to tell."""
    ruleset, name, number = party.band.ruleset, directive.name, directive.number
    match directive.verb:
        case "give" if party.members:
            takers = (member for member in party.members if can_take(ruleset, member, Loot(name)))
            taker = next(takers, party.members[0])
            given = (
                with_item(ruleset, taker, Loot(name))
                if ruleset.is_worn(name)
                else replace(taker, carries=(*taker.carries, name))
            )
            return party.with_changed(given), f"{taker.subject} now has {with_article(ruleset.name_of(name))}."
        case "take" if holders := [member for member in party.members if has_item(member, name)]:
            holder = min(holders, key=lambda member: name not in member.carries)
            changed = party.with_changed(without_item(holder, name))
            return changed, f"{holder.subject} no longer has the {ruleset.name_of(name)}."
        case "gold" if (gold := max(0, min(MOST_GOLD, party.gold + number))) != party.gold:
            change = f"{'gains' if gold > party.gold else 'parts with'} {abs(gold - party.gold)} gold"
            return replace(party, gold=gold), f"The party {change}, and has {gold}."
        case "hurt" if number:
            # Only a battle can fell a hero.
            hurt = [replace(member, ep=max(1, member.ep - number)) for member in party.members]
            return party.with_members(hurt), f"Everyone loses {number} EP."
        case "heal" if any(member.ep < member.max_ep for member in party.members):
            healed = [replace(member, ep=min(member.max_ep, member.ep + number)) for member in party.members]
            whole = all(member.ep == member.max_ep for member in healed)
            note = "Everyone's wounds are healed." if whole else f"Everyone regains up to {number} EP."
            return party.with_members(healed), note
        case "join" if (larger := with_recruit(party, name)) is not party:
            return larger, f"{larger.members[-1].subject} joins the party."
        case "leave" if (leaver := _member_called(party, name)) and len(party.members) > 1:
            rest = [member for member in party.members if member is not leaver]
            return party.with_members(rest), f"{leaver.subject} leaves the party."
        case "camp":
            return making_camp(party), ""
        case "shop":
            wares = {ware.id: ware for ware in (*party.wares, *directive.wares)}
            return replace(party, wares=tuple(wares.values())), ""
        case "advance":
            return with_a_gain_each(party), "Each member has a gain to choose."
    return party, ""
