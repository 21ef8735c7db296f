from functools import cache

import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map, menu_scenarios
from tactics.files.maps.check import check_map
from tactics.grid.geometry import Diagonals, distance
from tactics.model.board import Terrain
from tactics.model.commands import Done
from tactics.model.scenario import Duels
from tactics.rules.board.ground import ground_for

NAMES = ["bridge", "alehouse", "break_in", "ambush", "siege", "champion", "mages", "ski_escape"]
NAMES += ["rescue", "ledger", "barred_pass"]


@cache
def scenario(name):
    return load_map(name).scenario


def ground_of(battle):
    return ground_for(battle.board, battle.options.diagonals, battle.ruleset.terrain)


@pytest.mark.parametrize("name", NAMES)
def test_a_scenario_has_a_briefing_and_no_problems(name):
    assert not check_map(name).problems
    assert scenario(name).title
    assert len(scenario(name).briefing) > 200
    assert scenario(name).home_side == "heroes"


def test_between_them_they_use_every_kind_of_ground_option_objective_and_spell():
    battles = [scenario(name) for name in NAMES]
    features = [f for battle in battles for f in (*battle.board.palette, *battle.board.edges.values())]
    spells = {spell for battle in battles for figure in battle.figures for spell in figure.spells}
    objectives = {objective.kind for battle in battles for objective in battle.objectives}
    assert {feature.terrain for feature in features} == set(Terrain)
    assert {battle.options.diagonals for battle in battles} == set(Diagonals)
    assert {battle.options.duels for battle in battles} == set(Duels)
    assert {(battle.options.fog, battle.options.parting_blows) for battle in battles} >= {(True, True), (False, False)}
    assert objectives == {"rout", "reach", "hold", "slay", "protect", "survive", "free", "take", "no_rout"}
    assert spells == {"lightning_hand", "vigour", "mend", "countermagic"}


def test_the_siege_opens_with_a_target_in_sight_in_every_band_of_the_cannon():
    battle = scenario("siege")
    gunner = next(figure for figure in battle.figures if figure.holding == "cannon")
    short, medium, long = battle.ruleset.weapons["cannon"].ranges
    feet = [
        5 * distance(gunner.square, enemy.square)
        for enemy in battle.figures
        if enemy.side != gunner.side and enemy.fighting and ground_of(battle).sees(gunner.square, enemy.square)
    ]
    assert battle.board.width > 300
    assert {sum(away > band for band in (short, medium, long, 2 * long)) for away in feet} == {0, 1, 2, 3, 4}


def test_the_computer_plays_the_rescue_through_as_the_heroes():
    for seed in range(1, 7):
        battle = Battle(scenario("rescue"), seed, dict.fromkeys(scenario("rescue").sides, "veteran"))
        battle.advance()
        if battle.winner == "heroes":
            break
    fired = {battle.scenario.triggers[number].id for number in battle.state.story.fired}
    assert battle.winner == "heroes"
    assert fired >= {"landlord's_chest", "lever", "alarm"}


def test_the_revised_scenarios_take_the_old_ones_places_in_the_menu():
    assert {*NAMES} - {*menu_scenarios()} == {"break_in", "ski_escape"}


@pytest.mark.parametrize("name", ["ledger", "barred_pass"])
def test_heroes_who_never_set_out_lose(name):
    battle = Battle(scenario(name), 1)
    while not battle.winner:
        battle.do(Done(battle.awaited.figure))
    assert battle.state.round == battle.state.options.round_limit
    assert battle.winner in set(battle.scenario.sides) - {"heroes"}
