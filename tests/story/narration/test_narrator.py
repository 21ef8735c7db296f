import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from tactics.battle import Battle
from tactics.errors import Refused
from tactics.files.saves import load_battle, save_battle
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model import overrides as gm
from tactics.model.board import Feature, Terrain
from tactics.model.condition import granted
from tactics.model.locations import Location
from tactics.model.scenario import Item
from tactics.story.narration.narrator import Narrator
from tactics.story.review.markdown import markdown_report
from tests.arena import arena, foe, hero, skip
from tests.story.sample_battles import mixed_scenario, played_battle

# Events that have no line of their own, or only sometimes.
UNTOLD = (
    *(e.TurnBegan, e.TurnEnded, e.QuarterBegan, e.Stepped, e.Engaged, e.Faced, e.Dropped, e.DoorMoved, e.Acted),
    *(e.AimEnded, e.Attacked, e.Rolled, e.Landed, e.ArmourWorn, e.DuelEnded, e.Paused, e.ReactionClosed, e.Unpaused),
    *(e.Used, e.LockTried, e.CheckCalled, e.Reordered, e.GrantsUsed, e.FigureEdited, e.OptionsSet),
)


def texts(battle, *how):
    return [line.text for line in Narrator(battle, *how).lines()]


def random_override(battle, chance):
    state = battle.state
    figure, square = chance.choice(list(state.figures.values())), (chance.randrange(16), chance.randrange(4))
    return chance.choice(
        [
            gm.Put(figure.id, square),
            gm.AddFigure(replace(state.ruleset.profiles["giak"], square=square)),
            gm.RemoveFigure(figure.id),
            gm.EditFigure(replace(figure, hidden=not figure.hidden)),
            gm.EditFigure(replace(figure.with_alert(False), ep=chance.randrange(3))),
            gm.Paint((square,), Feature(Terrain.DOOR, lock=3)),
            gm.Scatter(Item("cannon", square)),
            gm.Reveal((square,)),
            gm.Grant(figure.id, granted(-2, "mud")),
            gm.Waive(c.Move(figure.id, (square,))),
            gm.Say("Look!"),
        ]
    )


def random_battle(seed, commands=160):
    chance, battle = random.Random(seed), Battle(mixed_scenario(fog=seed % 2 == 1), seed)
    for _ in range(commands):
        kinds = {}
        for order in battle.legal_commands():
            kinds.setdefault(type(order), []).append(order)
        overriding = not kinds or chance.random() < 0.08
        with suppress(Refused):
            battle.do(
                random_override(battle, chance) if overriding else chance.choice(chance.choice(list(kinds.values())))
            )
    return battle


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_is_told_in_whole_sentences(seed):
    battle = random_battle(seed)
    narrator = Narrator(battle)
    for index, entry in enumerate(battle.journal):
        for event, line in zip(entry.events, narrator.entry_lines(index), strict=True):
            assert line or isinstance(event, UNTOLD), event
    for side in (None, "heroes", "raiders"):
        for line in Narrator(battle, side).lines():
            assert line.kind in ("round", "quarter") or re.fullmatch(r"“?[A-Z][^{}<>_]+[.!?]”?", line.text), line
        assert markdown_report(battle, side).startswith("# A battle\n")


def test_a_walk_is_one_line_with_its_costs():
    battle = arena("A + t . . . B", A=hero(movement=9), B=foe())
    battle.do(c.Move("A", ((3, 0),)))
    (line,) = filter(None, Narrator(battle).entry_lines(1))
    assert line.text.endswith("east, through a door and across a table.")
    assert line.working == "To 3,0 · 3 steps + door 2 + onto a table 1 + off a table 1 = 7 squares · 2 left"
    assert (line.kind, line.figure, line.side, line.round, line.entry) == ("move", "A", "heroes", 1, 1)


def test_a_typed_description_is_kept_as_typed():
    battle = skip(arena("A B", dice=(5, 5), A=hero(), B=foe()), "combat")
    battle.do(c.Attack("A", "B", Location.CHEST, "For {B} &\n<strike>!"))
    (line,) = [line for line in Narrator(battle).lines() if line.kind == "strike"]
    assert line.text.startswith("“For {B} & <strike>!” ")


def test_undo_redo_and_a_new_command():
    battle = skip(arena("A B", seed=3, A=hero(), B=foe()), "combat")
    narrator = Narrator(battle)
    before = narrator.lines()
    battle.do(c.Attack("A", "B", Location.HEAD))
    after = narrator.lines()
    assert narrator.lines() is after and len(after) > len(before)
    battle.undo()
    assert narrator.lines() == before
    battle.redo()
    assert narrator.lines() == after
    battle.undo()
    battle.do(c.Attack("A", "B", Location.FOOT))
    assert narrator.lines() == Narrator(battle).lines() != after


def test_a_saved_battle_is_told_in_the_same_words(tmp_path):
    battle = played_battle(1)
    save_battle(battle, tmp_path / "a.save")
    assert Narrator(load_battle(tmp_path / "a.save")).lines() == Narrator(battle).lines()


def test_without_secrets_every_side_hears_the_same_story():
    battle = played_battle(2)
    lines = Narrator(battle).lines()
    assert Narrator(battle, "heroes").lines() == lines
    assert all(line.reason for line in lines if line.kind == "strike")


def test_what_a_side_never_saw_does_not_change_its_story():
    def story(*unseen):
        battle = arena(
            "A . . . B # C . .",
            seed=1,
            options=replace(mixed_scenario().options, fog=True),
            A=hero(),
            B=foe(),
            C=foe(cs=30),
        )
        for order in (*unseen, c.Done("C"), c.Move("A", ((3, 0),))):
            battle.do(order)
        skip(battle, "combat").do(c.Attack("A", "B", Location.CHEST))
        return [(line.text, line.working) for line in Narrator(battle, "heroes").lines()]

    assert story() == story(c.Run("C"), c.Move("C", ((8, 0),)))


def test_under_fog_an_enemys_reasons_stay_its_own():
    lines = Narrator(played_battle(1, fog=True), "heroes").lines()
    assert {line.side for line in lines if line.reason} == {"heroes"}
    assert any(line.side == "raiders" for line in lines)


def test_the_game_masters_edits_are_told_to_the_game_master_alone():
    battle = arena("A . B", A=hero(rank="player"), B=foe())
    battle.do(gm.EditFigure(replace(battle.state.figures["A"], ep=9, shield=True)))
    assert texts(battle)[-1] == "A: EP now 9 (was 26); shield now yes (was no)."
    assert texts(battle, "raiders") == ["Round 1", "Movement Quarter"]


def test_a_waived_refusal_does_not_name_a_hidden_figure():
    battle = arena("A . . B", A=hero(), B=foe(cs=30))
    battle.do(gm.EditFigure(replace(battle.state.figures["B"], name="Lurker", hidden=True)))
    battle.do(gm.Waive(c.Move("A", ((1, 0),))))
    assert "Lurker" in texts(battle)[-2]
    assert texts(battle, "heroes")[-2] == "The game master waives a rule."
