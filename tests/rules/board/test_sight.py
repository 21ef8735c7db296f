import pytest

from tactics.model.board import Feature, Terrain
from tactics.model.locations import mask_of, within
from tactics.rules.board.ground import ground_of
from tests.arena import SQUARES, arena, foe, hero
from tests.rules.scripting import figure, play, refused


def hidden(picture, features=None):
    """The locations of G that are hidden from F, as digits; None without sight."""
    battle = arena(picture, features=features, F=hero(), G=foe())
    line = ground_of(battle.state).sightline(figure(battle).square, figure(battle, "G").square)
    return "".join(str(each.value) for each in within(line.covered)) if line.clear else None


@pytest.mark.parametrize(
    ("picture", "locations"),
    [
        ("F . . G", ""),
        ("F . # G", None),
        ("F .|. G", None),
        ("F + . G", None),
        ("F ./. G", None),
        ("F . _ G", ""),
        ("F . ~ G", ""),
        ("F . w G", "01234"),
        ("F . .'G", "01234"),
        ("F . - G", "01234"),
        ("F . .:G", "01234"),
        ("F . t G", "0123"),
        ("F . o G", "012"),
        ("F . a G", "012"),
        ("F . = G", "34567"),
        ("F . ! G", "012345678"),
        ("F . * G", "01"),
    ],
)
def test_what_each_feature_hides(picture, locations):
    assert hidden(picture) == locations


@pytest.mark.parametrize("picture", ["F - . G", "F ! . G", "F .:. G", "F . . G -", "F . . G:.", "F . . G\n. . - -"])
def test_cover_must_be_on_the_line_and_touch_the_target(picture):
    assert hidden(picture) == ""


def test_cover_that_touches_only_at_a_corner_counts():
    assert hidden("F . . . .\n. . . . .\n. . . . .\n. . . o .\n. . . . G") == "012"
    assert hidden("F . .\n. .:.\n. . G") == ""
    assert hidden("F .:.\n. . G") == ""
    assert hidden("F . . .\n. . .:.\n. . . G", {((2, 1), (2, 2)): SQUARES["-"]}) == "01234"


def test_masks_add_up_and_with_all_ten_there_is_no_shot():
    assert hidden("F . =:G") == "01234567"
    features = {(3, 0): Feature(cover=mask_of([9]))}
    battle = arena("F . ! G", features=features, F=hero(weapon="bow"), G=foe(weapon="bow"))
    play(battle, "skip 1 missile")
    assert battle.awaited.figure == "G"
    assert refused(battle, "F shoot G head") == "The G is wholly behind cover"


def test_the_squares_at_the_ends():
    assert hidden("F G", {(0, 0): SQUARES["-"]}) == ""
    assert hidden("F G", {(0, 0): SQUARES["*"]}) == ""
    assert hidden("F . G", {(2, 0): SQUARES["-"]}) == ""
    assert hidden("F . G", {(2, 0): SQUARES["*"]}) == "01"


def test_a_target_on_a_table_has_no_cover_from_tables():
    assert hidden("F t G", {(2, 0): SQUARES["t"]}) == ""
    assert hidden("F o G", {(2, 0): SQUARES["t"]}) == "012"


def test_a_cover_of_none_hides_nothing_and_makes_a_wall_a_loophole():
    assert hidden("F . G", {(1, 0): Feature(Terrain.LOW_WALL, cover=0)}) == ""
    assert hidden("F . G", {(1, 0): Feature(Terrain.WALL, cover=0)}) == ""


@pytest.mark.parametrize(
    ("one", "other", "locations"),
    [("#", ".", ""), ("#", "#", None), ("-", ".", ""), ("-", "o", "012"), ("#", "t", "0123"), ("=", "-", "34")],
)
def test_through_a_corner_only_what_both_sides_hide_is_hidden(one, other, locations):
    assert hidden(f"F . .\n. . {one}\n. {other} G") == hidden(f"F . .\n. . {other}\n. {one} G") == locations


def test_a_thin_wall_blocks_a_corner_only_if_it_bars_both_ways_round():
    assert hidden("F|.\n. G") == ""
    assert hidden("F|.\n.|G") is None


def test_sight_has_no_limit_of_range():
    assert hidden("F" + " ." * 900 + " G") == ""
