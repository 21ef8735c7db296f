"""Players with one cheap habit each. A habit is a way to move: all of them strike at the best odds when they can."""

import numpy as np

from tactics.ai.decision import Decision, move_to
from tactics.grid.geometry import distance, squares_of
from tactics.model import commands as c
from tactics.model.board import Terrain
from tactics.model.prompts import Turn
from tactics.model.state import Quarter
from tactics.rules.actions.locks import locks_at_hand
from tactics.rules.board.contact import engaged_with
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.odds import odds
from tactics.rules.combat.ranges import unaimed_range
from tactics.rules.combat.strikes import melee_weapon
from tactics.rules.engine import prompt, refusal
from tactics.rules.legal_commands import command_for, legal_strikes
from tactics.rules.movement.doors import doors_at_hand
from tactics.rules.movement.search import Reach
from tactics.rules.sides import are_allies, enemies_of


class Mover:
    """One figure's Movement turn. Each method gives commands, or nothing if it has none to give."""

    def __init__(self, view, figure):
        self.state, self.me, self.ground = view.state, figure, ground_of(view.state)
        self.enemies = enemies_of(view.state, figure)
        self.engaged = bool(engaged_with(view.state, figure))
        weapon = view.state.ruleset.weapons.get(figure.holding or "")
        self.range = unaimed_range(weapon) // 5 if weapon and weapon.missile == "shot" else 0
        self.stepped = figure.effort.spent > 0

    def first_legal(self, commands):
        return next(([command] for command in commands if refusal(self.state, command) is None), [])

    def rearm(self):
        """A blade in contact, and a bow out of it."""
        ruleset, me = self.state.ruleset, self.me
        spare = [ruleset.weapons[item] for item in me.carries if item in ruleset.weapons]
        if self.engaged:
            wanted = [each for each in spare if each.melee and each.damage > melee_weapon(ruleset, me.holding).damage]
        else:
            wanted = [each for each in spare if each.missile == "shot" and not self.range]
        return self.first_legal(c.Draw(me.id, weapon.id) for weapon in wanted)

    def doors(self, kind):
        return self.first_legal(kind(self.me.id, square) for square, _ in doors_at_hand(self.state, self.me))

    def gap(self, square):
        return min((distance(square, enemy.square) for enemy in self.enemies), default=0)

    def is_seen(self, square):
        return any(self.ground.sees(enemy.square, square) for enemy in self.enemies)

    def has_shot(self, square):
        near = (enemy.square for enemy in self.enemies if 1 < distance(square, enemy.square) <= self.range)
        return any(self.ground.sightline(square, target).allows_shot for target in near)

    def go(self, best, running=False):
        """To the square in reach that `best` rates highest."""
        running = running and (self.me.effort.ran or refusal(self.state, c.Run(self.me.id)) is None)
        reach = Reach(self.state, self.me, running)
        square = max(reach.costs, key=best)
        if square == self.me.square:
            return []
        runs = running and not self.me.effort.ran and square not in Reach(self.state, self.me).costs
        return [*[c.Run(self.me.id)] * runs, move_to(self.me.id, reach, square)]

    def make_for(self, goals, evading=False):
        if not goals or (self.engaged and not evading):
            return []
        free = [goal for goal in goals if goal == self.me.square or not self.state.taken(goal)]
        costs = costs_to(self.ground, free or goals, self.me.mounted)
        moves = self.go(lambda square: -costs[square[::-1]], running=True)
        ahead = [to for to, _ in doors_at_hand(self.state, self.me) if costs[to[::-1]] < costs[self.me.square[::-1]]]
        return moves or self.first_legal(c.Open(self.me.id, square) for square in ahead)

    def enemy_routes(self):
        """The squares that the enemy needs to get to each place; 99 where it has no route."""
        return np.minimum(99, costs_to(self.ground, [enemy.square for enemy in self.enemies]))

    def ways_through(self):
        """Doors, and squares that have a wall or water on two opposite sides."""
        board, open_ = self.state.board, self.ground.standable
        doors = [square for door in board.places(Terrain.DOOR) for square in squares_of(door)]
        near = [(self.me.square[0] + dx, self.me.square[1] + dy) for dx in range(-9, 10) for dy in range(-9, 10)]
        across = {
            (x, y): (open_((x - 1, y)) + open_((x + 1, y)), open_((x, y - 1)) + open_((x, y + 1))) for x, y in near
        }
        return doors + [square for square, sides in across.items() if open_(square) and sorted(sides) == [0, 2]]

    def behind(self, ways):
        """The side of the nearest of these that is away from the enemy."""
        if not ways:
            return []
        way, routes = min(ways, key=lambda way: distance(way, self.me.square)), self.enemy_routes()
        beside = [each.to for each in self.ground.exits(way) if not each.diagonal and self.ground.standable(each.to)]
        return sorted(beside, key=lambda square: -routes[square[::-1]])[:1]


def stand(mover):
    return mover.rearm()


def kite(mover):
    """Shoots from as far off as it can, and runs from contact."""
    if mover.engaged and mover.range and not mover.me.effort.ran:
        return mover.go(mover.gap, running=True) or mover.rearm()
    if not mover.me.effort.ran and (drawing := mover.rearm()):
        return drawing
    return mover.go(lambda square: (mover.has_shot(square), mover.gap(square))) if mover.range else []


def hold_a_doorway(mover):
    return mover.rearm() or ([] if mover.stepped else mover.make_for(mover.behind(mover.ways_through())))


def work_a_door(mover):
    """Opens it to shoot, shuts it the round after, and shuts it on whoever comes up."""
    state, me = mover.state, mover.me
    if mover.stepped:
        return []
    if not doors_at_hand(state, me):
        doors = [square for door in state.board.places(Terrain.DOOR) for square in squares_of(door)]
        return mover.make_for(mover.behind(doors)) or mover.rearm()
    if mover.engaged and not me.effort.ran:
        is_open = any(not state.board.at(door).shut for _, door in doors_at_hand(state, me))
        return mover.first_legal([c.Run(me.id)] * is_open) or mover.rearm()
    return mover.doors(c.Close) or mover.doors(c.Open) or mover.rearm()


def shoot_across_a_gap(mover):
    """From where the enemy has the longest way round."""
    if (drawing := mover.rearm()) or not mover.range:
        return drawing
    routes = mover.enemy_routes()
    return mover.go(lambda at: (mover.has_shot(at), routes[at[::-1]] - mover.gap(at), mover.gap(at)))


def rush_the_goal(mover):
    """The zone, past anyone; or the figure to be slain; or the nearest enemy."""
    state = mover.state
    ours = [each for each in state.objectives if are_allies(state.options, each.side, mover.me.side)]
    if zones := [state.zone(each.zone) for each in ours if each.zone]:
        there = mover.me.square in zones[0].squares
        return mover.rearm() if there else mover.make_for(sorted(zones[0].squares), evading=True)
    marked = [enemy for enemy in mover.enemies if enemy.id in [each.figure for each in ours]]
    goals = [near for enemy in marked or mover.enemies for near in mover.ground.contacts(enemy.square)]
    return mover.rearm() if mover.engaged else mover.make_for(goals)


def hide(mover):
    """Out of sight and far off, with the door shut."""
    if mover.engaged or not mover.enemies:
        return mover.rearm()
    routes = mover.enemy_routes()
    return mover.go(lambda at: (not mover.is_seen(at), routes[at[::-1]]), running=True) or mover.doors(c.Close)


HABITS = {
    "stand still": stand,
    "kite": kite,
    "hold a doorway": hold_a_doorway,
    "work a door": work_a_door,
    "shoot across a gap": shoot_across_a_gap,
    "rush the goal": rush_the_goal,
    "hide": hide,
}


def _strike(state, figure):
    strikes = [each for each in legal_strikes(state) if each.use != "thrown" and not each.futile]
    if strikes:
        return [command_for(max(strikes, key=lambda each: max(odds(each).mean) / each.target_ep))]
    return [c.PickLock(figure.id, lock) for lock in locks_at_hand(state, figure)[:1] if state.quarter is Quarter.ACTION]


def decide(habit, view):
    awaited = prompt(view.state)
    figure = view.state.figures[awaited.figure]
    moving = isinstance(awaited, Turn) and awaited.quarter is Quarter.MOVEMENT
    commands = HABITS[habit](Mover(view, figure)) if moving else _strike(view.state, figure)
    return Decision(tuple(commands) or (c.Done(figure.id),), habit)
