import base64
import io
import json
import math
import random

import numpy as np
import pytest
from PIL import Image

from tactics.errors import InputError
from tactics.files.maps import load_map
from tactics.files.uvtt.importer import import_map
from tactics.model.board import Feature, Terrain
from tactics.rules.board.distance_map import costs_to
from tactics.rules.board.ground import ground_for
from tests.files.tiled.tmx import SAMPLES, needs_samples

ROOMS = {
    "walls": [[(4, 2.5), (4, 1), (1, 1), (1, 5), (4, 5), (4, 3.5)]],
    "doors": [[(4, 2.5), (4, 3.5)]],
    "pillars": [[(5.1, 4.1), (5.9, 4.1), (5.9, 4.9), (5.1, 4.9), (5.1, 4.1)]],
}


def export_of(walls, doors=(), pillars=(), size=(8, 6), origin=(10, 20), kind="PNG"):
    def spots(points):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in points]

    picture = io.BytesIO()
    Image.new("RGB", (size[0] * 8, size[1] * 8), "tan").save(picture, kind)
    resolution = {"map_origin": spots([(0, 0)])[0], "map_size": {"x": size[0], "y": size[1]}, "pixels_per_grid": 8}
    return {
        "resolution": resolution,
        "line_of_sight": [spots(wall) for wall in walls],
        "objects_line_of_sight": [spots(pillar) for pillar in pillars],
        "portals": [{"bounds": spots(door), "closed": True} for door in doors],
        "image": base64.b64encode(picture.getvalue()).decode(),
    }


def imported(folder, **parts):
    (folder / "e.dd2vtt").write_text(json.dumps(export_of(**parts)), encoding="utf-8")
    import_map(folder / "e.dd2vtt", folder / "m.tmx", replace=True)
    return load_map(folder / "m.tmx").scenario


def reach(scenario, start, through_doors):
    board = scenario.board
    if not through_doors:
        openings = board.places(Terrain.DOOR) + board.places(Terrain.WINDOW)
        board = board.with_features(dict.fromkeys(openings, Feature(Terrain.WALL)))
    return np.isfinite(costs_to(ground_for(board, scenario.options.diagonals, scenario.ruleset.terrain), [start]))


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_a_cropped_room_with_a_straddling_door(tmp_path, kind):
    scenario = imported(tmp_path, **ROOMS, kind=kind)
    assert scenario.board.places(Terrain.DOOR) == [((3, 3), (4, 3))]
    assert scenario.board.at((5, 4)).terrain is Terrain.WALL
    assert (reach(scenario, (2, 2), False).sum(), reach(scenario, (2, 2), True).sum()) == (12, 48)
    assert Image.open(tmp_path / "m.png").size == (64, 48)


@pytest.mark.parametrize("closed", [(True, False), (False, True), (False, True, False, True)])
def test_an_open_portal_over_a_door_leaves_one_shut_door(tmp_path, closed):
    export = export_of(**ROOMS)
    export["portals"] = [export["portals"][0] | {"closed": each} for each in closed]
    (tmp_path / "framed.dd2vtt").write_text(json.dumps(export), encoding="utf-8")
    summary = import_map(tmp_path / "framed.dd2vtt", tmp_path / "framed.tmx")
    assert (summary.doors, summary.windows) == (1, 0)
    assert load_map(tmp_path / "framed.tmx").scenario.board == imported(tmp_path, **ROOMS).board


def test_a_crack_between_walls_is_closed(tmp_path):
    scenario = imported(tmp_path, walls=[[(3, -5), (3, 2.45)], [(3, 2.55), (3, 60)]])
    assert reach(scenario, (0, 0), True).sum() == 18


@pytest.mark.parametrize("seed", range(30))
def test_a_room_at_any_angle_stays_closed_and_its_door_leads_out(tmp_path, seed):
    rng = random.Random(seed)
    turn, x, y, half = rng.uniform(0, 7), rng.uniform(6, 7), rng.uniform(6, 7), rng.uniform(0.3, 0.6)
    outline = [(3, half), (3, 2), (-3, 2), (-3, -2), (3, -2), (3, -half)]
    wall = [
        (x + a * math.cos(turn) - b * math.sin(turn), y + a * math.sin(turn) + b * math.cos(turn)) for a, b in outline
    ]
    scenario = imported(tmp_path, walls=[wall], doors=[[wall[0], wall[-1]]], size=(13, 13))
    assert (reach(scenario, (6, 6), False)[0, 0], reach(scenario, (6, 6), True)[0, 0]) == (False, True)


def test_an_edited_map_is_not_overwritten(tmp_path):
    imported(tmp_path, **ROOMS)
    (tmp_path / "m.tmx").write_text("my work")
    with pytest.raises(InputError, match="already there"):
        import_map(tmp_path / "e.dd2vtt", tmp_path / "m.tmx")
    assert (tmp_path / "m.tmx").read_text(encoding="utf-8") == "my work"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"image": "AAAA"}, "picture is damaged"),
        ({"resolution": {"map_size": {"x": 5000, "y": 5}, "pixels_per_grid": 8}}, "too large"),
        ({"portals": [{}]}, "'portals.0.bounds' is missing"),
    ],
)
def test_a_wrong_export_writes_nothing(tmp_path, change, cause):
    (tmp_path / "e.dd2vtt").write_text(json.dumps(export_of(**ROOMS) | change), encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        import_map(tmp_path / "e.dd2vtt", tmp_path / "m.tmx")
    assert [path.name for path in tmp_path.iterdir()] == ["e.dd2vtt"]


@needs_samples
@pytest.mark.parametrize(
    ("name", "inside", "beyond_a_door", "sealed_off"),
    [
        ("uvtt2fgu/sampleMap", (2, 2), (7, 7), (0, 0)),
        ("vtt-maps/Red Tower - Base", (5, 5), (1, 3), (0, 11)),
        ("vtt-maps/headmasters-quarters", (5, 5), (4, 0), None),
        ("vtt-maps/the-litch-and-his-tomb", (42, 11), (2, 12), (34, 2)),
    ],
)
def test_real_exports(tmp_path, name, inside, beyond_a_door, sealed_off):
    import_map(SAMPLES / "uvtt" / f"{name}.dd2vtt", tmp_path / "m.tmx")
    scenario = load_map(tmp_path / "m.tmx").scenario
    assert not reach(scenario, inside, False)[beyond_a_door[::-1]]
    assert reach(scenario, inside, True)[beyond_a_door[::-1]]
    assert not sealed_off or not reach(scenario, inside, True)[sealed_off[::-1]]
