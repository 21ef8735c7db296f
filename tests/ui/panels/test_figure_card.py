from dataclasses import replace

import pytest

from tactics.model.condition import Condition, aiming, granted, unaware, vigour
from tactics.ui.panels.figure_card import facts
from tests.arena import arena, foe, hero


def card(*conditions, **changes):
    state = arena("F . . G", F=hero(), G=foe()).state
    return dict(facts(state, replace(state.figures["F"], conditions=conditions, **changes)))


def test_the_standard_conditions():
    rows = card(granted(2, "Sun in the eyes"), unaware(), vigour(1), aiming("G", 1), hidden=True)
    assert rows["Now"] == "Faces east; aiming at G; unaware; hidden; +2 attack: Sun in the eyes"
    assert rows["Moves"] == "5 squares: Ordinary, Vigour +1"


@pytest.mark.parametrize(
    ("condition", "row", "text"),
    [
        (Condition("fleeing", "Fleeing"), "Now", "Faces east; fleeing"),
        (Condition("weakened", "Weakened", attack=-2), "Now", "Faces east; weakened (−2 attack)"),
        (
            Condition("stunned", "Stunned", defence=-1, no_act=True),
            "Now",
            "Faces east; stunned (−1 defence, cannot act)",
        ),
        (Condition("lamed", "Lamed", movement=-2), "Moves", "2 squares: Ordinary, Lamed −2"),
    ],
)
def test_a_condition_that_the_card_does_not_know(condition, row, text):
    assert card(condition)[row] == text


def test_a_target_that_the_view_leaves_out_is_not_named():
    assert card(aiming("unseen", 1))["Now"] == "Faces east; aiming at someone"
