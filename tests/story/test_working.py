from dataclasses import replace

from tactics.model import events as e
from tactics.model.condition import granted
from tactics.model.figure import ArmourPiece
from tactics.model.locations import Location, mask_of
from tactics.model.strike import Blow, Cover, Modifier
from tactics.rules.board.sight import Sightline
from tactics.story.working import blow_in_brief, working_steps
from tests.story.sample_battles import outcome_events, strike_of, two_figure_state


def lines(state, aim, attack_roll, defence_roll, **how):
    return [
        (s.stage, s.text)
        for s in working_steps(strike_of(state, **how), Location(aim), attack_roll, defence_roll, state)
    ]


def test_the_authors_first_blow():
    assert lines(two_figure_state(), 8, 0, 5) == [
        ("aim", "Bright Fox, CS 18, aims at the upper arm (8)"),
        ("attack_die", "Attack die 0: the foot"),
        ("landing", "8 off the aim: attack CS 18 − 8 = 10"),
        ("defence_die", "Defence die 5: the chest"),
        ("defence", "5 off the blow: defence CS 15 − 5 = 10"),
        ("ratio", "Combat ratio 10 − 10 = 0"),
        ("damage", "Damage: Sword 5 + 0 = 5"),
        ("armour", "No armour protects the foot"),
        ("result", "The Giak loses 5 EP: 11 to 6"),
    ]


def test_an_unknown_die_is_the_last_step_and_what_came_before_stands():
    state = two_figure_state()
    none, one, both = (
        working_steps(strike_of(state), Location.HEAD, *dice, state) for dice in ((None, None), (7, None), (7, 2))
    )
    assert [(each[-1].stage, each[-1].waiting) for each in (none, one, both)] == [
        ("attack_die", True),
        ("defence_die", True),
        ("result", False),
    ]
    assert both[: len(one) - 1] == one[:-1] and one[: len(none) - 1] == none[:-1]


def test_shield_outnumbering_and_armour():
    state = two_figure_state(target="drakkar")
    found = lines(state, 5, 5, 3, allies=1)
    assert ("aim", "Outnumbering, 2 to 1: +2 CS") in found
    assert ("defence", "2 off the blow: defence CS 17 + 2 − 2 = 17") in found
    assert found[-2:] == [
        ("armour", "Chainmail 4: 8 − 4 = 4; worn to 3"),
        ("result", "The Drakkar loses 4 EP: 24 to 20"),
    ]
    struck, _ = outcome_events(state, strike_of(state, allies=1), Location.CHEST, 5, 3)
    assert blow_in_brief(struck, [ArmourPiece("chainmail", 3)], state) == (
        "Aim 5, dice 5 and 3 · Attack 18 + 2 outnumbering = 20 · Defence 17 + 2 shield − 2 off = 17"
        " · Sword 5 + 3 = 8 · Chainmail 4: 8 − 4 = 4; worn to 3 · EP 24 to 20"
    )


def test_cover_ends_it_without_a_defence_die():
    hides = mask_of(range(3, 8))
    line = Sightline(True, hides, (Cover("parapet", hides, (0, 0)),))
    assert lines(two_figure_state(), 9, 6, None, weapon="bow", feet=150, line=line)[-3:] == [
        ("landing", "3 off the aim: attack CS 18 − 2 − 3 = 13"),
        ("cover", "The hand is behind the parapet"),
        ("result", "No damage: the Giak still has 11 EP"),
    ]


def test_a_shot_without_aiming_rolls_nothing():
    found = lines(two_figure_state(), 5, None, None, weapon="bow", feet=400, aimed=False)
    assert found[-1] == ("result", "The shot fails: no dice are rolled")


def test_negative_figures():
    found = lines(two_figure_state(changes={"cs": 2}, cs=3), 9, 0, 9)
    assert ("ratio", "Combat ratio −7 + 6 = −1") in found


def test_our_rulings_are_marked_as_ours():
    state = two_figure_state(target="drakkar", armour="chainmail,leather", ep=1)
    fox = replace(state.figures["A"], conditions=(granted(3, "high ground"),))
    state = replace(state, figures=state.figures | {"A": fox})
    assert [step.text for step in working_steps(strike_of(state), Location.CHEST, 5, 0, state) if not step.authors] == [
        "High ground: +3 CS",
        "Shield: +2 CS",
        "Chainmail and leather 6: 12 − 6 = 6; each wears by 1",
        "The Drakkar takes 6 with 1 EP left, and falls",
    ]


def stored_under_other_rules(strike):
    """A blow at the chest with dice 4 and 2, whose figures the present rules would not give."""
    blow = Blow(Location.CHEST, Location.ABDOMEN, 2, 16, 15, 1, 6, 4, 2)
    landed = e.Landed(strike, Location.CHEST, Location.ABDOMEN, 16)
    return [landed, e.Struck(strike, blow, 22), e.ArmourWorn("B", ArmourPiece("chainmail", 1))]


def test_a_stored_blow_is_shown_as_it_was_stored():
    state = two_figure_state(target="drakkar")
    steps = working_steps(strike_of(state), Location.CHEST, 4, 2, state, stored_under_other_rules(strike_of(state)))
    assert [step.text for step in steps[2:]] == [
        "2 off the aim: attack CS 18 − 2 = 16",
        "Defence die 2: the thigh",
        "Shield: +2 CS",
        "4 off the blow: defence CS 17 + 2 − 4 = 15",
        "Combat ratio 16 − 15 = +1",
        "Damage: Sword 5 + 1 = 6",
        "Chainmail 4: 6 − 4 = 2; worn to 1",
        "The Drakkar loses 2 EP: 24 to 22",
    ]


def test_other_dice_than_those_stored_are_put_to_the_rules():
    state = two_figure_state(target="drakkar")
    trial = strike_of(state), Location.CHEST, 5, 2, state
    assert working_steps(*trial, stored_under_other_rules(strike_of(state))) == working_steps(*trial)


def test_a_modifier_of_any_source_is_named_and_summed():
    state = two_figure_state()
    strike = replace(
        strike_of(state),
        attack_modifiers=(Modifier("pack", 1, "high ground"),),
        defence_modifiers=(Modifier("armour", -2, "Slippery floor"),),
        damage_modifiers=(Modifier("pack", 3, "Kai steel"), Modifier("weather", -1, "")),
    )
    steps = working_steps(strike, Location.FOOT, 1, 0, state)
    assert [step.text for step in steps if not step.authors] == [
        "High ground: +1 CS",
        "Slippery floor: −2 CS",
        "Kai steel: +3 damage",
        "Weather: −1 damage",
        "The Giak takes 13 with 11 EP left, and falls",
    ]
    assert "Damage: Sword 5 + 3 − 1 + 6 = 13" in [step.text for step in steps]
    assert blow_in_brief(outcome_events(state, strike, 0, 1, 0)[0], [], state) == (
        "Aim 0, dice 1 and 0 · Attack 18 + 1 high ground − 1 off = 18 · Defence 15 − 2 Slippery floor − 1 off = 12"
        " · Sword 5 + 3 Kai steel − 1 weather + 6 = 13 · EP 11 to 0"
    )


def test_a_creatures_locations_have_its_own_names():
    state = two_figure_state(target="gourgaz", armour="helmet")
    assert [text for _, text in lines(state, 3, 6, 1) if " the " in text and " off " not in text] == [
        "Bright Fox, CS 18, aims at the tail (3)",
        "Attack die 6: the claw",
        "Defence die 1: the shank",
        "No armour protects the claw",
    ]
