"""Telling a battle, beside fighting it."""

from collections.abc import Iterator

from tactics.battle import Battle
from tactics.files.maps.lookup import bundled_maps
from tactics.files.maps.map_loader import load_map
from tactics.story.narration.narrator import Narrator
from tests.benchmarks.measure import Row, ms, timed
from tests.story.sample_battles import blow_shares, played_battle


def run() -> Iterator[Row]:
    battle = played_battle(1)
    narrator = Narrator(battle)
    fighting, telling = timed(lambda: played_battle(1)), timed(lambda: Narrator(battle).lines())
    work = f"Tell a whole battle, {len(narrator.lines())} lines"
    yield Row(work, ms(telling), f"recruits fight it: {ms(fighting)}", "no slower", telling <= fighting)
    again = timed(narrator.lines, 999)
    yield Row(
        "Ask for the log each frame", ms(again), f"telling it afresh: {ms(telling)}", "under 1%", again < telling / 100
    )
    blows = list(_bundled_blows())
    heights, brief = blow_shares(blows)
    yield Row(
        f"Of {len(blows)} blows, those that say high, low or wide", f"{heights:.0%}", "", "under 45%", heights < 0.45
    )
    yield Row("Those of 14 words or fewer", f"{brief:.0%}", "", "a fifth or more", brief >= 0.2)


def _bundled_blows() -> Iterator[str]:
    """Every strike of each bundled scenario, fought by recruits with two seeds."""
    for name in bundled_maps():
        scenario = load_map(name).scenario
        for seed in (1, 2):
            battle = Battle(scenario, seed, dict.fromkeys(scenario.sides, "recruit"))
            battle.advance()
            yield from (line.text for line in Narrator(battle).lines() if line.kind == "strike")
