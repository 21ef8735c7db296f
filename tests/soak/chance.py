"""Random boards, battles and commands."""

from dataclasses import replace

from tactics.files.packs.loading import standard_ruleset
from tactics.grid.geometry import Diagonals, Direction, edge
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.board import OPEN, Board
from tactics.model.condition import granted, unaware
from tactics.model.figure import Rank
from tactics.model.locations import LOCATIONS
from tactics.model.objective import Objective
from tactics.model.prompts import Roll
from tactics.model.scenario import Body, Duels, Horse, Item, Options, Scenario, Zone
from tactics.rules.board.step_cost import impassable
from tests.arena import SQUARES
from tests.soak.stories import random_action, random_square

THICK = "###~++_&w-=ttoa*!"
THIN = "###++_&w-=!"


def random_edge(rng, board):
    x, y = rng.randrange(board.width - 1), rng.randrange(board.height - 1)
    return edge((x, y), rng.choice([(x + 1, y), (x, y + 1)]))


def random_board(rng, width=None, height=None):
    bare = Board.of(width or rng.randint(5, 12), height or rng.randint(4, 9))
    thick, thin = (int(bare.size * rng.choice([0, 0.1, 0.3])) for _ in range(2))
    features = {random_square(rng, bare): SQUARES[rng.choice(THICK)] for _ in range(thick)}
    return bare.with_features(features | {random_edge(rng, bare): SQUARES[rng.choice(THIN)] for _ in range(thin)})


def random_options(rng, **fixed):
    chosen = {
        "diagonals": rng.choice(list(Diagonals)),
        "duels": rng.choice(list(Duels)),
        "parting_blows": rng.random() < 0.8,
        "fog": rng.random() < 0.3,
        "round_limit": rng.randint(2, 8),
        "environment": rng.choice(["", "wilderness"]),
    }
    return Options(**chosen | fixed)


def random_figure(rng, ruleset, name, side, square):
    figure = rng.choice(list(ruleset.profiles.values()))
    if rng.random() < 0.3:
        figure = replace(figure, spells=tuple(ruleset.spells), wp=7, max_wp=7)
    if rng.random() < 0.2:
        figure = replace(figure, holding=rng.choice([None, *ruleset.arms]))
    return replace(
        figure,
        id=name,
        side=side,
        square=square,
        ep=rng.randint(1, figure.ep),
        rank=rng.choice(list(Rank)),
        facing=rng.choice(list(Direction)),
        conditions=() if rng.random() < 0.85 else (unaware(),),
        arrives=rng.choice([0] * 8 + [2, 3]),
        horse=f"{name}_horse" if rng.random() < 0.1 else None,
    )


def free_squares(rng, board):
    squares = [(x, y) for y in range(board.height) for x in range(board.width)]
    rng.shuffle(squares)
    return [square for square in squares if not impassable(board.at(square)) and not board.at(square).shut]


def random_scenario(rng, board=None, **options):
    ruleset, board = standard_ruleset(), board or random_board(rng)
    free = free_squares(rng, board)
    sides = ["heroes", "raiders", "wolves"][: rng.choice([2, 2, 3])]
    figures = tuple(
        random_figure(rng, ruleset, f"f{n}", sides[n % len(sides)], free.pop()) for n in range(rng.randint(3, 7))
    )
    aims = [
        Objective("heroes", "reach", "goal", count=rng.randint(0, 2)),
        Objective("raiders", "hold", "goal", count=2),
        Objective("heroes", "slay", figure="f1"),
        Objective("heroes", "protect", figure="f0"),
        Objective("raiders", "survive", count=5),
    ]
    return Scenario(
        ruleset,
        board,
        figures,
        horses=tuple(Horse(f"horse_{n}", free.pop()) for n in range(rng.randint(0, 2))),
        items=tuple(Item(rng.choice(ruleset.items), rng.choice(free)) for _ in range(4)),
        bodies=tuple(Body(rng.choice(free)) for _ in range(2)),
        zones=(Zone("goal", "Goal", None, frozenset(free[:2])),),
        objectives=tuple(rng.sample(aims, rng.choice([0, 0, 1, 2]))),
        options=random_options(rng, **options),
    )


def legal_order(rng, battle):
    """Each kind of order is as likely as another, or the many moves would drown the rest."""
    by_kind = {}
    for order in battle.legal_commands():
        by_kind.setdefault(type(order), []).append(order)
    kinds = [kind for kind in by_kind for _ in range(3 if kind in (c.Move, c.Attack, c.Run) else 1)]
    return rng.choice(by_kind[rng.choice(kinds)])


def wild_order(rng, state):
    """Well formed, and most likely illegal."""
    ids, ruleset = list(state.figures) or ["nobody"], state.ruleset
    who = state.turn if state.turn and rng.random() < 0.6 else rng.choice(ids)
    x, y = state.figures[who].square if state.figures else (0, 0)
    target, aim, item = rng.choice(ids), rng.choice(LOCATIONS), rng.choice(ruleset.items)
    near, far = ((x + rng.randint(-n, n), y + rng.randint(-n, n)) for n in (1, 5))
    return rng.choice(
        [
            c.Move(who, (far,)),
            c.Move(who, (near, far), cautious=rng.random() < 0.5),
            c.Run(who),
            c.Draw(who, item),
            c.PickUp(who, rng.choice([item, *(each.id for each in state.items)])),
            c.Face(who, rng.choice(list(Direction))),
            c.Mount(who, rng.choice(["horse", *(horse.id for horse in state.horses)])),
            *(kind(who, near) for kind in (c.Dismount, c.Open, c.Close, c.PickLock)),
            c.TakeAim(who, target),
            c.Shoot(who, target, aim),
            c.Attack(who, target, aim),
            c.Cast(who, rng.choice(list(ruleset.spells)), rng.choice([None, target]), rng.choice([None, aim])),
            c.Counter(who),
            c.Repair(who, rng.choice(list(ruleset.armour))),
            c.Use(who, rng.choice([item, "laumspur"])),
            c.Free(who, target),
            c.UseTrigger(who, "thing_0"),
            c.Done(who),
        ]
    )


def random_override(rng, state):
    square, ruleset, story = random_square(rng, state.board), state.ruleset, state.story
    side = rng.choice([*state.sides, "heroes", "raiders"])
    newcomer = random_figure(rng, ruleset, "extra", side, square)
    figure = rng.choice(list(state.figures.values()) or [newcomer])
    change = rng.choice(
        [
            {"ep": 0},
            {"ep": 9},
            {"cs": rng.randint(5, 25)},
            {"hidden": not figure.hidden},
            {"conditions": figure.with_alert(not figure.alert).conditions},
            {"side": side},
            {"wp": 0},
            {"holding": rng.choice([None, *ruleset.arms])},
            {"armour": ()},
            {"arrives": rng.choice([0, state.round + 1])},
        ]
    )
    things = [Horse("horse", square), Item("axe", square), Body(square)]
    return rng.choice(
        [
            gm.Put(figure.id, square),
            gm.AddFigure(newcomer),
            gm.RemoveFigure(figure.id),
            *[gm.EditFigure(replace(figure, **change))] * 3,
            gm.Paint((square,), rng.choice([OPEN, SQUARES[rng.choice(THICK)]])),
            gm.Paint((random_edge(rng, state.board),), rng.choice([OPEN, SQUARES[rng.choice(THIN)]])),
            gm.Scatter(rng.choice(things)),
            gm.Scatter(rng.choice([*things, *state.horses, *state.items, *state.bodies]), remove=True),
            gm.Reveal((square,), rng.random() < 0.7),
            gm.Grant(figure.id, granted(rng.randint(-3, 3), "Fate", rng.choice(["attack", "defence"]))),
            *(gm.Waive(wild_order(rng, state)) for _ in range(4)),
            gm.SetOptions(random_options(rng, round_limit=state.options.round_limit + rng.randint(0, 1))),
            gm.QueueDice((rng.randrange(10),), rng.random() < 0.5),
            gm.Say("Meanwhile."),
            *(gm.Perform(random_action(rng, state, [figure.id], story.doors, story.paths)) for _ in range(3)),
        ]
    )


def next_legal(rng, battle):
    if isinstance(battle.awaited, Roll):
        face = battle.next_face()
        return c.Die(rng.randrange(10) if face is None else face)
    return legal_order(rng, battle)
