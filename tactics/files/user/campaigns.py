"""A campaign is kept in its party's warband file, as the table `campaign`, so that one write changes all of it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from tactics import ids
from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.disk import same_file
from tactics.files.fingerprints import attempt_fingerprint, band_fingerprint, battle_fingerprint
from tactics.files.packs.loading import packs_beside
from tactics.files.user import home
from tactics.files.user.warbands import campaign_table, load_warband, new_warband_path, save_warband, warband_files
from tactics.files.values import Flag, Number, Text, canonical_keys, one_of, validated
from tactics.model.campaign import Campaign, Offer, Sortie
from tactics.model.party import Loot, Party, Ware
from tactics.model.scenario import ADDED_RULES
from tactics.model.warband import Warband
from tactics.rules.party.camp import KEEN

_Count = Annotated[Number, Field(ge=0, le=10**9)]


@dataclass
class KeptCampaign:
    campaign: Campaign
    path: Path

    def change(self, campaign: Campaign) -> None:
        """If it cannot be written, this raises InputError and nothing is changed."""
        if campaign != self.campaign:
            save_campaign(campaign, self.path)
        self.campaign = campaign


class _Member(BaseModel, extra="forbid"):
    name: Text
    gains: _Count = 0
    chores: _Count = 0
    drilled: Flag = False
    away_as: Text = ""


class _Loot(BaseModel, extra="forbid"):
    item: Text
    wear: _Count = 0


class _Ware(BaseModel, extra="forbid"):
    id: Text
    price: _Count


class _Offer(BaseModel, extra="forbid"):
    grade: Text
    file: Annotated[Text, Field(pattern=r"^[^/\\:\x00]+\.tmx$")]
    chance: Annotated[float, Field(ge=0, le=1)]
    gold: _Count


class _Sortie(BaseModel, extra="forbid"):
    battle: Text
    title: Text
    side: Text
    gold: _Count


class _Campaign(BaseModel):
    gold: _Count = 0
    deeds: tuple[Text, ...] = ()
    dead: tuple[Text, ...] = ()
    news: tuple[Text, ...] = ()
    rules: tuple[Annotated[str, one_of(ADDED_RULES, "option")], ...] = ()
    seed: _Count = 0
    loot: tuple[_Loot, ...] = ()
    wares: tuple[_Ware, ...] = ()
    settled: tuple[Text, ...] = ()
    offered_to: Text = ""
    offers: tuple[_Offer, ...] = ()
    members: tuple[_Member, ...] = ()
    away: _Sortie | None = None


def load_campaign(path: Path) -> Campaign | None:
    """None if it is a plain warband. What is said of a member or an item that is no longer there is dropped."""
    if (table := campaign_table(path)) is None:
        return None
    band = load_warband(path)
    try:
        if not isinstance(table, dict):
            raise InputError("should be a table")
        given = validated(_Campaign, canonical_keys(table, _Campaign.model_fields))
    except InputError as error:
        raise InputError(error.cause, path, "campaign") from None
    named, ruleset = {ids.key(each.name): each for each in given.members}, band.ruleset
    about = {each.id: named.get(ids.key(each.name)) or _Member(name=each.name) for each in band.members}
    members = (each.with_conditions(KEEN.id, KEEN) if about[each.id].drilled else each for each in band.members)
    party = Party(
        replace(band, members=tuple(members)),
        given.gold,
        gains={key: each.gains for key, each in about.items() if each.gains},
        deeds=given.deeds,
        dead=given.dead,
        chores={key: each.chores for key, each in about.items() if each.chores},
        loot=tuple(Loot(each.item, each.wear) for each in given.loot if each.item in ruleset.items),
        wares=tuple(
            Ware(each.id, each.price) for each in given.wares if each.id in (*ruleset.items, *ruleset.profiles)
        ),
    )
    figures, away = {key: each.away_as for key, each in about.items() if each.away_as}, given.away
    sortie = Sortie(away.battle, away.title, away.side, figures, away.gold) if away else None
    offers = tuple(Offer(each.grade, each.file, each.chance, each.gold) for each in given.offers)
    return Campaign(party, given.seed, given.rules, given.news, offers, given.offered_to, sortie, given.settled)


def save_campaign(campaign: Campaign, path: Path) -> None:
    party, sortie = campaign.party, campaign.sortie
    members = [
        {"name": each.name, "gains": party.gains.get(each.id, 0), "chores": party.chores.get(each.id, 0)}
        | {"drilled": bool(each.condition(KEEN.id)), "away_as": sortie.figures.get(each.id, "") if sortie else ""}
        for each in party.members
    ]
    fields: dict[str, Any] = {name: getattr(party, name) for name in ("gold", "deeds", "dead")}
    fields |= {name: getattr(campaign, name) for name in ("news", "rules", "seed", "settled", "offered_to")}
    for name, things in (("loot", party.loot), ("wares", party.wares), ("offers", campaign.offers)):
        fields[name] = list(map(asdict, things))
    fields |= {"members": members, "away": sortie and _Sortie.model_validate(sortie, from_attributes=True)}
    table = validated(_Campaign, fields, path).model_dump(mode="json", exclude_defaults=True)
    save_warband(party.band, path, {"gold": party.gold} | table)


def keep_new_campaign(campaign: Campaign) -> KeptCampaign:
    """In a file of its own, so that the warband from which it began stays as it was."""
    path = new_warband_path(f"{campaign.party.band.name[:44]} on the road")
    save_campaign(campaign, path)
    return KeptCampaign(campaign, path)


def kept_campaigns() -> Iterator[KeptCampaign]:
    """The user's that can be read, the last played first."""
    with suppress(OSError):
        for path in sorted(warband_files(home.warbands()), key=lambda each: -each.stat().st_mtime_ns):
            with suppress(InputError):
                if campaign := load_campaign(path):
                    yield KeptCampaign(campaign, path)


def campaign_of_band(band: Warband, path: Path | None = None) -> KeptCampaign | None:
    """The one whose party this is, just as it stands. With `path`, only the one in that file."""
    wanted = band.name, band_fingerprint(band)
    for kept in kept_campaigns():
        own = kept.campaign.party.band
        if (own.name, band_fingerprint(own)) == wanted and (path is None or same_file(path, kept.path)):
            return kept
    return None


def campaign_of_battle(battle: Battle) -> KeptCampaign | None:
    """The one whose party is away at this battle, or has been."""
    wanted, found = {battle_fingerprint(battle), attempt_fingerprint(battle)}, list(kept_campaigns())
    away = (kept for kept in found if kept.campaign.sortie and kept.campaign.sortie.battle in wanted)
    return next(away, None) or next((kept for kept in found if wanted.intersection(kept.campaign.settled)), None)


def delete_maps(offers: tuple[Offer, ...]) -> None:
    """Of missions that were not taken."""
    for offer in offers:
        for path in (home.missions() / offer.file, packs_beside(home.missions() / offer.file)[-1]):
            with suppress(OSError):
                path.unlink()
