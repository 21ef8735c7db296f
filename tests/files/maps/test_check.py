import pytest

from tactics.files.maps import bundled_maps
from tactics.files.maps.check import check_map
from tests.files.tiled.tmx import figure, line, objects, properties, thing, tiles, tileset, write_map

FOX, GIAK = figure("Fox", 0, 1), figure("Giak", 5, 1, side="raiders")
WALL, RIVER = thing("wall", 2, 0, 2, 3), thing("gap", 2, 0, 2, 3)


@pytest.fixture
def told(tmp_path):
    def problems(*parts):
        found = check_map(write_map(tmp_path, *parts)).problems
        return [f"{problem.level}: {problem.cause}" for problem in found]

    return problems


def test_a_problem_names_its_file_layer_object_square_and_fix(tmp_path):
    path = write_map(tmp_path, objects(figure("Fox", 2, 1, weapon="swrod")))
    assert [problem.message for problem in check_map(path).problems] == [
        f"{path}: layer 'things', object 7 'Fox', square 2,1: weapon: unknown weapon 'swrod'; did you mean 'sword'?"
    ]


@pytest.mark.parametrize(
    ("mistake", "expected"),
    [
        (figure("A", 1, 1, cs="many"), "error: cs: should be a whole number, not 'many'"),
        (figure("A", 6, 1), "error: A is off the map (6x3)"),
        (figure("A", 0, 1), "error: A is on the same square as Fox"),
        (thing("horse", 0, 1), "error: the horse is on the same square as Fox"),
        (thing("wall", 0, 1, 1, 1), "error: Fox is in a wall"),
        (thing("door", 0, 1, 1, 1), "error: Fox is in a closed door"),
        (thing("table", 1, 1, 1, 1) + figure("A", 1, 1, mounted=True), "error: A is in a table, where no horse"),
        (thing("door", 1, 0, 1, 1, lock=10), "error: lock: should be less than or equal to 9"),
        (thing("table", 1, 0, 1, 1, cover="parapit"), "error: cover: unknown cover or location 'parapit'; did you"),
        (thing("", 1, 0, 1, 1, terrain="wal"), "error: terrain: unknown feature 'wal'; did you mean 'wall'?"),
        (thing("item", 1, 0), "error: item: is missing"),
        (thing("item", 1, 0, item="botle"), "error: item: unknown item 'botle'; did you mean 'bottle'?"),
        (line("gap", (1, 0), (1, 1)), "error: a polyline cannot be gap"),
        (thing("figuer", 1, 0), "warning: the class 'figuer' is ignored; did you mean 'figure'?"),
        (figure("A", 1, 1, wepon="axe"), "warning: the property 'wepon' is ignored; did you mean 'weapon'?"),
        (figure("A", 1, 1, HP=3), "warning: the property 'HP' is ignored; did you mean 'ep'?"),
        (thing("", 1, 0, profile="giak"), "warning: this has a figure's properties"),
        (thing("wall", 0.9, 0, 0.2, 3), "warning: this wall holds no square's centre"),
        (line("door", (1, 0), (1, 1)) + line("wall", (1, 0), (1, 2)), "warning: this door is covered by a wall"),
        (WALL, "warning: the sides heroes and raiders can never reach or shoot each other"),
        (RIVER, "warning: the sides heroes and raiders can never"),
        (line("wall", (2, 0), (2, 1), (3, 1), (3, 0)) + figure("A", 2, 0), "warning: A is cut off"),
    ],
    ids=lambda value: value[:40] if value[0] != "<" else "",
)
def test_one_mistake_is_one_problem(told, mistake, expected):
    (problem,) = told(objects(FOX, GIAK, mistake))
    assert problem.startswith(expected)


@pytest.mark.parametrize(
    "harmless",
    [
        thing("Spawn", 1, 1, music="drums"),
        figure("A", 1, 1, notes="brave"),
        figure("A", 0, 1, arrives=3),
        WALL + thing("door", 2, 1, 2, 1, lock=9),
        RIVER + figure("A", 0, 0, carries="dagger"),
        RIVER + thing("item", 1, 0, item="bow"),
        line("wall", (3, 0), (3, 3), cover="arrow_slit") + figure("A", 0, 0, weapon="bow"),
    ],
    ids=range(7),
)
def test_what_is_sound_is_not_mentioned(told, harmless):
    assert told(objects(FOX, GIAK, harmless)) == []


def test_a_throw_too_short_for_the_river_is_no_shot(told):
    (problem,) = told(objects(FOX, GIAK, thing("gap", 1, 0, 4, 3), figure("A", 0, 0, weapon="chair")))
    assert "can never reach or shoot" in problem


@pytest.mark.parametrize(
    ("objective", "expected"),
    [
        ("reach cell", "cannot be met: 0 of its figures can walk there"),
        ("reach cell with 2", "cannot be met: 'cell' has room for 1, and needs 2"),
        ("survive 51 rounds", "cannot be met: the battle is a draw after 50 rounds"),
        ("slay fox", "cannot be met: Fox is on that side itself"),
        ("slay giac", "error: objective: unknown figure 'giac'; did you mean 'giak'?"),
    ],
)
def test_objectives_that_cannot_be_met(told, objective, expected):
    cell = line("wall", (2, 0), (2, 1), (3, 1), (3, 0)) + thing("zone", 2, 0, 1, 1, extra='name="Cell"')
    (problem,) = told(properties(objective=objective), objects(FOX, GIAK, cell))
    assert expected in problem


def test_everything_is_told_at_once(told):
    bad = figure("A", 9, 9, cs="x", armour="helm, chainmale")
    assert len(told('<tileset firstgid="1" source="gone.tsx"/>', properties(fog="maybe"), objects(bad))) == 6


def test_the_search_stops_at_a_thousand_errors(told):
    found = told(objects(*(thing("item", 99 + x, 0, item="axe") for x in range(1200))))
    assert (len(found), found[-1]) == (1001, "error: stopped looking after 1000 errors")


def test_no_figures_is_only_a_warning(tmp_path):
    report = check_map(write_map(tmp_path))
    assert (report.ok, report.width, report.height, report.problems[0].level) == (True, 6, 3, "warning")


def test_a_damaged_picture_and_a_tile_beyond_its_sheet(tmp_path, told):
    parts = tileset(tmp_path), tiles("15"), objects(FOX)
    assert told(*parts) == ["warning: the tileset 's' has no tile 4, so nothing is drawn; paint over it"]
    (tmp_path / "sheet.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:70])
    assert told(*parts)[0].startswith("error: the picture is damaged")


@pytest.mark.parametrize("name", bundled_maps())
def test_bundled_maps_have_no_problems(name):
    assert [problem.message for problem in check_map(name).problems] == []
