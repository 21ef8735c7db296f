"""How near missions come to the wanted chance, on fresh dice: python -m tests.benchmarks.missions"""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tactics.analysis.simulation.parallel import play_battles
from tactics.analysis.simulation.playout import players_for
from tactics.analysis.simulation.sample import Sample
from tactics.files.maps import load_map
from tactics.files.packs.figure_properties import parse_figure
from tactics.files.user.warbands import bundled_warbands
from tactics.missions.making import make_mission
from tactics.model.scenario import ADDED_RULES, HEROES
from tactics.model.warband import with_member
from tactics.rules.sides import are_allies

WANTED = (0.7, 0.5, 0.9, 0.3, 0.7)


def parties():
    company = bundled_warbands()[0]

    def of(name, *figures):
        band = replace(company, name=name, members=())
        for text in figures:
            band = with_member(band, parse_figure(band.ruleset, f"{text} rank=player", id="hero", side=HEROES))
        return band

    strong = of(
        "strong", *["kai_lord cs=24 ep=34"] * 2, "border_ranger cs=23", "sommlending_knight cs=24 mounted=false"
    )
    return [company, of("weak", "villager weapon=dagger", "villager weapon=spear"), strong]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=24, help="how many missions")
    parser.add_argument("--first", type=int, default=0, help="the first mission's seed")
    parser.add_argument("--battles", type=int, default=200, help="fresh battles for each")
    parser.add_argument("--jobs", type=int)
    options, misses = parser.parse_args(), []
    for seed in range(options.first, options.first + options.n):
        band, want, rules = parties()[seed % 3], WANTED[seed % len(WANTED)], ADDED_RULES * (seed // 8 % 2)
        with tempfile.TemporaryDirectory() as folder:
            began, cpu = time.perf_counter(), time.process_time()
            mission = make_mission(band, seed, want, Path(folder, "m.tmx"), rules, options.jobs)
            took = f"{time.perf_counter() - began:.1f} s, {time.process_time() - cpu:.1f} s of this process's CPU"
            field = load_map(mission.path).scenario
        records = play_battles(Sample(field, players_for(field), 999), options.battles, options.jobs).records
        won = sum(are_allies(field.options, each.winner, HEROES) for each in records) / len(records)
        misses.append(abs(won - want))
        what = f"{band.name}, {mission.plan.kind} in {mission.plan.setting}, {len(field.figures)} figures"
        draws, rounds = (
            sum(each.winner == "draw" for each in records),
            sum(each.rounds for each in records) / len(records),
        )
        print(f"{seed}: {what}: wanted {want:.0%}, said {mission.chance:.0%}, won {won:.0%}", end="")
        print(f" ({draws} draws, {rounds:.0f} rounds); {took}", flush=True)
    print(f"Mean miss {100 * sum(misses) / len(misses):.1f} points, worst {100 * max(misses):.0f}")


if __name__ == "__main__":
    main()
