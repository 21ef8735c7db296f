"""Mangled scripts, figures, objectives and settings are read or refused, and nothing else. FUZZ=20000 runs longer."""

import os
import random
from contextlib import suppress

import pytest

from tactics.battle import Battle
from tactics.errors import InputError, Refused
from tactics.files.maps import load_map
from tactics.files.maps.objective_parser import parse_objectives
from tactics.files.packs.figure_properties import parse_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.files.scripts.runner import play_line
from tactics.files.user.settings import Settings, load_settings, save_settings, settings_path
from tactics.story.narration.narrator import Narrator
from tests.arena import foe, hero, scenario

ROUNDS = int(os.environ.get("FUZZ", 300))
ODDS = [*'{}[]",:=#-\\\0 ', "", "0", "-1", "99999999999999999999", "1e999", "²", "null", "é", "9" * 5000, "[" * 2000]
LINES = """F move 1,0 1,1
F draw dagger
F pick_up bottle 0,0
F face north
F mount horse
F open 0,1
F take_aim G
F shoot G head "so"
F attack G 5
F cast lightning_hand G chest
F cast mend F
F use laumspur
F done
G done
skip 1 missile
skip 2 combat
dice 1 2 3
seed 4
waive F attack G head
gm put {"figure": "G", "square": [1, 0]}
gm paint {"places": [[2, 0], [[0, 0], [1, 0]]], "feature": {"terrain": "door", "lock": 5}}
gm grant {"figure": "F", "boon": {"value": 2, "reason": "x", "on": "attack"}}
gm reveal {"squares": [[1, 1]], "shown": true}
gm scatter {"thing": {"id": "axe", "square": [1, 1]}}
gm set_options {"options": {"fog": true, "round_limit": 3}}
exact {"type": "Die", "face": 3}""".splitlines()


def mangled(text, rng):
    for _ in range(rng.randrange(3)):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(ODDS) + text[start + rng.choice([0, 1, 1, 4]) :]
    return text


def test_script_lines():
    mage = hero(carries="dagger, laumspur", spells="lightning_hand, mend", wp=9)
    field = scenario("F . . G\n+ h . .", items=[("bottle", (0, 0))], F=mage, G=foe())
    rng, accepted = random.Random(0), 0
    for _ in range(ROUNDS // 10):
        battle = Battle(field, seed=1)
        for line in filter(None, (mangled(rng.choice(LINES), rng).strip() for _ in range(10))):
            with suppress(InputError, Refused):
                play_line(battle, line)
                accepted += 1
        assert Narrator(battle, "heroes").lines()
    assert 0.1 < accepted / ROUNDS < 0.9


@pytest.mark.parametrize("kind", ["figure", "objective"])
def test_typed_values(kind):
    rng, field, accepted = random.Random(0), load_map("ambush").scenario, 0
    for _ in range(ROUNDS):
        with suppress(InputError):
            if kind == "figure":
                text = mangled("giak cs=15 ep=20 weapon=sword armour=chainmail,helmet shield=true", rng)
                parse_figure(standard_ruleset(), text, id="a", side="a")
            else:
                parse_objectives(mangled("reach far road with 2; heroes: hold far road for 3 rounds", rng), field)
            accepted += 1
    assert 0.1 < accepted / ROUNDS < 0.9


def test_settings():
    rng, complaints = random.Random(0), 0
    save_settings(Settings())
    clean = settings_path().read_text(encoding="utf-8")
    for _ in range(ROUNDS // 10):
        settings_path().write_text(mangled(clean, rng), encoding="utf-8")
        settings, complaint = load_settings()
        assert 0.75 <= settings.ui_scale <= 1.25
        complaints += bool(complaint)
    assert complaints
