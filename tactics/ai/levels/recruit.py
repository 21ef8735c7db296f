"""The recruit: the fixed baseline against which the other levels are measured. Do not improve it."""

import numpy as np

from tactics.ai.decision import Decision, move_to
from tactics.ai.own_ground import round_bystanders
from tactics.grid.cache import lru_cache_by_size
from tactics.grid.dijkstra import Costs
from tactics.grid.field_of_view import SquareMask
from tactics.grid.geometry import OFFSETS, Square, distance, edge
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.locations import NOTHING
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import Quarter, State
from tactics.model.strike import Strike
from tactics.rules.actions.locks import locks_at_hand
from tactics.rules.board.contact import engaged_with, feet_between
from tactics.rules.board.distance_map import costs_to, step_graph
from tactics.rules.board.ground import Ground, ground_of
from tactics.rules.combat.ranges import band_of
from tactics.rules.combat.strikes import default_aim, melee_weapon, missile_strike
from tactics.rules.engine import prompt, refusal
from tactics.rules.legal_commands import command_for, legal_strikes
from tactics.rules.movement.allowance import squares_left
from tactics.rules.movement.search import Reach
from tactics.rules.movement.walking import why_not_run
from tactics.rules.sides import enemies_of
from tactics.rules.visibility.view import View


def decide(view: View) -> Decision:
    state, awaited = view.state, prompt(view.state)
    assert isinstance(awaited, Turn | Reaction)
    figure = state.figures[awaited.figure]
    if isinstance(awaited, Turn) and awaited.quarter is Quarter.MOVEMENT:
        return _fight(state, figure) if engaged_with(state, figure) else _advance(view, figure)
    if isinstance(awaited, Turn) and awaited.quarter is Quarter.ACTION:
        way = _way_on(view, figure, _to_enemies(view, figure, figure.mounted))
        if way in locks_at_hand(state, figure) and way:
            return Decision((c.PickLock(figure.id, way),), "the way to the nearest enemy is locked")
    elif state.quarter is not Quarter.MISSILE and (blows := legal_strikes(state)):
        weakest = min(blows, key=lambda strike: strike.target_ep)
        return Decision((command_for(weakest, default_aim(NOTHING)),), "the enemy in contact with the least EP")
    elif isinstance(awaited, Turn) and (shot := _nearest_shot(state, figure)):
        return Decision((command_for(shot, default_aim(shot.covered)),), "the nearest enemy in range")
    return Decision((c.Done(figure.id),), "nothing to do")


def _nearest_shot(state: State, figure: Figure) -> Strike | None:
    weapon = state.ruleset.weapons.get(figure.holding or "")
    if weapon is None or weapon.missile != "shot":
        return None
    here, diagonals = figure.square, state.options.diagonals
    for enemy in sorted(enemies_of(state, figure), key=lambda enemy: distance(here, enemy.square, diagonals)):
        if band_of(weapon, feet_between(state, here, enemy.square)) in ("extreme", None):
            break
        if shot := missile_strike(state, figure, enemy, weapon):
            return shot
    return None


def _fight(state: State, figure: Figure) -> Decision:
    weapons = state.ruleset.weapons
    drawable = [weapons[i] for i in figure.carries if refusal(state, c.Draw(figure.id, i)) is None]
    best = max((weapon for weapon in drawable if weapon.melee), key=lambda w: w.damage, default=None)
    if best and best.damage > melee_weapon(state.ruleset, figure.holding).damage:
        return Decision((c.Draw(figure.id, best.id),), "engaged: draws its best melee weapon")
    return Decision((c.Done(figure.id),), "engaged: stands and fights")


@lru_cache_by_size(2 << 20, most=16)
def _distance_map(ground: Ground, enemies: tuple[Square, ...], mounted: bool) -> Costs:
    # An enemy's own square counts, or one shut in a cupboard could never be reached.
    goals = set(enemies).union(*map(ground.contacts, enemies))
    shut_out = [near for near in goals if ground.board.marks[near[1]][near[0]]]
    return costs_to(ground, goals - {near for near in shut_out if not ground.standable(near)}, mounted)


def _to_enemies(view: View, figure: Figure, mounted: bool) -> Costs:
    """The cost of reaching an enemy; with no enemy in sight, of looking where one was, or where nobody has looked."""
    state, ground, here = view.state, ground_of(view.state), figure.square[::-1]
    enemies = tuple(enemy.square for enemy in enemies_of(state, figure))
    distances = _distance_map(round_bystanders(state, figure), enemies, mounted)
    if np.isinf(distances[here]):
        distances = _distance_map(ground, enemies, mounted)
    if view.known is not None and view.seen is not None:
        if np.isinf(distances[here]):
            distances = costs_to(ground, [sighting.figure.square for sighting in view.lost.values()], mounted)
        for covered in (view.known, view.seen):
            if np.isinf(distances[here]):
                distances = costs_to(ground, np.argwhere(_rim(covered))[:, ::-1].tolist(), mounted)
    return distances


def _rim(covered: SquareMask) -> SquareMask:
    """The squares outside a mask that border on it: any route out passes one."""
    wide = np.pad(covered, 1)
    wide = wide[:-2] | wide[1:-1] | wide[2:]
    return (wide[:, :-2] | wide[:, 1:-1] | wide[:, 2:]) & ~covered


def _way_on(view: View, figure: Figure, distances: Costs) -> Square | None:
    """The next square of the cheapest route."""
    x, y = figure.square
    prices = step_graph(ground_of(view.state), figure.mounted).costs[:, y, x]
    ways = [
        (price + distances[y + dy, x + dx], (x + dx, y + dy))
        for price, (dx, dy) in zip(prices, OFFSETS, strict=True)
        if price < np.inf
    ]
    total, square = min(ways, default=(np.inf, None))
    return square if total < np.inf else None


def _advance(view: View, figure: Figure) -> Decision:
    state, done = view.state, c.Done(figure.id)
    left, may_run = squares_left(state, figure), why_not_run(figure) is None
    if not (left or may_run):
        return Decision((done,), "has no squares left")
    if not figure.effort.ran and _nearest_shot(state, figure):
        return Decision((done,), "has a target within Long range, and stands to shoot")
    distances = _to_enemies(view, figure, figure.mounted)
    here = distances[figure.square[::-1]]
    if figure.mounted and np.isinf(here) and np.isfinite(_to_enemies(view, figure, False)[figure.square[::-1]]):
        for square in ground_of(state).contacts(figure.square):
            if refusal(state, c.Dismount(figure.id, square)) is None:
                return Decision((c.Dismount(figure.id, square),), "no way on for a horse")
    reach = Reach(state, figure, running=may_run)
    costs = reach.costs
    # Where the distance map says 0 and there is no contact, a shut door or a corner is still in the way.
    closeness = {square: distances.item(square[::-1]) for square in costs}
    contacts = [square for square in costs if not closeness[square] and engaged_with(state, figure, square)]
    if contacts and costs[contacts[0]] <= left:
        return Decision((move_to(figure.id, reach, contacts[0]),), "closes with the nearest enemy")
    way = _way_on(view, figure, distances)
    door = way and state.board.at(edge(figure.square, way)).shut | state.board.at(way).shut
    if way and door and refusal(state, c.Open(figure.id, way)) is None:
        return Decision((c.Open(figure.id, way),), "opens the door on the way to the nearest enemy")
    goal = contacts[0] if contacts else min(costs, key=closeness.__getitem__)
    if goal == figure.square:
        return Decision((done,), "can get no nearer")
    run = [c.Run(figure.id)] if costs[goal] > left else []
    return Decision((*run, move_to(figure.id, reach, goal)), "takes the cheapest route to the nearest enemy")
