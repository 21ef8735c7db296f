"""A condition that no rule knows by name still counts everywhere that it should."""

from dataclasses import replace

import pytest

from tactics.model import fast_replace
from tactics.model.commands import Attack
from tactics.model.condition import Condition
from tactics.model.events import ConditionEnded, Struck
from tactics.model.locations import Location
from tactics.model.overrides import EditFigure, Put, RemoveFigure
from tactics.model.strike import Modifier
from tactics.rules.combat.strikes import melee_strike
from tests.arena import arena, foe, hero, skip
from tests.rules.scripting import figure, left, only, play, refused


def with_condition(picture, name="F", **numbers):
    battle = arena(picture, F=hero(), G=foe(ep=99))
    battle.give(EditFigure(figure(battle, name).with_conditions("odd", Condition("odd", "Odd", **numbers))))
    return battle


def test_it_changes_attack_and_defence_and_is_named():
    state = with_condition("F G", attack=-1, defence=-2).state
    ours, theirs = (melee_strike(state, state.figures[a], state.figures[b]) for a, b in ("FG", "GF"))
    assert (ours.attack_modifiers, ours.defence_modifiers) == ((Modifier("condition", -1, "Odd"),), ())
    assert (theirs.attack_modifiers, theirs.defence_modifiers) == ((), (Modifier("condition", -2, "Odd"),))


@pytest.mark.parametrize(("movement", "squares"), [(2, 6), (-2, 2), (-9, 1)])
def test_it_changes_movement_but_never_to_below_one(movement, squares):
    assert left(with_condition("F . . G", movement=movement)) == squares


def test_it_can_take_away_the_act_until_its_last_round_is_over():
    battle = skip(with_condition("F G", no_act=True, last_round=1), "combat")
    assert battle.awaited.figure == "G" and "is odd, and has no act" in refused(battle, "F attack G chest")
    assert [event.condition.id for event in only(play(battle, "skip 2 combat"), ConditionEnded)] == ["odd"]
    assert battle.awaited.figure == "F" and not figure(battle).conditions


@pytest.mark.parametrize(("name", "role"), [("F", "attack"), ("G", "defence")])
def test_it_can_last_for_one_strike(name, role):
    battle = skip(with_condition("F G", name, used_up_by=role, **{role: 3}), "combat")
    (struck,) = only(play(battle, "dice 5 5; F attack G chest"), Struck)
    assert struck.blow.ratio == (6 if role == "attack" else 0) and not figure(battle, name).conditions


def test_one_that_a_cancelled_strike_used_up_is_given_back():
    battle = skip(with_condition("F G . .", used_up_by="attack", attack=3), "combat")
    battle.give(Attack("F", "G", Location.CHEST))
    battle.give(Put("G", (3, 0)))
    assert [each.id for each in figure(battle).conditions] == ["odd"]


def test_one_that_names_a_figure_is_kept_from_those_who_cannot_see_it_and_ends_with_it():
    battle = arena("F . G . H", F=hero(), G=foe(), H=foe())
    battle.give(EditFigure(replace(figure(battle, "H"), hidden=True)))
    battle.give(EditFigure(figure(battle, "G").with_conditions("guard", Condition("guard", "Guarding", target="H"))))
    assert figure(battle, "G").conditions and not battle.view("heroes").state.figures["G"].conditions
    battle.give(RemoveFigure("H"))
    assert not figure(battle, "G").conditions


def test_the_fast_copy_refuses_a_field_that_does_not_exist():
    with pytest.raises(TypeError, match="Figure has no field alert"):
        fast_replace.replace(figure(arena("F", F=hero())), alert=False)
