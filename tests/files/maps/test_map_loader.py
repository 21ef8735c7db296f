import json
import pickle

import pytest

from tactics.errors import InputError
from tactics.files.maps import MapError, load_map
from tactics.grid.geometry import Direction
from tactics.model.board import Feature, Terrain
from tactics.model.locations import mask_of
from tactics.model.objective import Objective
from tactics.model.scenario import Horse, Item, Options
from tests.files.tiled.tmx import figure, line, objects, properties, sketch, thing, tiles, tileset, write_map

CLASSED = '<tile id="1" type="wall"/><tile id="2" class="Low Wall"/>'


@pytest.fixture
def load(tmp_path):
    return lambda *parts, **options: load_map(write_map(tmp_path, *parts, **options)).scenario


def test_a_tile_has_its_own_class_or_else_its_layers(tmp_path, load):
    table = f'<tile id="3">{properties(Terrain="table")}</tile>'
    scenario = load(tileset(tmp_path, CLASSED + table), tiles("123400"), tiles("000012", extra='class="gap"'))
    assert sketch(scenario.board)[0] == ".#=T~#"


def test_the_topmost_wins_and_plain_tiles_change_nothing(tmp_path, load):
    river = tiles("111111", inside=properties(terrain="gap"))
    scenario = load(tileset(tmp_path), river, objects(thing("open", 2, 0, 2, 1)), tiles("111111"))
    assert sketch(scenario.board)[0] == "~~..~~"


def test_hidden_layers_count_and_offsets_add_up(tmp_path, load):
    inner = tiles("2", extra='offsetx="30"') + objects(
        figure("Fox", 0, 1), thing("gap", 0, 0, 1, 1), extra='visible="0"'
    )
    scenario = load(tileset(tmp_path, CLASSED), f'<group visible="0" offsetx="64" offsety="32">{inner}</group>')
    assert sketch(scenario.board) == ["......", "..~#..", "......"]
    assert scenario.figures[0].square == (2, 2)


def test_shapes_fill_the_squares_whose_centres_they_hold(load):
    triangle = thing("gap", 5, 0, inside='<polygon points="0,0 80,0 0,80"/>')
    turned = thing("table", 8, 2, 2, 1, extra='rotation="90"')
    scenario = load(objects(thing("wall", 0, 0, 4, 4, inside="<ellipse/>"), triangle, turned), size=(8, 4))
    assert sketch(scenario.board) == [".##..~~.", "####.~..", "####...T", ".##....T"]


@pytest.mark.parametrize(
    ("alignment", "rotation", "square"),
    [("unspecified", 0, (2, 1)), ("topleft", 0, (2, 2)), ("bottomright", 0, (1, 1)), ("unspecified", 180, (1, 2))],
)
def test_a_tile_object_stands_where_its_centre_is(tmp_path, load, alignment, rotation, square):
    sheet = tileset(tmp_path, '<tile id="0" type="body"/>', f'firstgid="1" objectalignment="{alignment}"')
    assert load(sheet, objects(f'<object gid="1" x="64" y="64" rotation="{rotation}"/>')).bodies[0].square == square


def test_a_tile_objects_own_class_or_terrain_beats_its_tiles(tmp_path, load):
    sheet = tileset(tmp_path, f'<tile id="0">{properties(terrain="wall")}</tile><tile id="1" type="wall"/>')
    things = (
        '<object gid="1" y="32"/><object gid="1" type="door" x="32" y="32"/>',
        f'<object gid="2" x="64" y="32">{properties(terrain="gap")}</object>',
    )
    assert sketch(load(sheet, objects(*things)).board)[0] == "#+~..."


def test_polylines_are_edges_and_a_later_door_opens_a_wall(load):
    wall, door = (line("wall", (2.1, 0), (1.9, 3), cover="arrow slit"), line("door", (2, 1.6), (2, 1.9), lock=" 4 "))
    loophole = Feature(Terrain.WALL, mask_of(range(9)))
    assert load(objects(wall, door)).board.edges == {
        ((1, 0), (2, 0)): loophole,
        ((1, 1), (2, 1)): Feature(Terrain.DOOR, lock=4),
        ((1, 2), (2, 2)): loophole,
    }


def test_a_layer_lends_its_class_and_properties_to_its_objects(load):
    things = (properties(lock=3), thing("", 0, 0, 1, 1), thing("", 1, 0, 1, 1, lock=5), thing("table", 2, 0, 1, 1))
    board = load(objects(*things, extra='class="door"')).board
    assert [board.at((x, 0)).lock for x in range(3)] == [3, 5, 0]


def test_own_beats_template_beats_tile_beats_project(tmp_path, load):
    members = [{"name": name, "value": value} for name, value in {"cs": 1, "ep": 1, "wp": 1, "side": "wolves"}.items()]
    (tmp_path / "p.tiled-project").write_text(
        json.dumps({"propertyTypes": [{"name": "Figure", "type": "class", "members": members}]}), encoding="utf-8"
    )
    (tmp_path / "s.tsx").write_text(
        tileset(tmp_path, f'<tile id="2" type="Figure">{properties(cs=2, ep=2, wp=2)}</tile>'), encoding="utf-8"
    )
    template = f'<object name="Wolf" gid="7">{properties(cs=3, ep=3)}</object>'
    (tmp_path / "t.tx").write_text(
        f'<template><tileset firstgid="5" source="s.tsx"/>{template}</template>', encoding="utf-8"
    )
    (wolf,) = load(objects(f'<object template="t.tx" x="32" y="32">{properties(CS=4)}</object>')).figures
    assert (wolf.id, wolf.square, wolf.cs, wolf.ep, wolf.wp, wolf.side) == ("wolf", (1, 0), 4, 3, 2, "wolves")


def test_figures_keep_the_maps_order_and_repeats_are_numbered(load):
    giaks = [figure(name, x, 2, profile="Giak") for x, name in ((5, "Giak"), (4, "giak "), (0, ""))]
    scenario = load(
        objects(*giaks),
        objects(figure("Bright  Fox", 0, 0, Armor="Chain Mail"), figure("B", 1, 0, facing="north-west")),
    )
    assert [f.id for f in scenario.figures] == ["giak", "giak_2", "giak_3", "bright_fox", "b"]
    assert [f.facing for f in scenario.figures[3:]] == [Direction.SOUTH, Direction.NORTH_WEST]
    assert scenario.figures[3].armour[0].id == "chainmail"


def test_horses_items_zones_and_the_maps_own_properties(load):
    given = properties(Title="Ford", Diagonals="None", fog="true", objective="reach far bank", **{"Round Limit": "9"})
    zone = thing("zone", 4, 0, 2, 1, extra='name="Far Bank"', side="Heroes")
    things = (
        figure("A", 0, 0),
        thing("horse", 1, 1),
        thing("horse", 2, 1),
        thing("item", 3, 1, item="Two-Handed Sword"),
    )
    scenario = load(given, objects(*things, zone))
    assert (scenario.title, scenario.options) == ("Ford", Options(diagonals="none", fog=True, round_limit=9))
    assert scenario.horses == (Horse("horse", (1, 1)), Horse("horse_2", (2, 1)))
    assert scenario.items == (Item("two_handed_sword", (3, 1)),)
    assert (scenario.zones[0].side, scenario.zones[0].squares) == ("heroes", {(4, 0), (5, 0)})
    assert scenario.objectives == (Objective("heroes", "reach", zone="far_bank"),)


def test_a_pack_beside_the_map_is_used_and_watched(tmp_path):
    (tmp_path / "pack.toml").write_text("[profiles.troll]\ncs = 21\nep = 40\n")
    loaded = load_map(write_map(tmp_path, objects(figure("", 0, 0, profile="troll"))))
    assert (loaded.scenario.figures[0].id, loaded.scenario.figures[0].cs) == ("troll", 21)
    assert tmp_path / "pack.toml" in loaded.files


def test_a_refusal_tells_every_error_and_can_cross_between_processes(load):
    with pytest.raises(MapError) as refusal:
        load(objects(figure("A", 0, 0, weapon="swrod"), figure("B", 9, 0)))
    assert len(str(pickle.loads(pickle.dumps(refusal.value))).splitlines()) == 2


def test_two_thousand_figures_is_the_limit(load):
    with pytest.raises(InputError, match="too many figures: 2,001"):
        load(objects(*[figure("A", 0, 0)] * 2001))


def test_the_added_rules_are_map_properties_and_another_games_use_of_their_names_only_warns(tmp_path):
    fox = figure("Fox", 0, 1, nerve="high", powers="flight", conditions="lamed")
    loaded = load_map(write_map(tmp_path, properties(Wounds="true", stealth="yes", morale="7"), objects(fox)))
    (found,) = loaded.scenario.figures
    assert loaded.scenario.options.added_rules == ("wounds", "stealth")
    assert (found.nerve, found.powers, [each.id for each in found.conditions]) == (None, None, ["lamed"])
    ignored = [
        name
        for name in ("morale", "nerve", "powers")
        if any(f"'{name}' is ignored" in w.message for w in loaded.warnings)
    ]
    assert len(ignored) == 3
