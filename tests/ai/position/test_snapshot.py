"""The strikes that the computer expects are the strikes that the dice are given."""

import random
from dataclasses import replace

import pytest

from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.movement.move_scoring import MoveScorer
from tactics.ai.movement.weapon_choice import weapon_choices
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import BARE, strike_value
from tactics.battle import Battle
from tactics.model.commands import Draw
from tactics.model.events import Attacked
from tactics.rules.board.contact import engaged_with, in_contact
from tactics.rules.combat.arithmetic import power_of
from tactics.rules.combat.strikes import melee_strike, missile_strike
from tests.ai.harness import UPPER, field, orders, play, reasons, square
from tests.arena import foe, hero, packed
from tests.soak.chance import random_scenario

EVERY_FACT = """
[modifiers]
high = { attack = 3, when = "attacker on_table, not target on_table" }
low = { defence = -1, when = "missile, target on_table" }
backstab = { damage = 4, when = "melee, behind" }
lance = { damage = 2, when = "attacker mounted, weapon sword" }
asleep = { defence = -4, when = "target unaware" }
hard_hat = { defence = 1, when = "target has helmet" }
"""


def expected(strike):
    return strike_value(power_of(strike), strike.armour, strike.covered)


def test_every_blow_and_shot_is_the_rules_own():
    ruleset, blows, bands = packed(EVERY_FACT), 0, set()
    for seed in range(60):
        rng = random.Random(seed)
        state = Battle(replace(random_scenario(rng), ruleset=ruleset)).state
        snapshot = Snapshot(state, state.fighters()[0])
        for me in snapshot.combatants:
            for target in snapshot.foes_of(me):
                if in_contact(state, me.square, target.square):
                    others = [each for each in engaged_with(state, target.figure) if each.side == me.side]
                    power = snapshot.blow(me, me.melee, me.square, target, allies=len(others) - 1)
                    assert power == power_of(melee_strike(state, me.figure, target.figure))
                    blows += 1
                for weapon in (ruleset.weapons[name] for name in ("chair", "dagger", "bow")):
                    shot = missile_strike(state, me.figure, target.figure, weapon)
                    assert snapshot.shot(me, weapon, me.square, target, target.square) == (shot and expected(shot))
                    bands.add(shot and shot.band)
    assert blows > 50 and bands == {None, "short", "medium", "long"}


@pytest.mark.parametrize(("squares", "penalty"), [(5, 0), (6, -2), (11, -4), (16, -6)])
def test_a_shot_is_worth_less_by_each_range_band(squares, penalty):
    state = field(" ".join(["A", *"." * (squares - 1), "X"]), A=hero(cs=15, weapon="sling"), X=foe()).state
    snapshot = Snapshot(state, state.figures["A"])
    me, target = snapshot.combatants
    assert snapshot.shot(me, me.missile, me.square, target, target.square, True) == strike_value(3 + penalty, BARE, 0)
    assert (snapshot.shot(me, me.missile, me.square, target, target.square) is None) == (squares == 16)


def test_the_veteran_walks_into_a_nearer_range_band_to_shoot():
    battle = field("A . . . . . . . . . . . . X", A=hero(cs=15, weapon="sling"), X=foe(ep=60, movement=0))
    play(battle, 1, heroes="veteran")
    assert [event.strike.band for event in battle.events if isinstance(event, Attacked)] == ["medium"]


@pytest.mark.parametrize(("friends", "bonus"), [(0, 0), (1, 2), (3, 6), (5, 6)])
def test_a_move_is_scored_with_outnumbering_up_to_its_cap(friends, bonus):
    marks = dict.fromkeys("BCDEF"[:friends], hero(cs=10))
    picture = "".join(mark if mark in marks or mark not in "BCDEF" else "." for mark in ". . B C\nA . X D\n. . F E")
    state = field(picture, A=hero(cs=16), X=foe(ep=40), **marks).state
    snapshot = Snapshot(state, state.figures["A"])
    situation = Situation(snapshot, snapshot.combatant("A"))
    choices = weapon_choices(situation)
    scorer = MoveScorer(situation, choose_destination(situation, None, False), choices)
    assert scorer.score_move((1, 1), False, choices[0]).strike == snapshot.combatant("X").loss(5 + 16 + bonus - 15)


@pytest.mark.parametrize("level", UPPER)
def test_it_draws_the_weapon_that_a_modifier_favours(level):
    pack = '[modifiers.bane]\ndamage = 6\nwhen = "weapon dagger, target has helmet"'
    for armour, drawn in (("helmet", ["dagger"]), ("greaves", [])):
        battle = field("A X", pack=pack, A=hero(carries="dagger"), X=foe(ep=60, armour=armour))
        assert [order.weapon for order in orders(play(battle, 1, heroes=level), Draw)] == drawn


@pytest.mark.parametrize("level", UPPER)
def test_it_goes_behind_for_a_modifier_and_names_it(level):
    picture = ". . . . .\nA . X . .\n. . . . ."
    battle = field(
        picture,
        pack='[modifiers.backstab]\ndamage = 6\nwhen = "behind"',
        A=hero(movement=6),
        X=foe(ep=60, facing="north"),
    )
    play(battle, 1, heroes=level)
    assert square(battle, "A")[1] == 2 and "for +6 damage: Backstab" in reasons(battle, "A")
