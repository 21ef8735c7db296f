"""Every command's flags, exit status and JSON, as the release's docs and `--help` give them."""

import base64
import csv
import io
import json
import shlex

import pytest
from PIL import Image

import tactics
from tests.release.public import command, flags_of, json_of
from tests.release.released import assert_kept, record

COMMANDS, FLAGS = record("commands"), record("flags")


@pytest.fixture
def giak_map(old):
    """16 by 10 squares of 96 pixels, with Bright Fox and a Giak."""
    return old / "maps/lessons/giak.tmx"


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_keeps_its_flags(name):
    assert set(FLAGS[name]) <= set(flags_of(name))


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_gives_the_same_json_and_status(old, monkeypatch, line):
    monkeypatch.chdir(old)
    output = command(*shlex.split(line), "--json")
    assert_kept(COMMANDS[line], {"status": output.status, "objects": output.objects}, ignoring=("reason",))
    assert bool(output.err) == bool(output.status)


def test_a_refused_line_is_named_on_standard_error(old):
    output = command("run", old / "refused.battle", "--json")
    assert all(part in output.err for part in ("refused.battle", "line 3", output.objects[0]["refused"]["reason"]))


@pytest.mark.parametrize(
    "line",
    ["run yard/orders.battle", "show yard/orders.save", "odds giak giak", "duel giak giak", "check yard/yard.tmx"],
)
def test_without_json_a_command_prints_text(old, monkeypatch, line):
    monkeypatch.chdir(old)
    output = command(*line.split())
    assert output.status == 0
    assert output.out.strip()
    assert not output.out.startswith("{")


def test_check_gives_an_object_for_each_map():
    names = ["champion", "mages"]
    output = command("check", *names, "--json")
    assert output.status == 0
    assert_kept([{"map": name, "ok": True} | record(f"maps/{name}")["size"] for name in names], output.objects)
    assert all(problem["level"] == "warning" for each in output.objects for problem in each["problems"])


def test_check_names_a_mistake(old, tmp_path):
    for name in ("yard.tmx", "pack.toml"):
        (tmp_path / name).write_bytes((old / "yard" / name).read_bytes().replace(b'"sword"', b'"swrod"'))
    output = command("check", tmp_path / "yard.tmx", "--json")
    assert output.status == 1
    assert_kept([{"map": str(tmp_path / "yard.tmx"), "ok": False, "width": 16, "height": 10}], output.objects)
    (message,) = [each["message"] for each in output.objects[0]["problems"] if each["level"] == "error"]
    assert all(part in message for part in ("yard.tmx", "Wren", "2,6", "swrod"))
    assert message in output.err


def assert_tally(tally, battles):
    assert tally["battles"] == battles == sum(tally["wins"].values()) + tally["draws"]
    assert set(tally["wins"]) == {"heroes", "raiders"}
    assert all(0 <= tally["intervals"][side][0] < tally["intervals"][side][1] <= 1 for side in (*tally["wins"], "draw"))


def test_simulate(giak_map, tmp_path):
    files = ["--csv", tmp_path / "all.csv", "--save", tmp_path / "second.save", "--battle", 2]
    found = json_of("simulate", giak_map, "-n", 3, "--seed", 7, "--jobs", 1, "--ai", "raiders=recruit", *files)
    assert_tally(found, 3)
    players = {"heroes": "veteran", "raiders": "recruit"}
    figures = {"bright_fox": {"side": "heroes"}, "giak": {"side": "raiders"}}
    assert_kept(
        {"seed": 7, "players": players, "interrupted": False, "figures": figures, "vary": [], "balance": []}, found
    )
    rounds = found["rounds"]
    assert all(rounds["least"] <= rounds[middle] <= rounds["most"] for middle in ("mean", "median"))
    assert all(found["figures"]["giak"][key] >= 0 for key in ("survives", "ep", "dealt", "taken", "felled"))

    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    columns = [f"{figure}.{key}" for figure in figures for key in ("ep", "dealt", "taken", "felled")]
    assert set(rows[0]) >= {"battle", "seed", "winner", "cause", "rounds", *columns}
    assert [row["battle"] for row in rows] == ["1", "2", "3"]
    second = json_of("show", tmp_path / "second.save")
    assert (second["winner"], str(second["round"])) == (rows[1]["winner"], rows[1]["rounds"])


def test_simulate_varies_balances_and_reports(giak_map, tmp_path):
    what_if = ["--vary", "giak.cs=10..14:4", "--vary", "duels", "--balance", "raiders.cs", "--want", "raiders=50"]
    players = ["--ai", "heroes=recruit", "--ai", "raiders=recruit"]
    report = tmp_path / "report.html"
    found = json_of(
        "simulate", giak_map, "--battles", 2, "--seed", 1, "--jobs", 1, *players, *what_if, "--report", report
    )
    varied = {each["what"]: [run["value"] for run in each["runs"]] for each in found["vary"]}
    assert varied == {"giak.cs": [10, 14], "duels": ["lead_first", "lead_only"]}
    (balance,) = found["balance"]
    assert balance["what"] == "raiders.cs"
    assert balance["nearest"] in [run["value"] for run in balance["runs"]]
    for each in (*found["vary"], balance):
        for run in each["runs"]:
            assert_tally(run, 2)
    assert "<html" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "flags", "kind", "size"),
    [
        ("map.png", "--scale 8 --grid --figures", "PNG", (128, 80)),
        ("map.webp", "--scale 4 --no-grid --no-figures", "WEBP", (64, 40)),
        ("map.jpg", "--art-only", "JPEG", (160, 100)),
    ],
)
def test_render(old, tmp_path, name, flags, kind, size):
    assert command("render", old / "yard/yard.tmx", "-o", tmp_path / name, *flags.split()).status == 0
    with Image.open(tmp_path / name) as picture:
        assert (picture.format, picture.size) == (kind, size)


def test_print(old, tmp_path):
    flags = ["--paper", "letter", "--no-grid", "--figures"]
    assert command("print", old / "yard/yard.tmx", "--output", tmp_path / "map.pdf", *flags).status == 0
    assert (tmp_path / "map.pdf").read_bytes().startswith(b"%PDF")


def test_import_replaces_a_map_only_when_forced(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (64, 48), "tan").save(picture, "PNG")
    export = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 8},
        "line_of_sight": [[{"x": 4, "y": 0}, {"x": 4, "y": 3}]],
        "portals": [{"bounds": [{"x": 4, "y": 3}, {"x": 4, "y": 4}], "closed": True}],
        "image": base64.b64encode(picture.getvalue()).decode(),
    }
    (tmp_path / "tower.dd2vtt").write_text(json.dumps(export), encoding="utf-8")
    arguments = "import", tmp_path / "tower.dd2vtt", "-o", tmp_path / "tower.tmx"
    assert command(*arguments).status == 0
    with (tmp_path / "tower.tmx").open("a", encoding="utf-8") as file:
        file.write("<!-- edited -->")
    assert [command(*arguments, *force).status for force in ([], ["--force"])] == [1, 0]
    assert_kept({"ok": True, "width": 8, "height": 6}, json_of("check", tmp_path / "tower.tmx"))


def test_new_makes_a_project_whose_map_plays(kit):
    assert (kit / "battles.tiled-project").is_file()
    assert tactics.load(kit / "starter.tmx").awaited.kind == "movement"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("play missing.tmx --seed 1 --ai raiders=master", 1),
        ("play bridge --ai master", 2),
        ("gm missing.save", 1),
        ("replay missing.battle", 1),
        ("replay", 2),
    ],
)
def test_a_window_command_refuses_bad_input(tmp_path, monkeypatch, line, status):
    monkeypatch.chdir(tmp_path)
    output = command(*line.split())
    assert (output.status, output.out) == (status, "")
    assert output.err
