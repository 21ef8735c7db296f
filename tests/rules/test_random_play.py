import random
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from tactics.battle import Battle
from tactics.errors import Refused
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model.fast_replace import replace
from tactics.model.locations import outside
from tactics.model.prompts import Reaction, Roll, Turn
from tactics.model.state import QUARTERS
from tactics.rules.engine import refusal, step
from tactics.rules.legal_commands import command_for, legal_strikes
from tactics.rules.movement.search import Reach
from tactics.rules.turn_order import has_turn
from tests.rules.scripting import only
from tests.soak.chance import legal_order, next_legal, random_override, random_scenario, wild_order
from tests.soak.invariants import check_replay, check_state


def positions(seed, meddling=0.0, **options):
    """One battle after each command of random play, to its end."""
    rng = random.Random(seed)
    battle = Battle(random_scenario(rng, **options), seed)
    for _ in range(3000):
        yield rng, battle
        # Above all while something is under way, where an edit has most to upset.
        if rng.random() < meddling * (3 if battle.state.rolling or battle.state.paused or battle.winner else 1):
            with suppress(Refused):
                battle.give(random_override(rng, battle.state))
        elif battle.awaited.figure is None or len(battle.state.sides) < 2:
            return
        else:
            battle.give(next_legal(rng, battle))
    raise AssertionError("the battle does not end")


@pytest.mark.parametrize("seed", range(16))
def test_whatever_is_done_the_state_is_sound_and_the_events_rebuild_it(seed):
    for rng, battle in positions(seed, meddling=0.15):
        check_state(battle.state)
        entries, state, order = len(battle.journal), battle.state, wild_order(rng, battle.state)
        if reason := refusal(state, order):
            with pytest.raises(Refused) as raised:
                battle.give(order)
            assert (str(raised.value), len(battle.journal), battle.state) == (reason, entries, state)
            assert reason[0] == reason[0].upper() and "None" not in reason
    check_replay(battle)


@pytest.mark.parametrize("seed", range(100, 104))
def test_every_offer_is_accepted(seed):
    for rng, battle in positions(seed, meddling=0.05):
        offered = battle.legal_commands()
        for order in rng.sample(offered, min(4, len(offered))):
            check_state(step(battle.state, order)[0])


def conceivable_acts(state, figure):
    x, y = figure.square
    yield from (c.PickLock(figure.id, (x + dx, y + dy)) for dx, dy in product((-1, 0, 1), repeat=2))
    yield from (c.Use(figure.id, item) for item in figure.carries)
    yield from (c.Repair(figure.id, piece.id) for piece in figure.armour)
    yield c.Face(figure.id, figure.facing)
    for target in state.figures:
        yield c.Attack(figure.id, target, 5)
        yield from (c.Cast(figure.id, spell, target) for spell in figure.spells)
        yield from (c.Shoot(figure.id, target, aim) for aim in (0, 2, 5, 8, 9))


@pytest.mark.parametrize("seed", range(200, 206))
def test_a_figure_has_a_turn_exactly_when_it_has_a_legal_act(seed):
    for rng, battle in positions(seed):
        if isinstance(battle.awaited, Turn) and rng.random() < 0.3:
            figure = rng.choice(list(battle.state.figures.values()))
            for quarter in QUARTERS:
                state = replace(battle.state, quarter=quarter, turn=figure.id)
                legal = any(refusal(state, act) is None for act in conceivable_acts(state, figure))
                assert has_turn(state, figure) == legal


def declined(state, events):
    while state.paused and not state.rolling:
        state, more = step(state, c.Done(state.reactors[0]))
        events += more
    return state, events


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("seed", range(300, 305))
def test_the_preview_of_a_strike_from_a_sides_view_is_the_strike(seed, fog):
    for rng, battle in positions(seed, meddling=0.05, fog=fog):
        if isinstance(battle.awaited, Turn | Reaction):
            previews = legal_strikes(battle.view(battle.side_awaited()).state)
            assert Counter(previews) == Counter(legal_strikes(battle.state))
            for preview in previews:
                order = command_for(preview, rng.choice(outside(preview.covered)))
                _, events = declined(*step(battle.state, order))
                assert only(events, e.Attacked | e.FellShort)[0].strike == preview


@pytest.mark.parametrize("seed", range(400, 406))
def test_the_preview_of_a_route_is_the_route(seed):
    for rng, battle in positions(seed, fog=False):
        state, awaited = battle.state, battle.awaited
        if awaited == Turn(awaited.figure, "movement"):
            figure, run = state.figures[awaited.figure], c.Run(awaited.figure)
            running = rng.random() < 0.3 and refusal(state, run) is None
            reach = Reach(state, figure, running)
            state, goal = step(state, run)[0] if running else state, rng.choice(list(reach.costs))
            route = reach.route(goal)
            assert route.cost == reach.costs[goal]
            for move in (c.Move(figure.id, (goal,)), c.Move(figure.id, route.squares or (goal,), cautious=True)):
                _, events = declined(*step(state, move))
                assert tuple(each.step for each in only(events, e.Stepped)) == route.steps


def cheapest_by_single_steps(state, figure):
    """Every way of walking, one real step at a time. Allies are left off the board, so that any square will do."""
    costs, seen, waiting = {figure.square: 0}, set(), [state]
    while waiting:
        state = waiting.pop()
        x, y = state.figures[figure.id].square
        for dx, dy in product((-1, 0, 1), repeat=2):
            with suppress(Refused):
                after, events = step(state, c.Move(figure.id, ((x + dx, y + dy),), cautious=True))
                now = after.figures[figure.id]
                key = (now.square, now.effort.spent, now.effort.diagonals % 2, after.board)
                if only(events, e.Stepped) and key not in seen:
                    seen.add(key)
                    waiting.append(after)
                    costs[now.square] = min(costs.get(now.square, 99), now.effort.spent)
    return costs


@pytest.mark.parametrize("seed", range(500, 516))
def test_reach_has_the_true_cheapest_costs(seed):
    field = random_scenario(random.Random(seed))
    walker = replace(field.figures[0].with_alert(True), cs=99, arrives=0, movement=6)
    others = tuple(figure for figure in field.figures if figure.side != walker.side)[:2]
    state = Battle(
        type(field)(
            field.ruleset, field.board, (walker, *others), field.horses, bodies=field.bodies, options=field.options
        )
    ).state
    assert Reach(state, walker).costs == cheapest_by_single_steps(state, walker)


@pytest.mark.parametrize("seed", range(600, 603))
def test_undoing_does_not_roll_again(seed):
    rng = random.Random(seed)
    battle = Battle(random_scenario(rng), seed)
    while battle.awaited.figure:
        order, before = legal_order(rng, battle), battle.state
        events, after = battle.do(order), battle.state
        assert not isinstance(battle.awaited, Roll)
        assert battle.undo() and battle.state == before
        assert (battle.do(order), battle.state) == (events, after)


@pytest.mark.parametrize("seed", range(400, 406))
def test_under_the_full_rules_the_state_is_sound_and_the_events_rebuild_it(seed):
    for _, battle in positions(seed, meddling=0.05, wounds=True, morale=True, stealth=True, powers=True):
        check_state(battle.state)
    check_replay(battle)
