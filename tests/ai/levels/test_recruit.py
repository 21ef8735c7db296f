import pytest

from tactics.model import events as e
from tactics.model.prompts import Turn
from tactics.model.scenario import Options
from tests.arena import arena, foe, hero, skip
from tests.rules.scripting import engaged, figure, only, row


def recruit(picture, rounds=1, options=None, **figures):
    """F is a recruit; everyone else passes until so many rounds are over."""
    battle = arena(
        picture, seed=1, players={"heroes": "recruit"}, options=options, **{"F": hero(), "G": foe(ep=99)} | figures
    )
    battle.advance()
    return skip(battle, "movement", rounds + 1) if rounds else battle


def attacks(battle):
    return [(a.strike.target, a.strike.weapon, a.aim.id) for a in only(battle.events, e.Attacked)]


def test_it_stands_and_shoots_the_nearest_enemy_in_the_chest():
    battle = recruit("H . . . F . . G", F=hero(weapon="bow"), H=foe(ep=1))
    assert (attacks(battle), figure(battle).square) == ([("G", "bow", "chest")], (4, 0))


@pytest.mark.parametrize(("cover", "aim"), [("=", "upper_arm"), ("!", "head"), ("-", "chest")])
def test_it_aims_at_the_location_showing_that_is_nearest_the_chest(cover, aim):
    assert attacks(recruit(row(5, f"{cover} G"), F=hero(weapon="bow"))) == [("G", "bow", aim)]


@pytest.mark.parametrize(("squares", "square"), [(15, (0, 0)), (16, (6, 0))])
def test_it_shoots_only_within_long_range(squares, square):
    assert figure(recruit(row(squares), rounds=0, F=hero(weapon="sling"))).square == square


@pytest.mark.parametrize(("squares", "ran", "reached"), [(5, False, 4), (6, True, 5), (20, True, 6)])
def test_it_runs_while_it_cannot_arrive(squares, ran, reached):
    moved = figure(recruit(row(squares), rounds=0))
    assert (moved.effort.ran, moved.square) == (ran, (reached, 0))


def test_the_nearest_enemy_is_the_one_with_the_cheapest_route():
    assert engaged(recruit("G - - F . . . H", rounds=0, H=foe())) == ["H"]


@pytest.mark.parametrize("picture", ["F . + . G", "F ./G", "F + G", "F w . G", "F . & . G", "F .&G", "F t o x:. G"])
@pytest.mark.parametrize("fog", [False, True])
def test_it_gets_through_doors_windows_and_locks(picture, fog):
    assert attacks(recruit(picture, rounds=9, options=Options(fog=fog)))[0] == ("G", "sword", "chest")


def test_it_leaves_a_horse_that_cannot_go_on():
    assert attacks(recruit("F . + . G", rounds=4, F=hero(mounted=True)))


def test_engaged_it_draws_its_best_melee_weapon_and_attacks_the_weakest():
    battle = recruit("G F H", F=hero(weapon="bow", carries="dagger, broadsword, crossbow"), H=foe(ep=50))
    assert attacks(battle) == [("H", "broadsword", "chest")]


def test_it_never_throws_its_sword_and_waits_where_there_is_no_way():
    battle = recruit("F ~ G", rounds=2)
    assert (attacks(battle), battle.awaited) == ([], Turn("G", "movement"))
