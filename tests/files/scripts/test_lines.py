import random

import pytest

from tactics.battle import Battle
from tactics.errors import InputError, Refused
from tactics.files.scripts.lines import VERBS, parse_figure_command, parse_override, write_line
from tactics.files.scripts.runner import play_line
from tactics.model.overrides import Say, Waive
from tests.soak.chance import legal_order, random_override, random_scenario


@pytest.mark.parametrize("seed", range(2))
def test_a_written_line_reads_back_as_its_command(seed):
    rng = random.Random(seed)
    battle = Battle(random_scenario(rng, round_limit=3), seed)
    while battle.awaited.figure:
        order, override = legal_order(rng, battle), random_override(rng, battle.state)
        assert parse_figure_command(write_line(order), battle.state) == order
        if not isinstance(override, Say | Waive):
            assert parse_override(write_line(override).removeprefix("gm "), battle.state) == override
        battle.do(order)


def test_any_jumble_of_words_is_played_or_refused():
    rng = random.Random(1)
    battle = Battle(random_scenario(rng))
    starts = ["f0", "f1", "f2", "dice", "seed", "skip", "gm", "waive", "exact", "waive f0", "gm put", '"', "#"]
    words = [
        "f0",
        "f1",
        "1",
        "3,2",
        "-1,0",
        "9" * 30,
        "head",
        "mend",
        "sword",
        "horse",
        '"x"',
        "{",
        "{}",
        "#",
        "é",
        "\0",
        "combat",
    ]
    outcomes = set()
    for _ in range(600):
        line = " ".join(
            [rng.choice(starts), *rng.sample(list(VERBS), rng.randint(0, 1)), *rng.sample(words, rng.randint(0, 3))]
        )
        try:
            play_line(battle, line)
            outcomes.add(None)
        except (InputError, Refused) as error:
            outcomes.add(type(error))
    assert outcomes == {None, InputError, Refused}
