"""Saves: 2,000 commands into a battle of 20 figures on a 320x320 board."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.files.packs.loading import standard_ruleset
from tactics.files.saves import Autosaver, latest_autosave, list_saves, load_battle, save_battle
from tactics.model.board import Board
from tactics.model.commands import Die
from tactics.model.fast_replace import replace
from tactics.model.scenario import Options, Scenario
from tactics.model.warband import Warband, with_member
from tactics.skirmish.lineup import Lineup
from tests.benchmarks.measure import Row, ms, percentile, timed

COMMANDS, KILLS = 2000, 100


def long_battle():
    rules, band = standard_ruleset(), Warband("Band")
    for profile in ["drakkar", "giak_archer"] * 5:
        band = with_member(band, replace(rules.profiles[profile], ep=900, max_ep=900))
    field = Scenario(rules, Board.of(320, 320), options=Options(round_limit=9999))
    scenario = Lineup(field, [band, band]).scenario()
    battle = Battle(scenario, 1)
    while len(battle.journal) <= COMMANDS:
        if (face := battle.next_face()) is not None:
            battle.give(Die(face), "dice")
        else:
            battle.play_decision(LEVELS["recruit"](battle.view(battle.side_awaited())), "recruit")
    return battle


def again(battle):
    """A fresh battle and its autosaver, after each of this one's commands."""
    copy = Battle(battle.scenario, battle.seed)
    saver = Autosaver(copy)
    saver.save()
    for entry in battle.journal[1:]:
        copy.give(entry.command, entry.by)
        yield saver


def behind_when_killed(source, folder, rng):
    """Kill a process that plays and saves, and count the commands that Continue lacks."""
    with patch.dict(os.environ, TACTICS_HOME=str(folder)):
        command = [sys.executable, "-m", __name__, str(source)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as player:
            first = player.stdout.readline()
            time.sleep(rng.uniform(0, 0.05))
            player.kill()
            given = int((first + player.stdout.read()).split()[-1])
        return given - load_battle(latest_autosave().path).cursor


def run() -> Iterator[Row]:
    battle = long_battle()
    with tempfile.TemporaryDirectory() as name, patch.dict(os.environ, TACTICS_HOME=name):
        folder, times = Path(name), []
        for saver in again(battle):
            start = time.perf_counter()
            saver.save()
            times.append(time.perf_counter() - start)
        path = folder / "whole.save"
        whole, worst = timed(lambda: save_battle(battle, path), 5), percentile(times[-500:], 0.99)
        peer = f"writing it whole: {ms(whole)}"
        yield Row("Autosave after a command, 99th percentile of the last 500", ms(worst), peer, "4 ms", worst < 0.004)
        opening, listing = timed(lambda: load_battle(path), 3), timed(lambda: list_saves(folder))
        work = f"Open that save ({path.stat().st_size / 2**20:.1f} MB)"
        yield Row(work, ms(opening), f"listing it: {ms(listing)}", "1 s", opening < 1)
        battle.go_to(400)
        battle.forget_future()
        save_battle(battle, path)
        rng = random.Random(0)
        most = max(behind_when_killed(path, folder / str(kill), rng) for kill in range(KILLS))
        yield Row(f"Most commands lost in {KILLS} kills while saving", str(most), "", "1", most <= 1)


if __name__ == "__main__":
    for count, autosaver in enumerate(again(load_battle(sys.argv[1])), 1):
        print(count, flush=True)
        autosaver.save()
