from dataclasses import replace

import pytest

from tactics.analysis.what_if.matching import Match
from tactics.files.disk import write_atomically
from tactics.files.maps import load_map
from tactics.files.saves import Autosaver, latest_autosave, load_battle
from tactics.files.user import home
from tactics.files.user.campaigns import kept_campaigns, load_campaign
from tactics.files.user.warbands import bundled_warbands, load_warband, save_warband
from tactics.missions import campaign as steps
from tactics.missions import making
from tactics.model.overrides import EditFigure, Perform
from tactics.model.triggers import Action
from tactics.model.undo_mode import UndoMode
from tactics.ui.destinations import ToEnding
from tactics.ui.menus.campaign.camp_screen import CampScreen
from tests.ui.menus.tour import won


@pytest.fixture(autouse=True)
def unmatched(monkeypatch):
    """Missions are laid out, but neither simulated nor painted."""
    monkeypatch.setattr(making, "match_strength", lambda _, __, want, *rest: Match(0.0, want))
    monkeypatch.setattr("tactics.ui.menus.common.map_preview.MapPreview.request", lambda *_, **__: None)


def files():
    return sorted(path.name for path in home.warbands().iterdir())


def campaign():
    (kept,) = kept_campaigns()
    return kept.campaign


def end(menus, battle, winner="heroes", fallen=()):
    for figure in fallen:
        battle.give(EditFigure(replace(battle.state.figures[figure], ep=0)))
    battle.give(Perform(Action("win", name=winner)))
    menus.app.back_to_title()
    menus.app.go(ToEnding(battle, "heroes"))


def to_missions(menus):
    menus.click("Choose a mission")
    if menus.can("Go on anyway"):
        menus.click("Go on anyway")
    menus.until(lambda: len(menus.screen.missions) == 3)


def test_survivors_camp_and_take_missions_as_one_party_in_one_file(menus, opened):
    menus.app.go(ToEnding(won(), "heroes"))
    menus.press("g", "p")
    menus.click("gain ep")
    menus.click("drill")
    menus.click("Done")
    fox, gold = campaign().party.members[0], campaign().party.gold
    to_missions(menus)
    assert all(f"{chance} to win" in menus.text for chance in ("85%", "65%", "40%")) and not menus.frame.overflows
    reward = menus.screen.missions["hard"].offer.gold
    menus.press("3", "return")
    battle = opened[-1].battle
    assert (battle.state.figures[fox.id].max_ep, fox.max_ep) == (73, 73)
    assert battle.state.figures[fox.id].condition("keen")

    battle.seed += 1  # as undo may do
    Autosaver(battle).save()
    end(menus, battle := load_battle(latest_autosave().path))
    menus.press("g")
    party = campaign().party
    assert (party.gold, party.deeds) == (gold + reward, ("Won “The Bridge”.", f"Won “{battle.scenario.title}”."))
    assert (party.gains[fox.id], party.chores[fox.id], party.member(fox.id).conditions) == (1, 3, ())
    assert files() == ["Heroes on the road.toml"]
    assert [str(path.resolve()) for path in home.missions().glob("*.tmx")] == [battle.scenario.source]

    menus.app.go(ToEnding(battle, "heroes"))
    menus.click("Back to camp")
    assert campaign().party == party and isinstance(menus.screen, CampScreen)


def test_a_users_warband_is_left_as_it_was_and_offers_last_until_the_party_changes(menus, opened):
    save_warband(replace(bundled_warbands()[0], name="Mine"), path := home.warbands() / "Mine.toml")
    write_atomically(path, before := path.read_text(encoding="utf-8") + "# my note\n")
    menus.press("m")
    menus.click("Mine")
    to_missions(menus)
    offers = campaign().offers
    menus.press("escape", "escape", "c")
    to_missions(menus)
    assert set(campaign().offers) == set(offers)
    menus.click("Full rules")
    menus.until(lambda: len(menus.screen.missions) == 3)
    menus.press("return")
    assert opened[-1].battle.state.options.wounds and len(list(home.missions().glob("*.tmx"))) == 3

    menus.app.back_to_title()
    menus.press("w")
    menus.click("Missions: Mine")
    menus.click("Go on with that")
    menus.click("Back to the battle")
    assert "There is no save" in menus.text
    for name in ("OK", "Give it up", "Give it up"):
        menus.click(name)
    assert campaign().sortie is None and campaign().party.deeds[0].startswith("Gave up")
    assert path.read_text(encoding="utf-8") == before and "format = 1" in before
    assert files() == ["Mine on the road.toml", "Mine.toml"]


def test_the_fallen_roll_in_a_scenario_that_the_party_was_brought_to(menus, opened, monkeypatch):
    faces = iter([0, 2])
    monkeypatch.setattr(steps, "face_for", lambda *_: next(faces))
    menus.press("m")
    for name in ("The Company", "On to a scenario", "ambush", "To battle"):
        menus.click(name)
    battle, (fox, knight, *_) = opened[-1].battle, campaign().party.members
    own = load_map("ambush").scenario
    assert battle.scenario.objectives == own.objectives and fox.id in battle.state.figures
    assert [f for f in battle.scenario.figures if f.side != "heroes"] == [f for f in own.figures if f.side != "heroes"]
    end(menus, battle, fallen=[fox.id, knight.id])
    menus.press("g")
    party = campaign().party
    assert party.member(fox.id) is None and party.member(knight.id).max_ep == knight.max_ep - 2
    assert "dead" not in menus.text
    menus.press("return")
    assert "Bright Fox is dead" in menus.text
    menus.press("return")
    assert "Bright Fox died at “Ambush on the Beech Road”." in menus.text and not menus.frame.overflows


def test_a_lost_skirmish_brings_everyone_back_with_nothing_and_stands_if_there_is_no_way_back(
    menus, opened, monkeypatch
):
    monkeypatch.setattr("tactics.missions.grades.match_strength", lambda *_, **__: Match(2.0, 0.65))
    menus.app.settings.undo_mode = UndoMode.NEVER
    menus.press("m")
    for name in ("The Company", "Quick skirmish", "To battle"):
        menus.click(name)
    battle, members = opened[-1].battle, campaign().party.members
    ours, theirs = battle.scenario.sides
    assert [f.cs for f in battle.scenario.figures[4:]] == [f.cs + 2 for f in bundled_warbands()[1].members]
    for member in members:
        battle.give(EditFigure(replace(battle.state.figures[member.id], ep=0)))
    assert battle.winner == theirs
    menus.app.go(ToEnding(battle.copy_to_present(), ours))
    assert not menus.can("Back to camp")
    menus.app.go(ToEnding(battle, ours))
    assert not menus.can("Fight again")
    menus.click("Back to camp")
    party = campaign().party
    assert ([member.ep for member in party.members], party.gold, party.gains, party.loot) == ([1] * 4, 0, {}, ())


def test_editing_the_warband_keeps_its_campaign_and_a_fault_in_that_is_named(menus):
    menus.app.go(ToEnding(won(), "heroes"))
    menus.press("g")
    (kept,) = kept_campaigns()
    band = load_warband(kept.path)
    save_warband(replace(band, members=band.members[1:]), kept.path)
    after = load_campaign(kept.path).party
    assert (after.gold, after.deeds, len(after.gains)) == (6, ("Won “The Bridge”.",), 2)
    write_atomically(kept.path, kept.path.read_text(encoding="utf-8").replace("gold = 6", "gold = -6"))
    menus.press("escape", "w")
    menus.click(kept.path.stem)
    assert "campaign: gold: should be greater" in menus.text


def test_a_warband_is_not_taken_for_the_campaign_that_began_as_its_copy(menus, opened):
    for name in ("Missions", "The Company", "Back", "Quick skirmish", "To battle"):
        menus.click(name)
    assert opened and campaign().sortie is None
    menus.app.back_to_title()
    for name in ("Scenarios", "bridge", "Bring a warband", "The Company on the road", "To battle"):
        menus.click(name)
    assert campaign().sortie.title == "The Bridge"
