import pytest

from tactics.model.overrides import Perform
from tactics.model.triggers import Action
from tests.arena import foe, hero
from tests.rules.scripting import engaged, play, refused
from tests.story_map import named, story, trigger

KILL = "skip 1 combat; dice 5 5; {} attack {} chest"
GATE = named("zone", "Gate", 0, 0, 2, 1)


def ended(objective, picture, script, *things, map=None, **figures):
    battle = story(picture, *things, map={"objective": objective} | (map or {}), **figures)
    play(battle, script)
    return battle.winner


class TestAWardsFall:
    def test_comes_before_the_reach_that_it_completes(self):
        figures = {"F": hero(), "W": hero(cs=1, ep=1), "G": foe()}
        assert ended("reach gate with all; protect w", "F . . W G", KILL.format("G", "W"), GATE, **figures) == "raiders"

    @pytest.mark.parametrize(
        ("objective", "winner"),
        [
            ("protect w", "killers"),
            ("protect w; bandits: slay w", "bandits"),
            ("bandits: slay w; killers: slay w", "killers"),
            ("protect w; bandits: slay w and slay f", "killers"),
        ],
    )
    def test_goes_to_who_wanted_it_and_else_to_who_did_it(self, objective, winner):
        figures = {"F": hero(), "B": foe(side="bandits"), "W": hero(cs=1, ep=1), "K": foe(side="killers")}
        assert ended(objective, "F . B . W K", KILL.format("K", "W"), **figures) == winner


def test_a_side_that_is_wiped_out_cannot_win():
    figures = {"F": hero(), "W": foe(side="wolves", ep=1), "C": foe(ep=1, cs=1), "G": foe()}
    script = KILL.format("F", "W") + "; skip 2 combat; dice 5 5; F attack C chest"
    assert ended("wolves: slay c", "W F C . . G", script, **figures) is None


@pytest.mark.parametrize(
    ("objective", "winner"), [("survive 2; raiders: survive 2", "heroes"), ("raiders: survive 2; survive 2", "raiders")]
)
def test_timed_clauses_that_are_met_together_go_by_their_order(objective, winner):
    assert ended(objective, "F . G", "skip 3 movement", F=hero(), G=foe()) == winner


class TestClauses:
    def rescue(self, objective):
        things = named("zone", "Road", 0, 0), named("item", "", 1, 0, item="idol")
        return story("X F W . . . G", *things, map={"objective": objective}, F=hero(), W=hero(captive=True), G=foe())

    def test_and_needs_both_at_once(self):
        battle = self.rescue("free w and reach road")
        play(battle, "F move 0,0; F move 1,0; skip 1 action; F free W")
        assert battle.winner is None
        play(battle, "F move 0,0")
        assert battle.winner == "heroes"

    def test_take_is_met_by_picking_it_up(self):
        battle = self.rescue("take the idol")
        play(battle, "F pick_up idol")
        assert battle.winner == "heroes"

    def test_within_loses_when_the_last_round_closes(self):
        battle = self.rescue("free w within 2 rounds")
        play(battle, "skip 2 action")
        assert battle.winner is None
        play(battle, "F done")
        assert battle.winner == "raiders"

    @pytest.mark.parametrize(
        ("objective", "winner"), [("free w", "heroes"), ("free w; no rout", None), ("rout and free w", None)]
    )
    def test_no_rout_keeps_the_battle_going(self, objective, winner):
        battle = self.rescue(objective)
        battle.do(Perform(Action("hurt", "g", number=99)))
        assert battle.winner == winner
        play(battle, "skip 1 action; F free W" if winner is None else "say Over.")
        assert battle.winner == "heroes"

    def test_one_side_alone_can_win(self):
        assert ended("flag out", "F . .", "F move 2,0", trigger("enter", "set out", (2, 0)), F=hero()) == "heroes"

    def test_zones_with_one_name_all_count(self):
        exits = named("zone", "Exit", 4, 0), named("zone", "exit", 0, 0)
        assert ended("reach exit", ". F . . . . G", "F move 0,0", *exits, F=hero(), G=foe()) == "heroes"
        assert ended("reach exit_2", ". F . . . . G", "F move 4,0", *exits, F=hero(), G=foe()) is None


class TestWhoStands:
    @pytest.mark.parametrize("other", [foe(captive=True), foe(group="later"), foe(side="monks")])
    def test_captives_waiting_groups_and_neutrals_keep_no_battle_going(self, other):
        figures = {"F": hero(), "G": foe(ep=1), "K": other}
        assert ended("", "F G . K", KILL.format("F", "G"), map={"neutral": "monks"}, **figures) == "heroes"

    def test_an_enemy_that_has_yet_to_be_called_is_not_routed(self):
        assert ended("", "F . . K", "skip 3 movement", F=hero(), K=foe(group="ambush")) is None

    def test_allies_win_as_the_first_of_them_in_the_map(self):
        figures = {"W": hero(side="watch"), "F": hero(cs=30), "G": foe(ep=1)}
        assert ended("", "W . F G", KILL.format("F", "G"), map={"allies": "heroes, watch"}, **figures) == "watch"

    def test_a_neutral_bars_its_square_and_is_left_alone(self):
        battle = story("F N . . G", map={"neutral": "monks"}, F=hero(), N=foe(side="monks"), G=foe())
        assert engaged(battle, "f") == []
        assert "no way" in refused(battle, "F move 2,0")
        assert "neutral" in refused(battle, "F attack N chest")

    def test_a_captive_has_no_turn_gives_no_sight_and_cannot_be_struck(self):
        battle = story("F # W G", map={"fog": True}, F=hero(), W=hero(captive=True), G=foe())
        assert "w" not in battle.state.order
        assert "g" not in battle.view("heroes").state.figures
        assert "captive" in refused(battle, "G attack W chest")
