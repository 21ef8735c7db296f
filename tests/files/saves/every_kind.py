"""A battle with every kind of command and event in it, and the shape of all that a save holds.

`python -m tests.files.saves.every_kind` writes both for the present format. Once a format has been
released its files are never written again: raise FORMAT instead, and add an upgrade.
"""

import json
import random
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

from tactics.battle import Battle
from tactics.errors import Refused
from tactics.files.saves import save_battle
from tactics.files.saves.codec import COMMANDS, EVENTS
from tactics.files.saves.framing import SAVE_FORMAT
from tactics.files.scripts.runner import play_line
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.board import Feature, Terrain
from tactics.model.figure import Boon
from tactics.model.locations import Location
from tactics.model.prompts import Roll
from tactics.model.scenario import Body, Horse, Item, Objective, Scenario, Zone
from tactics.rules import engine
from tests.arena import foe, hero, scenario

HERE = Path(__file__).parent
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
        gm.Grant(figure.id, Boon(2, "high ground")),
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
        orders = [c.Die(battle.next_face())] if rolling else battle.offered()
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


def shapes():
    """Each stored class's fields as "type" or "type = default", and each enumeration's values."""
    found = {}

    def spelt(hint):
        if get_origin(hint) is Literal:
            found[name := f"one of {get_args(hint)[0]}, {get_args(hint)[1]}"] = dict.fromkeys(get_args(hint), "= ")
            return name
        if get_args(hint):
            parts = ", ".join(spelt(each) for each in get_args(hint))
            return f"{getattr(get_origin(hint), '__name__', '').replace('UnionType', 'Union')}[{parts}]"
        name = getattr(hint, "__name__", "...")
        if name not in found and is_dataclass(hint):
            hints = get_type_hints(hint)
            found[name] = {}
            for each in fields(hint):
                given = each.default is not MISSING or each.default_factory is not MISSING
                default = type(each.default).__name__ if is_dataclass(each.default) else each.default
                found[name][each.name] = spelt(hints[each.name]) + f" = {default}" * given
        elif isinstance(hint, type) and issubclass(hint, Enum):
            found[name] = {str(member.value): "= " for member in hint}
        elif hasattr(hint, "_fields"):
            found[name] = dict.fromkeys(hint._fields, "int")
        return name

    for kind in (Scenario, Feature, *COMMANDS.values(), *EVENTS.values()):
        spelt(kind)
    return found


if __name__ == "__main__":
    wanted = {*COMMANDS, *EVENTS}
    for seed in range(500):
        battle = played(seed)
        if not (missing := wanted - kinds_in(battle.journal)):
            break
        print(seed, "lacks", *sorted(missing))
    else:
        raise SystemExit("no battle had every kind")
    battle.undo()
    save_battle(battle, HERE / f"format_{SAVE_FORMAT}.save")
    lines = (f"{json.dumps(name)}: {json.dumps(shape)}" for name, shape in sorted(shapes().items()))
    (HERE / f"format_{SAVE_FORMAT}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
