import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tactics import journal
from tactics.battle import Battle
from tactics.errors import Refused
from tactics.files.maps import load_map
from tactics.model.state import before_battle
from tactics.rules.visibility import fog
from tactics.rules.visibility.view import view_of
from tests.soak.battles import take_turn
from tests.soak.chance import random_board, random_override, random_scenario
from tests.soak.large import wander, write_rooms


@pytest.fixture
def quiet(monkeypatch):
    """Whether each stretch that was tried turned out to be quiet."""
    outcomes, real = [], journal.remember_stretch

    def spied(*arguments):
        memory = real(*arguments)
        outcomes.append(memory is not None)
        return memory

    monkeypatch.setattr(journal, "remember_stretch", spied)
    return outcomes


def check_against_every_step(battle, side):
    start = state = before_battle(battle.scenario)
    memory = fog.remember(fog.blank_memory(state), state, side)
    for index, entry in enumerate(battle.journal):
        for _, memory in journal.replay_with_memory(memory, state, entry.events, side):  # noqa: B007, B020
            pass
        state = entry.state
        if index % 23 == 22:
            cache = journal.MemoryCache(side, start)
            cache._room = 2
            assert view_of(state, side, cache.after(battle.journal, index)) == view_of(state, side, memory)


@pytest.mark.parametrize("seed", range(10))
def test_catching_up_gives_what_a_look_after_every_event_would(seed):
    rng = random.Random(seed)
    scenario = random_scenario(rng, random_board(rng, 24, 20))
    battle = Battle(replace(scenario, options=replace(scenario.options, fog=True)), seed)
    while battle.awaited.figure and battle.cursor < 120:
        with suppress(Refused):
            battle.give(random_override(rng, battle.state)) if rng.random() < 0.08 else take_turn(rng, battle)
    for side in scenario.sides:
        check_against_every_step(battle, side)


def test_exploring_alone_is_caught_up_in_stretches(tmp_path, quiet):
    battle = wander(load_map(write_rooms(tmp_path / "rooms.tmx", 30, 40, 3, 2)).scenario, 15)
    check_against_every_step(battle, "heroes")
    assert quiet and all(quiet)
