import re
from functools import cache
from itertools import pairwise

import pytest

from tactics.files.lessons import list_lessons
from tactics.files.maps.check import check_map
from tactics.files.scripts.runner import open_script
from tactics.files.user import home
from tactics.model import events as e
from tactics.model.locations import Location
from tactics.paths import MAPS
from tactics.rules.combat.odds import odds
from tactics.rules.movement.allowance import movement_rating
from tactics.story.working import working_steps

FOLDER = MAPS / "lessons"
# Every blow of each lesson: attack CS, defence CS, damage and the EP left.
BLOWS = {
    1: [(10, 10, 5, 6), (15, 14, 7, 19), (15, 10, 10, 0)],
    2: [(18, 16, 7, 23)],
    3: [(18, 17, 2, 22), (16, 18, 0, 26), (16, 15, 3, 19), (18, 17, 6, 13), (12, 18, 0, 26)],
    4: [(15, 18, 2, 28), (17, 18, 4, 24), (21, 18, 8, 16), (21, 18, 8, 8), (21, 18, 8, 0)],
    5: [(18, 13, 10, 20), (18, 9, 14, 6), (11, 18, 0, 6), (10, 15, 0, 30), (10, 11, 4, 26), (16, 11, 10, 1)],
    6: [(16, 13, 8, 3), (15, 14, 6, 5), (13, 18, 1, 26), (13, 15, 3, 2)],
    7: [(15, 11, 11, 5), (13, 11, 9, 7), (11, 11, 7, 9), (9, 11, 5, 11)],
    8: [
        (17, 15, 7, 17),
        (15, 18, 2, 23),
        (16, 16, 5, 19),
        (15, 18, 0, 26),
        (16, 14, 7, 19),
        (17, 15, 7, 10),
        (18, 14, 9, 1),
        (15, 17, 3, 16),
    ],
    9: [(14, 12, 8, 10), (16, 13, 9, 17)],
    10: [(15, 11, 13, 0), (18, 13, 10, 14), (16, 18, 0, 26), (20, 19, 8, 6), (20, 14, 7, 0)],
}


@cache
def lesson(number):
    return open_script(next(FOLDER.glob(f"{number}_*.battle")))


def all_of(number, kind):
    return [event for event in lesson(number).events if isinstance(event, kind)]


def states(number, *figures):
    captions = " ".join(said.text for said in all_of(number, e.Said))
    assert [each for each in figures if each not in captions] == []


@pytest.mark.parametrize("number", BLOWS)
def test_the_blows(number):
    found = [(s.blow.attack_cs, s.blow.defence_cs, s.blow.damage, s.ep) for s in all_of(number, e.Struck)]
    assert found == BLOWS[number]
    assert not lesson(number).state.queued_dice


@pytest.mark.parametrize("number", BLOWS)
def test_each_sum_in_a_caption_is_a_step_of_the_blow_before_it(number):
    journal, working, left = lesson(number).journal, "", None
    assert len(all_of(number, e.Said)) > 5
    for earlier, entry in pairwise(journal):
        for event in entry.events:
            if isinstance(event, e.Struck):
                blow, left = event.blow, event.ep
                found = working_steps(event.strike, blow.aim, blow.location, blow.defence_roll, earlier.state)
                working = " ".join(step.text for step in found).replace(" − 0 =", " =")
            elif isinstance(event, e.Said):
                assert len(event.text) < 180
                for equation in re.findall(r"\d+(?: [+−] \d+)+ = \d+", event.text):
                    assert re.search(rf"\b{re.escape(equation)}\b", working), (equation, working)
                assert all(int(ep) == left for ep in re.findall(r"(\d+) EP left", event.text))


def test_the_giak():
    fox, giak = lesson(1).scenario.figures
    states(
        1,
        f"Skill {fox.cs}, {fox.ep} Endurance",
        f"CS {giak.cs}, {giak.ep} EP",
        f"his {len(all_of(1, e.Stepped))} squares",
    )
    assert [rolled.face for rolled in all_of(1, e.Rolled)] == [0, 5, 9, 5, 0, 5]
    assert lesson(1).winner == "heroes"


def test_the_bridge():
    (shot,) = all_of(2, e.HitCover)
    assert (shot.aim, shot.location, shot.cover.name) == (Location.HEAD, Location.HAND, "parapet")
    assert odds(shot.strike).aims == (0, 1, 2, 8, 9)
    assert [alerted.cause for alerted in all_of(2, e.Alerted)] == ["attacked"]
    assert all_of(2, e.Stepped)[-1].spent == 4 + 2
    states(2, f"still has {shot.strike.target_ep} EP", f"the Gourgaz {lesson(2).state.figures['gourgaz'].ep} EP")


def test_armour():
    worn = [(each.figure, each.piece.rating) for each in all_of(3, e.ArmourWorn)]
    assert worn == [("drakkar", 3), ("bright_fox", 3), ("drakkar", 2)]
    assert [struck.strike.defence for struck in all_of(3, e.Struck)[::2]] == [19, 17, 18]


def test_outnumbering():
    assert [s.strike.attack - s.strike.attacker_cs for s in all_of(4, e.Struck)] == [0, 2, 6, 6, 6]
    assert len(all_of(4, e.Engaged)) == 4


def test_where_to_aim():
    strikes = [struck.strike for struck in all_of(5, e.Struck)]
    even, behind, armoured = odds(strikes[0]), odds(strikes[3]), strikes[-1]
    states(
        5,
        f"chest does {even.mean[5]:.2f} on average, and {max(even.distribution(5))} at most",
        f"head does only {even.mean[9]:.2f} on average, but {max(even.distribution(9))} at most",
        f"head wounds {behind.wound[9]:.0%} of the time, and one at the shin {behind.wound[1]:.0%}",
        f"chest would have done {10 - armoured.armour[5]}",
    )
    assert behind.wound[5] == 0


def test_the_four_quarters():
    spent = {}
    for event in all_of(6, e.Stepped | e.Drew | e.Mounted | e.RoundBegan):
        if isinstance(event, e.RoundBegan):
            turn = spent[event.round] = {}
        else:
            turn[event.figure] = event.spent
    assert spent[1] == {"bright_fox": 4, "swift_heron": 5, "sir_corvane": 8, "wren_ashdown": 3, "durgan_flint": 5}
    assert spent[2] == {"swift_heron": 3, "giak": 3}
    assert [(lock.face, lock.needed, lock.feature.lock) for lock in all_of(6, e.LockRolled)] == [(7, 4, 0)]
    assert all_of(6, e.Attacked)[-1].parting


def test_range():
    shots = [(event.strike.feet, event.strike.band) for event in all_of(7, e.Struck | e.FellShort)]
    assert shots == [(30, "short"), (60, "medium"), (90, "long"), (105, "extreme"), (105, "extreme")]
    assert len(all_of(7, e.FellShort)) == len(all_of(7, e.TookAim)) == 1


def test_duels():
    journal = lesson(8).journal
    turns = [
        (entry.state.round, event.figure)
        for entry in journal
        for event in entry.events
        if isinstance(event, e.TurnBegan) and entry.state.quarter == "combat" and event.figure[0] in "bc"
    ]
    fox, varg = "bright_fox", "captain_varg"
    assert turns == [(1, fox), (1, varg), (2, varg), (2, fox), (3, fox), (4, varg)]
    assert len(all_of(8, e.DuelBegan)) == 1


def test_spells():
    state = lesson(9).state
    aldwin, fox, nadziran = state.figures.values()
    assert [each.wp for each in all_of(9, e.SpellCast | e.Countered)] == [10, 12, 10, 8, 8, 7]
    states(
        9,
        f"{aldwin.wp} WP left, and the Nadziran {nadziran.wp}",
        f"Fox to {fox.ep}",
        f"from 3 to {movement_rating(state, aldwin)}",
    )


def test_the_full_rules():
    gained = [(each.figure, each.condition.id) for each in all_of(10, e.ConditionGained)]
    assert [pair for pair in gained if pair[1] != "shouting"] == [
        ("drakkar", "lamed"),
        ("drakkar", "stunned"),
        ("giak", "fleeing"),
    ]
    assert [each.cause for each in all_of(10, e.Alerted)] == ["attacked", "heard_shout", "heard_shout"]
    assert [each.figure for each in all_of(10, e.Left)] == ["giak"]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.tmx")), ids=lambda path: path.stem)
def test_the_maps_have_no_problems(path):
    assert not check_map(str(path)).problems


def test_ours_come_in_order_and_then_the_game_masters():
    home.lessons().mkdir(parents=True)
    (home.lessons() / "b.BATTLE").write_bytes("\ufeff# Épées\r\n\r\n#  On blades\r\nmap bridge\r\n# Round 1".encode())
    (home.lessons() / "a_first_try.battle").write_text("map bridge\nSay Watch the door.")
    (home.lessons() / "c.battle").write_bytes(b"\xff\xfe\xfd")
    (home.lessons() / "a.save").write_text("")
    found = list_lessons()
    assert [each.path.name[0] for each in found] == list("1234567891abc")
    assert found[0].title == "Bright Fox against the Giak"
    assert [each[:2] for each in found[10:12]] == [("a first try", "Watch the door."), ("Épées", "On blades")]
    assert found[12].summary.startswith("Cannot be read")
