import pytest

from tactics.files.adventures.own_files import own_adventures, own_maps
from tactics.files.adventures.saving import is_in_adventure
from tactics.files.user import home
from tactics.files.user.campaigns import kept_campaigns
from tactics.model.overrides import Perform
from tactics.model.triggers import Action
from tactics.ui.destinations import ToAdventures, ToEnding, ToFile, ToGameMaster, ToGameMasterMaps, ToPlay
from tactics.ui.gm.encounter.next_encounter import ask_next_encounter
from tactics.ui.shared.projector import find_projector
from tactics.ui.toolkit.canvas import Canvas
from tests.tales import FIGHT, write_tale

START = ":: Start\n@party company.toml\n"
CAMP = START + "@hurt 9\n@gold 5\n@camp\n@shop laumspur 3, alether 4\nA fire.\n[[On]]\n:: On\n@end won\n"
ROLL = START + "@roll 5\n[[passed->Over]]\n[[failed->Under]]\n:: Over\n@end won\n:: Under\n@end lost\n"


@pytest.fixture
def begin(menus, tmp_path):
    def begin(twee, at_table=False):
        menus.app.go(ToAdventures(write_tale(tmp_path, twee), at_table=at_table))
        menus.click("Begin")
        return menus

    return begin


def end(battle, winner):
    battle.give(Perform(Action("win", name=winner)))


def projected(app):
    projector = find_projector(app)
    ui = Canvas(projector.window.native.get_surface(), projector.window.native.size[1] / 720)
    projector.renderer.draw(ui)
    return " ".join(ui.frame.texts)


@pytest.mark.parametrize(("winner", "passage"), [("heroes", "Far bank"), ("foes", "Taken")])
def test_a_battle_leads_on_by_its_result(begin, opened, winner, passage):
    game = begin(FIGHT)
    assert "The bridge is held." in game.text
    assert not game.can("Swing across")
    game.click("Fight for it")
    game.press("return")
    (play,) = opened
    assert isinstance(play, ToPlay)
    end(play.battle, play.battle.state.figures["g"].side if winner == "foes" else winner)
    game.app.go(ToEnding(play.battle, "heroes"))
    assert not game.can("Fight again")
    game.click("Read on")
    assert game.screen.run.state.passage == passage
    assert len(list(home.autosaves().iterdir())) == 1


def test_continue_goes_on_without_the_adventures_files(begin, opened, tmp_path):
    game = begin(FIGHT)
    game.press("1")
    game.click("Leave")
    for path in tmp_path.glob("*.t*"):
        path.unlink()
    game.click("Continue")
    game.click("To battle")
    assert game.can("To battle")  # as after cancelling while the battle opens
    game.click("Leave")
    game.click("Continue")
    assert is_in_adventure(opened[1].battle)
    assert opened[1].battle.state.figures == opened[0].battle.state.figures


def test_the_party_rests_and_buys_and_it_is_kept(begin):
    game = begin(CAMP)
    game.click("On")
    game.click("See to the party")
    assert "4 gold" in game.text
    game.click("rest")
    game.click("buy laumspur")
    game.click("Take back")
    game.click("buy laumspur")
    game.click("Done")
    game.click("Leave")
    game.click("Continue")
    party = game.screen.run.state.party
    assert (party.gold, party.members[0].carries) == (2, ("laumspur",))
    assert party.members[0].ep > 11


@pytest.mark.parametrize(
    ("offer", "first", "second"), [("camp", "Chores:", "For sale"), ("shop", "For sale", "Chores:")]
)
def test_the_offer_that_was_clicked_is_listed_first(begin, offer, first, second):
    game = begin(CAMP)
    game.click(offer)
    assert game.text.index(first) < game.text.index(second)


def test_the_ending_keeps_the_party(begin):
    game = begin(START + "@end won")
    assert "You have won" in game.text
    game.press("1", "1")
    (kept,) = kept_campaigns()
    assert [each.name for each in kept.campaign.party.members] == ["Ash", "Bryn"]
    assert kept.campaign.party.gold == game.screen.run.state.party.gold


def test_an_opened_adventure_is_listed_apart_from_maps(menus, tmp_path):
    menus.app.go(ToFile(path := write_tale(tmp_path, FIGHT)))
    assert menus.can("Begin")
    assert (own_adventures(), own_maps()) == ([path.resolve()], [])


@pytest.mark.parametrize(("face", "ended"), [("4", "lost"), ("5", "won")])
def test_the_table_types_its_die(begin, face, ended):
    game = begin(ROLL, at_table=True)
    assert "must show 5 or more" in projected(game.app)
    game.press(face)
    assert game.screen.run.state.ended == ended


def test_a_long_page_is_projected_in_parts_and_none_is_lost(begin):
    sentences = [f"The bell rang {count} times over the water." for count in range(60)]
    game = begin(START + " ".join(sentences) + "\n[[Go home->On]]\n:: On\n@end won", at_table=True)
    shown = [projected(game.app)]
    while game.can("page down"):
        game.press("page down")
        shown.append(projected(game.app))
    assert len(shown) > 1
    assert " ".join(shown) == " ".join([*sentences, "1. Go home"])


def test_the_game_master_goes_on_by_next_encounter_and_continue_returns_to_the_table(menus, opened, tmp_path):
    menus.app.go(ToGameMasterMaps(opening=write_tale(tmp_path, FIGHT)))
    menus.click("Begin")
    menus.press("1", "return")
    (table,) = opened
    assert isinstance(table, ToGameMaster)
    ask_next_encounter(menus.app, table.battle)
    menus.click("Stay")
    end(table.battle, "heroes")
    ask_next_encounter(menus.app, table.battle)
    menus.click("Leave")
    menus.app.close_window(find_projector(menus.app).window)
    menus.click("Continue")
    assert "2. Home" in projected(menus.app)
