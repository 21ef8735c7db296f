import pytest

from tactics.files.saves import load_battle, save_battle
from tactics.files.user.settings import Settings
from tactics.grid.geometry import centre
from tactics.model import commands as c
from tactics.model.scenario import Options
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.board.poses import pose_of
from tactics.ui.board.traces import Stain, StuckArrow
from tests.arena import arena, foe, hero, skip

TICK = 0.01


def animator_of(battle, side=None, **settings):
    chosen = Settings(**settings)
    return EventAnimator(SideFeed(battle, side, chosen), chosen)


def scenes(animator):
    """A scene for each tick, until nothing is left to wait for."""
    shown = []
    while animator.busy:
        animator.update(TICK)
        shown.append(animator.scene)
    return shown


def place(scene, name):
    return pose_of(scene, scene.view.state.figures[name]).point


def walks(picture, *goals):
    battle = arena(picture, A=hero(cs=20), B=hero(cs=19), G=foe(cs=1))
    animator = animator_of(battle)
    for name, goal in zip("AB", goals, strict=False):
        battle.do(c.Move(name, (goal,)))
        battle.do(c.Done(name))
    return scenes(animator)


def test_moves_that_do_not_meet_overlap():
    picture = "A . . . . . . . G\n. . . . . . . . .\nB . . . . . . . ."
    alone, both = walks(picture, (4, 0)), walks(picture, (4, 0), (4, 2))
    assert len(alone) < len(both) < len(alone) * 1.3
    assert [place(both[-1], name) for name in "AB"] == [centre((4, 0)), centre((4, 2))]


def test_one_who_follows_through_a_corridor_never_catches_up():
    shown = walks("B A . . . . . . G", (5, 0), (4, 0))
    assert min(place(scene, "A")[0] - place(scene, "B")[0] for scene in shown) > 0.99


def test_a_blow_waits_for_the_walk_and_then_lunges_while_its_target_reels():
    battle = arena("F . . G", dice=[5, 0], F=hero(), G=foe(ep=99))
    animator = animator_of(battle)
    battle.do(c.Move("F", ((2, 0),)))
    skip(battle, "combat").do(c.Attack("F", "G", 5))
    shown = scenes(animator)
    assert not any(scene.walkers for scene in shown if scene.strike)
    assert max(place(scene, "F")[0] for scene in shown) > 2.8
    assert max(place(scene, "G")[0] for scene in shown) > 3.6


def test_a_routine_blow_is_quicker_than_a_killing_one():
    def seconds(ep):
        battle = skip(arena("F G . H", dice=[5, 5], F=hero(cs=16), G=foe(ep=ep), H=foe(cs=1)), "combat")
        animator = animator_of(battle)
        battle.do(c.Attack("F", "G", 5))
        return len(scenes(animator)) * TICK

    assert seconds(99) < 1.3 and seconds(1) > 1.8


def archery(dice, picture="F . . . G", options=None, **target):
    figures = {"F": hero(cs=20, weapon="bow"), "G": foe(ep=99) | target}
    figures |= {"H": {"side": "monks", "cs": 1, "ep": 9}} if "H" in picture else {}
    return skip(arena(picture, dice=dice, options=options or Options(), **figures), "missile")


def kinds(animator):
    return [(type(each), getattr(each, "figure", None)) for each in animator.scene.traces]


@pytest.mark.parametrize(
    ("dice", "picture", "target", "gore", "left"),
    [
        ([5, 0], "F . . . G", {}, True, [(Stain, None), (StuckArrow, "G")]),
        ([5, 0], "F . . . G", {}, False, [(StuckArrow, None)]),
        ([0, 0], "F . . . G", {"cs": 19}, True, [(StuckArrow, None)]),
        ([0, 0], "F . . . G", {"cs": 19, "shield": True, "facing": "west"}, False, [(StuckArrow, "G")]),
        ([5], "F . . = G", {}, True, [(StuckArrow, None)]),
    ],
    ids=["wound", "no gore", "miss", "shield", "cover"],
)
def test_what_a_shot_leaves_is_the_same_after_a_save_and_goes_with_an_undo(tmp_path, dice, picture, target, gore, left):
    battle = archery(dice, picture, **target)
    animator = animator_of(battle, gore=gore)
    battle.do(c.Shoot("F", "G", 9))
    scenes(animator)
    assert kinds(animator) == left
    save_battle(battle, tmp_path / "battle.json")
    assert animator_of(load_battle(tmp_path / "battle.json"), gore=gore).scene.traces == animator.scene.traces
    battle.undo()
    animator.update(0)
    assert kinds(animator) == []


def test_turning_gore_off_clears_the_blood():
    battle = archery([5, 0])
    battle.do(c.Shoot("F", "G", 5))
    animator = animator_of(battle)
    assert (Stain, None) in kinds(animator)
    animator.settings.gore = False
    animator.update(0)
    assert (Stain, None) not in kinds(animator)


def test_a_side_finds_no_trace_of_a_strike_that_it_did_not_see():
    battle = archery([5, 0], "F . . . G # H", Options(fog=True))
    watching = animator_of(battle, "monks")
    battle.do(c.Shoot("F", "G", 5))
    assert not any(scene.effects or scene.traces for scene in scenes(watching))
    assert kinds(animator_of(battle, "monks")) == [] != kinds(animator_of(battle, "heroes"))


def test_a_giak_bleeds_black():
    battle = archery([5, 0], profile="giak")
    battle.do(c.Shoot("F", "G", 5))
    assert max(animator_of(battle).scene.traces[0].colour) < 30
