from dataclasses import replace

import pytest

from tactics.story.party_text import ability_note, changes_text
from tests.arena import arena, foe, hero


def state_with(**properties):
    return arena("F . G", F=hero(**properties), G=foe()).state


@pytest.mark.parametrize(
    ("name", "note"),
    [("hunting", "+1 Movement"), ("mend", "Heals 4 EP, for 2 WP"), ("vigour", "+1 Movement, for 1 WP")],
)
def test_an_ability_says_what_it_does(name, note):
    ruleset = state_with().ruleset
    assert ability_note(ruleset, ruleset.traits.get(name) or ruleset.spells[name]) == note


def test_what_a_member_got_is_told():
    state = state_with(ep=20, weapon="sword", armour="")
    was = replace(state.figures["F"], ep=12)
    member = state_with(ep=20, weapon="axe", carries="sword, laumspur, laumspur", armour="").figures["F"]
    assert changes_text(state.ruleset, was, member) == "F: +8 EP; takes axe and laumspur ×2; now holds the axe."
    assert changes_text(state.ruleset, was, was) == ""
