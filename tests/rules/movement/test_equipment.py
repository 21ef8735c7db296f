import pytest

from tactics.model.prompts import Turn
from tactics.model.scenario import Horse, Item
from tests.arena import arena, foe, hero
from tests.rules.scripting import engaged, figure, left, play, refused


@pytest.mark.parametrize(("weapon", "cost"), [("dagger", 1), ("axe", 2), ("bow", 3)])
def test_drawing_costs_by_size_and_stows_for_nothing(weapon, cost):
    battle = arena("F", F=hero(carries=weapon))
    play(battle, f"F draw {weapon}")
    assert (left(battle), figure(battle).holding, figure(battle).carries) == (4 - cost, weapon, ("sword",))


def test_drawing_is_refused_in_plain_words():
    battle = arena("F . .", F=hero(carries="bow, laumspur"))
    play(battle, "F move 2,0")
    assert refused(battle, "F draw bow") == "Drawing the bow takes 3 squares; 2 are left"
    assert refused(battle, "F draw axe") == "The F carries no axe"
    assert refused(battle, "F draw sword") == "The F already holds the sword"
    assert refused(battle, "F draw laumspur") == "Only a weapon can be drawn, not laumspur"


def test_picking_up_reaches_its_own_square_and_those_in_contact():
    items = [("axe", (1, 0)), ("laumspur", (0, 0)), ("bow", (2, 0))]
    battle = arena(".:F|.", F=hero(), items=items)
    assert refused(battle, "F pick_up bow") == "There is no bow within the F's reach"
    play(battle, "F pick_up axe; F pick_up laumspur")
    assert (left(battle), figure(battle).holding, figure(battle).carries) == (2, "axe", ("sword", "laumspur"))
    assert battle.state.items == (Item("bow", (2, 0)),)


def test_skis_count_as_soon_as_they_are_picked_up():
    battle = arena("F", F=hero(traits="icebound"), items=[("skis", (0, 0))])
    play(battle, "F pick_up skis")
    assert left(battle) == 5


@pytest.mark.parametrize("line", ["move 1,0", "draw dagger", "pick_up rock", "mount horse"])
def test_a_fixed_gun_stays_on_its_square(line):
    battle = arena("F .\nh .", F=hero(weapon="cannon", carries="dagger"), items=[("rock", (1, 1))])
    play(battle, f"F {line}")
    assert Item("cannon", (0, 0)) in battle.state.items
    assert "cannon" not in (figure(battle).holding, *figure(battle).carries)


def test_a_fixed_gun_is_manned_only_from_its_square():
    battle = arena("F .", F=hero(), items=[("bombard", (1, 0))])
    assert "stand on its square" in refused(battle, "F pick_up bombard")
    play(battle, "F move 1,0; F pick_up bombard")
    assert (figure(battle).holding, left(battle)) == ("bombard", 2)


def test_mounting_is_paid_from_the_old_rating_and_the_horse_replaces_it():
    battle = arena("F h", F=hero(traits="hunting"))
    play(battle, "F mount horse")
    assert (figure(battle).square, left(battle), battle.state.horses) == ((1, 0), 6, ())
    play(battle, "skip 2 movement")
    assert left(battle) == 8
    play(battle, "F run")
    assert left(battle) == 10
    assert refused(arena("F h", F=hero(movement=1)), "F mount horse") == "Mounting takes 2 squares; 1 is left"


@pytest.mark.parametrize(("ridden", "after"), [(0, 2), (5, 0)])
def test_dismounting_leaves_the_horse_and_what_is_left_of_the_riders_own_rating(ridden, after):
    battle = arena("F . . . . . .", F=hero(mounted=True))
    play(battle, f"F move {ridden},0; F dismount {ridden + 1},0")
    assert (left(battle), figure(battle).mounted) == (after, False)
    assert battle.state.horses == (Horse("F_horse", (ridden, 0)),)


@pytest.mark.parametrize("between", ":'")
def test_no_mounting_or_dismounting_across_a_window_or_low_wall(between):
    reason = "Nobody mounts or dismounts across a window or a low wall"
    assert refused(arena(f"F{between}h", F=hero()), "F mount horse") == reason
    assert refused(arena(f"F{between}.", F=hero(mounted=True)), "F dismount 1,0") == reason


def test_the_saddle_needs_contact_a_free_square_and_the_grounds_tolls():
    assert refused(arena("F . h", F=hero()), "F mount horse") == "2,0 is not in contact with 0,0"
    battle = arena("A F o", F=hero(mounted=True, cs=20), A=hero())
    assert refused(battle, "F dismount 0,0") == "0,0 is not free"
    play(battle, "F dismount 2,0")
    assert left(battle) == 1


def test_mounting_beside_an_enemy_ends_the_steps():
    battle = arena("F h G", F=hero(), G=foe())
    play(battle, "F mount horse")
    assert "no more steps" in refused(battle, "F move 0,0")


@pytest.mark.parametrize("picture", ["F t .", "F w .", "F + .", "F'. .", "F/. ."])
def test_what_a_horse_will_not_take(picture):
    assert "for a horse" in refused(arena(picture, F=hero(mounted=True)), "F move 2,0")


@pytest.mark.parametrize(("picture", "cost"), [("F - .", 4), ("F o .", 3), ("F _ .", 2)])
def test_what_a_horse_will_take(picture, cost):
    battle = arena(picture, F=hero(mounted=True))
    play(battle, "F move 2,0")
    assert left(battle) == 8 - cost


@pytest.mark.parametrize("picture", ["F + .", "F/. ."])
def test_a_door_costs_two_to_open_or_close_and_stays_as_left(picture):
    battle = arena(picture, F=hero())
    play(battle, "F open 1,0")
    assert (left(battle), refused(battle, "F open 1,0")) == (2, "The door is already open")
    play(battle, "F close 1,0")
    assert (left(battle), refused(battle, "F open 1,0")) == (0, "Opening the door takes 2 squares; none are left")
    play(battle, "skip 2 movement; F move 2,0; skip 3 movement; F move 0,0")
    assert left(battle) == 2


def test_opening_a_door_on_an_enemy_ends_the_steps():
    battle = arena(". F/G", F=hero(), G=foe())
    play(battle, "F open 2,0")
    assert (engaged(battle), figure(battle).facing) == (["G"], "east")
    assert "no more steps" in refused(battle, "F move 0,0")
    assert "come into contact" in refused(arena("F/.\n.|G", F=hero(), G=foe()), "F move 1,0")


def test_an_occupied_door_cannot_close_and_a_rider_works_none():
    battle = arena("A _ . F", A=hero(cs=20), F=hero())
    play(battle, "A move 1,0")
    assert refused(battle, "A close 1,0") == "A is standing in the doorway"
    play(battle, "F move 2,0")
    assert refused(battle, "F close 1,0") == "The door cannot close while the doorway is occupied"
    assert refused(arena("F +", F=hero(mounted=True)), "F open 1,0") == "A rider must dismount to work a door"


@pytest.mark.parametrize("picture", ["F & .", "F&. ."])
def test_a_lock_opens_at_its_number_and_the_door_must_still_be_opened(picture):
    battle = arena(picture, F=hero())
    play(battle, "skip 1 action; dice 4; F pick_lock 1,0")
    assert battle.awaited == Turn("F", "movement")
    assert "locked" in refused(battle, "F open 1,0")
    play(battle, "skip 2 action; dice 5; F pick_lock 1,0; F move 1,0")
    assert left(battle) == 1


def test_a_lock_must_be_at_hand():
    battle = arena("+ F . &", F=hero(carries="laumspur"))
    play(battle, "skip 1 action")
    assert refused(battle, "F pick_lock 3,0") == "There is no door within the F's reach at 3,0"
    assert refused(battle, "F pick_lock 0,0") == "The door is not locked"
