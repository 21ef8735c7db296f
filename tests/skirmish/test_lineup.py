from dataclasses import replace

import numpy as np
import pytest

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.maps import bundled_maps, load_map
from tactics.files.packs.loading import load_ruleset, standard_ruleset
from tactics.files.user.warbands import bundled_warbands
from tactics.model.board import Board, Terrain
from tactics.model.condition import unaware, vigour
from tactics.model.figure import ArmourPiece
from tactics.model.overrides import EditFigure, RemoveFigure
from tactics.model.party import Party
from tactics.model.scenario import Scenario, Zone
from tactics.model.warband import Warband, with_member
from tactics.rules.board.contact import engaged_with
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.strikes import strike_off_board
from tactics.rules.party.aftermath import after_battle
from tactics.rules.party.between_battles import fully_restored
from tactics.rules.party.new_hero import new_hero
from tactics.skirmish.lineup import Lineup
from tests.arena import packed, scenario

RULES = standard_ruleset()


def band(name, *profiles, ruleset=RULES):
    made = Warband(name, (), ruleset)
    for profile in profiles:
        made = with_member(made, ruleset.profiles[profile])
    return made


def open_field(width, height):
    return Scenario(RULES, Board.of(width, height))


def assert_sound(lineup):
    state = Battle(lineup.scenario()).state
    figures, ground = list(state.figures.values()), ground_of(state)
    costs = costs_to(ground, [figures[0].square])
    assert len({figure.square for figure in figures}) == sum(len(each.members) for each in lineup.bands)
    assert all(ground.standable(f.square) and np.isfinite(costs[f.square[::-1]]) for f in figures)
    assert not any(engaged_with(state, figure) for figure in figures)
    doors = map(state.board.at, state.board.places(Terrain.DOOR))
    assert all(door.pickable for door in doors if door.locked)


@pytest.mark.parametrize("name", bundled_maps())
def test_any_scenario_takes_two_or_four_warbands(name):
    field = load_map(name).scenario
    for count in (2, 4):
        assert_sound(Lineup(field, bundled_warbands()[:count]))


def test_on_open_ground_each_side_has_the_same_march_and_faces_the_other():
    figures = Lineup(open_field(101, 41), [band("A", "giak"), band("B", "giak")]).scenario().figures
    assert [(f.name, f.square, f.facing) for f in figures] == [("Giak", (38, 20), "east"), ("Giak 2", (62, 20), "west")]


def test_those_who_shoot_stand_behind():
    lineup = Lineup(open_field(21, 11), [band("A", "giak_archer", *["giak"] * 4), band("B", "giak")])
    archer, *spears = lineup.squares[0]
    assert archer[0] == min(x for x, _ in lineup.squares[0]) < max(x for x, _ in spears)


def test_nobody_is_put_on_an_island_even_by_a_zone():
    field = scenario("""
        . . ~ . . . . . . .
        . . ~ . . . . . . .
        . . ~ . . . . . . .
    """)
    zones = (Zone("a", "a", "heroes", frozenset({(0, 0), (1, 0)})), Zone("b", "b", "foes", frozenset({(9, 0)})))
    lineup = Lineup(replace(field, zones=zones), [band("A", "giak", "giak"), band("B", "giak")])
    assert_sound(lineup)
    assert all(x > 2 for area in lineup.areas for x, _ in area)


def test_zones_are_used_and_spill_over_when_too_small():
    zones = (Zone("b", "b", "foes", frozenset({(0, 0)})), Zone("a", "a", "heroes", frozenset({(9, 4), (9, 5)})))
    lineup = Lineup(replace(open_field(10, 6), zones=zones), [band("A", "giak"), band("B", "giak", "giak")])
    assert (sorted(lineup.areas[0]), lineup.areas[1]) == ([(9, 4), (9, 5)], [(0, 0), (1, 0)])


@pytest.mark.parametrize("picture", [". .", "# #", ". # ."])
def test_a_map_with_no_room_says_so(picture):
    with pytest.raises(InputError, match="too little connected open ground for 2 figures"):
        Lineup(scenario(picture), [band("A", "giak"), band("B", "giak")])


def test_by_hand_a_figure_stays_in_its_camp_and_swaps_with_a_friend():
    lineup = Lineup(open_field(20, 10), [band("A", "giak", "guard"), band("B", "giak")])
    first, second = lineup.squares[0]
    assert not lineup.place(0, 0, lineup.squares[1][0])
    assert lineup.scenario().figures[0].square == first and lineup.place(0, 0, second)
    assert [figure.square for figure in lineup.scenario().figures[:2]] == [second, first]


def test_the_first_warband_is_the_home_side_whatever_they_are_called():
    names = ("Draw", "Heroes", "heroes", " ")
    field = Lineup(open_field(30, 30), [band(name, "giak") for name in names]).scenario()
    assert field.sides == ("draw_2", "heroes_2", "heroes_3", "warband") and field.home_side == "draw_2"


def test_a_warbands_own_weapon_comes_with_it_but_the_maps_figures_win(tmp_path):
    pack = """
        weapons.flail = { damage = 6, size = "medium", melee = true }
        weapons.sword.damage = 9
        profiles.giak.weapon = "flail"
    """
    (tmp_path / "pack.toml").write_text(pack)
    own = band("A", "giak", ruleset=load_ruleset([tmp_path / "pack.toml"]))
    weapons = Lineup(open_field(12, 8), [own, band("B", "giak")]).scenario().ruleset.weapons
    assert (weapons["flail"].damage, weapons["sword"].damage) == (6, 5)


def test_a_warband_brings_the_modifiers_of_its_own_traits_and_weapons_but_no_others():
    own = packed("""
        traits.keen = {}
        weapons.flail = { damage = 6, size = "medium", melee = true }
        profiles.giak.traits = "keen"
        modifiers.keen = { attack = 3, when = "melee, attacker has keen" }
        modifiers.flail = { defence = -1, when = "weapon flail" }
        modifiers.dull = { attack = -9, when = "not attacker has keen" }
        modifiers.swords = { damage = 9, when = "weapon sword" }
        modifiers.darkness = { attack = -2 }
    """)
    field = replace(open_field(12, 8), ruleset=packed('modifiers.flail = { attack = 1, when = "behind" }'))
    found = Lineup(field, [band("A", "giak"), band("B", "giak", ruleset=own)]).scenario()
    assert found.ruleset.modifiers == field.ruleset.modifiers | {"keen": own.modifiers["keen"]}
    plain, keen = found.figures
    strike = strike_off_board(found.ruleset, keen, plain, found.ruleset.weapons["sword"])
    assert [(each.reason, each.value) for each in strike.attack_modifiers] == [("Keen", 3)]
    on_a_plain_map = Lineup(open_field(12, 8), [band("A", "giak", ruleset=own), band("B", "giak")]).scenario()
    assert list(on_a_plain_map.ruleset.modifiers) == [*standard_ruleset().modifiers, "keen", "flail"]


def test_survivors_keep_wounds_and_wear_but_not_the_battles_passing_states():
    battle = Battle(Lineup(open_field(12, 8), [band("The Few", "bright_fox", "guard"), band("B", "giak")]).scenario())
    fox, guard, _ = battle.state.figures.values()
    battle.give(
        EditFigure(replace(fox, ep=9, armour=(ArmourPiece("chainmail", 1),), conditions=(unaware(), vigour(1))))
    )
    battle.give(RemoveFigure(guard.id))
    few, end = Party(band("The Few", "bright_fox", "guard")), replace(battle.state, winner=fox.side)
    left = after_battle(few, (fox.id, guard.id), end, fox.side).band
    (fox,) = Lineup(open_field(12, 8), [left, band("B", "giak")]).scenario().figures[:-1]
    assert (left.name, fox.ep, fox.max_ep, fox.armour) == ("The Few", 9, 26, (ArmourPiece("chainmail", 1),))
    assert (fox.vigour, fox.alert) == (0, True)


def test_a_figure_can_be_made_whole():
    whole = replace(RULES.profiles["bright_fox"], carries=("laumspur",))
    hurt = replace(whole, ep=23, armour=(ArmourPiece("chainmail", 1),))
    assert fully_restored(RULES, hurt) == whole


def test_a_new_hero_has_ten_and_twenty_and_a_die_each():
    hero = new_hero(RULES, "kai_lord", 7, 0)
    assert (hero.cs, hero.ep, hero.max_ep, hero.character_class, hero.rank) == (17, 20, 20, "kai_lord", "player")
