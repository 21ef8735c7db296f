"""The aim panel and the strike panel, with more modifiers than the standard rules can give."""

from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.files.packs.loading import load_ruleset
from tactics.model.overrides import QueueDice
from tactics.ui.destinations import ToPlay
from tests.arena import foe, hero, scenario, skip

LONG = "Blessing of the Brotherhood of the Crystal Star at the feast of Fehmarn"
ROWS = [
    ("High ground", "attack = 1"),
    (LONG, "attack = 2"),
    ("Sommlending steel, newly sharpened", "damage = 3"),
    ("Driving rain", "damage = -1"),
    ("Back to the wall", "defence = 1"),
]


@pytest.fixture(params=[(1280, 720), (1920, 1080)])
def aiming(driver, tmp_path, request):
    pack = tmp_path / "pack.toml"
    pack.write_text(
        "".join(f'[modifiers.m{n}]\nname = "{name}"\n{value}\n' for n, (name, value) in enumerate(ROWS)),
        encoding="utf-8",
    )
    start = scenario("F G", F=hero(), G=foe(ep=99, shield=True, armour="chainmail"))
    battle = Battle(replace(start, ruleset=load_ruleset([pack])), 1)
    battle.give(QueueDice((5, 3)))
    driver.app.window.native.size, driver.app.settings.speed = request.param, "instant"
    driver.app.go(ToPlay(skip(battle, "combat")))
    driver.wait()
    return driver


def test_the_aim_panel_lists_each_in_full(aiming):
    text = " ".join(aiming.text.split())
    assert "F, sword: 5 damage" in text
    for row in ("+1 High ground", "+3 damage Sommlending steel", "−1 damage Driving rain", "+1 Back to the wall"):
        assert row in text
    assert LONG in text
    assert aiming.frame.overflows == []


def test_the_strike_panel_still_shows_each_when_it_gives_the_result(aiming):
    aiming.app.settings.speed = "normal"
    aiming.press("return")
    aiming.until(lambda: "loses 8 EP" in aiming.text)
    lines = ("High ground: +1 CS", f"{LONG}: +2 CS", "Shield: +2 CS", "Back to the wall: +1 CS", "rain: −1 damage")
    assert [line for line in lines if line not in aiming.text] == []
    assert aiming.frame.overflows == []
