import pytest

from tactics.adventure.difficulty import Difficulty
from tactics.adventure.run import AdventureRun
from tactics.files.adventures.loading import load_adventure
from tactics.files.maps import load_map
from tactics.files.user.warbands import load_warband
from tactics.rules.party.bringing import bring_party
from tests.arena import foe, hero
from tests.story_map import named, trigger
from tests.tales import FIGHT, WIN, played, state_after, write_tale

START = ":: Start\n@party company.toml\n"
SLAY_BRYN = 'gm perform {"action": {"verb": "hurt", "who": "bryn", "number": 99}}'


@pytest.fixture
def after(tmp_path):
    def adventure(twee, script="", **rest):
        state = state_after(tmp_path, twee, script, **rest)
        assert state["refused"] is None
        return state["adventure"] | {"flags": state["flags"], "figures": state["figures"]}

    return adventure


def test_it_opens_on_its_first_page(after):
    assert after(FIGHT) == {
        "passage": "Start",
        "choices": ["Fight for it"],
        "gold": 0,
        "party": {
            "ash": {"ep": 20, "carries": [], "armour": {"chainmail": 4}},
            "bryn": {"ep": 10, "carries": ["laumspur"], "armour": {}},
        },
        "ended": None,
        "flags": [],
        "figures": {},
    }


def test_a_battle_begins_with_the_party_and_goes_on_by_its_result(after):
    during = after(FIGHT, "choose 1")
    assert (during["passage"], during["choices"], list(during["figures"])) == ("Bridge", [], ["ash", "bryn", "g"])
    won = after(FIGHT, f"choose 1; {WIN}")
    assert (won["passage"], won["figures"], won["flags"]) == ("Far bank", {}, ["bridge_taken"])
    assert after(FIGHT, f"choose 1; {WIN}; choose 2")["ended"] == "won"


def test_wounds_wear_and_items_go_on_to_the_next_battle(after):
    hurt = "skip 1 combat; dice 5 0; g attack ash chest; skip 2 combat; dice 5 5; ash attack g chest"
    ash = after(
        FIGHT,
        f"choose 1; {hurt}; ash loot rope; choose 1",
        G={"side": "raiders", "cs": 21, "ep": 1, "weapon": "sword", "carries": "rope"},
    )
    assert {key: ash["figures"]["ash"][key] for key in ("ep", "armour", "carries")} == {
        "ep": 13,
        "armour": {"chainmail": 3},
        "carries": ["rope"],
    }


@pytest.mark.parametrize(("winner", "passage"), [("raiders", "Taken"), ("draw", "Taken")])
def test_losing_is_a_branch_and_the_fallen_come_round(after, winner, passage):
    lost = after(FIGHT, f'choose 1; {SLAY_BRYN}; gm perform {{"action": {{"verb": "win", "name": "{winner}"}}}}')
    assert (lost["passage"], lost["party"]["bryn"]["ep"], lost["ended"]) == (passage, 1, None)


@pytest.mark.parametrize(("face", "scores"), [(0, None), (1, (2, 8)), (3, (2, 8)), (4, (3, 10))])
def test_a_hero_who_falls_in_a_won_battle_rolls(tmp_path, face, scores):
    party = played(tmp_path, FIGHT, f"choose 1; {SLAY_BRYN}; {WIN.replace('5 5', f'5 5 {face}')}").run.state.party
    bryn = party.member("bryn")
    assert (bryn and (bryn.ep, bryn.max_ep)) == scores
    assert len(party.dead) == (scores is None)


def test_a_script_with_no_die_for_the_fallen_goes_on(after):
    won = after(FIGHT, f"choose 1; {SLAY_BRYN}; {WIN}")
    assert (won["passage"], won["party"]["bryn"]["ep"]) == ("Far bank", 3)


@pytest.mark.parametrize(("face", "passage"), [(4, "Down"), (5, "Up")])
def test_a_roll_passes_on_its_number(after, face, passage):
    twee = f"{START}[[Wall]]\n:: Wall\n@if has rope: @roll 0\n@roll 5\n[[passed->Up]] [[Down<-Failed]]\n:: Up\n:: Down"
    assert after(twee, f"dice {face}; choose 1")["passage"] == passage


def test_a_refused_line_changes_nothing(tmp_path):
    twee = f"{START}[[Wall]]\n:: Wall\n@gold 5\n@roll 5\n[[passed->Start]] [[failed->Start]]"
    for line, reason in (("choose 1", "No die"), ("choose 2", "only choice is 1"), ("ash move 1,1", "no battle is on")):
        state = state_after(tmp_path, twee, line)
        assert reason in state["refused"]["reason"]
        assert (state["adventure"]["passage"], state["adventure"]["gold"]) == ("Start", 0)


def test_directives_run_in_order(after):
    lines = "@gold 10\n@gold −3\n@give rope\n@take laumspur\n@hurt 12\n@heal 2\n@join guide\n@set a\n@set b\n@clear A\n"
    links = "@if gold 7, has rope, flag b, standing old tam: [[yes->Start]]\n"
    links += "@if gold 8: [[rich->Start]]\n@if not flag b: [[no->Start]]"
    state = after(START + lines + links)
    assert (state["gold"], state["flags"], state["choices"]) == (7, ["b"], ["yes"])
    assert {name: (each["ep"], each["carries"]) for name, each in state["party"].items()} == {
        "ash": (10, ["rope"]),
        "bryn": (3, []),
        "old_tam": (14, []),
    }


def test_a_purchase_changes_the_links_on_offer(after):
    twee = f"{START}@gold 5\n@shop rope 4\n@if has rope: [[Climb->Start]]\n@if gold 5: [[Bribe->Start]]"
    assert after(twee)["choices"] == ["Bribe"]
    assert after(twee, "bryn buy rope")["choices"] == ["Climb"]


def test_flags_are_shared_with_maps_however_they_are_spelt(after):
    twee = f"{START}@set GateOpen\n@battle map.tmx\n@if flag bridge-taken: [[won->A]]\n[[won->Start]]\n:: A\n@end won"
    things = trigger("start", "hurt ash 1", tests="flag gate open"), trigger("flag gate_open", "hurt ash 2")
    things = [each.replace("hurt ash", "hurt heroes") for each in things]
    state = after(twee, WIN, things=things)
    assert (state["passage"], state["party"]["ash"]["ep"]) == ("A", 17)


def test_a_party_that_is_brought_takes_the_place_of_the_adventures(after, tmp_path):
    (tmp_path / "mine.toml").write_text('[[figures]]\nprofile = "bright_fox"\n')
    assert list(after(FIGHT, "party mine.toml; choose 1")["party"]) == ["bright_fox"]


def test_with_no_party_the_maps_heroes_become_it(after):
    assert list(after(":: Start\n@battle map.tmx\n[[won->Start]]")["party"]) == ["f", "a"]


def test_passages_that_lead_to_each_other_for_ever_are_stopped(tmp_path):
    state = state_after(tmp_path, ":: Start\n@roll 5\n[[passed->Start]] [[failed->Start]]", "seed 1")
    assert "for ever" in state["refused"]["reason"]


def test_difficulty_changes_the_enemies_ep_and_sets_a_flag(tmp_path):
    adventure, found = load_adventure(write_tale(tmp_path, FIGHT)).adventure, []
    for difficulty in Difficulty:
        run = AdventureRun.begin(adventure, difficulty=difficulty)
        run.choose(1)
        state = run.begin_battle().state
        found.append((state.figures["g"].ep, state.figures["ash"].ep, set(state.story.flags)))
    assert [(ep > 5) - (ep < 5) for ep, _, _ in found] == [-1, 0, 1]
    assert [each[1:] for each in found] == [(20, {"easy"}), (20, set()), (20, {"hard"})]


ENDINGS = START + "@battle map.tmx\n[[won->W]]\n[[lost->L]]\n[[drawn->D]]\n:: W\n:: L\n:: D\n"


@pytest.mark.parametrize(
    ("objective", "action", "passage"),
    [
        ("reach exit within 1 round", "set a", "L"),
        ("reach exit", "hurt heroes 99", "L"),
        ("reach exit; protect g", "hurt g 99", "L"),
        ("reach exit within 5 rounds", "win draw", "D"),
    ],
)
def test_a_party_can_lose_a_map_that_has_no_enemies(after, objective, action, passage):
    things = named("zone", "exit", 2, 1), trigger("round 2", action)
    found = after(ENDINGS, "skip 2 movement", things=things, map={"objective": objective}, G=hero())
    assert found["passage"] == passage


@pytest.mark.parametrize(
    ("objective", "action", "passage"),
    [("survive 1 round", "set a", "W"), ("rout", "objective survive 1", "W"), ("foes: survive 1", "set a", "L")],
)
def test_the_party_takes_the_objectives_of_a_map_with_no_heroes(after, tmp_path, objective, action, passage):
    things = named("zone", "camp", 2, 0, 1, 2, side="heroes"), trigger("start", action)
    foes = dict.fromkeys("FAG", foe(side="foes"))
    assert after(ENDINGS, "skip 2 movement", things=things, map={"objective": objective}, **foes)["passage"] == passage
    alone = load_map(tmp_path / "map.tmx").scenario
    assert alone.objectives[0].side == "foes"
    brought = bring_party(alone, load_warband(tmp_path / "company.toml")).scenario
    assert brought.objectives[0].side == ("heroes" if passage == "W" else "foes")
