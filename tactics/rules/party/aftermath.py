"""A party as a battle leaves it: its wounds, the loot, and the fate of the fallen."""

from dataclasses import replace
from typing import Literal

from tactics.model.figure import Figure
from tactics.model.party import Loot, Party
from tactics.model.scenario import HEROES
from tactics.model.state import DRAW, State
from tactics.model.warband import Warband, without_battle_state
from tactics.rules.party.belongings import belongings, wielding, with_item
from tactics.rules.party.between_battles import refitted
from tactics.rules.party.needed_rows import with_rows_of
from tactics.rules.sides import are_allies, are_enemies
from tactics.rules.victory import has_failed

Outcome = Literal["won", "lost", "drawn"]
Fate = Literal["dead", "scarred", "hurt"]
DEAD_BELOW, SCARRED_BELOW = 1, 4  # on the die
SCAR = 2  # EP lost for good


def outcome_of(state: State, side: str = HEROES) -> Outcome:
    assert state.winner
    if state.winner == DRAW:
        return "lost" if has_failed(state, side) else "drawn"
    return "won" if are_allies(state.options, state.winner, side) else "lost"


def after_battle(party: Party, figure_ids: tuple[str, ...], state: State, side: str = HEROES) -> Party:
    """`figure_ids` are the members' in the battle. In a won battle the fallen are left at 0 EP, to roll for their fate.

    In any other they come round with 1 EP, so that the story can go on, and there is no loot.
    """
    won, ruleset = outcome_of(state, side) == "won", with_rows_of(party.band.ruleset, state.ruleset)
    lying = [Loot(item.id) for item in state.items]
    members = []
    for before, now in zip(party.members, map(state.figures.get, figure_ids), strict=True):
        if now is None or not are_allies(state.options, now.side, side):
            continue
        armour = tuple(refitted(piece, state.ruleset, ruleset) for piece in now.armour)
        member = without_battle_state(replace(now, name=before.name, armour=armour, ep=now.ep or int(not won)))
        # Its own things are picked up again: what it dropped as it fell, and on a won field what it threw.
        missing = belongings(ruleset, before)
        for thing in belongings(ruleset, member):
            if thing in missing:
                missing.remove(thing)
        for thing in missing if won or not now.ep else ():
            if thing in lying and thing.item in ruleset.portable:
                lying.remove(thing)
                member = with_item(ruleset, member, thing)
        if not member.holding and before.holding in member.carries:
            member = wielding(ruleset, member, before.holding)
        members.append(member)
    for figure in state.figures.values():
        if (figure.ep == 0 or figure.surrendered) and are_enemies(state.options, figure.side, side):
            lying += belongings(state.ruleset, figure)
    usable = (t for t in lying if t.item in ruleset.portable or ruleset.is_worn(t.item))
    loot = tuple(t for t in usable if t.item not in ruleset.armour or t.wear < ruleset.armour[t.item].rating)
    return replace(party.moved_on(), band=Warband(party.band.name, tuple(members), ruleset), loot=loot if won else ())


def next_fallen(party: Party) -> Figure | None:
    """The member whose fate is to be rolled next."""
    return next((member for member in party.members if member.ep == 0), None)


def fate_for(party: Party, face: int) -> Fate:
    """The last of a party does not die."""
    if face < DEAD_BELOW and len(party.members) > 1:
        return "dead"
    return "scarred" if face < SCARRED_BELOW else "hurt"


def after_fate(party: Party, member: Figure, fate: Fate, title: str) -> Party:
    """One who lives gets up with a quarter of its EP. The things of one who dies join the loot."""
    if fate == "dead":
        rest = party.with_members([each for each in party.members if each.id != member.id])
        gains = {key: count for key, count in party.gains.items() if key != member.id}
        loot = (*belongings(party.band.ruleset, member), *party.loot)
        return replace(rest, loot=loot, gains=gains, dead=(*party.dead, f"{member.name} died at “{title}”."))
    whole = max(1, member.max_ep - SCAR * (fate == "scarred"))
    party = party.with_changed(replace(member, max_ep=whole, ep=-(-whole // 4)))
    return party.with_deed(f"{member.name} was scarred at “{title}”.") if fate == "scarred" else party
