from pathlib import Path

import pytest

from tactics.files.scripts.runner import run_script
from tactics.files.state_json import state_json

EXAMPLES = Path(__file__).parents[4] / "shared" / "examples"
FOX = {"side": "heroes", "cs": 18, "ep": 26, "weapon": "sword", "rank": "player", "armour": "chainmail"}
GIAK = {"profile": "giak"}
DUEL = (("Bright Fox", 1, 1, FOX), ("Giak", 5, 1, GIAK))
PAIR = (("Bright Fox", 1, 1, FOX), ("Giak", 0, 1, GIAK), ("Giak", 0, 0, GIAK))
MAGES = (
    ("Ishara", 0, 0, {"profile": "dessi_magician", "cs": 20}),
    ("Nadziran", 9, 0, {"profile": "nadziran"}),
    ("Giak", 9, 2, GIAK),
)


def properties(values):
    return "<properties>" + "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items()) + "</properties>"


def tmx(figures, more=""):
    objects = "".join(
        f'<object id="{n}" name="{name}" type="figure" x="{10 * x + 5}" y="{10 * y + 5}">'
        f"{properties(given)}<point/></object>"
        for n, (name, x, y, given) in enumerate(figures, 1)
    )
    head = 'version="1.10" orientation="orthogonal" width="14" height="3" tilewidth="10" tileheight="10"'
    return f'<map {head}><objectgroup name="a">{objects}{more}</objectgroup></map>'


@pytest.fixture
def run(tmp_path):
    def played(script, figures=DUEL, more=""):
        (tmp_path / "old field.tmx").write_text(tmx(figures, more), encoding="utf-8")
        path = tmp_path / "fight.battle"
        path.write_bytes(f"map old field.tmx\n{script.replace('; ', chr(10))}".encode())
        result = run_script(path)
        return state_json(result.battle, result.refused)

    return played


def when(state):
    return state["round"], state["quarter"], state["active"]


def test_the_duel(run):
    state = run(
        "bright_fox move 4,1; skip 1 combat; say Steel rings.; dice 0 5 9 5 0 5 7; bright_fox attack giak upper_arm; "
        "giak attack bright_fox head; skip 2 combat; bright_fox attack giak groin"
    )
    fox, giak = state.pop("figures").values()
    assert state == {
        "round": 2,
        "quarter": "combat",
        "active": None,
        "winner": "heroes",
        "dice_left": 1,
        "refused": None,
        "flags": [],
    }
    expected = {"square": [4, 1], "ep": 19, "wp": 0, "movement_left": 4, "holding": "sword", "armour": {"chainmail": 4}}
    assert fox.items() >= (expected | {"engaged": [], "alert": True, "mounted": False}).items()
    assert (giak["ep"], giak["holding"], giak["armour"]) == (0, None, {"scale_mail": 4, "helmet": 2})


def test_the_bridge(run):
    parapet = f'<object id="9" type="low_wall" x="110" y="0">{properties({"cover": "parapet"})}'
    parapet += '<polyline points="0,0 0,30"/></object>'
    figures = (("Fox", 1, 1, FOX | {"weapon": "bow"}), ("Gourgaz", 11, 1, {"profile": "gourgaz", "alert": "false"}))
    state = run("skip 1 missile; dice 6; fox shoot gourgaz head; skip 2 movement; gourgaz move 9,1", figures, parapet)
    lurker = state["figures"]["gourgaz"]
    assert (lurker["ep"], lurker["alert"], lurker["square"], lurker["movement_left"]) == (30, True, [9, 1], 0)


@pytest.mark.skipif(not EXAMPLES.is_dir(), reason="the examples are not here")
def test_the_examples():
    duel, bridge = (state_json(run_script(EXAMPLES / f"{name}.battle").battle) for name in ("duel", "bridge"))
    assert (duel["winner"], duel["figures"]["bright_fox"]["ep"], duel["figures"]["giak"]["ep"]) == ("heroes", 19, 0)
    lurker = bridge["figures"]["gourgaz"]
    assert (lurker["ep"], lurker["alert"], lurker["square"], lurker["movement_left"]) == (30, True, [9, 2], 0)


@pytest.mark.parametrize(
    ("script", "figures", "awaited"),
    [
        ("", DUEL, (1, "movement", "bright_fox")),
        ("bright_fox done; skip 1 movement", DUEL, (1, "movement", "giak")),
        ("giak move 6,1", DUEL, (1, "movement", "giak")),
        ("giak done", DUEL, (1, "missile", "bright_fox")),
        ("skip 1 combat", DUEL, (2, "movement", "bright_fox")),
        ("skip 3 Missile; skip 1 action", DUEL, (3, "missile", "bright_fox")),
        ("bright_fox run; bright_fox move 3,1", PAIR, (1, "movement", "giak")),
        ("bright_fox run; bright_fox move 3,1; giak done", PAIR, (1, "movement", "giak_2")),
        ("bright_fox run; bright_fox move 3,1; skip 1 movement", PAIR, (1, "movement", "bright_fox")),
        (
            "bright_fox run; bright_fox move 3,1; seed 1; giak 2 attack bright fox 5",
            PAIR,
            (1, "movement", "bright_fox"),
        ),
        ("skip 1 missile; ishara cast lightning_hand giak head", MAGES, (1, "missile", "nadziran")),
        ("skip 1 missile; ishara cast lightning hand giak head; nadziran counter", MAGES, (1, "missile", "nadziran")),
        ("skip 1 missile; seed 1; ishara cast lightning_hand giak 5; skip 1 action", MAGES, (1, "action", "nadziran")),
    ],
)
def test_who_is_awaited_afterwards(run, script, figures, awaited):
    state = run(script, figures)
    assert (state["refused"], when(state)) == (None, awaited)


def test_a_casters_done_declines_the_reaction_and_no_more(run):
    brother = ("Brother", 0, 0, {"profile": "crystal_star_brother", "cs": 1})
    state = run("skip 1 action; brother cast vigour; brother done", (brother, MAGES[1]))
    assert (when(state), state["figures"]["brother"]["movement_left"]) == ((2, "movement", "nadziran"), 4)


def test_a_script_as_people_type_it(run):
    typed = run(
        "  BRIGHT FOX  Move (4, 1)  # in\r\n\r\nSkip 1 COMBAT\r\nDice 0, 5\r\nBright-Fox\tattack Giak Upper Arm\r\n"
    )
    assert typed == run("bright_fox move 4,1; skip 1 combat; dice 0 5; bright_fox attack giak upper_arm")
    assert typed["figures"]["giak"]["ep"] == 6


def test_a_numbered_name_is_not_taken_for_an_aim_where_none_is_needed(run):
    healer = GIAK | {"wp": 2, "spells": "mend"}
    state = run(
        "skip 1 action; giak cast mend giak 2", (("Giak", 0, 0, healer), ("Giak", 1, 0, GIAK), ("Giak", 2, 0, GIAK))
    )
    assert (state["refused"], state["figures"]["giak"]["wp"]) == (None, 0)
    far = run(
        "skip 1 action; giak cast mend giak 3", (("Giak", 0, 0, healer), ("Giak", 1, 0, GIAK), ("Giak", 2, 0, GIAK))
    )
    assert "ally in contact" in far["refused"]["reason"]


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ("skip 1 missile; dice 5", "bright_fox shoot giak chest", "No die is queued for the defence roll"),
        ("say Now.", "giak move 13,1", "takes 8 squares; 4 are left"),
        ("giak move 6,1", "bright_fox move 2,1", "It is not Bright Fox's turn"),
        ("bright_fox move 4,1", "bright_fox attack giak head", "for the Combat Quarter"),
        ("say Now.", "bright_fx done", "did you mean 'bright_fox'"),
        ("say Now.", "giak mvoe 1,1", "did you mean 'move'"),
        ("say Now.", "giak move north", "is not a square"),
        ("say Now.", "giak draw swrod", "did you mean 'sword'"),
        ("skip 1 missile", "giak shoot bright_fox hed", "did you mean 'head'"),
        ("skip 1 missile", "giak shoot bright_fox", "needs a location"),
        ("say Now.", "giak draw unarmed", "put away only by drawing"),
        ("say Now.", "dice 10", "faces from 0 to 9"),
        ("say Now.", "seed x", "whole number"),
        ("say Now.", "skip 2 combta", "did you mean 'combat'"),
        ("say Now.", "skip combat", "takes a round"),
        ("say Now.", "map other.tmx", "one map"),
        ("say Now.", 'gm put {"figure": "giak"}', "square: is missing"),
        ("say Now.", 'gm reveal {"squares": [[1, 1]], "show": false}', "show: is not known"),
        ("say Now.", "gm put {giak}", "what follows 'put' is not a JSON object"),
        ("skip 99 action", "giak done", "The battle is over"),
    ],
)
def test_a_refused_line_leaves_the_state_before_it(run, before, line, reason):
    state = run(f"{before}; {line}; bright_fox done")
    assert state["refused"]["line"] == before.count("; ") + 3
    assert reason in state["refused"]["reason"]
    assert state | {"refused": None} == run(before)


def test_the_game_masters_lines(run):
    state = run('gm put {"figure": "giak", "square": [13, 0]}; waive bright_fox move 12,0')
    assert state["figures"]["bright_fox"]["engaged"] == ["giak"]


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [("", 1, "empty"), ("# x\ndice 1", 2, "starts with 'map"), ("\ufeffmap no.tmx", 1, "no.tmx")],
)
def test_a_script_that_never_begins(tmp_path, text, line, reason):
    (tmp_path / "s.battle").write_bytes(text.encode())
    result = run_script(tmp_path / "s.battle")
    assert (result.battle, result.refused.line) == (None, line) and reason in result.refused.reason
