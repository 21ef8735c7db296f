"""How many squares a figure can spend in its Movement turn."""

from tactics.model.figure import Figure
from tactics.model.ruleset import SKIS
from tactics.model.state import State
from tactics.rules.powers import trait_ids


def rating_parts(state: State, figure: Figure) -> list[tuple[str, int]]:
    """The Movement rating, as each source and its squares."""
    ruleset = state.ruleset
    if figure.mounted:
        return [("Horse", ruleset.numbers.horse)]
    own_class = ruleset.classes[figure.character_class]
    parts = [(own_class.name, own_class.movement) if figure.movement is None else ("Movement", figure.movement)]
    for trait in map(ruleset.traits.__getitem__, trait_ids(state, figure)):
        if trait.movement and (
            trait.when == "always"
            or (trait.when == "on_skis" and SKIS in figure.carries)
            or (trait.when == "in_wilderness" and state.options.in_wilderness)
        ):
            parts.append((trait.name, trait.movement))
    # Gains first, so that the floor of 1 does not depend on the order of the conditions.
    for condition in (
        sorted(figure.conditions, key=lambda condition: condition.movement < 0) if figure.conditions else ()
    ):
        if condition.movement:
            spare = max(0, sum(squares for _, squares in parts) - 1)
            parts.append((condition.name, max(condition.movement, -spare)))
    return parts


def movement_rating(state: State, figure: Figure) -> int:
    return sum([squares for _, squares in rating_parts(state, figure)])


def squares_left(state: State, figure: Figure) -> int:
    effort = figure.effort
    return max(0, movement_rating(state, figure) + effort.ran * state.ruleset.numbers.run - effort.spent)


def why_too_costly(doing: str, cost: int, left: int) -> str | None:
    """Why something costs too much, if it does."""
    if cost <= left:
        return None
    remaining = {0: "none are", 1: "1 is"}.get(left, f"{left} are")
    return f"{doing} takes {cost} square{'s' * (cost != 1)}; {remaining} left"


def standing_cost(state: State, figure: Figure) -> int:
    """Never more than a whole turn's squares, or one who was lamed might never get up."""
    return min(state.ruleset.numbers.stand, movement_rating(state, figure))
