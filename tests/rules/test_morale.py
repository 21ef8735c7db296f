from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.files.saves import load_battle, save_battle
from tactics.model import events as e
from tactics.model.commands import Attack, Die
from tactics.model.locations import Location
from tactics.model.overrides import RemoveFigure, SetDice
from tactics.model.prompts import Reaction, Roll
from tactics.model.scenario import Options
from tactics.rules.morale import nerve_of
from tactics.story.narration.narrator import Narrator
from tactics.story.objective_text import objective_texts
from tactics.story.review.tallies import tally_figures
from tests.arena import arena, foe, hero, scenario
from tests.rules.scripting import figure, only, play, refused

MORALE = Options(morale=True)
FIELD = """
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . F G . . . . H . I . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
"""


def kill(*nerve_dice):
    return f"skip 1 combat; dice 5 0 {' '.join(map(str, nerve_dice))}; F attack G chest"


def band(options=MORALE, picture=FIELD, **others):
    """G is about to fall, and one more has fallen already: two of four will be left."""
    figures = {"F": hero(), "G": foe(ep=1), "H": foe(), "I": foe(rank="named")} | others
    field = scenario(picture, options=options, **figures)
    fallen = replace(field.figures[1], id="Z", ep=0)
    return Battle(replace(field, figures=(*field.figures, fallen)))


def conditions(battle, name):
    return [condition.id for condition in figure(battle, name).conditions]


@pytest.mark.parametrize(("nerve", "face", "flees"), [(None, 5, False), (None, 6, True), (9, 9, False), (0, 1, True)])
def test_the_unnamed_of_a_side_at_half_roll_and_flee_over_their_nerve(nerve, face, flees):
    battle = band(H=foe(**{} if nerve is None else {"nerve": nerve}))
    events = play(battle, f"{kill(face)}; skip 2 movement")
    assert [roll.check.figure for roll in only(events, e.CheckRolled)] == ["H"]
    assert conditions(battle, "H") == ["fleeing"] * flees


def test_nobody_rolls_without_the_option_above_half_or_in_a_round_with_no_loss():
    assert not only(play(band(Options()), f"{kill()}; skip 2 movement"), e.CheckCalled)
    three = arena(FIELD, options=MORALE, F=hero(), G=foe(ep=1), H=foe(), I=foe())
    assert not only(play(three, f"{kill()}; skip 2 movement"), e.CheckCalled)
    assert len(only(play(band(), f"{kill(0)}; skip 4 movement"), e.CheckCalled)) == 1


def test_the_unaware_do_not_roll():
    picture = FIELD.replace("H . I . . . . . . .", "I . . . . . . . . H")
    battle = band(picture=picture, H=foe(alert=False, facing="east"))
    assert not only(play(battle, f"{kill()}; skip 2 movement"), e.CheckCalled)


def test_one_who_flees_is_run_to_the_edge_by_the_rules_and_leaves():
    battle = band()
    events = play(battle, f"{kill(9)}; skip 2 combat")
    assert [step.figure for step in only(events, e.Stepped)] == ["H"] * 3
    assert figure(battle, "H").left and battle.state.figure_at(figure(battle, "H").square) is None
    story = " ".join(line.text + line.working for line in Narrator(battle).lines())
    assert "Die 9, over a nerve of 5" in story


def test_a_battle_does_not_end_in_a_chase():
    battle = band(I=foe())
    play(battle, f"{kill(9, 9)}; skip 2 movement")
    assert (battle.winner, battle.state.round) == ("heroes", 1)


def test_an_engaged_figure_that_flees_risks_a_parting_blow_even_on_the_edge():
    for picture in (FIELD.replace("F G . . . . H", "H F G . . . ."), "H F G . . . . . . I"):
        battle = band(picture=picture)
        play(battle, f"{kill(9)}; skip 2 movement; F done")
        assert battle.awaited == Reaction("F", "parting_blow", "H")
        play(battle, "dice 0 0; F attack H head")
        assert figure(battle, "H").left


def test_one_who_is_engaged_and_cannot_get_away_surrenders_and_cannot_be_struck():
    cell = """
        # # # # # # . . . . . .
        # H F G . . . . . . . I
        # # # # # # . . . . . .
    """
    battle = band(picture=cell)
    play(battle, f"{kill(9)}; skip 2 movement")
    assert conditions(battle, "H") == ["surrendered"]
    assert refused(battle, "F attack H chest") == "The H has surrendered, and cannot be struck"


def test_one_who_is_shut_in_cowers_until_it_is_caught():
    yard = """
        # # # # # # # # # # # #
        # I . F G . . . . H . #
        # # # # # # # # # # # #
    """
    battle = band(picture=yard)
    play(battle, f"{kill(9)}; skip 3 movement")
    assert (figure(battle, "H").square, conditions(battle, "H")) == ((10, 1), ["fleeing"])
    play(battle, "F run; F move 7,1; skip 4 movement; F move 9,1; skip 4 combat")
    assert conditions(battle, "H") == ["surrendered"]


def test_a_lamed_figure_can_still_get_up_and_flee():
    battle = arena(FIELD, F=hero(), G=foe(), I=foe(), H=foe(movement=3, conditions="lamed, prone, fleeing"))
    events = play(battle, "skip 2 combat")
    assert [each.cost for each in only(events, e.StoodUp)] == [1]
    assert figure(battle, "H").left


def test_a_real_die_answers_and_the_battle_can_be_saved_between_two_rolls(tmp_path):
    battle = band(I=foe(cs=16))
    battle.give(SetDice("raiders", True))
    play(battle, "skip 1 combat")
    for command in (Attack("F", "G", Location.CHEST), Die(5), Die(0)):
        battle.do(command)
    assert battle.awaited == Roll("I", "nerve")
    save_battle(battle, tmp_path / "a.save")
    opened = load_battle(tmp_path / "a.save")
    assert opened.state == battle.state and opened.state.nerve_due == ("H",)
    opened.give(RemoveFigure("I"))
    assert opened.awaited == Roll("H", "nerve")


def test_powers_change_the_usual_nerve_but_not_a_figures_own():
    figures = {
        "F": hero(),
        "G": foe(profile="vordak"),
        "H": foe(profile="villager"),
        "I": foe(profile="vordak", nerve=1),
    }
    for powers, expected in ((False, [5, 5, 1]), (True, [9, 2, 1])):
        state = arena(FIELD, options=Options(morale=True, powers=powers), **figures).state
        assert [nerve_of(state, state.figures[name]) for name in "GHI"] == expected


def test_a_sandbox_with_only_a_trapped_fugitive_comes_to_rest():
    battle = arena("# # #\n# H #\n# # #", H=foe(conditions="fleeing"))
    assert battle.state.round == 1 and battle.awaited.figure is None


def test_those_who_broke_are_not_counted_as_fallen():
    battle = band(I=foe())
    play(battle, f"{kill(9, 9)}; skip 2 movement")
    assert [tally.broke for tally in tally_figures(battle)] == ["", "", "fled", "fled", ""]
    assert objective_texts(battle.state, "heroes")[0].progress == "4 of 4 beaten"
