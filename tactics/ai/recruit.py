"""The recruit: the fixed baseline against which the other levels are measured. Do not improve it."""

from functools import lru_cache

import numpy as np

from tactics.ai.decision import Decision, move_to
from tactics.grid.field import Costs
from tactics.grid.geometry import OFFSETS, Square
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import Quarter, State
from tactics.model.strike import Strike
from tactics.rules.contact import engaged_with
from tactics.rules.doors import locks_at_hand
from tactics.rules.engine import prompt, refusal
from tactics.rules.fields import costs_to, step_graph
from tactics.rules.ground import Ground, ground_of
from tactics.rules.missile import shots
from tactics.rules.offers import order_for, strikes
from tactics.rules.routes import Reach
from tactics.rules.terms import melee_weapon, plain_aim
from tactics.rules.view import View
from tactics.rules.walking import why_not_run


def decide(view: View) -> Decision:
    state, awaited = view.state, prompt(view.state)
    assert isinstance(awaited, Turn | Reaction)
    figure = state.figures[awaited.figure]
    if isinstance(awaited, Turn) and awaited.quarter is Quarter.MOVEMENT:
        return _fight(state, figure) if engaged_with(state, figure) else _advance(view, figure)
    if isinstance(awaited, Turn) and awaited.quarter is Quarter.ACTION:
        way = _way_on(view, figure)
        if way in locks_at_hand(state, figure) and way:
            return Decision((c.PickLock(figure.id, way),), "the way to the nearest enemy is locked")
    elif blows := [strike for strike in strikes(state) if strike.use == "melee"]:
        weakest = min(blows, key=lambda strike: strike.target_ep)
        return Decision((order_for(weakest, plain_aim(0)),), "the enemy in contact with the least EP")
    elif isinstance(awaited, Turn) and (shot := _nearest_shot(state, figure)):
        return Decision((order_for(shot, plain_aim(shot.hidden)),), "the nearest enemy in range")
    return Decision((c.Done(figure.id),), "nothing to do")


def _nearest_shot(state: State, figure: Figure) -> Strike | None:
    in_range = [shot for shot in shots(state, figure) if shot.use == "shot" and shot.band != "extreme"]
    return min(in_range, key=lambda shot: shot.feet, default=None)


def _fight(state: State, figure: Figure) -> Decision:
    weapons = state.ruleset.weapons
    drawable = [weapons[i] for i in figure.carries if refusal(state, c.Draw(figure.id, i)) is None]
    best = max((weapon for weapon in drawable if weapon.melee), key=lambda w: w.damage, default=None)
    if best and best.damage > melee_weapon(state.ruleset, figure).damage:
        return Decision((c.Draw(figure.id, best.id),), "engaged: draws its best melee weapon")
    return Decision((c.Done(figure.id),), "engaged: stands and fights")


@lru_cache(maxsize=16)
def _field(ground: Ground, goals: tuple[Square, ...], mounted: bool) -> Costs:
    return costs_to(ground, goals, mounted)


def _to_enemies(view: View, figure: Figure, mounted: bool) -> Costs:
    """The cost of coming to grips; with no enemy in sight, of looking where one was, or where nobody has looked."""
    state, ground = view.state, ground_of(view.state)
    enemies = [enemy.square for enemy in state.enemies_of(figure)]
    goals = [near for enemy in enemies for near in ground.contacts(enemy) if ground.standable(near)]
    field = _field(ground, tuple(goals), mounted)
    if view.known is not None and view.seen is not None:
        lost = [sighting.figure.square for sighting in view.lost.values()]
        for places in (
            lost,
            np.argwhere(~view.known)[:, ::-1].tolist(),
            np.argwhere(~view.seen)[:, ::-1].tolist(),
        ):
            if np.isinf(field[figure.square[::-1]]):
                field = costs_to(ground, places, mounted)
    return field


def _way_on(view: View, figure: Figure) -> Square | None:
    """The next square of the cheapest route."""
    field = _to_enemies(view, figure, figure.mounted)
    x, y = figure.square
    prices = step_graph(ground_of(view.state), figure.mounted).costs[:, y, x]
    ways = [
        (price + field[y + dy, x + dx], (x + dx, y + dy))
        for price, (dx, dy) in zip(prices, OFFSETS, strict=True)
        if price < np.inf
    ]
    total, square = min(ways, default=(np.inf, None))
    return square if total < np.inf else None


def _advance(view: View, figure: Figure) -> Decision:
    state, done = view.state, c.Done(figure.id)
    if _nearest_shot(state, figure) and not figure.effort.ran:
        return Decision((done,), "has a target within Long range, and stands to shoot")
    field = _to_enemies(view, figure, figure.mounted)
    here = field[figure.square[::-1]]
    if (
        figure.mounted
        and np.isinf(here)
        and np.isfinite(_to_enemies(view, figure, False)[figure.square[::-1]])
    ):
        for square in ground_of(state).contacts(figure.square):
            if refusal(state, c.Dismount(figure.id, square)) is None:
                return Decision((c.Dismount(figure.id, square),), "no way on for a horse")
    walk = Reach(state, figure)
    for square in walk.costs:
        if engaged_with(state, figure, square):
            return Decision((move_to(figure.id, walk, square),), "closes with the nearest enemy")
    way = _way_on(view, figure)
    if way and way not in locks_at_hand(state, figure) and refusal(state, c.Open(figure.id, way)) is None:
        return Decision((c.Open(figure.id, way),), "opens the door on the way to the nearest enemy")

    def best_of(reach: Reach) -> Square:
        def closeness(square: Square) -> tuple[float, int]:
            in_contact = engaged_with(state, figure, square)
            # Where the field says 0 and there is no contact, a shut door is still in the way.
            return (-1 if in_contact else field[square[::-1]]), reach.costs[square]

        return min(reach.costs, key=closeness)

    goal, reach, orders = best_of(walk), walk, list[c.Order]()
    if why_not_run(figure) is None:
        run = Reach(state, figure, running=True)
        if field[best_of(run)[::-1]] < field[goal[::-1]]:
            goal, reach, orders = best_of(run), run, [c.Run(figure.id)]
    if goal == figure.square:
        return Decision((done,), "can get no nearer")
    return Decision(
        (*orders, move_to(figure.id, reach, goal)), "takes the cheapest route to the nearest enemy"
    )
