"""Packs' modifiers, from the words in the file to the damage."""

import pytest

from tactics.model.board import Feature, Terrain
from tactics.model.condition import granted
from tactics.model.events import Struck
from tactics.model.overrides import Grant
from tactics.model.strike import Modifier
from tactics.rules.combat.odds import odds
from tactics.rules.combat.strikes import melee_strike, missile_strike
from tactics.rules.legal_commands import legal_strikes
from tests.arena import arena, foe, hero, skip
from tests.rules.scripting import figure, only, play


def strike(picture, when, attacker=None, target=None, numbers="attack = 3", missile=False):
    pack = f'[traits.mindshield]\n[modifiers.rule]\n{numbers}\nwhen = "{when}"'
    state = arena(
        picture, pack=pack, features=TABLES.get(picture), F=hero(**attacker or {}), G=foe(**target or {})
    ).state
    a, b = state.figures["F"], state.figures["G"]
    return missile_strike(state, a, b, state.ruleset.weapons[a.holding]) if missile else melee_strike(state, a, b)


TABLE = Feature(Terrain.TABLE)
# The same row of two, told apart by its length.
LEVEL, ABOVE, BELOW, BOTH_UP = "F G", "F G .", "F G . .", "F G . . ."
TABLES = {ABOVE: {(0, 0): TABLE}, BELOW: {(1, 0): TABLE}, BOTH_UP: {(0, 0): TABLE, (1, 0): TABLE}}


@pytest.mark.parametrize(("picture", "attack"), [(LEVEL, 18), (ABOVE, 21), (BELOW, 18), (BOTH_UP, 18)])
def test_it_applies_when_every_fact_holds(picture, attack):
    assert strike(picture, "melee, attacker on_table, not target on_table").attack == attack


@pytest.mark.parametrize(
    ("fact", "holds"),
    [
        ("behind", {"target": {"facing": "east"}}),
        ("weapon axe", {"attacker": {"weapon": "axe"}}),
        ("weapon unarmed", {"attacker": {"weapon": "bow"}}),
        ("attacker mounted", {"attacker": {"mounted": True}}),
        ("target mounted", {"target": {"mounted": True}}),
        ("target unaware", {"target": {"alert": False, "facing": "east"}}),
        ("target has unaware", {"target": {"alert": False, "facing": "east"}}),
        ("target has mindshield", {"target": {"traits": "mindshield"}}),
        ("target has helmet", {"target": {"armour": "helmet"}}),
        ("attacker has shield", {"attacker": {"shield": True}}),
        ("attacker has laumspur", {"attacker": {"carries": "laumspur"}}),
        ("attacker has axe", {"attacker": {"weapon": "axe"}}),
    ],
)
def test_each_fact_and_its_opposite(fact, holds):
    assert [strike(LEVEL, fact, **how).attack for how in (holds, {})] == [21, 18]
    assert [strike(LEVEL, f"not {fact}", **how).attack for how in (holds, {})] == [18, 21]


def test_melee_and_missile_are_told_apart_and_no_facts_is_always():
    for when, blow, throw in (("melee", 21, 18), ("missile", 18, 21), ("", 21, 21)):
        assert (strike(LEVEL, when).attack, strike("F . G", when, missile=True).attack) == (blow, throw)


def test_the_dice_and_the_odds_count_attack_defence_and_damage():
    pack = '[modifiers.rage]\nname = "Battle rage"\nattack = 1\ndefence = -2\ndamage = 4'
    battle = skip(arena("F G", pack=pack, F=hero(), G=foe(ep=40)), "combat")
    expected = odds(legal_strikes(battle.state)[0])
    (struck,) = only(play(battle, "dice 5 5; F attack G chest"), Struck)
    assert (struck.blow.attack_cs, struck.blow.defence_cs, struck.blow.damage) == (19, 13, 5 + 4 + 6)
    assert struck.strike.damage_modifiers == (Modifier("pack", 4, "Battle rage"),)
    plain = skip(arena("F G", F=hero(cs=25), G=foe(ep=40)), "combat")
    assert expected.mean == odds(legal_strikes(plain.state)[0]).mean


def test_modifiers_are_listed_in_order_and_a_packs_is_not_used_up():
    battle = arena("F G H", pack="[modifiers.luck]\nattack = 1", F=hero(), G=foe(ep=99), H=hero(cs=1))
    battle.give(Grant("F", granted(2, "Sun behind")))
    first, second = (
        only(play(battle, f"skip {n} combat; dice 5 5; F attack G chest"), Struck)[0].strike.attack_modifiers
        for n in (1, 2)
    )
    assert [each.reason for each in first] == ["Outnumbering, 2 to 1", "Sun behind", "Luck"]
    assert [each.source for each in second] == ["outnumbering", "pack"] and not figure(battle).grants
