from dataclasses import replace

import pytest

from tactics.errors import InputError
from tactics.files.maps.objective_parser import parse_objectives
from tactics.model.objective import Objective
from tactics.model.scenario import Zone
from tests.arena import foe, hero, scenario

FIELD = replace(scenario("F G", F=hero(), G=foe()), zones=(Zone("old_gate", "Old Gate", None, frozenset()),))


@pytest.mark.parametrize(
    ("text", "objectives"),
    [
        ("", []),
        ("Rout", [Objective("heroes", "rout")]),
        ("reach", [Objective("heroes", "reach", "old_gate")]),
        ("Reach the Old Gate with all", [Objective("heroes", "reach", "old_gate", count=0)]),
        ("reach old-gate with F", [Objective("heroes", "reach", "old_gate", "F")]),
        ("hold old gate for 3 rounds", [Objective("heroes", "hold", "old_gate", count=3)]),
        (
            "slay g; Raiders: survive 8",
            [Objective("heroes", "slay", figure="G"), Objective("raiders", "survive", count=8)],
        ),
    ],
)
def test_clauses(text, objectives):
    assert list(parse_objectives(text, FIELD)) == objectives


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("slya g", "did you mean 'slay'"),
        ("reach old gait", "did you mean 'old_gate'"),
        ("riders: rout", "did you mean 'raiders'"),
        ("survive", "needs a number of rounds"),
    ],
)
def test_a_wrong_clause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_objectives(text, FIELD)
