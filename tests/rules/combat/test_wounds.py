from dataclasses import replace

import pytest

from tactics.model import events as e
from tactics.model.locations import LOCATIONS, Location
from tactics.model.prompts import Turn
from tactics.model.scenario import Options
from tactics.model.state import Quarter
from tactics.rules.combat.arithmetic import work_out_blow
from tactics.rules.combat.odds import condition_chances, odds
from tactics.rules.combat.resolve import inflicted_by
from tactics.rules.combat.strikes import melee_strike
from tactics.story.working import blow_in_brief, working_steps, worn_pieces
from tests.arena import arena, foe, hero
from tests.rules.scripting import figure, only, play

WOUNDS = Options(wounds=True)


def pair(options=WOUNDS, **target):
    return arena("F G", options=options, F=hero(cs=15, rank="unnamed"), G=foe(ep=40) | target)


def strike_of(battle):
    return melee_strike(battle.state, figure(battle), figure(battle, "G"))


@pytest.mark.parametrize(
    ("aim", "dice", "damage", "gained"),
    [
        ("thigh", "1 1", 4, ["lamed"]),
        ("thigh", "0 0", 3, []),  # too little damage
        ("thigh", "3 0", 7, []),  # the next part
        ("chest", "5 0", 10, []),
        ("hand", "8 4", 7, ["weakened"]),
        ("head", "9 7", 14, ["stunned"]),
        ("upper_arm", "9 7", 6, []),
    ],
)
def test_a_telling_blow(aim, dice, damage, gained):
    events = play(pair(), f"skip 1 combat; dice {dice}; F attack G {aim}")
    assert only(events, e.Struck)[0].blow.damage == damage
    assert [each.condition.id for each in only(events, e.ConditionGained)] == gained


def test_the_authors_rules_have_no_telling_blows():
    events = play(pair(Options()), "skip 1 combat; dice 9 7; F attack G head")
    assert only(events, e.Struck)[0].blow.damage == 7 and not only(events, e.ConditionGained)


def test_only_what_passes_the_helmet_counts_and_is_doubled_and_the_working_says_so():
    assert only(play(pair(armour="helmet"), "skip 1 combat; dice 9 9; F attack G head"), e.Struck)[0].blow.damage == 3
    battle = pair(armour="helmet")
    before = battle.state
    events = play(battle, "skip 1 combat; dice 9 7; F attack G head")
    (struck,) = only(events, e.Struck)
    assert [step.text for step in working_steps(struck.strike, Location.HEAD, 9, 7, before)][-4:] == [
        "Helmet 2: 7 − 2 = 5; worn to 1",
        "Telling blow to the head: 5 × 2 = 10",
        "The G loses 10 EP: 40 to 30",
        "Stunned (loses an act)",
    ]
    assert "5 × 2 = 10" in blow_in_brief(struck, worn_pieces(struck, events), before)


def test_a_stun_costs_exactly_one_act_whoever_strikes_first():
    battle = pair()
    play(battle, "skip 1 combat; dice 9 7; F attack G head")
    assert battle.state.round == 2
    play(battle, "skip 2 combat; dice 0 0 9 7; F attack G head; G attack F head; skip 3 combat")
    assert battle.awaited == Turn("G", Quarter.COMBAT)
    play(battle, "skip 4 combat")
    assert battle.awaited == Turn("F", Quarter.COMBAT)


@pytest.mark.parametrize("target", [{}, {"armour": "scale_mail, helmet", "ep": 9}, {"conditions": "lamed"}])
def test_the_odds_are_a_count_of_the_hundred_rolls(target):
    battle = arena("F G", options=replace(WOUNDS, powers=True), F=hero(powers="haymaker"), G=foe(cs=17) | target)
    strike = strike_of(battle)
    for aim in LOCATIONS:
        blows = [work_out_blow(strike, aim, a, d) for a in range(10) for d in range(10)]
        survived = [blow for blow in blows if blow.damage < strike.target_ep]
        gained = [kind for blow in survived for kind in {i.kind for i in inflicted_by(strike, blow) if not i.held}]
        assert odds(strike).mean[aim] == pytest.approx(sum(blow.damage for blow in blows) / 100)
        assert odds(strike).telling[aim] == sum(blow.telling for blow in blows) / 100
        assert dict(condition_chances(strike, aim)) == {kind: gained.count(kind) / 100 for kind in gained}


def test_the_star_counts_what_a_telling_blow_does():
    assert odds(strike_of(pair(Options()))).best is Location.CHEST
    assert odds(strike_of(pair())).best is Location.THIGH
    assert odds(strike_of(pair(conditions="lamed"))).best is Location.HAND
    assert odds(strike_of(pair(ep=6))).best is Location.CHEST
