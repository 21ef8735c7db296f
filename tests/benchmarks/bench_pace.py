"""How long a melee round of The Bridge takes to watch at normal speed, in animation time."""

import statistics
from collections import Counter

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.user.settings import Settings
from tactics.model import events as e
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.control.side_feed import SideFeed
from tests.benchmarks.measure import Row

FRAME, SEEDS, MOST_SECONDS = 1 / 60, range(1, 21), 12


def melee_rounds(seed):
    """The seconds of each round with a blow in it. The heroes' turns wait for the animation, as a person's do."""
    battle = Battle(load_map("bridge").scenario, seed, {"heroes": "veteran", "raiders": "veteran"})
    battle.advance()
    end, seconds, melees = battle.cursor, Counter(), set()
    battle.go_to(0)
    shown = 1  # the round of the entry being animated
    animator = EventAnimator(SideFeed(battle, "heroes", Settings()), Settings())
    for index in range(1, end + 1):
        number, entry = battle.state.round, battle.journal[index]
        asks = entry.by != "dice" and battle.side_awaited() == "heroes"
        while animator.busy if asks else not animator.caught_up:
            animator.update(FRAME)
            seconds[shown] += FRAME
        battle.go_to(index)
        animator.update(0)
        shown = number
        if any(isinstance(event, e.Struck) and event.strike.use == "melee" for event in entry.events):
            melees.add(number)
    while animator.busy:
        animator.update(FRAME)
        seconds[shown] += FRAME
    return [seconds[number] for number in melees]


def run():
    rounds = [seconds for seed in SEEDS for seconds in melee_rounds(seed)]
    yield Row(
        f"A melee round of The Bridge: {len(rounds)} rounds of {len(SEEDS)} battles",
        f"median {statistics.median(rounds):.1f} s, longest {max(rounds):.1f} s",
        "",
        f"at most {MOST_SECONDS} s",
        max(rounds) <= MOST_SECONDS,
    )
