from tactics.model.locations import Location
from tactics.model.scenario import Options
from tactics.picture.sprites.tokens import Token
from tactics.rules.combat.strikes import melee_strike
from tactics.ui.panels.aim_panel import effect_lines
from tests.arena import arena, foe, hero


def lines(aim, options, **target):
    state = arena("F G", options=options, F=hero(cs=15, powers="haymaker"), G=foe(ep=40, **target)).state
    return effect_lines(state, melee_strike(state, *state.figures.values()), aim)


def test_the_panel_says_what_the_chosen_aim_may_do_and_how_often():
    assert lines(Location.HEAD, Options()) == []
    assert lines(Location.HEAD, Options(wounds=True, powers=True)) == [
        ("Telling blow to the head", "double damage, and stunned (loses an act)", 0.1),
        ("Haymaker, at 5 damage", "stunned (loses an act)", 0.39),
    ]
    assert lines(Location.SHIN, Options(wounds=True), conditions="lamed")[0][1] == "already lamed"


def test_a_token_has_a_badge_for_each_condition():
    state = arena("F", F=hero(conditions="lamed, alether", alert=False)).state
    assert Token.of(state.figures["F"], 0).conditions == ("arrow-up-bold", "human-cane")
