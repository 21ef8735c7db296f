"""A campaign's steps: founding it, setting out for a battle, and coming back to camp."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from string import capwords
from typing import NamedTuple

from tactics import ids
from tactics.battle import Battle, battle_seed, face_for, fresh_seed
from tactics.files.fingerprints import attempt_fingerprint, battle_fingerprint
from tactics.missions.ingredients import ingredients
from tactics.model.campaign import Campaign, Sortie
from tactics.model.figure import Figure, Rank
from tactics.model.party import Party, Ware
from tactics.model.undo_mode import UndoMode
from tactics.model.warband import LONGEST_NAME, MOST_MEMBERS, Warband, with_member
from tactics.rules.party.aftermath import Fate, after_battle, after_fate, fate_for, next_fallen, outcome_of
from tactics.rules.party.between_battles import fully_restored
from tactics.rules.party.camp import making_camp
from tactics.rules.party.gains import with_a_gain_each
from tactics.rules.possessions import is_key_or_objective
from tactics.story.aftermath_text import deed_text, fate_text
from tactics.story.undo_text import UNDO_NAMES

PLUNDER = 2  # gold for each member, from a won battle that is no mission
RECRUIT_PRICE = 8  # for each member that the party has already
_WARES = 5
_MOST_SETTLED = 40


class FateRoll(NamedTuple):
    member: Figure
    face: int
    fate: Fate


def new_campaign(party: Party, rules: tuple[str, ...] = ()) -> Campaign:
    """It begins in camp if anyone has something to mend."""
    worn = any(fully_restored(party.band.ruleset, member) != member for member in party.members)
    party, seed = making_camp(party.moved_on()) if worn else party.moved_on(), fresh_seed()
    return Campaign(replace(party, wares=_wares(party, seed) if party.gold else ()), seed, rules)


def founded_at(battle: Battle, side: str, known: Iterable[Warband] = ()) -> Campaign:
    """A side's heroes as a new party that is away at this battle. A warband of `known` that they are gives its name."""
    present = (each for each in battle.state.figures.values() if not each.waiting)
    stayed = {each.id for each in present if each.side == side}
    own = [each for each in battle.scenario.figures if each.side == side and each.id in stayed and not each.captive]
    names = {each.name for each in own}
    bands = [band for band in known if band.members and names >= {member.name for member in band.members}]
    if source := max(bands, key=lambda band: len(band.members), default=None):
        figures = [each for each in own if any(member.name == each.name for member in source.members)]
    else:
        figures = [each for each in own if each.rank is Rank.PLAYER] or own
    band = Warband(source.name if source else capwords(ids.words(side))[:LONGEST_NAME], (), battle.scenario.ruleset)
    for figure in figures[:MOST_MEMBERS]:
        band = with_member(band, figure)
    campaign = Campaign(Party(band), fresh_seed(), battle.state.options.added_rules)
    away = set_out(campaign, battle, side, [each.id for each in figures])
    assert away.sortie
    # Another try at the same scenario can found another party.
    return replace(away, sortie=replace(away.sortie, battle=attempt_fingerprint(battle)))


def set_out(
    campaign: Campaign, battle: Battle, side: str, figure_ids: Sequence[str], gold: int | None = None
) -> Campaign:
    """`figure_ids` are the members' in the battle. The camp stays as it is, in case the battle is given up."""
    members, campaign = campaign.party.members, called_back(campaign)
    figures = {member.id: figure for member, figure in zip(members, figure_ids, strict=False)}
    gold = PLUNDER * len(members) if gold is None else gold
    return replace(campaign, sortie=Sortie(battle_fingerprint(battle), battle.scenario.title, side, figures, gold))


def called_back(campaign: Campaign) -> Campaign:
    """As it was before it set out. The battle that it was away at counts for nothing."""
    settled = (*campaign.settled, campaign.sortie.battle) if campaign.sortie else campaign.settled
    return replace(campaign, sortie=None, settled=settled[-_MOST_SETTLED:])


def given_up(campaign: Campaign) -> Campaign:
    """The party's deeds tell of it."""
    assert campaign.sortie
    return called_back(replace(campaign, party=campaign.party.with_deed(f"Gave up “{campaign.sortie.title}”.")))


def is_away_at(campaign: Campaign, battle: Battle) -> bool:
    return campaign.sortie is not None and campaign.sortie.battle == battle_fingerprint(battle)


def back_in_camp(campaign: Campaign, battle: Battle) -> tuple[Campaign, list[FateRoll]]:
    """After the battle that it is away at, which has ended. A member who was not there is as it was."""
    sortie, before = campaign.sortie, campaign.party
    rolls: list[FateRoll] = []
    assert sortie
    went = [member for member in before.members if member.id in sortie.figures]
    figure_ids, outcome = tuple(sortie.figures[each.id] for each in went), outcome_of(battle.state, sortie.side)
    party = after_battle(before.with_members(went), figure_ids, battle.state, sortie.side)
    party = _without_keys(party, before, battle)
    party = party.with_members([*party.members, *(each for each in before.members if each not in went)])
    mode = "" if battle.undo_mode is UndoMode.FREE else UNDO_NAMES[battle.undo_mode]
    party = party.with_deed(deed_text(outcome, sortie.title, mode))
    while fallen := next_fallen(party):
        face = face_for(battle_seed(battle.seed or 0, -1), len(rolls), battle.undo_mode)
        rolls.append(FateRoll(fallen, face, fate_for(party, face)))
        party = after_fate(party, fallen, rolls[-1].fate, sortie.title)
    if outcome == "won":
        party = replace(with_a_gain_each(party), gold=party.gold + sortie.gold)
        news = [f"“{sortie.title}” is won. It brings {sortie.gold} gold, and a gain for everyone."]
    else:
        news = [f"“{sortie.title}” was {outcome}. There is no gold and no loot, but everyone has got away alive."]
    news += [fate_text(*roll) for roll in rolls]
    seed = battle_seed(campaign.seed, 0) % 1_000_000
    party = replace(making_camp(party), wares=_wares(party, seed))
    return replace(called_back(campaign), party=party, seed=seed, news=tuple(news), offers=(), offered_to=""), rolls


def _without_keys(party: Party, before: Party, battle: Battle) -> Party:
    """Less the keys and objectives that it found in the battle. They would open or win another map that uses the id."""
    brought = {item for member in before.members for item in member.carries}

    def stays(item: str) -> bool:
        row = party.band.ruleset.pack_items.get(item)
        needed = any(is_key_or_objective(state, item) for state in (battle.journal[0].state, battle.state))
        return not (row and needed) or row.usable or item in brought

    members = [replace(member, carries=tuple(filter(stays, member.carries))) for member in party.members]
    return replace(party.with_members(members), loot=tuple(thing for thing in party.loot if stays(thing.item)))


def _wares(party: Party, seed: int) -> tuple[Ware, ...]:
    chance, made_of = random.Random(f"wares {seed}"), ingredients()
    first, *rest = (Ware(item, price) for item, price in made_of.prices.items())
    present = {member.profile for member in party.members}
    recruit = chance.choice([each for each in made_of.recruits if each not in present] or made_of.recruits)
    return first, *chance.sample(rest, _WARES), Ware(recruit, RECRUIT_PRICE * max(1, len(party.members)))
