"""Missions, and adventures taken at random as far as a battle, for the soak."""

from functools import cache
from unittest.mock import patch

from tactics.adventure.difficulty import Difficulty
from tactics.adventure.run import AdventureRun
from tactics.analysis.what_if.matching import Match
from tactics.files.adventures.loading import bundled_adventures, load_adventure
from tactics.files.adventures.saving import load_run, save_run
from tactics.files.maps import load_map
from tactics.missions.making import make_mission
from tactics.model.overrides import Perform
from tactics.model.scenario import HEROES
from tactics.model.state import DRAW
from tactics.model.triggers import Action
from tactics.rules.party.commands import party_commands


def without_matching():
    """A mission's enemy is left at the first guess, since matching would take most of the time."""
    return patch("tactics.missions.making.match_strength", lambda _, __, want, guess, *___: Match(guess, want))


@cache
def adventure(name):
    return load_adventure(name).adventure


def any_run(rng):
    chosen = adventure(rng.choice(list(bundled_adventures())))
    return AdventureRun.begin(chosen, None, rng.getrandbits(30), rng.choice(list(Difficulty)))


def mission(rng, folder):
    band, path = any_run(rng).state.party.band, folder / "mission.tmx"
    with without_matching():
        make_mission(band, rng.getrandbits(30), 0.5, path)
    return load_map(path).scenario


def run_at_battle(rng, folder):
    """The battles before it are decided by decree, and the party does whatever it can, at random."""
    run, battles = any_run(rng), rng.randrange(7)
    while run.stage != "ready" or battles:
        match run.stage:
            case "ended":
                run, battles = any_run(rng), 0
            case "choice" if rng.random() < 0.6 and (commands := list(party_commands(run.state.party))):
                run.tend(rng.choice(commands))
            case "choice":
                run.choose(rng.randint(1, len(run.choices)))
            case "roll" | "fate":
                run.roll(rng.randrange(10))
            case "ready":
                battles -= 1
                run.begin_battle().give(Perform(Action("win", name=rng.choice([HEROES, HEROES, HEROES, DRAW]))))
                run.leave_field()
            case stage:
                raise AssertionError(f"{stage} at {run.state.passage}")
    return reloaded_run(run, folder)


def reloaded_run(run, folder):
    save_run(run, path := folder / "run.save")
    loaded = load_run(path)
    assert (loaded.stage, loaded.state.page, loaded.choices) == (run.stage, run.state.page, run.choices)
    assert loaded.state.party.members == run.state.party.members
    assert (loaded.state.party.gold, loaded.state.flags) == (run.state.party.gold, run.state.flags)
    return loaded
