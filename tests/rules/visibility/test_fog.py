import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle
from tactics.errors import Refused
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model import overrides as gm
from tactics.model.board import OPEN
from tactics.model.prompts import Idle, Reaction, Turn
from tactics.model.scenario import Item, Options
from tactics.rules.engine import prompt
from tactics.rules.legal_commands import legal_commands, legal_strikes
from tactics.rules.visibility import fog
from tactics.rules.visibility.witness import figures_named
from tests.arena import SQUARES, arena, foe, hero
from tests.rules.scripting import figure, play
from tests.rules.test_random_play import positions
from tests.soak.chance import THICK, free_squares, next_legal, random_board, random_figure, random_scenario

FOG = Options(fog=True)


def known(battle, side="heroes"):
    return "".join(battle.view(side).state.figures)


def witnessed(battle, side="heroes"):
    return [m.event for index in range(battle.cursor + 1) for m in battle.moments(index, side) if m.event]


def test_seen_remembered_and_unknown():
    battle = arena("F/t G|o H", F=hero(), G=foe(), H=foe(), options=FOG, items=[("axe", (1, 0))])
    view = battle.view("heroes")
    assert (known(battle), view.state.order, view.state.items) == ("F", ("F",), ())
    assert (view.known.tolist(), view.state.board.at((1, 0))) == ([[True, False, False, False, False]], OPEN)
    play(battle, "F open 1,0")
    assert known(battle) == "FG"
    play(battle, "F close 1,0; G pick_up axe; G done")
    view = battle.view("heroes")
    assert (view.seen.sum(), view.known.sum(), view.state.board.at((1, 0))) == (1, 3, SQUARES["t"])
    assert (view.state.items, view.lost["G"].figure.holding) == ((Item("axe", (1, 0)),), "sword")
    assert prompt(view.state) == Idle()


def test_an_enemy_that_slips_away_is_marked_until_somebody_goes_to_look():
    battle = arena("F . . . G\n# # # # .\n# # # # .\n. . . . .", F=hero(), G=foe(), options=FOG)
    play(battle, "G move 4,3; skip 2 movement")
    assert (known(battle), battle.view("heroes").lost["G"].figure.square) == ("F", (4, 0))
    assert [step for step in witnessed(battle) if isinstance(step, e.Stepped)] == []
    play(battle, "G move 0,3; skip 3 movement; F move 3,0")
    assert battle.view("heroes").lost == {}


def test_the_game_master_can_lift_the_fog_and_lower_it():
    battle = arena("F # G", F=hero(), G=foe(), options=FOG)
    battle.do(gm.Reveal(((2, 0),)))
    assert known(battle) == "FG"
    battle.do(gm.Reveal(((2, 0),), shown=False))
    assert known(battle) == "F"


def test_a_spell_on_somebody_unseen_can_still_be_countered():
    warder = hero(wp=2, spells="countermagic")
    battle = arena("F . . G\n# # # H", F=warder, G=foe(wp=2, spells="mend"), H=foe(), options=FOG)
    play(battle, "skip 1 action; G cast mend H")
    view = battle.view("heroes")
    assert (prompt(view.state), known(battle)) == (Reaction("F", "counter", "G"), "FG")
    assert "H" not in repr(view.state.paused).replace("Held", "").replace("CHEST", "")


def test_the_preview_of_a_shot_is_right_even_where_the_line_crosses_unseen_ground():
    for seed in range(40):
        rng = random.Random(seed)
        field = random_scenario(rng, random_board(rng, 20, 14), fog=True)
        archers = tuple(replace(f.with_alert(True), holding="bow", arrives=0) for f in field.figures)
        battle = Battle(replace(field, figures=archers, objectives=()))
        while battle.state.round == 1:
            assert legal_strikes(battle.view(battle.side_awaited()).state) == legal_strikes(battle.state)
            battle.give(c.Done(battle.awaited.figure))


@pytest.mark.parametrize("seed", range(4))
def test_a_memory_does_not_depend_on_how_often_or_from_where_it_is_worked_out(seed):
    for _, battle in positions(seed, meddling=0.1, fog=True):
        memory = battle._memory("heroes", battle.cursor)
        again = fog.remember(replace(memory, looked_at=None), battle.state, "heroes")
        assert (again.lost, again.figures, again.board) == (memory.lost, memory.figures, memory.board)
        assert (again.watched.seen == memory.watched.seen).all() and (again.known == memory.known).all()
    afresh = Battle.restore(battle.scenario, seed, [(j.command, j.events, j.by, j.reason) for j in battle.journal])
    for index in (battle.cursor, 1, battle.cursor // 2):
        assert afresh.view("heroes", index) == battle.view("heroes", index)


@pytest.mark.parametrize("seed", range(10, 14))
def test_a_side_witnesses_only_figures_that_it_knows_and_its_prompt_is_the_real_one(seed):
    for _, battle in positions(seed, meddling=0.1, fog=True):
        if isinstance(battle.awaited, Turn | Reaction):
            assert prompt(battle.view(battle.side_awaited()).state) == battle.awaited
        for moment in battle.moments(battle.cursor, "heroes"):
            listed = {*moment.before.state.figures, *moment.after.state.figures}
            assert set(figures_named(moment.event)) <= listed
            assert set(moment.after.state.order) <= listed


def with_secrets(field, rng):
    """The same battle in the west, and who knows what behind a double wall in the east."""
    board = field.board.with_features({(x, y): SQUARES["#"] for x in (8, 9) for y in range(field.board.height)})
    east = [(x, y) for x in range(10, board.width) for y in range(board.height)]
    board = board.with_features({square: SQUARES[rng.choice(THICK)] for square in rng.sample(east, 5)})
    board = board.with_features({((11, y), (12, y)): SQUARES[rng.choice("#+_")] for y in rng.sample(range(6), 3)})
    free = [square for square in free_squares(rng, board) if square in east]
    lurkers = [
        random_figure(rng, field.ruleset, f"lurker_{n}", "raiders", free.pop()).with_alert(True)
        for n in range(rng.randint(1, 4))
    ]
    items = (*field.items, Item(rng.choice(field.ruleset.items), free.pop()))
    return replace(field, board=board, figures=(*field.figures, *lurkers), items=items)


def let_lurkers_play(battle, rng):
    while (battle.awaited.figure or "").startswith("lurker"):
        walks = [order for order in battle.legal_commands() if isinstance(order, c.Move | c.Open | c.Close | c.Done)]
        battle.give(rng.choice([rng.choice(walks), walks[-1]]))


@pytest.mark.parametrize("seed", range(20, 28))
def test_changing_hidden_facts_changes_nothing_for_a_side(seed):
    rng = random.Random(seed)
    west = random_scenario(rng, random_board(rng, 8, 6), fog=True, round_limit=3)
    wide = type(west.board).of(15, 6, {(x, y): west.board.at((x, y)) for x in range(8) for y in range(6)})
    field = replace(west, board=wide.with_features(west.board.edges), objectives=())
    one, other = (Battle(with_secrets(field, rng)) for _ in range(2))
    other.give(gm.QueueDice((9,)))
    other.give(gm.QueueDice((), afresh=True))
    while True:
        for battle in (one, other):
            let_lurkers_play(battle, rng)
        with suppress(Refused):
            other.give(gm.EditFigure(replace(figure(other, "lurker_0"), ep=rng.randint(1, 9))))
        a, b = one.view("heroes"), other.view("heroes")
        assert a == b
        if one.winner:
            break
        if one.side_awaited() == "heroes" and isinstance(one.awaited, Turn | Reaction) and rng.random() < 0.2:
            assert (legal_commands(a.state), legal_strikes(a.state)) == (
                legal_commands(b.state),
                legal_strikes(b.state),
            )
            assert all(LEVELS[level](a) == LEVELS[level](b) for level in ("recruit", "veteran"))
        command = next_legal(rng, one)
        one.give(command)
        other.give(command)
    assert witnessed(one) == witnessed(other)


@pytest.mark.parametrize("options", [Options(), FOG])
def test_the_dice_to_come_and_reinforcements_are_secret_with_or_without_fog(options):
    one = arena("F . G .", F=hero(), G=foe(), options=options, dice=[1, 2])
    other = arena("F . G H", F=hero(), G=foe(), H=foe(arrives=3, cs=30), options=options, dice=[9])
    assert (one.view("heroes"), witnessed(one)) == (other.view("heroes"), witnessed(other))
