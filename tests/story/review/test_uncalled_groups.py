from tactics.story.review.battle_review import review_battle
from tactics.story.review.tallies import tally_figures
from tests.story_map import story, trigger


def test_a_group_that_never_came_is_left_out_of_the_review_but_still_has_a_tally_for_simulations():
    waiting = {"profile": "guard", "side": "watch", "group": "help"}
    figures = {"A": {"profile": "bright_fox"}, "Z": {"profile": "giak"}, "W": waiting}
    battle = story("A . Z W", trigger("start", "win heroes"), **figures)
    review = review_battle(battle)
    assert [each.figure for each in review.tallies] == ["a", "z"]
    assert "watch" not in [each.side for each in review.luck]
    assert len(tally_figures(battle)) == 3
