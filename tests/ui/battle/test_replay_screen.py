from tactics.ui import opening
from tactics.ui.battle.play_screen import PlayScreen
from tests.arena import arena, foe, hero


def fought():
    battle = arena("F . . . G", seed=2, players={"heroes": "recruit", "raiders": "recruit"}, F=hero(), G=foe())
    battle.advance()
    return battle


def test_a_replay_plays_itself_to_the_same_end(hands):
    battle = fought()
    hands.app.settings.speed = "instant"
    opening.watch_replay(hands.app, battle)
    hands.until(lambda: not hands.screen.playing)
    assert hands.screen.state == battle.state


def test_play_goes_on_from_the_scrubber_and_leaves_the_original_whole(hands):
    battle = fought()
    entries = len(battle.journal)
    opening.watch_replay(hands.app, battle)
    hands.click("scrubber")
    halfway = hands.screen.battle.cursor
    assert abs(halfway - entries / 2) <= 1
    hands.click("Play on from here")
    hands.click("As the heroes")
    assert isinstance(hands.screen, PlayScreen)
    assert hands.screen.battle.journal[halfway].state == battle.journal[halfway].state
    assert hands.screen.battle.state.player("heroes") == "person"
    assert len(battle.journal) == entries
