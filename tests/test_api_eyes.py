"""With `eyes`, battles that differ only in what a side cannot see answer it alike."""

from dataclasses import replace

import pytest

import tactics
from tactics.files.saves import save_battle
from tactics.model import commands as c
from tactics.model import overrides as gm
from tactics.model.condition import granted
from tactics.model.scenario import Options
from tests.arena import arena, foe, hero
from tests.tales import FIGHT, write_tale

FOG = Options(fog=True)
COMPUTER = {"raiders": "recruit"}
LINES = [
    *(f"F move {x},0" for x in range(9)),
    *(f"F {verb} {whom}" for verb in ("attack", "shoot", "aim") for whom in ("L", "LL")),
    *("L done", "L", "nobody done", "F mount horse", "F open 5,0", "F face east", "F run", "F done"),
]


@pytest.fixture
def opened(tmp_path):
    def load(battle, eyes="Heroes"):
        save_battle(battle, tmp_path / "battle.save")
        return tactics.load(tmp_path / "battle.save", eyes=eyes)

    return load


def answers(game):
    found = []
    for line in LINES:
        try:
            found.append(game.do(line))
        except (tactics.Refused, tactics.InputError) as error:
            found.append(repr(error))
        else:
            found.append((game.state, game.options(), game.awaited, game.events))
            game.undo()
    return found


def behind_a_wall(beyond, **lurker):
    return arena(f"F . . # {beyond}", seed=1, options=FOG, players=COMPUTER, F=hero(weapon="bow"), L=foe(**lurker))


@pytest.mark.parametrize(
    ("beyond", "lurker"),
    [("L . . .", {}), (". & L .", {"cs": 30}), ("h ~ x L", {"mounted": True}), (". L # .", {"alert": False})],
)
def test_nothing_in_the_fog_changes_any_answer(opened, beyond, lurker):
    assert answers(opened(behind_a_wall(beyond, **lurker))) == answers(opened(behind_a_wall(". . . L")))


def test_without_eyes_it_does(opened):
    assert answers(opened(behind_a_wall("L . . ."), None)) != answers(opened(behind_a_wall(". . . L"), None))


def test_a_move_onto_a_hidden_figure_is_offered_and_stops_beside_it(opened):
    battle = arena("F . . L . G", seed=1, players=COMPUTER, F=hero(), L=foe(), G=foe())
    battle.give(gm.EditFigure(replace(battle.state.figures["L"], hidden=True)))
    game = opened(battle)
    assert "F move 3,0" in game.options() and "L" not in game.state["figures"]
    game.do("F move 3,0")
    assert (game.state["figures"]["F"]["square"], game.state["figures"]["F"]["engaged"]) == ([2, 0], ["L"])


def test_an_unseen_figure_that_waits_for_a_person_is_not_named(opened):
    game = opened(arena("F # L", options=FOG, F=hero(), L=foe()))
    game.do("F done")
    assert (game.awaited, game.options(), game.state["active"]) == (None, [], None)


def test_the_game_masters_reasons_are_left_out(opened):
    battle = arena("F G", seed=1, F=hero(), G=foe())
    for whom, on in (("F", "attack"), ("G", "defence"), ("F", "defence")):
        battle.give(gm.Grant(whom, granted(2, "a traitor", on)))
    battle.do(gm.Waive(c.Attack("F", "G", 5)))
    told, all_of_it = (repr(opened(battle, eyes).events) for eyes in ("heroes", None))
    assert "traitor" in all_of_it and "Combat Quarter" in all_of_it
    assert "traitor" not in told and "Combat Quarter" not in told and "Game master's ruling" in told


def test_an_unknown_side_is_refused():
    with pytest.raises(tactics.InputError, match="did you mean 'heroes'"):
        tactics.load("bridge", eyes="heros")


def test_eyes_must_be_a_side_of_an_adventure_too(tmp_path):
    with pytest.raises(tactics.InputError, match="did you mean 'heroes'"):
        tactics.load(write_tale(tmp_path, FIGHT), eyes="heros")
