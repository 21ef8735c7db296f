from dataclasses import replace

import pytest
import pytmx

from tactics.analysis.what_if import matching
from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.files.maps.check import check_map
from tactics.files.packs.figure_properties import parse_figure
from tactics.missions import making
from tactics.missions.ingredients import ingredients
from tactics.missions.making import make_mission
from tactics.missions.plan import plan_mission
from tactics.model.figure import ArmourPiece
from tactics.model.warband import Warband, with_member, without_battle_state
from tests.arena import packed

RULES = packed('[weapons.moonblade]\ndamage = 8\nstyle = "blade"\nsize = "medium"\nmelee = true\n')
ASH = parse_figure(RULES, "cs=17 ep=24 weapon=moonblade armour=chainmail rank=player", id="ash", side="x")
ASH = replace(ASH, name='Ash <"&>', ep=15, armour=(ArmourPiece("chainmail", 2),))
BAND = with_member(
    with_member(Warband("Two", (), RULES), ASH), replace(RULES.profiles["border_ranger"], profile="border_ranger")
)
SETTINGS = {plan_mission(BAND, seed).setting: seed for seed in range(60)}


@pytest.fixture
def unmatched(monkeypatch):
    monkeypatch.setattr(making, "match_strength", lambda _, __, want, *rest: matching.Match(1.0, want))


@pytest.mark.usefixtures("unmatched")
@pytest.mark.parametrize("seed", sorted({*range(8), *SETTINGS.values()}))
def test_a_mission_is_a_sound_map_with_the_party_in_it_as_it_is(tmp_path, seed):
    mission = make_mission(BAND, seed, 0.7, tmp_path / "m.tmx")
    assert [problem.message for problem in check_map(mission.path).problems] == []
    field = load_map(mission.path).scenario
    assert tuple(map(without_battle_state, field.figures[:2])) == BAND.members
    assert field.briefing and field.triggers and any(figure.orders for figure in field.figures)
    assert pytmx.TiledMap(str(mission.path)).width == field.board.width


def test_there_are_indoor_settings_and_eight_kinds():
    assert SETTINGS.keys() == ingredients().places.keys() >= {"inn", "crypt", "keep"}
    assert len({plan_mission(BAND, seed).kind for seed in range(8)}) == 8


@pytest.mark.usefixtures("unmatched")
def test_it_replaces_its_own_pack_and_nobody_elses(tmp_path):
    first = make_mission(BAND, 1, 0.7, tmp_path / "m.tmx").path.read_bytes()
    assert make_mission(BAND, 1, 0.7, tmp_path / "m.tmx").path.read_bytes() == first
    (tmp_path / "other.pack.toml").write_text("# mine")
    with pytest.raises(InputError, match="would be lost"):
        make_mission(BAND, 1, 0.7, tmp_path / "other.tmx")
