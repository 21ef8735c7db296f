"""How hard a fight is for the heroes, in words."""

from tactics.model.figure import Figure, Rank
from tactics.model.scenario import Scenario
from tactics.story.language.grammar import side_name

# The least share of wins for each verdict, and the most share of battles in which a hero falls.
_VERDICTS = (
    (0.97, 0.1, "An easy fight"),
    (0.85, 0.35, "A comfortable fight"),
    (0.85, 1.0, "A likely win, at a cost,"),
    (0.6, 1.0, "A hard fight"),
    (0.4, 1.0, "An even fight"),
    (0.15, 1.0, "A desperate fight"),
    (0.0, 1.0, "An all but hopeless fight"),
)


def heroes_of(scenario: Scenario) -> list[Figure]:
    """The home side's figures of rank `player`, or all of them if it has none."""
    side = [figure for figure in scenario.figures if figure.side == scenario.home_side and figure.ep > 0]
    return [figure for figure in side if figure.rank is Rank.PLAYER] or side


def verdict_text(side: str, wins: float, hero_falls: float) -> str:
    """From the side's share of wins, and the share of battles in which any hero falls.

    >>> verdict_text("heroes", 0.7, 0.5)
    'A hard fight for the heroes: they win 70% of battles, and at least one of them falls in 50%.'
    """
    words = next(words for least, most, words in _VERDICTS if wins >= least and hero_falls <= most)
    facts = f"they win {wins:.0%} of battles, and at least one of them falls in {hero_falls:.0%}"
    return f"{words} for {side_name(side)}: {facts}."
