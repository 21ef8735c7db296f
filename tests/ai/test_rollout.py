"""A rollout plays a short form of the round, and is held to the real one here."""

from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.valuation import strike_value
from tactics.ai.rollout import Rollout
from tactics.model.board import Feature, Terrain
from tactics.model.commands import Done
from tactics.model.events import Attacked
from tactics.model.state import Quarter
from tactics.rules.combat.arithmetic import power_of
from tests.ai.harness import field, play
from tests.arena import foe, hero

PACK = '[modifiers.high]\nattack = 3\nwhen = "attacker on_table"'
MELEE = """
    B . . . . . . .
    . A X . . . . .
    . C . . . . . Y
"""


def test_its_strikes_come_in_the_real_order_with_the_real_power(monkeypatch):
    battle = field(
        MELEE,
        pack=PACK,
        features={(1, 1): Feature(Terrain.TABLE)},
        A=hero(cs=16, ep=48, shield=True),
        B=hero(cs=12, ep=48, weapon="sling"),
        C=hero(cs=19, ep=48, weapon="dagger"),
        X=foe(cs=17, ep=48, shield=True),
        Y=foe(cs=14, ep=48, weapon="bow"),
    )
    while battle.state.quarter is Quarter.MOVEMENT:
        battle.give(Done(battle.awaited.figure))
    rollout, expected, land = Rollout(Snapshot(battle.state, battle.state.figures["A"])), [], Rollout.land
    monkeypatch.setattr(Rollout, "land", lambda self, *hit: expected.append(hit) or land(self, *hit))
    rollout.play(1)
    real = [
        event.strike
        for event in play(battle, 1, heroes="veteran", raiders="veteran").events
        if isinstance(event, Attacked)
    ]
    assert [strike.attacker for strike in real] == list("YBCXA")
    assert [(me.figure.id, foe.figure.id, value) for me, foe, value in expected] == [
        (strike.attacker, strike.target, strike_value(power_of(strike), strike.armour, strike.covered))
        for strike in real
    ]


def test_a_rollout_deals_average_blows_and_leaves_the_snapshot_alone():
    state = field("A X", A=hero(cs=15, ep=40), X=foe(ep=40, weapon="dagger")).state
    snapshot = Snapshot(state, state.figures["A"])
    rollout = Rollout(snapshot)
    rollout.play(2)
    # A sword's mean is 5.8 and a dagger's 3.9, each counted in whole EP.
    assert rollout.ep_lost(snapshot, "heroes") == (8, 12)
    assert [each.ep for each in snapshot.combatants] == [40, 40]
