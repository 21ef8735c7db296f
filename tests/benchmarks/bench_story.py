"""Telling a battle, beside fighting it."""

from collections.abc import Iterator

from tactics.story.narration.narrator import Narrator
from tests.benchmarks.measure import Row, ms, timed
from tests.story.sample_battles import played_battle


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
