from dataclasses import replace

import pytest

from tactics.model import commands as c
from tactics.model.locations import Location
from tactics.story.language.grammar import side_name
from tactics.story.narration.narrator import Narrator
from tactics.story.review.markdown import markdown_report
from tactics.ui.panels.aim_panel import breakdown_rows
from tactics.ui.panels.figure_card import describe_item
from tests.arena import arena, foe, skip
from tests.story.sample_battles import RULES, strike_of, two_figure_state


@pytest.mark.parametrize(
    ("name", "called"),
    [
        *((name, name) for name in ("Captain Hargen", "Wren", "Lone Wolf", "Old Tom", "Guard B", "Éowyn", "狼")),
        *((name, name) for name in ("Hargen the bold", "Wren of Toran", "The Butcher", "Wren’s hound", "Bandit 2")),
        *((name, f"the {name}") for name in ("Bandit", "Bandit Archer", "Off-duty guard", "Cook", "Captain")),
    ],
)
def test_only_a_kind_takes_the_article(name, called):
    assert replace(RULES.profiles["bandit"], name=name, profile="bandit").called == called


def test_a_packs_own_kind_takes_the_article_and_its_one_person_does_not():
    bandit = RULES.profiles["bandit"]
    assert replace(bandit, name="Burrowcrawler", profile="burrowcrawler").called == "the Burrowcrawler"
    assert replace(bandit, name="Captain Hargen", profile="captain_hargen").called == "Captain Hargen"


@pytest.mark.parametrize(
    ("side", "name"),
    [("heroes", "the heroes"), ("thursday_party", "the Thursday Party"), ("the_company", "the Company")],
)
def test_a_side_keeps_its_capitals(side, name):
    assert side_name(side) == name


def test_a_doomwolf_bites():
    battle = skip(arena("A B", dice=(5, 0), A={"profile": "doomwolf", "side": "heroes"}, B=foe(cs=9)), "combat")
    battle.do(c.Attack("A", "B", Location.CHEST))
    (line,) = [line for line in Narrator(battle).lines() if line.kind == "strike"]
    assert "Bite 1 + " in line.working
    assert "bare hands" not in markdown_report(battle).lower()
    state = two_figure_state("doomwolf", "villager")
    assert breakdown_rows(state, strike_of(state))[0][0] == "Doomwolf, bite: 1 damage"
    held = [describe_item(state, "unarmed", figure) for figure in state.figures.values()]
    assert held == ["Bite, 1 damage", "Bare hands, 1 damage"]
