"""Which of a figure's conditions the game master's and the audience's panels list by name."""

from tactics.model.condition import AIMING, GRANTED, UNAWARE, VIGOUR, Condition
from tactics.model.figure import Figure


def general_conditions(figure: Figure) -> list[Condition]:
    """All but those that have a badge, a control or a row of their own."""
    return [each for each in figure.conditions if each.id not in (UNAWARE, AIMING, VIGOUR, GRANTED)]
