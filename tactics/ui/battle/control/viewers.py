"""Which side's view a screen shows."""

from tactics.battle import Battle
from tactics.model.state import PERSON, State
from tactics.rules.sides import are_allies


def sides_played_by_people(state: State) -> list[str]:
    return [side for side in state.sides if state.player(side) == PERSON]


def is_one_team(state: State) -> bool:
    """Whether people play just one side, or only sides that are allied."""
    sides = sides_played_by_people(state)
    return bool(sides) and all(are_allies(state.options, sides[0], side) for side in sides)


def viewing_side(battle: Battle) -> str | None:
    """The side whose view a player's screen shows: None, for everything, when no one person has secrets to keep."""
    sides = sides_played_by_people(battle.state)
    if is_one_team(battle.state):
        return sides[0]
    if len(sides) > 1 and battle.state.options.fog:
        return battle.side_awaited() if battle.side_awaited() in sides else sides[0]
    return None


def audience_side(battle: Battle) -> str:
    """The side whose view the audience's window shows."""
    return battle.state.options.audience or battle.scenario.home_side
