"""Conditions and items that come from a pack's tables."""

import pytest

from tactics.errors import InputError, Refused
from tactics.files.state_json import state_json
from tactics.model.state import Quarter
from tactics.rules.combat.strikes import melee_strike
from tactics.rules.conditions import cure, inflict
from tactics.rules.consequences import CONSEQUENCES
from tactics.rules.transaction import Transaction
from tests.arena import arena, foe, hero, packed, skip
from tests.rules.scripting import armour, figure, left, play, refused


def conditions(battle, name="F"):
    return state_json(battle)["figures"][name]["conditions"]


def strike(battle, attacker="F", target="G"):
    return melee_strike(battle.state, figure(battle, attacker), figure(battle, target))


def test_a_figure_starts_with_the_conditions_that_its_map_gives():
    battle = arena("F G", F=hero(conditions="Lamed, weakened, lamed"), G=foe(alert=False))
    assert (conditions(battle), conditions(battle, "G")) == (["lamed", "weakened"], [])
    assert (left(battle), strike(battle).attack, strike(battle, "G", "F").defence) == (2, 17, 16)


def test_a_packs_condition_lasts_its_rounds():
    battle = arena("F G", pack="[conditions.dazzled]\nattack = -3\nrounds = 2", F=hero(conditions="dazzled"), G=foe())
    assert strike(skip(battle, Quarter.COMBAT, round=2)).attack == 15
    assert conditions(skip(battle, Quarter.MOVEMENT, round=3)) == []


def test_the_prone_take_no_step_until_they_stand():
    battle = arena("F . . . . . G", F=hero(conditions="prone"), G=foe())
    assert "prone" in refused(battle, "F move 1,0")
    play(battle, "F stand")
    assert (conditions(battle), left(battle)) == ([], 2)
    assert "not prone" in refused(battle, "F stand")


@pytest.mark.parametrize("level", ["recruit", "veteran"])
def test_the_computer_stands_up(level):
    battle = arena("F . . . . . G", players={"heroes": level}, F=hero(conditions="prone"), G=foe())
    battle.advance()
    assert conditions(battle) == [] and figure(battle).square != (0, 0)


@pytest.mark.parametrize(("lines", "last_round"), [("F done", 1), ("F run", 2)])
def test_a_stun_costs_the_next_act_that_the_figure_has(lines, last_round):
    battle = arena("F . . G", F=hero(), G=foe())
    play(battle, lines)
    tx = Transaction(battle.state, CONSEQUENCES)
    inflict(tx, "F", "stunned")
    inflict(tx, "F", "stunned")
    assert [event.condition.last_round for event in tx.events] == [last_round]
    cure(tx, "F", "stunned")
    assert not tx.state.figures["F"].conditions
    with pytest.raises(Refused, match="no condition"):
        inflict(tx, "F", "giddy")


def test_the_stunned_neither_strike_nor_run():
    battle = arena("F G", F=hero(conditions="stunned"), G=foe())
    assert "stunned" in refused(battle, "F run")
    assert skip(battle, Quarter.COMBAT).awaited.figure == "G"


def test_an_authors_item_is_picked_up_and_brings_its_modifier():
    pack = '[items.sun_charm]\n[modifiers.sun_charm]\nattack = 3\nwhen = "attacker has sun_charm"'
    battle = arena("F G", pack=pack, items=[("sun_charm", (0, 0))], F=hero(), G=foe())
    play(battle, "F pick_up Sun Charm")
    assert (figure(battle).carries, strike(battle).attack) == (("sun_charm",), 21)


def test_armour_and_a_shield_are_worn_once_picked_up():
    things = [("helmet", (0, 0)), ("helmet", (0, 0)), ("shield", (0, 0))]
    battle = arena("F . . G", items=things, F=hero(), G=foe())
    play(battle, "F pick_up helmet; F pick_up shield")
    assert (armour(battle), figure(battle).shield, figure(battle).carries) == ({"helmet": 2}, True, ())
    assert "as good" in refused(battle, "F pick_up helmet")


def test_alether_adds_two_for_the_battle():
    battle = arena("F . . G", F=hero(carries="alether"), G=foe())
    play(skip(battle, Quarter.ACTION), "F use alether")
    assert (figure(battle).carries, strike(battle).attack, strike(battle, "G", "F").defence) == ((), 20, 20)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[items.sword]", "already a weapon"),
        ('[items.tea]\ngives = "lame"', "did you mean 'lamed'"),
        ("[conditions.unaware]", "game's own"),
        ("[conditions.odd]\nrounds = 0", "rounds"),
    ],
)
def test_a_bad_row_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        packed(text)
