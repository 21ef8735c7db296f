"""The Python API, as the release's docs/api.md and README give it."""

import pytest

import tactics
from tests.release import public
from tests.release.released import assert_kept, cases, record

DOCUMENTED_DATA = {
    "Stepped": ["figure", "start", "step.to", "step.cost", "step.tolls"],
    "Rolled": ["figure", "purpose", "face"],
    "Struck": [
        *(f"strike.{key}" for key in ("attacker", "target", "weapon", "attack_modifiers", "defence_modifiers")),
        *(f"blow.{key}" for key in ("location", "attack_cs", "defence_cs", "ratio", "absorbed", "damage")),
        "ep",
    ],
    "HitCover": ["strike", "location", "screen"],
    "Fell": ["figure"],
    "Ended": ["winner", "cause"],
}


def paths(data):
    return {*data, *(f"{key}.{inner}" for key, value in data.items() if isinstance(value, dict) for inner in value)}


def test_the_public_names():
    for name in ("Awaited", "Game", "Happening", "InputError", "Refused", "load"):
        assert name in tactics.__all__
        assert callable(getattr(tactics, name))


def test_the_example_on_the_api_page(tmp_path):
    game = tactics.load("bridge", seed=1, players={"raiders": "recruit"})
    while game.awaited.kind != "missile":
        game.do(f"{game.awaited.figure} done")
    assert game.options()[0].startswith("bright_fox shoot gourgaz ")
    assert game.options()[-1] == "bright_fox done"
    game.do("dice 6")
    assert game.state["dice_left"] == 1
    events = game.do("bright_fox shoot gourgaz head")
    assert [event.data["screen"]["name"] for event in events if event.kind == "HitCover"] == ["parapet"]
    assert game.events[-len(events) :] == events
    assert game.state["figures"]["gourgaz"]["alert"] is True
    game.save(str(tmp_path / "bridge.save"))
    assert (
        tactics.load(str(tmp_path / "bridge.save")).state
        == game.state
        == public.json_of("show", tmp_path / "bridge.save")
    )


def test_the_example_in_the_readme():
    game = tactics.load("bridge", seed=1, players={"raiders": "veteran"})
    assert isinstance(game, tactics.Game)
    assert game.awaited == tactics.Awaited(figure="bright_fox", kind="movement")
    (event,) = game.do("bright_fox move 6,12")
    assert isinstance(event, tactics.Happening)
    assert event.kind == "Stepped"
    with pytest.raises(tactics.Refused):
        game.do("bright_fox move 6,3")


def test_the_documented_kinds_have_their_data_and_their_words(old):
    events = [event for name in ("bridge", "break_in") for event in tactics.load(old / name / "finished.save").events]
    for kind, keys in DOCUMENTED_DATA.items():
        assert paths(next(event for event in events if event.kind == kind).data) >= set(keys), kind
    assert all(event.text and event.working for event in events if event.kind == "Struck")
    assert {(event.text, event.working) for event in events if event.kind == "TurnEnded"} == {("", "")}


def test_the_saves_stop_at_every_kind_of_prompt():
    """So test_saves.py covers each value of `Awaited.kind`."""
    saves = [record(f"saves/{name}") for name in cases("saves")]
    kinds = {
        each["awaited"]["kind"] for save in saves for each in (save["position"], *save["undone"]) if each["awaited"]
    }
    assert kinds == {"movement", "missile", "combat", "action", "parting_blow", "counter", "roll"}


@pytest.mark.parametrize("level", ["recruit", "veteran", "master"])
def test_with_the_computer_on_every_side_the_battle_is_over(old, level):
    game = tactics.load(old / "maps/lessons/giak.tmx", seed=2, players={"heroes": level, "raiders": "recruit"})
    assert game.awaited is None
    assert game.winner in ("heroes", "raiders", "draw")
    assert (game.events[-1].kind, game.events[-1].data["winner"]) == ("Ended", game.winner)
    assert game.undo() is False


def test_a_saves_players_stay_unless_they_are_named(old):
    def sides_asked(game):
        asked = set()
        for _ in range(20):
            asked.add(game.state["figures"][game.awaited.figure]["side"])
            game.do(game.options()[-1])
        return asked

    assert sides_asked(tactics.load(old / "break_in/auto.save")) == {"heroes"}
    assert "guards" in sides_asked(tactics.load(old / "break_in/auto.save", players={"guards": "person"}))


def test_a_save_keeps_its_seed_unless_another_is_given(old):
    def faces(**seed):
        game = tactics.load(old / "bridge/auto.save", players={"heroes": "recruit"}, **seed)
        return [event.data["face"] for event in game.events if event.kind == "Rolled"]

    assert faces() == faces(seed=3) != faces(seed=4)


def test_say_and_undo(old):
    game = tactics.load(old / "yard/yard.tmx")
    start = game.state
    assert game.winner is None
    assert_kept([{"kind": "Said", "data": {"text": "Hold the gate"}}], public.events(game.do("say Hold the gate")))
    game.do("Abbot move 2,1")
    assert game.state["figures"]["abbot"]["square"] == [2, 1]
    assert game.undo() is True
    assert game.state == start


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("wren done", "Refused"),  # unlike a script, `do` passes nobody
        ("abbot move 15,0", "Refused"),
        ("abbot attack giak head", "Refused"),
        ("nobody done", "InputError"),
        ("abbot dance", "InputError"),
        ("dice 10", "InputError"),
        ("", "InputError"),
    ],
)
def test_a_bad_line_says_why_and_changes_nothing(old, line, error):
    game = tactics.load(old / "yard/yard.tmx", seed=1)
    before = game.state, game.events
    with pytest.raises(getattr(tactics, error), match=r"\w"):
        game.do(line)
    assert (game.state, game.events) == before


def test_what_cannot_be_loaded_is_named(old, tmp_path):
    content = (old / "champion/finished.save").read_bytes()
    (tmp_path / "edited.save").write_bytes(content.replace(b'"face":3', b'"face":4'))
    (tmp_path / "later.save").write_bytes(content.replace(b'"format":1', b'"format":999', 1))
    for name in ("edited.save", "later.save", "missing.tmx"):
        with pytest.raises(tactics.InputError, match=name):
            tactics.load(tmp_path / name)
    for players, culprit in (({"pirates": "recruit"}, "pirates"), ({"heroes": "genius"}, "genius")):
        with pytest.raises(tactics.InputError, match=culprit):
            tactics.load(old / "yard/yard.tmx", players=players)
