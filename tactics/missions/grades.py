"""The grades of difficulty that the window offers, and matching to one as a job that can be watched and cancelled."""

import threading
from collections.abc import Callable
from dataclasses import replace

from tactics import progress
from tactics.analysis.what_if.matching import batches_for, match_strength, strengthened
from tactics.files.user import home
from tactics.missions.making import make_mission
from tactics.missions.plan import might, plan_mission
from tactics.model.campaign import Campaign, Offer
from tactics.model.scenario import Scenario
from tactics.model.warband import Warband
from tactics.skirmish.lineup import Lineup

GRADES = {"easy": 0.85, "fair": 0.65, "hard": 0.4}  # the party's chance of winning
# Jobs share one pool of processes, and one that is cancelled stops the pool as it ends.
_POOL = threading.Lock()


def _reporting(words: str, steps: int) -> Callable[[], None]:
    progress.stage(words)
    remaining = iter(progress.over(range(steps + 1)))

    def step() -> None:
        next(remaining, None)

    step()
    return step


def make_offer(campaign: Campaign, grade: str) -> Offer:
    """Writes its map in the user's folder."""
    band, seed = campaign.party.band, campaign.seed + list(GRADES).index(grade)
    with _POOL:
        progress.stage("Laying out the field")
        path = home.unused_path(home.missions(), f"{plan_mission(band, seed).title[:50]} {seed}", ".tmx")
        mission = make_mission(band, seed, GRADES[grade], path, campaign.rules, on_start=_reporting)
    return Offer(grade, path.name, round(mission.chance, 3), mission.gold)


def matched_bands(lineup: Lineup, scenario: Scenario, grade: str, seed: int) -> list[Warband]:
    """The lineup's warbands with the CS and EP of all but the first changed, to give the first that grade's chance.

    `scenario` is the lineup's, with the rules that it is to be played by.
    """
    count, ruleset = len(lineup.bands[0].members), scenario.ruleset
    ours, theirs = list(scenario.figures[:count]), list(scenario.figures[count:])
    enemies, guess = [figure.id for figure in theirs], might(ruleset, ours) - might(ruleset, theirs)
    with _POOL:
        on_battle = _reporting("Playing it out", sum(batches_for(scenario)))
        match = match_strength(scenario, enemies, GRADES[grade], guess, seed, on_battle=on_battle)
    changed, bands = iter(strengthened(scenario, enemies, match).figures[count:]), [lineup.bands[0]]
    for band in lineup.bands[1:]:
        pairs = zip(band.members, changed, strict=False)
        bands.append(replace(band, members=tuple(replace(m, cs=f.cs, ep=f.ep, max_ep=f.ep) for m, f in pairs)))
    return bands
