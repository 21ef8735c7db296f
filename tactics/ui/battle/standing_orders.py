"""What a player has decided for more than one turn, and the changes that make the game ask again.

Everything here is worked out from the side's own view.
"""

from dataclasses import dataclass

from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED
from tactics.model.state import State
from tactics.rules.board.contact import engaged_with
from tactics.rules.combat.strikes import melee_weapon
from tactics.rules.sides import are_enemies


def should_draw(state: State, figure: Figure) -> bool:
    """Whether it is engaged with a bow or bare hands, and carries something better."""
    weapons = state.ruleset.weapons
    spare = any(item in weapons and weapons[item].melee for item in figure.carries)
    return spare and melee_weapon(state.ruleset, figure.holding).id == UNARMED and bool(engaged_with(state, figure))


def _hurt(figure: Figure) -> int:
    """1 at half its EP or less, and 2 at a quarter."""
    return sum(figure.ep * share <= figure.max_ep for share in (2, 4))


def change_for(figure_id: str, then: State, now: State) -> str | None:
    """What has happened to one figure that its player would want to think about."""
    was, figure = then.figures[figure_id], now.figures[figure_id]
    known = {enemy.id for enemy in engaged_with(then, was)}
    if new := [enemy for enemy in engaged_with(now, figure) if enemy.id not in known]:
        return f"{new[0].subject} is upon {figure.called}."
    if _hurt(figure) > _hurt(was):
        return f"{figure.subject} is down to {figure.ep} EP."
    if gained := [each for each in figure.conditions if not was.condition(each.id)]:
        return f"{figure.subject}: {gained[0].name}."
    return f"{figure.subject} is no longer engaged." if known and not engaged_with(now, figure) else None


def newcomer(side: str, then: State, now: State) -> Figure | None:
    """An enemy that has arrived, or come into sight."""
    known = {figure.id for figure in then.fighters()}
    return next((f for f in now.fighters() if f.id not in known and are_enemies(now.options, side, f.side)), None)


class StandingFast:
    """A figure that ends its move engaged stays in later rounds unasked, until something changes for it."""

    def __init__(self) -> None:
        self.always_asked: set[str] = set()
        self._last_turn: dict[str, State] = {}

    def forget(self) -> None:
        self._last_turn.clear()

    def stays(self, state: State, figure: Figure) -> bool:
        """Call it each time that the figure's Movement turn is awaited."""
        then = self._last_turn.pop(figure.id, None)
        if not engaged_with(state, figure) or figure.effort.ran:
            return False
        self._last_turn[figure.id] = state
        if then is None or then.round != state.round - 1 or figure.id in self.always_asked:
            return False
        return not should_draw(state, figure) and change_for(figure.id, then, state) is None


@dataclass(slots=True)
class FightingOn:
    """A side's figures stay where they are, and strike with the best aim."""

    side: str
    since: State
    last_struck: int  # the round

    def change(self, now: State) -> str | None:
        """Why it should stop, if it should."""
        for was in self.since.fighters():
            figure = now.figures.get(was.id)
            if figure and not figure.fighting:
                return f"{figure.subject} is out of the fight."
        if enemy := newcomer(self.side, self.since, now):
            return f"{enemy.subject} has appeared."
        ours = (each.id for each in self.since.fighters() if each.side == self.side and each.id in now.figures)
        if change := next(filter(None, (change_for(each, self.since, now) for each in ours)), None):
            return change
        if now.paused and now.paused.figure in now.figures:
            return f"There is a chance to stop {now.figures[now.paused.figure].called}."
        return "Nobody has anything to strike at." if now.round > self.last_struck + 1 else None
