from functools import cache
from itertools import product

import pytest

from tactics.analysis.duel import duel_averages, solve
from tactics.errors import InputError
from tactics.files.packs.figure_properties import parse_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.model.commands import Attack, Die, Done, Stand
from tactics.model.locations import LOCATIONS
from tactics.model.scenario import Options
from tactics.rules import engine
from tactics.rules.combat.arithmetic import work_out_blow
from tactics.rules.combat.resolve import inflicted_by
from tactics.rules.combat.strikes import melee_strike
from tests.arena import arena, foe, hero, packed

FULL = Options(wounds=True, powers=True)


def solved(first, second, options=FULL, rules=None):
    rules = rules or standard_ruleset()
    return solve(rules, *(parse_figure(rules, text, id="a", side="a") for text in (first, second)), options)


def test_two_swordsmen_use_every_part():
    solution = solved(*["cs=15 ep=25 weapon=sword"] * 2, Options(wounds=True))
    shares = {aim.id: round(share, 2) for aim, share in duel_averages(solution).aims[0].items()}
    assert {name: shares[name] for name in ("thigh", "chest", "hand")} == {"thigh": 0.36, "chest": 0.27, "hand": 0.26}
    assert 0.09 < shares["head"] < 0.12


def by_the_engine(state):
    """The first's chance, by minimax over the real rules. Every blow must wound, so that no position recurs."""
    states = {}

    def next_blow(state):
        while not state.winner and state.quarter != "combat":
            stands = engine.refusal(state, Stand(state.turn)) is None
            state = engine.step(state, (Stand if stands else Done)(state.turn))[0]
        figures = ((f.ep, *((c.id, (c.last_round or 0) > state.round) for c in f.conditions)) for f in state.fighters())
        states.setdefault(key := state.winner or (state.turn, *figures), state)
        return key

    @cache
    def chance(key):
        state = states[key]
        if state.winner:
            return float(state.winner == "heroes")
        striker, target = sorted(state.fighters(), key=lambda figure: figure.id != state.turn)
        strike, played, totals = melee_strike(state, striker, target), {}, dict.fromkeys(LOCATIONS, 0.0)
        for aim, first, second in product(LOCATIONS, range(10), range(10)):
            blow = work_out_blow(strike, aim, first, second)
            effect = blow.damage < target.ep and (blow.damage, *inflicted_by(strike, blow))
            if effect not in played:
                after = state
                for command in (Attack(striker.id, target.id, aim), Die(first), Die(second)):
                    after = engine.step(after, command)[0]
                played[effect] = chance(next_blow(after))
            totals[aim] += played[effect] / 100
        return (max if striker.id == "F" else min)(totals.values())

    return chance(next_blow(state))


def test_it_agrees_with_the_engine_on_laming_weakening_stunning_and_knocking_down():
    pack = """
        numbers.telling = 2
        modifiers.knockdown.least_damage = 3
        conditions.weakened = { attack = 0, defence = -1 }
        conditions.prone = { attack = 2, defence = 0 }
        weapons.maul = { damage = 10, size = "large", melee = true }
    """
    both = {"cs": 15, "weapon": "maul", "rank": "unnamed", "powers": "knockdown"}
    state = arena("F G", options=FULL, pack=pack, F=hero(ep=6, **both), G=foe(ep=8, **both)).state
    solution = solve(state.ruleset, *state.figures.values(), FULL)
    assert solution.wins[0] == pytest.approx(by_the_engine(state), abs=1e-12)
    assert solution.wins[0] != pytest.approx(solve(state.ruleset, *state.figures.values()).wins[0], abs=1e-3)


@pytest.mark.parametrize(
    ("first", "pack", "cause"),
    [
        ("cs=15 ep=900 weapon=sword", "", "positions with its conditions, and the limit is 4,000,000"),
        ("cs=15 ep=9 weapon=sword", "conditions.lamed.rounds = 2", "'Lamed' may begin and end in this duel"),
        ("cs=15 ep=9 conditions=fleeing", "", "a figure that cannot act; leave out 'fleeing'"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_the_reason(first, pack, cause):
    with pytest.raises(InputError, match=cause):
        solved(first, "cs=15 ep=900 weapon=sword" if "900" in first else "giak", rules=packed(pack))
