from tactics.ui.shared.starting_battle import prepare_to_play
from tests.arena import arena, foe, hero


def test_a_scripts_save_is_given_dice_and_an_opponent():
    battle = arena("F . G", F=hero(), G=foe())
    prepare_to_play(battle, "veteran")
    assert battle.seed is not None
    assert battle.state.players == {"raiders": "veteran"}


def test_two_people_stay_two_people():
    battle = arena("F . G", players={"heroes": "person", "raiders": "person"}, F=hero(), G=foe())
    prepare_to_play(battle, "veteran")
    assert set(battle.state.players.values()) == {"person"}
