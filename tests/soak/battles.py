"""Many seeded battles, meddled with, undone, saved and reloaded: python -m tests.soak.battles -n 10000"""

import argparse
import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest.mock import patch

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.errors import Refused
from tactics.files.maps import bundled_maps, load_map
from tactics.files.saves import Autosaver, load_battle, save_battle
from tactics.model.commands import Die
from tactics.model.scenario import ADDED_RULES
from tactics.model.state import PERSON
from tactics.rules.victory import is_sandbox
from tactics.skirmish.generator import BIOME_IDS, generate_battlefield
from tactics.story.narration.narrator import Narrator
from tests.soak.chance import legal_order, random_override, random_scenario, wild_order
from tests.soak.invariants import check_replay, check_state
from tests.soak.large import crowded_rooms, meddle
from tests.soak.real import mission, reloaded_run, run_at_battle
from tests.soak.stories import with_story

# How often each plays a side. "person" gives random legal orders; a level that looks ahead is slow, so rare,
# and its battles are cut to three rounds.
PLAYERS = {PERSON: 40, "recruit": 35, "veteran": 23, "master": 2}
GENERATED_MAPS = 24
# Which battles of every 50 are on real maps.
BUNDLED, MISSIONS, ADVENTURES = (0, 10, 15, 20, 30, 40), (9, 19, 29, 35, 39, 49), (14, 24, 34, 44, 45)
MOST_ENTRIES = 100_000


@cache
def bundled(name):
    return load_map(name).scenario


@cache
def generated(number):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "field.tmx")
        generate_battlefield(path, number, width=16, height=12, setting=list(BIOME_IDS)[number % len(BIOME_IDS)])
        return load_map(path).scenario.board


def choose_scenario(rng, number, folder):
    """Of every 50: six bundled scenarios, six missions, five generated maps, and random boards, most with triggers."""
    if number % 50 in BUNDLED:
        field = bundled(name := rng.choice(bundled_maps()))
        return name, replace(field, options=with_added_rules(rng, field.options))
    if number % 50 in MISSIONS:
        kind, field = "missions", mission(rng, folder)
    elif number % 10 == 1:
        kind, field = "generated", random_scenario(rng, generated(rng.randrange(GENERATED_MAPS)))
    elif number % 5 in (2, 3):
        kind, field = "with triggers", with_story(rng, random_scenario(rng))
    else:
        kind, field = "random", random_scenario(rng)
    return kind, replace(field, options=with_added_rules(rng, field.options))


def with_added_rules(rng, options):
    return replace(options, **{rule: True for rule in ADDED_RULES if rng.random() < 0.5})


def reloaded(battle, path):
    save_battle(battle, path)
    loaded = load_battle(path)
    assert (loaded.state, loaded.seed, loaded.cursor) == (battle.state, battle.seed, battle.cursor)
    return loaded


def take_turn(rng, battle):
    if (face := battle.next_face()) is not None:
        battle.give(Die(face), by="dice")
    elif level := battle.computer_to_play():
        battle.play_decision(LEVELS[level](battle.view(battle.side_awaited())), level)
    else:
        battle.give(legal_order(rng, battle))


def soak(number, folder, tally):
    rng = random.Random(number)
    run = run_at_battle(rng, folder) if number % 50 in ADVENTURES else None
    kind, field = ("adventures", run.begin_battle().scenario) if run else choose_scenario(rng, number, folder)
    choices = [player for player in PLAYERS if player == PERSON or player in LEVELS]
    players = {side: rng.choices(choices, [PLAYERS[each] for each in choices])[0] for side in field.sides}
    if "master" in players.values():
        field = replace(field, options=replace(field.options, round_limit=min(3, field.options.round_limit)))
    battle, meddling = Battle(field, number, players), rng.choice([0, 0, 0.05])
    tally.update([f"maps: {kind}", *(f"sides: {player}" for player in players.values())])
    # Accidents are rationed, so that they cannot keep a battle from ending.
    accidents = ["undo", "undo", "scrub", "reload"]
    while battle.awaited.figure and not is_sandbox(battle.state):
        assert len(battle.journal) < MOST_ENTRIES, "the battle does not end"
        if accidents and rng.random() < 0.02:
            accident, before = accidents.pop(rng.randrange(len(accidents))), battle.state
            tally[f"accidents: {accident}"] += 1
            if accident == "reload":
                battle = reloaded(battle, folder / "soak.save")
            elif accident == "scrub":
                battle.go_to(battle.cursor - rng.randint(1, 12))
            elif battle.cursor + 1 == len(battle.journal) and battle.undo() and rng.random() < 0.5:
                assert battle.redo() and battle.state == before
        elif rng.random() < meddling:
            with suppress(Refused):
                battle.give(rng.choice([random_override, wild_order])(rng, battle.state))
                tally["accidents: meddling"] += 1
        else:
            take_turn(rng, battle)
        check_state(battle.state)
    check_replay(battle)
    if field.triggers:
        assert all(line.text for line in Narrator(battle, rng.choice([None, *field.sides])).lines())
    reloaded(battle, folder / "soak.save")
    if run and battle.winner:
        run.battle = battle
        run.leave_field()
        reloaded_run(run, folder)
    tally["commands"] += battle.cursor


def soak_large(number, folder, tally):
    """Hundreds of changes to a large board. The named save and the autosave must both give the battle back."""
    rng = random.Random(number)
    battle = Battle(crowded_rooms(rng, folder), number)
    saver = Autosaver(battle)
    for _ in range(rng.randint(500, 700)):
        battle.undo() if rng.random() < 0.05 else meddle(rng, battle)
        assert saver.save() is None
    check_replay(battle)
    assert load_battle(saver.path).state == reloaded(battle, folder / "soak.save").state
    tally.update({"maps: large": 1, "commands": battle.cursor})


def run(numbers):
    """A tally of what was played, and the numbers of the battles that went wrong."""
    tally, failed = Counter(), []
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TACTICS_HOME=folder):
        for number in numbers:
            try:
                (soak_large if number % 50 == 25 else soak)(number, Path(folder), tally)
            except Exception:
                print(f"Battle {number} failed; repeat it with --first {number} -n 1", file=sys.stderr)
                traceback.print_exc()
                failed.append(number)
    return tally, failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=200, help="how many battles")
    parser.add_argument("--first", type=int, default=0, help="the first battle's number, which is its seed")
    options = parser.parse_args()
    tally, failed = run(range(options.first, options.first + options.n))
    for name, count in sorted(tally.items()):
        print(f"{count:>10,}  {name}")
    print(f"{options.n:,} battles, {len(failed)} failed, in {time.process_time():.0f} s of CPU time")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
