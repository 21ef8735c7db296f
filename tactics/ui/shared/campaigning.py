"""Taking a campaign's party to a battle, and bringing it back to camp."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.fingerprints import battle_fingerprint
from tactics.files.saves import list_saves, load_battle
from tactics.files.user import home
from tactics.files.user.campaigns import (
    KeptCampaign,
    campaign_of_band,
    campaign_of_battle,
    delete_maps,
    keep_new_campaign,
    kept_campaigns,
    load_campaign,
)
from tactics.files.user.warbands import bundled_warbands, load_warband, warband_files
from tactics.missions.campaign import back_in_camp, founded_at, given_up, is_away_at, new_campaign, set_out
from tactics.model.campaign import Sortie
from tactics.model.party import Party
from tactics.model.state import PERSON
from tactics.model.warband import Warband
from tactics.ui.app import App
from tactics.ui.destinations import ToCamp, ToPlay
from tactics.ui.toolkit.canvas import Callback
from tactics.ui.toolkit.dialogs import MessageDialog


def go_campaigning(app: App, band: Warband, path: Path | None = None) -> None:
    """To the warband's camp. One that has no campaign in the user's folder is copied, and the copy goes."""
    campaign = load_campaign(path) if path else None
    if path and campaign and path.resolve().parent == home.warbands().resolve():
        app.go(ToCamp(KeptCampaign(campaign, path)))
        return

    def begin() -> None:
        kept = keep_new_campaign(replace(campaign, sortie=None, offers=()) if campaign else new_campaign(Party(band)))
        app.go(ToCamp(kept))

    if earlier := next((kept for kept in kept_campaigns() if kept.campaign.party.band.name == band.name), None):
        text = f"{band.name} has set out once already, and is kept as “{earlier.path.stem}”."
        answers: dict[str, Callback | None]
        answers = {"Go on with that": partial(app.go, ToCamp(earlier)), "Begin afresh": begin, "Cancel": None}
        app.push(MessageDialog(app.window, "Already on the road", text, answers))
    else:
        begin()


def start_battle(app: App, battle: Battle, band: Warband | None, figure_ids: Sequence[str]) -> None:
    """If the warband that a person is taking into it has a campaign, the battle counts towards that."""
    side = next((figure.side for figure in battle.scenario.figures if figure.id in figure_ids), "")
    kept = campaign_of_band(band, Path(band.source)) if band and battle.state.player(side) == PERSON else None

    def go() -> None:
        if kept:
            at_home = given_up(kept.campaign) if kept.campaign.sortie else kept.campaign
            kept.change(set_out(at_home, battle, side, figure_ids))
        app.go(ToPlay(battle))

    if band and kept and (sortie := kept.campaign.sortie):
        text = f"{band.name} is still away at “{sortie.title}”. It can be at only one battle."
        app.push(MessageDialog(app.window, "Give up the other battle?", text, {"Cancel": None, "Give it up": go}))
    else:
        go()


def saved_battle(sortie: Sortie) -> Battle:
    """Its latest save. Raises InputError."""
    for listed in list_saves():
        if listed.title == sortie.title[:200]:
            with suppress(InputError):
                if battle_fingerprint(battle := load_battle(listed.path)) == sortie.battle and not battle.practice:
                    return battle
    raise InputError(f"There is no save of “{sortie.title}” any more. Give it up, and the party is as it was before.")


def _known_warbands() -> list[Warband]:
    found = []
    for path in warband_files(home.warbands()):
        with suppress(InputError):
            found.append(load_warband(path))
    return [*found, *bundled_warbands()]


def camp_after(battle: Battle, side: str) -> ToCamp:
    """A battle counts once, for the party that went to it. If none did, this side's heroes become one."""
    kept = campaign_of_battle(battle)
    if kept is None:
        campaign, rolls = back_in_camp(founded_at(battle, side, _known_warbands()), battle)
        return ToCamp(keep_new_campaign(campaign), rolls)
    if not is_away_at(kept.campaign, battle):
        return ToCamp(kept)
    untaken, (campaign, rolls) = kept.campaign.offers, back_in_camp(kept.campaign, battle)
    kept.change(campaign)
    delete_maps(untaken)
    return ToCamp(kept, rolls)
