"""The bundled adventure."""

from dataclasses import replace
from functools import cache

import pytest

from assets.tarnhow.__main__ import FOLDER, MAPS
from tactics.battle import Battle
from tactics.files.adventures.check import check_adventure
from tactics.files.scripts.runner import run_script
from tactics.rules.party.aftermath import outcome_of


@pytest.fixture(scope="module")
def adventure():
    adventure, problems = check_adventure(FOLDER / "tarnhow.twee")
    assert problems == ()
    return adventure


def test_its_size(adventure):
    passages = adventure.passages.values()
    assert len(passages) >= 60
    assert len({each.name for passage in passages for each in passage.directives("battle")}) >= 10
    assert sorted(each.name for passage in passages for each in passage.directives("end")) == ["lost", "won", "won"]


def test_a_won_run_meets_six_or_seven_battles(adventure):
    @cache
    def counts(name):
        passage = adventure.passages[name]
        if ends := passage.directives("end"):
            return {0} if ends[0].name == "won" else set()
        fought = len(passage.directives("battle"))
        return {fought + count for link in passage.links for count in counts(link.target)}

    assert counts(adventure.start) == {6, 7}


def test_every_map_has_triggers_and_the_full_rules(adventure):
    for scenario in adventure.maps.values():
        options = scenario.options
        assert len(scenario.triggers) >= 4
        assert (options.wounds, options.morale, options.stealth, options.powers) == (True,) * 4


def test_every_flag_that_it_sets_changes_something(adventure):
    lines = [line for passage in adventure.passages.values() for line in passage.lines]
    triggers = [trigger for scenario in adventure.maps.values() for trigger in scenario.triggers]
    read = {each.name for line in lines for each in line.requirements}
    read |= {each.name for trigger in triggers for each in (trigger.when, *trigger.tests)}
    assert {line.directive.name for line in lines if line.directive and line.directive.verb == "set"} <= read


@pytest.mark.parametrize("name", MAPS)
def test_the_maps_are_as_their_program_draws_them(name):
    assert (FOLDER / name).read_text(encoding="utf-8") == MAPS[name]()


def state_after(tmp_path, name, *lines):
    script = tmp_path / "test.battle"
    script.write_text("\n".join([f"map {FOLDER / name}", "seed 1", *lines]), encoding="utf-8")
    result = run_script(script)
    assert result.refused is None
    return result.battle.state


def put(figure, x, y):
    return f'gm put {{"figure": "{figure}", "square": [{x}, {y}]}}'


def test_one_may_enter_the_fold_but_a_second_is_a_foul(tmp_path):
    first = put("grey_plover", 9, 6), put("sir_aumery", 8, 6), "grey_plover move 10,6"
    assert state_after(tmp_path, "fold.tmx", *first).story.flags == {"matched"}
    assert "foul" in state_after(tmp_path, "fold.tmx", *first, "sir_aumery move 10,6").story.flags


def test_the_bell_unmasks_the_warden_and_turns_the_watch(tmp_path):
    figures = state_after(
        tmp_path, "square.tmx", put("sefa_lind", 12, 7), "skip 1 action", "sefa_lind use bell"
    ).figures
    assert figures["warden"].left
    assert figures["lodger"].condition("shaken")
    assert {figures[each].side for each in ("watchman", "watchman_2", "watchman_3")} == {"heroes"}


def test_the_computer_can_win_the_last_battle(adventure):
    scenario = replace(adventure.maps["square.tmx"], flags=frozenset({"nib_sent", "rusk_here", "ames_here", "marked"}))

    def outcome(seed):
        battle = Battle(scenario, seed, dict.fromkeys(scenario.sides, "veteran"))
        battle.advance()
        return outcome_of(battle.state)

    assert "won" in map(outcome, range(10))
