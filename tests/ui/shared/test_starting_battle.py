from tactics.battle import Battle
from tactics.model.orders import Orders
from tactics.model.overrides import Perform
from tactics.model.triggers import Action
from tactics.ui.battle.own_orders import order_commands
from tactics.ui.shared.starting_battle import is_at_table, prepare_to_play
from tests.arena import arena, foe, hero, scenario


def test_a_scripts_save_is_given_dice_and_an_opponent():
    battle = arena("F . G", F=hero(), G=foe())
    prepare_to_play(battle, "veteran")
    assert battle.seed is not None
    assert battle.state.players == {"raiders": "veteran"}


def test_two_people_stay_two_people():
    battle = arena("F . G", players={"heroes": "person", "raiders": "person"}, F=hero(), G=foe())
    prepare_to_play(battle, "veteran")
    assert set(battle.state.players.values()) == {"person"}


def test_a_players_orders_do_not_send_the_save_to_the_game_masters_screen():
    battle = Battle(scenario("F . . G", F=hero(), G=foe()), 1, {"heroes": "person", "raiders": "veteran"})
    battle.give(*order_commands(["F"], Orders("hold")))
    assert not is_at_table(battle)
    battle.give(Perform(Action("inflict", "G", "prone")))
    assert is_at_table(battle)
