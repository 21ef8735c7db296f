"""Small battles that each ask one thing of a hero, H. All that changes between tries is the hero's class."""

from dataclasses import replace

from tactics.files.maps.objective_parser import parse_objectives
from tactics.files.packs.loading import standard_ruleset
from tactics.model.board import Feature, Terrain
from tactics.model.scenario import ADDED_RULES, Options, Zone
from tests.arena import scenario

CASTER = {"weapon": "dagger", "spells": "lightning_hand", "wp": 20}
CHASM = "H ~ ~ ~ ~ ~ ~ ~ A"
RING = "# A #\nB H C"


def _enemy(profile=None, **properties):
    plain = {"profile": profile} if profile else {"cs": 16, "ep": 24, "weapon": "sword"}
    return plain | {"side": "raiders", "nerve": 9} | properties


def _friend(**properties):
    return {"side": "heroes", "cs": 13, "ep": 20, "weapon": "sword", "nerve": 9} | properties


_ARCHER, _SENTRY = _enemy(weapon="bow"), _enemy("drakkar", cs=22, alert=False, facing="south")
# For each job: its board, what the hero has besides CS 16, 24 EP and a sword, the others, and any objective.
JOBS = {
    "fight two Vordaks": ("A H B", {"cs": 18}, dict.fromkeys("AB", _enemy("vordak", cs=15, ep=18, wp=0)), ""),
    "keep a friend alive under fire": (
        "H F ~ ~ ~ ~ ~ ~ ~ A",
        {"spells": "mend", "wp": 20, "ep": 60},
        {"F": _friend(cs=15, ep=18, weapon="none"), "A": _ARCHER},
        "survive 6 rounds; protect F",
    ),
    "spoil an archer's aim by magic": (
        "H F ~ ~ ~ ~ ~ ~ ~ A",
        CASTER | {"ep": 60, "cs": 18},
        {"F": _friend(cs=16, ep=18, weapon="none"), "A": _ARCHER | {"ep": 200}},
        "survive 6 rounds; protect F",
    ),
    "blast a brute in four rounds": (CHASM, CASTER, {"A": _enemy(ep=34, weapon="none")}, "slay A within 4 rounds"),
    "stand under arrows": (CHASM, {"weapon": "none"}, {"A": _ARCHER}, "survive 6 rounds"),
    "stand under lightning": (CHASM, {"weapon": "none"}, {"A": _enemy("nadziran")}, "survive 6 rounds"),
    "win with a musket": (
        CHASM,
        {"weapon": "bor_musket"},
        {"A": _enemy(ep=40, weapon="none")},
        "slay A within 5 rounds",
    ),
    "win with a bow": (CHASM, {"weapon": "bow"}, {"A": _enemy(ep=32, weapon="none")}, "slay A within 4 rounds"),
    "fight a champion, with a friend": (
        "H A F",
        {},
        {"F": _friend(cs=16, ep=60), "A": _enemy(cs=17, ep=64)},
        "slay A within 4 rounds",
    ),
    "hew down a brute in three rounds": (
        "H A",
        {"weapon": "two_handed_sword"},
        {"A": _enemy(cs=15, ep=32, weapon="none")},
        "slay A within 3 rounds",
    ),
    "hold out against three": (
        RING,
        {"ep": 40, "cs": 18},
        dict.fromkeys("ABC", _enemy(cs=14, ep=40)),
        "survive 3 rounds",
    ),
    "fight a Helghast": ("H A", {"cs": 21}, {"A": _enemy("helghast", ep=22)}, ""),
    "fight from the saddle": ("H A", {"mounted": True}, {"A": _enemy(cs=17, ep=34)}, ""),
    "fight a Gourgaz": ("H A", {"cs": 21, "ep": 16}, {"A": _enemy("gourgaz", ep=40)}, ""),
    "fight from a table": ("H A", {}, {"A": _enemy(cs=18)}, ""),
    "fight a duel": ("H A", {}, {"A": _enemy(cs=17)}, ""),
    "open a strong lock": ("H & . # A", {}, {"A": _SENTRY}, "reach goal within 3 rounds"),
    "slip past the watch": (
        ". . . . . . . A . . . . . . .\n" + "\n".join([". " * 15] * 3) + "\nH . . . . . . . . . . . . . .",
        {},
        {"A": _SENTRY | {"weapon": "crossbow", "cs": 28}},
        "reach goal",
    ),
}
_FEATURES = {"fight from a table": {(0, 0): Feature(Terrain.TABLE)}}
_GOALS = {"open a strong lock": (2, 0), "slip past the watch": (14, 4)}


def job_for(job, character_class):
    """Under the full rules. The hero has the trait that its class may learn."""
    picture, own, others, objective = JOBS[job]
    hero = {"side": "heroes", "rank": "player", "cs": 16, "ep": 24, "weapon": "sword"} | own
    hero |= {"character_class": character_class, "traits": standard_ruleset().classes[character_class].trait or ""}
    options = Options(round_limit=15).with_added_rules(ADDED_RULES)
    field = scenario(picture, features=_FEATURES.get(job), options=options, H=hero, **others)
    if job == "open a strong lock":
        field = replace(field, board=field.board.with_feature((1, 0), Feature(Terrain.DOOR, lock=8)))
    if job in _GOALS:
        field = replace(field, zones=(Zone("goal", "Goal", None, frozenset([_GOALS[job]])),))
    return replace(field, objectives=parse_objectives(objective, field))
