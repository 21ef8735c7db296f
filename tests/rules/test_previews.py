import random

from tactics.battle import Battle
from tactics.model.commands import Move
from tactics.model.events import Alerted
from tactics.model.state import Quarter
from tactics.rules.board.contact import engaged_with
from tactics.rules.combat.missile import shots
from tactics.rules.combat.strikes import melee_strike
from tactics.rules.movement.search import Reach
from tactics.rules.previews import preview_move
from tests.soak.chance import random_scenario


def test_the_preview_of_a_move_is_what_the_move_brings_about():
    alerts = blows = 0
    for seed in range(120):
        rng = random.Random(seed)
        battle = Battle(random_scenario(rng, fog=False))
        state = battle.state
        if not state.turn or state.quarter is not Quarter.MOVEMENT:
            continue
        figure = state.figures[state.turn]
        reach = Reach(state, figure)
        square = rng.choice(list(reach.costs))
        preview = preview_move(state, figure, reach.route(square))
        events = battle.give(Move(figure.id, reach.route(square).squares or (square,), cautious=True))
        after, moved = battle.state, battle.state.figures[figure.id]
        assert [each.id for each in preview.alerted] == [each.figure for each in events if isinstance(each, Alerted)]
        assert preview.blows == tuple(melee_strike(after, moved, enemy) for enemy in engaged_with(after, moved))
        assert preview.shots == (() if preview.engaged else tuple(shots(after, moved)))
        alerts, blows = alerts + len(preview.alerted), blows + len(preview.blows)
    assert alerts and blows > 20
