"""A battle with every kind of command and event in it."""

import random
from dataclasses import replace

from tactics.battle import Battle
from tactics.errors import Refused
from tactics.files.scripts.runner import play_line
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.board import Feature, Terrain
from tactics.model.condition import granted
from tactics.model.locations import Location
from tactics.model.objective import Objective
from tactics.model.prompts import Roll
from tactics.model.scenario import Body, Horse, Item, Zone
from tactics.rules import engine
from tests.arena import foe, hero, scenario

_MAGE = {"wp": 30, "spells": "lightning_hand, vigour, mend, countermagic", "rank": "named"}

# What chance would be slow to come upon.
_OPENING = """
    waive A pick_lock 0,1
    waive G shoot F head
    dice 5
    waive A shoot F head
    gm put {"figure": "E", "square": [3, 3]}
    dice 5 0
    waive E shoot D chest
    waive D repair scale_mail
    waive C use laumspur
    waive B cast vigour
    E done
"""


def field():
    base = scenario(
        """
        A B . . . . . . . . . . . . . . . . . .
        & C + . . . . . . . . . . . . . . . . .
        h . D/E . . . . . . . . . . . . . . . H
        a G . . . . . . . . . . . . . . . . =:F
        """,
        items=[("spear", (1, 1))],
        A=hero(cs=20, ep=60, weapon="bow", carries="dagger, laumspur, repair_kit", armour="chainmail"),
        B=hero(ep=60, weapon="bottle", carries="bottle, laumspur", **_MAGE),
        C=hero(ep=60, weapon="chair", armour="leather, helmet", carries="repair_kit, laumspur", rank="player"),
        D=hero(ep=60, rank="player", shield=True, armour="scale_mail", carries="repair_kit"),
        E=foe(ep=60, weapon="sling", **_MAGE),
        F=foe(ep=40, weapon="bow", alert=False),
        G=hero(ep=60, weapon="sling"),
        H=foe(ep=1, arrives=2),
    )
    zone = Zone("yard", "Yard", "heroes", frozenset({(0, 0), (1, 0), (1, 1)}))
    return replace(base, zones=(zone,), objectives=(Objective("heroes", "hold", "yard", count=99),), title="Æsir")


def overrides(state, rng):
    figure = rng.choice(state.fighters())
    square = rng.randrange(state.board.width), rng.randrange(state.board.height)
    return [
        gm.Put(figure.id, square),
        gm.AddFigure(replace(figure, square=square)),
        gm.EditFigure(replace(figure, hidden=not figure.hidden, cs=rng.randrange(12, 22))),
        gm.Paint((((8, 0), (9, 0)), (6, 0)), Feature(Terrain.LOW_WALL, cover=7)),
        gm.Scatter(rng.choice([Horse("mare", square), Item("axe", square), Body(square)])),
        gm.Reveal((square, (99, 99))),
        gm.Grant(figure.id, granted(2, "high ground")),
        gm.Waive(c.Shoot("B", "F", Location.HEAD, "a mighty heave")),
        gm.SetOptions(replace(state.options, round_limit=500)),
        gm.SetPlayer("raiders", "person"),
        gm.SetDice("heroes", False),
        gm.QueueDice((3, 4)),
        gm.Say("Ære være, “friends” # all"),
    ]


def kinds_in(journal):
    return {type(each).__name__ for entry in journal for each in (entry.command, *entry.events) if each}


def played(seed, commands=120):
    """At random, but always by a command that shows something new if there is one."""
    rng, battle = random.Random(seed), Battle(field(), seed)
    for line in _OPENING.strip().splitlines():
        play_line(battle, line.strip())
    seen = kinds_in(battle.journal)
    while len(battle.journal) < commands and not battle.winner:
        rolling = isinstance(battle.awaited, Roll)
        orders = [c.Die(battle.next_face())] if rolling else battle.legal_commands()
        by_kind = {type(order): order for order in rng.sample(orders, len(orders))}
        choices = rng.sample(list(by_kind.values()), len(by_kind))
        for command in [*choices, *overrides(battle.state, rng)]:
            try:
                events = engine.step(battle.state, command)[1]
            except Refused:
                continue
            if {type(each).__name__ for each in (command, *events)} - seen:
                break
        else:
            command = choices[0]
        battle.give(command, "dice" if isinstance(command, c.Die) else "person")
        seen |= kinds_in(battle.journal[-1:])
    foes = [figure for figure in battle.state.figures.values() if figure.side == "raiders"]
    for figure in foes:
        battle.give(gm.RemoveFigure(figure.id) if figure.id == "F" else gm.EditFigure(replace(figure, ep=0)))
    empty = next((x, 0) for x in range(4, 13) if not battle.state.taken((x, 0)))
    battle.give(gm.AddFigure(replace(foes[0], ep=5, square=empty)))
    return battle
