from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.maps import bundled_maps, load_map
from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.files.party import with_party
from tactics.files.saves import load_battle, save_battle
from tactics.files.scripts.runner import run_script, script_files
from tactics.files.user.warbands import save_warband
from tactics.grid.geometry import distance
from tactics.model import events as e
from tactics.model.figure import ArmourPiece
from tactics.model.objective import Objective
from tactics.model.orders import Orders
from tactics.model.overrides import EditFigure, RemoveFigure
from tactics.model.party import Party
from tactics.model.scenario import Zone
from tactics.model.triggers import Action, Trigger, When
from tactics.model.warband import Warband, with_member
from tactics.rules.party.aftermath import after_battle
from tactics.rules.party.bringing import bring_party
from tests.arena import foe, hero, packed, scenario

FIELD = """
    . . . . # . . . . .
    . A . . # . . . G .
    . B C . + . . . . .
    . . . . # . . . . .
"""
PLAYER = hero(rank="player")


def band(*names, pack="", **properties):
    made = Warband("The Company", (), packed(pack)) if pack else Warband("The Company", (), standard_ruleset())
    for name in names:
        made = with_member(made, build_figure(made.ruleset, PLAYER | properties, id="x", name=name))
    return made


def field():
    made = scenario(FIELD, A=PLAYER, B=PLAYER, C=hero(), G=foe())
    return replace(made, figures=tuple(replace(figure, id=figure.id.lower()) for figure in made.figures))


def squares(figures):
    return {figure.id: figure.square for figure in figures}


def test_the_party_replaces_the_players_on_their_own_squares_and_the_rest_stay():
    placed = squares(bring_party(field(), band("Ash", "Bo", "Cy")).scenario.figures)
    assert distance(placed.pop("cy"), (1, 1)) == 1
    assert placed == {"ash": (1, 1), "bo": (1, 2), "c": (2, 2), "g": (8, 1)}


def test_it_deploys_in_its_own_zone_but_not_in_its_goal():
    zones = (Zone(name, name, "heroes", frozenset({(x, 0), (x, 3)})) for name, x in (("camp", 3), ("exit", 5)))
    start = replace(field(), zones=tuple(zones), objectives=(Objective("heroes", "reach", "exit", count=9),))
    party = bring_party(start, band("Ash", "Bo")).scenario
    assert {figure.square for figure in party.figures[:2]} == {(3, 0), (3, 3)} and party.objectives[0].count == 3


@pytest.mark.parametrize(
    "story",
    [
        {"objectives": (Objective("heroes", "protect", figure="a"),)},
        {"triggers": (Trigger(0, "t", "t", When("falls", "a")),)},
        {"triggers": (Trigger(0, "t", "t", When("start"), (Action("say", "a", text="Hush"),)),)},
    ],
)
def test_a_hero_whom_the_story_names_stays_or_is_played_by_the_member_of_that_name(story):
    start = replace(field(), **story)
    assert set(squares(bring_party(start, band("Ash")).scenario.figures)) == {"a", "ash", "c", "g"}
    played = bring_party(start, band("Ash", "A", cs=11)).scenario.figures
    assert [(f.square, f.cs) for f in played if f.name.startswith("A") and f.id != "ash"] == [((1, 1), 11)]


def test_captives_and_groups_stay_and_a_follower_follows_the_party():
    start = field()
    a, b, c, g = sorted(start.figures, key=lambda figure: figure.id)
    figures = replace(a, captive=True), b, replace(c, orders=Orders("follow", "b")), g
    party = bring_party(replace(start, figures=figures), band("Ash")).scenario.figures
    assert [f.id for f in party] == ["a", "ash", "c", "g"] and party[2].orders == Orders("follow", "ash")


def test_wounds_wear_and_items_go_on_to_the_next_map_under_the_members_own_names():
    pack = '[weapons.glaive]\ndamage = 9\nstyle = "blade"\nsize = "large"\nmelee = true'
    company = band("G", "Bo", pack=pack, weapon="glaive", armour="chainmail")
    party = bring_party(field(), company)
    battle, (first, second) = Battle(party.scenario), party.figure_ids
    hurt = replace(battle.state.figures[first], ep=7, armour=(ArmourPiece("chainmail", 1),), carries=("laumspur",))
    battle.give(EditFigure(hurt))
    battle.give(RemoveFigure(second))
    after = after_battle(Party(company), party.figure_ids, replace(battle.state, winner="heroes"))
    onward = bring_party(load_map("bridge").scenario, after.band)
    (member,) = (Battle(onward.scenario).state.figures[each] for each in onward.figure_ids)
    assert (first, member.name, member.ep, member.max_ep, member.holding) == ("g_2", "G", 7, 26, "glaive")
    assert (member.armour, member.carries) == (hurt.armour, hurt.carries)


def test_a_member_left_empty_handed_takes_up_the_weapon_that_it_set_out_with():
    company = band("Ash", weapon="bow", carries="dagger")
    party = bring_party(field(), company)
    battle = Battle(party.scenario)
    battle.give(EditFigure(replace(battle.state.figures["ash"], holding=None, carries=("dagger", "bow"))))
    (member,) = after_battle(Party(company), party.figure_ids, replace(battle.state, winner="heroes")).members
    assert (member.holding, member.carries) == ("bow", ("dagger",))


@pytest.mark.parametrize("name", bundled_maps())
def test_every_scenario_takes_a_party(name):
    start = load_map(name).scenario
    party = bring_party(start, band("Ash", "Bo", "Cy", "Di", "Ed"))
    battle = Battle(party.scenario)
    standing = battle.state.fighters()
    assert not battle.winner and len({figure.square for figure in standing}) == len(standing)
    assert [f for f in party.scenario.figures if f.side != "heroes"] == [f for f in start.figures if f.side != "heroes"]


def test_a_map_with_no_heroes_puts_them_a_walk_away_and_one_with_no_room_says_so():
    party = bring_party(scenario("G" + " ." * 20, G=foe()), band("Ash")).scenario
    assert squares(party.figures)["ash"] == (12, 0)
    with pytest.raises(InputError, match="no room for Bo"):
        bring_party(scenario("G .", G=foe()), band("Ash", "Bo"))


def test_a_saved_battle_takes_a_party_with_things_of_its_own_and_is_never_routed_meanwhile(tmp_path):
    battle = Battle(scenario("A . . . G\n. . . . .", A=PLAYER, G=foe()), 1)
    pack = '[items.rope]\nname = "rope"'
    save_battle(with_party(battle, band("Ash", pack=pack, carries="rope")), tmp_path / "a.save")
    joined = load_battle(tmp_path / "a.save")
    assert squares(joined.state.figures.values()) == {"G": (4, 0), "ash": (0, 0)} and battle.cursor == 0
    assert joined.awaited.figure == "ash" and not any(isinstance(event, e.Ended) for event in joined.events)


def test_a_script_names_its_party_on_its_second_line(tmp_path):
    save_warband(band("Ash"), tmp_path / "our band.toml")
    (script := tmp_path / "a.battle").write_text("map bridge\n# Ours\nParty “our band.toml”\nskip 2 movement", "utf-8")
    result = run_script(script)
    assert result.refused is None
    assert "ash" in result.battle.state.figures and tmp_path / "our band.toml" in script_files(script)
    for text, line, cause in (("seed 1\nparty our band.toml", 3, "straight after"), ("party none.toml", 2, "no such")):
        script.write_text(f"map bridge\n{text}", "utf-8")
        assert (refused := run_script(script).refused).line == line and cause in refused.reason
