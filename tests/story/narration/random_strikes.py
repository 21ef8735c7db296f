"""Strikes of every kind, and the words that only some of them have earned."""

import itertools
import random
from dataclasses import replace

from tactics.model.locations import mask_of
from tactics.model.strike import Cover
from tactics.rules.board.sight import Sightline
from tests.story.sample_battles import RULES, outcome_events, strike_of, two_figure_state

DEATH = (
    r"mortal|fatal|killing|one too many|to end it|\b[Ee]nds? it\b|ending it|finish(es|ing)|no fighting on|nothing left|"
    r"is left to stop|the heart\b|\blung\b|artery|\blife\b|survives?\b|skull|throat|the eye\b|clean off|the last of|"
    r"last (blow|instant)|vital|neck|caves in|side to side|in two|without slowing|the spine|(it|fight) is over|"
    r"the rest, it is enough|mercifully|will not stop"
)
GORE = (
    r"[Bb]lood|bleeding|\bred\b|gash|artery|skull|throat|\bbone|mangles|clean off|sickening|\blung\b|smoking|spine|"
    r"pitch\b"
)
COVERS = ["parapet", "low wall", "loophole", "table", "obstacle", "anvil", "undergrowth", "window", "door"]
TARGETS = ["giak", "drakkar", "doomwolf", "villager", "white_mountain_knight", "gourgaz", "guard", "helghast"]


def covered_by(name):
    hides = mask_of(range(3, 8))
    return Sightline(True, hides, (Cover(name, hides, (0, 0)),))


def random_strikes(count):
    """Strikes with every weapon, at every kind of target, with all sorts of results."""
    chance = random.Random(1)
    states = [
        two_figure_state(attacker, target) for attacker in ("bright_fox", "giak", "doomwolf") for target in TARGETS
    ]
    for weapon in itertools.islice(itertools.cycle([*RULES.weapons.values(), RULES.weapons["unarmed"]]), count):
        state = chance.choice(states)
        target, horses = state.figures["B"], [None, None, None, "h"]
        target = replace(target, ep=chance.choice([1, 6, target.ep, target.ep]), horse=chance.choice(horses))
        attacker = replace(state.figures["A"], cs=chance.randint(10, 24), horse=chance.choice(horses))
        state = replace(state, figures={"A": attacker, "B": target.with_alert(chance.random() < 0.9)})
        how = {"from_behind": chance.random() < 0.2}
        if weapon.missile and (not weapon.melee or chance.random() < 0.4):
            line = covered_by(chance.choice(COVERS)) if chance.random() < 0.3 else Sightline(True)
            how |= {"feet": chance.choice(weapon.ranges), "line": line}
        aim = chance.choice([0, 1, 2, 8, 9] if how.get("line", Sightline(True)).covered else range(10))
        landed = chance.choice([aim, *range(10)])
        event, wear = outcome_events(
            state, strike_of(state, weapon.id, **how), aim, landed, chance.choice([landed, *range(10)])
        )
        yield state, event, wear, event.strike.use == "melee" and chance.random() < 0.1
