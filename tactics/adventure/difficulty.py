"""The three difficulties of an adventure."""

from dataclasses import replace
from enum import StrEnum

from tactics.model.figure import Figure
from tactics.model.scenario import HEROES, Scenario
from tactics.rules.sides import are_enemies


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


# Enemies' EP, as a percentage of what the map gives them. CS is left alone, since one point of it decides most fights.
ENEMY_EP = {Difficulty.EASY: 75, Difficulty.NORMAL: 100, Difficulty.HARD: 125}


def at_difficulty(scenario: Scenario, difficulty: Difficulty) -> Scenario:
    def scaled(figure: Figure) -> Figure:
        if figure.captive or not are_enemies(scenario.options, figure.side, HEROES):
            return figure
        ep, whole = (max(1, round(each * ENEMY_EP[difficulty] / 100)) for each in (figure.ep, figure.max_ep))
        return replace(figure, ep=ep, max_ep=whole)

    return replace(scenario, figures=tuple(map(scaled, scenario.figures)))
