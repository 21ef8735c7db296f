"""Friend and foe are defined once, and every rule and the computer follow."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import tactics
from tactics.model.commands import Attack
from tactics.model.events import Struck
from tactics.model.scenario import Options
from tests.ai.harness import field, orders
from tests.ai.harness import play as play_on
from tests.arena import arena, foe, hero, skip
from tests.rules.scripting import engaged, only, play, refused

ALLIED = Options(allies=(("heroes", "watch"),))


class TestAnAlliedSide:
    def test_is_walked_through_and_is_neither_engaged_nor_struck(self):
        battle = arena("F W . . . . G", options=ALLIED, F=hero(), W=hero(side="watch", cs=1), G=foe())
        assert engaged(battle) == []
        play(battle, "F move 2,0; skip 1 missile")
        assert "W is an ally" in refused(battle, "F shoot W chest")

    def test_counts_for_outnumbering_and_shares_the_win(self):
        battle = skip(arena("F G W", options=ALLIED, F=hero(), W=hero(side="watch", cs=1), G=foe(ep=1)), "combat")
        assert only(play(battle, "dice 5 5; F attack G chest"), Struck)[0].strike.attack == 20
        assert battle.winner == "heroes"

    def test_shares_its_sight(self):
        battle = arena("F # W . G", options=replace(ALLIED, fog=True), F=hero(), W=hero(side="watch"), G=foe())
        assert set(battle.view("heroes").state.figures) == {"F", "W", "G"}

    @pytest.mark.parametrize("level", ["recruit", "veteran", "master"])
    def test_is_left_alone_by_the_computer(self, level):
        battle = field("W F . . . . G\n. . . . . . .", options=ALLIED, F=hero(), W=hero(side="watch", ep=1), G=foe())
        assert {order.target for order in orders(play_on(battle, heroes=level), Attack)} == {"G"}
        assert battle.winner == "heroes"


def test_nothing_else_compares_the_sides_of_two_figures():
    not_figures = ("objective", "goal", "o", "zone", "self", "view", "after", "event", "line", "order")

    def is_a_figures_side(node):
        owner = isinstance(node, ast.Attribute) and node.attr == "side" and ast.unparse(node.value).split(".")[-1]
        return owner and owner not in not_figures

    root = Path(tactics.__file__).parent
    found = [
        f"{path.relative_to(root).as_posix()}: {ast.unparse(node)}"
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Compare) and all(map(is_a_figures_side, (node.left, *node.comparators)))
    ]
    assert found == ["rules/sides.py: a.side == b.side"]
