import pygame
from PIL import Image

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.party import with_party
from tactics.files.portraits import is_embedded
from tactics.files.saves import list_saves, load_battle, save_battle
from tactics.files.user import home
from tactics.files.user.own_pack import own_ruleset
from tactics.files.user.warbands import load_warband
from tactics.model.events import Attacked
from tactics.ui.destinations import ToGameMaster


def play(driver, *steps):
    """A step is a button to click, "=text" to type, or ">key" to press."""
    for step in steps:
        {"=": driver.type, ">": driver.press}.get(step[0], lambda _, name=step: driver.click(name))(step[1:])


def typed_in(menus):
    play(menus, ">w", "Type in an Action Chart", "=17", ">return", "=26", "Mindblast", "Tracking", "Weaponskill")
    play(menus, "weapon", "Invent a weapon…", "=Sommerswerd", ">tab", "=8", ">return")
    play(menus, "weaponskill", "Sommerswerd · 5", "Special item…", "=Silver Helm", ">tab", "=2", ">return")


def test_a_typed_in_hero_fights_with_every_bonus_and_is_saved_whole(menus, tmp_path):
    Image.new("RGB", (300, 400), "green").save(tmp_path / "me.jpg")
    typed_in(menus)
    assert "Attack 31 CS 17" in menus.text
    assert "Defence 27 CS 17" in menus.text
    menus.post(pygame.DROPFILE, file=str(tmp_path / "me.jpg"))
    play(menus, "Keep this hero", ">escape")
    band = load_warband(home.warbands() / "Lone Wolf.toml")
    (hero,) = band.members
    assert (hero.cs, hero.ep, is_embedded(hero.portrait)) == (17, 26, True)
    scenario = with_party(load_map("bridge"), band).scenario
    battle = Battle(scenario, 1, dict.fromkeys(scenario.sides, "recruit"))
    battle.advance()
    save_battle(battle, tmp_path / "a.save")
    (home.warbands() / "pack.toml").unlink()
    strikes = [each.strike for each in load_battle(tmp_path / "a.save").events if isinstance(each, Attacked)]
    blow = next(each for each in strikes if each.attacker == hero.id and each.use == "melee")
    parry = next(each for each in strikes if each.target == hero.id)
    own = {("Sommerswerd", 8), ("Silver Helm", 2)}
    assert {(each.reason, each.value) for each in blow.attack_modifiers} >= {*own, ("Weaponskill", 2), ("Mindblast", 2)}
    assert {(each.reason, each.value) for each in parry.defence_modifiers} >= own


def test_two_scores_run_together_are_noticed_and_parted(menus):
    play(menus, ">w", "Type in an Action Chart", "=1627")
    assert "CS 1627: far beyond" in menus.text
    play(menus, "Make it CS 16, EP 27", "Back")
    assert "far beyond" not in menus.text
    play(menus, "Keep")
    assert (own_ruleset().profiles["lone_wolf"].cs, menus.screen.band.members[0].max_ep) == (16, 27)


def test_an_invented_creature_is_offered_in_a_ready_made_warband(menus):
    play(menus, ">w", "Your pack", "Invent a creature", "=Kraan", "portrait", "kraan", "Keep it", ">escape")
    play(menus, "Bandits", "Bestiary", "Kraan", ">escape")
    kraan = load_warband(home.warbands() / "Bandits.toml").members[-1]
    assert (kraan.name, kraan.portrait, kraan.body_plan) == ("Kraan", "kraan", "winged")


def test_the_game_master_adds_and_arms_figures_from_the_pack(menus):
    typed_in(menus)
    play(menus, "Keep this hero")
    menus.app.go(ToGameMaster(Battle(load_map("champion").scenario, 1)))
    first = next(iter(menus.screen.state.figures.values()))
    menus.click("Figures")
    menus.click_square(first.square)
    play(menus, "Arms and armour…", "Add", "Silver Helm", "OK", "Figures", "add lone_wolf")
    menus.click_square((first.square[0], first.square[1] + 1))
    figures = load_battle(list_saves()[0].path).state.figures
    assert ("silver_helm" in figures[first.id].carries, figures["lone_wolf"].holding) == (True, "sommerswerd")


def test_a_friends_pack_is_dropped_in_without_its_changes_to_the_rules(menus, tmp_path):
    pack = '[items.ring]\n[modifiers.ring]\nattack = 1\nwhen = "attacker has ring"\n[weapons.sword]\ndamage = 9\n'
    (tmp_path / "pack.toml").write_text(pack, encoding="utf-8")
    menus.post(pygame.DROPFILE, file=str(tmp_path / "pack.toml"))
    menus.click("Add")
    assert ("Ring +1 attack" in menus.text, own_ruleset().weapons["sword"].damage) == (True, 5)
