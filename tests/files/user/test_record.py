from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.files.disk import write_atomically
from tactics.files.maps import load_map
from tactics.files.maps.lookup import bundled_maps, scenarios_in_order
from tactics.files.user import home
from tactics.files.user.record import best_win, next_scenario, record_win, recorded_wins, win_in
from tactics.model.commands import Done
from tactics.model.orders import Orders
from tactics.model.overrides import Perform, QueueDice, SetPlayer
from tactics.model.triggers import Action, Trigger, When
from tactics.model.undo_mode import UndoMode
from tactics.story.epilogues import epilogue

BRIDGE = load_map("bridge").scenario
# It is won by waiting.
QUICK = replace(BRIDGE, triggers=(Trigger(0, "end", "End", When("round", round=2), (Action("win", name="heroes"),)),))


def played(players=None, mode=UndoMode.FREE, first=(), scenario=QUICK):
    battle = Battle(scenario, 1, {"raiders": "master"} if players is None else players, mode)
    for command in first:
        battle.give(command)
    battle.advance()
    while not battle.winner:
        battle.do(Done(battle.awaited.figure))
    return battle


def test_a_win_has_its_level_and_mode_and_allows_orders():
    win = win_in(played(mode=UndoMode.NEVER, first=[Perform(Action("order", "bright_fox", orders=Orders("hold")))]))
    assert (win.scenario, win.level, win.undo) == ("bridge", "master", UndoMode.NEVER)
    assert win.is_with_own_heroes(BRIDGE)


@pytest.mark.parametrize(
    "how",
    [
        {"players": {}},
        {"players": {"heroes": "veteran", "raiders": "veteran"}},
        {"first": [QueueDice((9,))]},
        {"first": [Perform(Action("order", "gourgaz", orders=Orders("hold")))]},
    ],
)
def test_it_is_no_win_without_a_person_against_the_computer_or_with_a_ruling(how):
    assert win_in(played(**how)) is None


def test_practice_is_no_win_and_the_weakest_enemy_counts():
    assert win_in(played(mode=UndoMode.NEVER).copy_to_present()) is None
    battle = Battle(QUICK, 1, {"raiders": "recruit"})
    battle.do(Done(battle.awaited.figure))
    battle.give(SetPlayer("raiders", "master"))
    while battle.advance() is not None and not battle.winner:
        battle.give(Done(battle.awaited.figure))
    assert win_in(battle).level == "recruit"


def test_the_best_win_is_one_that_happened_on_the_map_as_it_is():
    strict, hard = win_in(played({"raiders": "recruit"}, UndoMode.NEVER)), win_in(played({"raiders": "veteran"}))
    giants = tuple(replace(f, cs=40) if f.side == "heroes" else f for f in QUICK.figures)
    brought = win_in(played(scenario=replace(QUICK, figures=giants)))
    assert best_win([strict, hard, brought], BRIDGE) == hard and not brought.is_with_own_heroes(BRIDGE)
    assert best_win([hard], replace(BRIDGE, figures=BRIDGE.figures[:-1])) is None


@pytest.mark.parametrize("content", ["{", "", '{"wins": [3]}', '{"format": 2, "wins": []}'])
def test_a_record_that_cannot_be_read_is_set_aside(content):
    write_atomically(home.record(), content)
    assert recorded_wins() == []
    record_win(win := win_in(played({"raiders": "recruit"})))
    record_win(win)
    assert recorded_wins() == [win]
    assert (home.folder() / "record unreadable.json").read_text(encoding="utf-8") == content
    assert next_scenario(scenarios_in_order(), "siege") == "alehouse"


def test_each_bundled_scenario_has_two_epilogues():
    told = {epilogue(name, won) for name in bundled_maps() for won in (True, False)}
    assert len(told - {""}) == 2 * len(bundled_maps())
