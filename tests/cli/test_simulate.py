import base64
import csv
import io
import json
import re
from html.parser import HTMLParser

import numpy as np
import pytest
from PIL import Image

from tactics.files.saves import load_battle
from tests.files.tiled.tmx import figure, objects, properties, write_map

QUICKLY = "--jobs", 1, "--seed", 4, "--ai", "Heroes=Recruit", "--ai", "raiders=recruit"
ODD_NAME = "<script>[/b]$_$"


@pytest.fixture
def fight(tmp_path):
    figures = (
        figure(ODD_NAME, 0, 1, weapon="bow", movement=0, cs=16),
        figure("Giak", 5, 1, profile="giak", movement=1),
    )
    return write_map(tmp_path, properties(title=ODD_NAME), objects(*figures))


def test_json_csv_and_a_saved_battle_agree(tactics, fight, tmp_path):
    files = "--csv", tmp_path / "rows.csv", "--save", tmp_path / "five.save", "--battle", 5
    status, out, _ = tactics("simulate", fight, "-n", 12, *QUICKLY, "--json", *files)
    found = json.loads(out)
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (status, found["battles"], found["draws"]) == (0, 12, 0)
    assert found["wins"] == {side: sum(row["winner"] == side for row in rows) for side in ("heroes", "raiders")}
    assert found["figures"]["giak"]["survives"] == found["wins"]["raiders"] / 12
    saved = load_battle(tmp_path / "five.save")
    told = saved.seed, saved.winner, saved.state.round, saved.state.figures["giak"].ep
    assert list(map(str, told)) == [rows[4][key] for key in ("seed", "winner", "rounds", "giak.ep")]


def test_the_unchanged_setting_of_a_sweep_is_the_run_itself(tactics, fight):
    found = json.loads(tactics("simulate", fight, "-n", 6, *QUICKLY, "--vary", "giak.cs=15,40", "--json")[1])
    (sweep,) = found["vary"]
    assert [(run["value"], run["wins"]) for run in sweep["runs"]] == [
        (15, found["wins"]),
        (40, {"heroes": 0, "raiders": 6}),
    ]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.words = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.words.append(data)


def test_the_reports_command_replays_a_battle_under_the_same_rules(tactics, fight, tmp_path):
    tactics("simulate", fight, "-n", 1, *QUICKLY, "--rules", "wounds", "--report", tmp_path / "r.html")
    words = Page((tmp_path / "r.html").read_text(encoding="utf-8")).words
    (command,) = (each for each in words if "tactics simulate" in each and "--save" in each)
    assert "--rules wounds" in command


def test_the_report_stands_alone_and_keeps_names_as_text(tactics, fight, tmp_path):
    what_if = "--vary", f"{ODD_NAME}.cs=10,20", "--vary", "duels"
    status, out, _ = tactics("simulate", fight, "-n", 3, *QUICKLY, *what_if, "--report", tmp_path / "r.html")
    text = (tmp_path / "r.html").read_text(encoding="utf-8")
    page = Page(text)
    assert (status, ODD_NAME in out, ODD_NAME in page.words) == (0, True, True)
    assert not {"script", "link", "a"} & {tag for tag, _ in page.tags}
    pictures = [attributes for tag, attributes in page.tags if tag == "img"]
    sources = [each["src"] for each in pictures] + re.findall(r"url\((.*?)\)", text)
    assert len(sources) == 16 and all(source.startswith("data:") for source in sources)
    shots = next(each["src"] for each in pictures if each["alt"].startswith("Where they shoot"))
    opacity = np.array(Image.open(io.BytesIO(base64.b64decode(shots.partition(",")[2]))))[..., 3]
    assert (opacity.shape, np.argwhere(opacity).tolist()) == ((3, 6), [[1, 0]])


@pytest.mark.parametrize(
    ("figures", "said"), [((), "it has no figures"), ((figure("Alone", 0, 0),), "on the side 'heroes'")]
)
def test_a_map_without_two_sides_is_refused(tactics, tmp_path, figures, said):
    status, out, err = tactics("simulate", write_map(tmp_path, objects(*figures)), "-n", 1, "--json")
    assert (status, out, "map.tmx" in err, said in err) == (1, "", True, True)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (("--ai", "raiders=vetran"), 1, "did you mean 'veteran'"),
        (("--ai", "raiders=person"), 1, "unknown level"),
        (("--ai", "riders=recruit"), 1, "did you mean 'raiders'"),
        (("--ai", "recruit"), 2, "SIDE=LEVEL"),
        (("--vary", "giak.luck=1"), 1, "--vary: unknown number"),
        (("--want", 50), 2, "goes with --balance"),
        (("-n", 0), 2, "--battles"),
    ],
)
def test_wrong_options_are_refused_before_any_battle(tactics, fight, arguments, status, said):
    ended, out, err = tactics("simulate", fight, *arguments)
    assert (ended, out, said in err) == (status, "", True)


def test_the_map_is_never_written_over(tactics, fight):
    before = fight.read_bytes()
    assert (tactics("simulate", fight, "--csv", fight)[0], fight.read_bytes()) == (1, before)
