"""Every menu in turn, with something in it."""

from dataclasses import replace
from functools import cache

from tactics.battle import Battle
from tactics.files.disk import write_atomically
from tactics.files.maps import load_map
from tactics.files.saves import Autosaver, save_battle
from tactics.files.user import home
from tactics.ui.menus.after_battle.end_screen import EndScreen
from tactics.ui.menus.saves.save_dialog import SaveDialog


@cache
def _fought():
    scenario = load_map("bridge").scenario
    tough = tuple(replace(f, ep=70, max_ep=70) if f.side == "heroes" else f for f in scenario.figures)
    battle = Battle(replace(scenario, figures=tough), 1, dict.fromkeys(scenario.sides, "recruit"))
    battle.advance()
    return battle


def won():
    """The bridge, won by the heroes with wounds."""
    fought = _fought()
    by = {"recruit": "person"}
    record = [(e.command, e.events, by.get(e.by, e.by), e.reason) for e in fought.journal]
    return Battle.restore(fought.scenario, fought.seed, record)


def tour(driver):
    """Yields each screen's name while it is showing."""
    app, battle = driver.app, won()
    save_battle(battle, home.saves() / "Before the storm.save")
    write_atomically(home.saves() / "Torn.save", "{")
    write_atomically(home.warbands() / "Broken.toml", "figures = 3")
    unfinished = won()
    unfinished.go_to(40)
    Autosaver(unfinished).save()
    walks = {
        "title": [],
        "scenarios": ["Scenarios"],
        "scenario": ["Scenarios", "alehouse"],
        "long scenario": ["Scenarios", "siege"],
        "skirmish": ["Quick skirmish", "Add a side", "Bandits"],
        "deploy": ["Quick skirmish", "Deploy by hand"],
        "builder": ["Warbands", "The Company", "member 3", "Helmet 2"],
        "heroes": ["Warbands", "Free Lances", "Add a hero"],
        "bestiary": ["Warbands", "Free Lances", "Bestiary"],
        "weapons": ["Warbands", "Free Lances", "weapon"],
        "warbands": ["Warbands"],
        "action chart": ["Warbands", "Type in an Action Chart"],
        "portraits": ["Warbands", "Free Lances", "portrait"],
        "own pack": ["Warbands", "Your pack"],
        "invention": ["Warbands", "Your pack", "Invent a trait"],
        "creature": ["Warbands", "Your pack", "Invent a creature"],
        "load": ["Load"],
        "lessons": ["Lessons"],
        "game master": ["Game master"],
        "chooser": ["Load", "Open a file", "Game files"],
        "settings": ["Settings"],
    }
    for name, clicks in walks.items():
        app.back_to_title()
        for click in clicks:
            driver.click(click)
        yield name
    app.switch_to(SaveDialog(app, battle))
    yield "save"
    app.switch_to(EndScreen(app, battle, "heroes"))
    yield "victory"
    driver.click("Survivors go on")
    yield "camp"
