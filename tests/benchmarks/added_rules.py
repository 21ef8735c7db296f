"""What the added rules do to play, for docs/findings.md: python -m tests.benchmarks.added_rules wounds"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from statistics import mean, stdev

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.files.packs.loading import standard_ruleset
from tactics.model import events as e
from tactics.model.commands import Attack, Shoot
from tactics.model.locations import Location
from tactics.model.parts import PART_AT, PARTS
from tactics.model.scenario import Options
from tactics.rules.engine import refusal
from tests.arena import scenario
from tests.benchmarks.fields_of_battle import SIDES, kinds, mirrored
from tests.benchmarks.jobs import JOBS, job_for
from tests.benchmarks.tournament import REPORTED, points_for, score


def _always_the_chest(view):
    """The veteran, but for its aim."""
    decision = LEVELS["veteran"](view)
    first = decision.commands[0]
    if isinstance(first, Attack | Shoot) and not refusal(view.state, chest := replace(first, aim=Location.CHEST)):
        return replace(decision, commands=(chest, *decision.commands[1:]))
    return decision


def _played(field, seed, *levels):
    battle = Battle(field, seed, dict(zip(field.sides, levels, strict=True)))
    battle.advance()
    return battle


def _near_equals(seed, options):
    dice = random.Random(seed)

    def swordsman(side, cs):
        armour = dice.choice(["", "leather", "chainmail", "chainmail, helmet"])
        return {"side": side, "cs": cs, "ep": dice.randint(20, 30), "weapon": "sword", "armour": armour}

    return scenario("A B", options=options, A=swordsman("west", 15), B=swordsman("east", dice.randint(14, 16)))


def wounds(seeds):
    LEVELS["chest"], options = _always_the_chest, Options(wounds=True)
    for name, fields in (
        ("one against one", [(seed, _near_equals(seed, options)) for seed in seeds]),
        ("four a side", [(seed, mirrored(seed, options=options)) for seed in seeds[: len(seeds) // 4]]),
    ):
        aims, points = Counter(), []
        for seed, field in fields:
            for side, levels in zip(SIDES, (("veteran", "chest"), ("chest", "veteran")), strict=True):
                battle = _played(field, seed, *levels)
                points.append(points_for(side, battle))
                strikes = (each for each in battle.events if isinstance(each, e.Attacked))
                aims.update(PART_AT[s.aim] for s in strikes if battle.state.figures[s.strike.attacker].side == side)
        shares = ", ".join(f"{part.id} {aims[part] / aims.total():.0%}" for part in PARTS)
        print(f"{name}, {len(points)} battles: {shares}; beats always the chest {score(points)}", flush=True)


def morale(seeds):
    """Six against five, on grounds with unnamed figures. The side with six alternates."""
    rounds = {}
    for on in (False, True):
        points, rounds[on], fallen = [], [], []
        for seed in seeds:
            field, stronger = mirrored(seed, a_side=6, options=Options(morale=on)), SIDES[seed // 20 % 2]
            if kinds(seed)[1] == "heroes":
                continue
            absent = next(figure for figure in field.figures if figure.side != stronger)
            battle = _played(
                replace(field, figures=tuple(f for f in field.figures if f is not absent)), seed, "veteran", "veteran"
            )
            points.append(points_for(stronger, battle))
            rounds[on].append(battle.state.round)
            fallen.append(sum(not figure.ep for figure in battle.state.figures.values()))
        means = f"{mean(rounds[on]):.1f} rounds, {mean(fallen):.1f} fall"
        print(f"morale {on}, {len(points)} battles: {means}; the six win {score(points)}")
    saved = [without - with_ for without, with_ in zip(rounds[False], rounds[True], strict=True)]
    print(f"rounds saved: {mean(saved):.2f} ± {1.96 * stdev(saved) / len(saved) ** 0.5:.2f}")


def powers(seeds, jobs=JOBS):
    """Every class has a short trial at each job. The best few are then measured on other seeds."""

    def wins(job, name, tries):
        field = job_for(job, name)
        return sum(_played(field, seed, "veteran", "veteran").winner == "heroes" for seed in tries)

    trial = range(seeds[-1] + 1, seeds[-1] + 1 + len(seeds) // 8)
    for job in jobs:
        tried = Counter({name: wins(job, name, trial) for name in standard_ruleset().class_powers})
        final = Counter({name: wins(job, name, seeds) for name in [*dict(tried.most_common(4)), "npc"]})
        plain, best = final.pop("npc"), final.most_common(2)
        cells = [f"{name} {count / len(seeds):.0%}" for name, count in best]
        print(f"| {job} | {' | '.join(cells)} | {plain / len(seeds):.0%} |", flush=True)


def _two_lines(gap):
    empty = [" ".join("." * (gap + 6))] * 2
    rows = [" ".join(f"..{west}{'.' * gap}{east}..") for west, east in zip("ABCD", "EFGH", strict=True)]
    swordsmen = {name: {"side": SIDES[name > "D"], "cs": 15, "ep": 20, "weapon": "sword"} for name in "ABCDEFGH"}
    return scenario("\n".join([*empty, *rows, *empty]), **swordsmen)


def order(seeds):
    """Four identical swordsmen a side, by the author's rules. The west side is listed first."""
    fields = {f"two lines, {gap} squares between": [(seed, _two_lines(gap)) for seed in seeds] for gap in (3, 8, 13)}
    more = range(seeds[0], seeds[0] + 4 * len(seeds))
    fields["scattered, on mirrored ground"] = [(s, mirrored(s)) for s in more if kinds(s)[1] == "swordsmen"]
    for name, each in fields.items():
        cells = (
            score([points_for("west", _played(field, seed, level, level)) for seed, field in each])
            for level in ("recruit", "veteran")
        )
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main():
    studies = {study.__name__: study for study in (wounds, morale, powers, order)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=studies)
    parser.add_argument("-n", type=int, default=200, help="how many seeds")
    parser.add_argument("--first-seed", type=int, default=REPORTED)
    given = parser.parse_args()
    studies[given.study](range(given.first_seed, given.first_seed + given.n))


if __name__ == "__main__":
    main()
