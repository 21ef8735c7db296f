"""The upper levels use the whole rule book, and say why."""

import pytest

from tactics.model import commands as c
from tactics.model.locations import Location
from tactics.model.scenario import Options
from tactics.model.state import Quarter
from tactics.rules.combat.odds import odds
from tactics.rules.combat.strikes import melee_strike
from tactics.rules.legal_commands import legal_strikes
from tests.ai.harness import UPPER, ask, field, orders, play, reasons, square
from tests.arena import foe, hero, skip

both = pytest.mark.parametrize("level", UPPER)


def lane(text, rows=1):
    """A row of squares, written without the spaces, with open rows above and below."""
    blank = [" ".join("." * len(text))] * (rows // 2)
    return "\n".join([*blank, " ".join(text), *blank])


@both
def test_aims_at_an_extreme_when_the_chest_cannot_wound(level):
    battle = skip(field("A B", A=hero(cs=10), B=foe(cs=20)), Quarter.COMBAT, figure="A")
    (order,), table = ask(battle, level).commands, odds(legal_strikes(battle.state)[0])
    assert table.mean[Location.CHEST] == 0
    assert table.mean[order.aim] == max(table.mean) > 0


@both
def test_finishes_the_wounded(level):
    battle = skip(field("B A C", A=hero(), B=foe(), C=foe(), wounds={"C": 5}), Quarter.COMBAT)
    decision = ask(battle, level)
    table = odds(next(strike for strike in legal_strikes(battle.state) if strike.target == "C"))
    assert decision.commands[0].target == "C"
    assert f"fells {round(100 * table.fell[decision.commands[0].aim])}% of the time" in decision.reason


@both
def test_gangs_up(level):
    picture = """
        . . . F X
        A . . . .
        . . . . .
        . . . . .
        . . . . .
        . . . . .
        . . . Y .
    """
    battle = play(field(picture, A=hero(), F=hero(cs=14), X=foe(), Y=foe(movement=0)), 1, heroes=level)
    assert orders(battle, c.Attack, "A")[0].target == "X"
    assert "closes with the X, 2 to 1: +2 CS for each" in reasons(battle, "A")


@both
def test_gets_behind_a_shield(level):
    picture = """
        . . A . .
        . . . . .
        . . . . .
        . F X . .
    """
    battle = play(field(picture, A=hero(), F=hero(cs=14), X=foe(shield=True, facing="west")), 1, heroes=level)
    assert square(battle, "A") in ((3, 2), (3, 3))
    assert not melee_strike(battle.state, *map(battle.state.figures.get, "AX")).defence_modifiers[0].value


def test_turns_its_own_shield_to_the_enemy():
    battle = field(lane("A.........X"), A=hero(shield=True, facing="west", movement=0), X=foe())
    assert play(battle, 1, heroes="veteran").state.figures["A"].facing == "east"


def test_stops_short_so_that_the_enemy_must_run_up_and_be_struck():
    battle = field(lane("A........X", 3), A=hero(cs=15, ep=20), X=foe())
    play(battle, 1, heroes="veteran", raiders="recruit")
    assert square(battle, "A")[0] == 3
    assert [order.figure for order in orders(battle, c.Attack)] == ["A"]
    assert "stops where nobody can walk up and strike" in reasons(battle, "A")


@both
def test_shoots_from_cover_and_says_what_it_saves(level):
    picture = """
        . . . . . . . . . ~ . . . . . . . . . .
        A . . . . . . . . ~ . . . . . . . . . .
        . . . = . . . . . ~ . . . . . . . . . X
    """
    battle = play(field(picture, A=hero(cs=15, weapon="bow"), X=foe(weapon="bow")), 1, heroes=level)
    assert square(battle, "A") == (2, 2)
    assert "the parapet takes 50% off the X's damage" in reasons(battle, "A")


def test_holds_a_doorway_against_numbers():
    picture = """
        . . # . X .
        . . # . . .
        . A _ . . Y
        . . # . . .
        . . # . Z .
    """
    battle = play(field(picture, A=hero(cs=16), X=foe(), Y=foe(), Z=foe()), 1, heroes="veteran")
    assert square(battle, "A") == (1, 2)
    assert "only 1 of 3 enemies can come at once" in reasons(battle, "A")


@both
def test_keeps_an_archer_clear(level):
    battle = field(lane(".....A...X", 3), A=hero(weapon="bow"), X=foe())
    play(battle, 1, heroes=level, raiders="recruit")
    assert square(battle, "A")[0] <= 2
    assert len(orders(battle, c.Shoot, "A")) == 1


@both
def test_draws_a_bow_at_a_distance_and_a_sword_in_contact(level):
    battle = field(lane("A" + "." * 18 + "X"), A=hero(carries="bow"), X=foe(ep=99))
    play(battle, 6, heroes=level, raiders="recruit")
    assert [order.weapon for order in orders(battle, c.Draw, "A")] == ["bow", "sword"]


@both
def test_picks_up_and_throws_but_never_its_only_sword(level):
    across = lane("A.~X")
    battle = play(field(across, items=[("spear", (1, 0))], A=hero(), X=foe(ep=99)), 4, heroes=level)
    assert len(orders(battle, c.Shoot, "A")) == 1
    figure = battle.state.figures["A"]
    assert [item for item in (figure.holding, *figure.carries) if item] == ["sword"]


@both
def test_mans_a_gun_and_aims_for_a_long_shot(level):
    battle = field(lane("A" + "." * 150 + "X"), items=[("cannon", (2, 0))], A=hero(), X=foe(ep=99))
    play(battle, 3, heroes=level)
    kinds = [type(order) for order in orders(battle, (c.PickUp, c.TakeAim, c.Shoot), "A")]
    assert kinds == [c.PickUp, c.TakeAim, c.Shoot]
    assert battle.state.figures["X"].ep < 99


@both
def test_rides_when_it_is_quicker(level):
    battle = play(field(lane("A.h" + "." * 40 + "X", 3), A=hero(), X=foe()), 2, heroes=level)
    assert battle.state.figures["A"].mounted
    assert square(battle, "A")[0] >= 15


def test_a_doomwolf_leaves_swords_and_horses_alone():
    wolf = {"profile": "doomwolf"}
    battle = field(lane("X.h" + "." * 50 + "A", 3), items=[("sword", (1, 1))], A=hero(), X=wolf)
    assert orders(play(battle, 2, raiders="veteran"), (c.PickUp, c.Mount)) == []


@both
def test_a_wounded_gunner_evades_an_enemy_whom_a_friend_holds(level):
    options = Options(parting_blows=False)
    figures = {"A": hero(weapon="bor_musket"), "F": hero(cs=16, ep=40), "X": foe(cs=17, ep=30)}
    battle = field(lane("......AXF", 3), options=options, wounds={"A": 4}, **figures)
    play(battle, 2, heroes=level)
    assert len(orders(battle, c.Run, "A")) == len(orders(battle, c.Shoot, "A")) == 1


@both
def test_casts_and_counters(level):
    mage = {"wp": 4, "spells": "lightning_hand, countermagic"}
    battle = field(lane("A....~....X"), A=hero(**mage), X=foe(**mage))
    play(battle, 1, heroes=level, raiders=level)
    assert [type(order) for order in orders(battle, (c.Cast, c.Counter))] == [c.Cast, c.Counter] * 2


def test_saves_countermagic_for_worse_than_vigour():
    mage = foe(wp=4, spells="lightning_hand, countermagic")
    battle = skip(field(lane("A.~.X"), A=hero(wp=1, spells="vigour"), X=mage), Quarter.ACTION)
    battle.give(c.Cast("A", "vigour"))
    assert ask(battle).commands == (c.Done("X"),)


@both
def test_walks_over_to_mend_a_friend_who_drinks_too(level):
    healer, friend = hero(wp=2, spells="mend"), hero(cs=12, movement=0, carries="laumspur")
    battle = field(lane("F...A..~.......X", 1), A=healer, F=friend, X=foe(), wounds={"F": 3})
    assert play(battle, 1, heroes=level).state.figures["F"].ep == 11


@both
@pytest.mark.parametrize(("traits", "drinks"), [("", True), ("herb_lore", False)])
def test_keeps_a_potion_until_all_that_it_would_heal_is_needed(level, traits, drinks):
    figure = hero(ep=20, movement=0, carries="laumspur", traits=traits)
    battle = field(lane("F......~.......X", 1), F=figure, X=foe(), wounds={"F": 16})
    assert bool(orders(play(battle, 1, heroes=level), c.Use)) == drinks
