import pytest

from tactics.grid.geometry import Diagonals
from tactics.model import events as e
from tactics.model.commands import Move
from tactics.model.prompts import Reaction, Turn
from tactics.model.scenario import Body, Options, Scenario
from tactics.rules.movement.search import Reach
from tests.arena import SQUARES, Battle, arena, foe, hero, scenario
from tests.rules.scripting import engaged, figure, left, only, play, refused

CLASSES = {
    3: "herbwarden crystal_star_brother dessi_magician kloon_sage dwarf_gunner mercenary_dwarf "
    "noodnic_scavenger slow_npc",
    4: "kai_lord mercenary_human white_mountain_knight sommlending_knight ice_barbarian vakaros_warrior_mage "
    "border_ranger buccaneer telchoi_warrior techoi_warrior assassin npc",
    5: "mercenary_ogron agile_npc",
}


@pytest.mark.parametrize(("name", "squares"), [(name, n) for n, names in CLASSES.items() for name in names.split()])
def test_each_class_has_its_movement_and_no_trait_for_free(name, squares):
    walker = hero(character_class=name, carries="skis")
    assert left(arena("F", F=walker, options=Options(environment="wilderness"))) == squares


@pytest.mark.parametrize(
    ("name", "trait", "carries", "environment", "squares"),
    [
        ("kai_lord", "hunting", "", "", 5),
        ("ice_barbarian", "icebound", "skis", "", 6),
        ("ice_barbarian", "icebound", "", "", 4),
        ("border_ranger", "huntsman", "", "wilderness", 5),
        ("border_ranger", "huntsman", "", "town", 4),
        ("buccaneer", "swashbuckling", "", "", 5),
        ("telchoi_warrior", "serpents_speed", "", "", 5),
        ("slow_npc", "hunting, swashbuckling", "", "", 5),
    ],
)
def test_traits(name, trait, carries, environment, squares):
    walker = hero(character_class=name, traits=trait, carries=carries)
    assert left(arena("F", F=walker, options=Options(environment=environment))) == squares


def test_a_figures_own_movement_replaces_its_classs():
    assert left(arena("F", F=hero(movement=7, traits="hunting"))) == 8
    assert refused(arena("F .", F=hero(movement=0)), "F move 1,0") == "Reaching 1,0 takes 1 square; none are left"


@pytest.mark.parametrize(
    ("picture", "cost"),
    [
        ("F . .", 2),
        ("F * .", 2),
        ("F t", 2),
        ("F t .", 4),
        ("F t t t .", 6),
        ("F o .", 3),
        ("F a .", 3),
        ("F x .", 3),
        ("F w .", 4),
        ("F'.", 3),
        ("F - .", 4),
        ("F:.", 3),
        ("F + .", 4),
        ("F/.", 3),
        ("F _ .", 2),
        ("F:t", 4),
        ("F t'o", 7),
        ("F/+", 5),
    ],
)
def test_what_the_ground_costs(picture, cost):
    goal = f"F move {len(picture) // 2},0"
    battle = arena(picture, F=hero(movement=cost))
    play(battle, goal)
    assert (figure(battle).square[0], left(battle)) == (len(picture) // 2, 0)
    assert " takes " in refused(arena(picture, F=hero(movement=cost - 1)), goal)


def test_a_body_on_an_obstacle_costs_both():
    field = scenario("F o", F=hero())
    battle = Battle(Scenario(field.ruleset, field.board, field.figures, bodies=(Body((1, 0)),)))
    play(battle, "F move 1,0")
    assert left(battle) == 1


@pytest.mark.parametrize(
    ("picture", "goal", "reason"),
    [
        ("F . .:.", "3,0", "Climbing the wall takes 3 squares; 2 are left"),
        ("F . . . . .", "5,0", "Reaching 5,0 takes 5 squares; 4 are left"),
        ("F" + " ." * 40, "40,0", "Reaching 40,0 takes at least 40 squares; 4 are left"),
        ("F #", "1,0", "1,0 is a wall"),
        ("F !", "1,0", "1,0 is a wall"),
        ("F ~", "1,0", "1,0 is deep water or a drop"),
        ("F h", "1,0", "A horse is standing on 1,0"),
        ("F .", "2,0", "2,0 is off the board"),
        ("F .", "-1,0", "-1,0 is off the board"),
        ("F|.", "1,0", "There is no way to 1,0 that the F can take this round"),
        ("F h .", "2,0", "There is no way to 2,0 that the F can take this round"),
        ("F&.", "1,0", "The door is locked; pick the lock in the Action Quarter"),
        ("F . & . . .", "5,0", "The door is locked; pick the lock in the Action Quarter"),
        ("F &", "1,0", "The door on 1,0 is locked; pick the lock in the Action Quarter"),
    ],
)
def test_a_move_that_cannot_arrive_is_refused_whole(picture, goal, reason):
    assert refused(arena(picture, F=hero()), f"F move {goal}") == reason


def test_allies_can_be_passed_but_not_stopped_on():
    battle = arena("F A .", F=hero(), A=hero())
    assert refused(battle, "F move 1,0") == "A is standing on 1,0"
    play(battle, "F move 2,0")
    assert (battle.state.occupants, left(battle)) == ({(1, 0): "A", (2, 0): "F"}, 2)


def test_a_move_goes_by_each_square_named_and_may_be_made_in_parts():
    battle = arena("F . .\n. . .\n. . .", F=hero(movement=6))
    events = play(battle, "F move 0,2 2,2; F move 2,1")
    assert [s.step.to for s in only(events, e.Stepped)] == [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1)]
    assert (left(battle), figure(battle).facing) == (1, "north")


def test_of_equal_routes_the_straightest_is_taken():
    battle = arena(". . . . .\nF . . . .\n. . . . .", F=hero())
    assert Reach(battle.state, figure(battle)).route((4, 1)).squares == ((1, 1), (2, 1), (3, 1), (4, 1))


@pytest.mark.parametrize(
    ("rule", "costs"), [("equal", [1, 2, 3, 4]), ("alternating", [1, 3, 4, 6]), ("none", [2, 4, 6, 8])]
)
def test_diagonals_are_counted_through_a_whole_turn(rule, costs):
    picture = "F . . . .\n" + ". . . . .\n" * 4
    battle = arena(picture, F=hero(movement=9), options=Options(diagonals=Diagonals(rule)))
    spent = []
    for n in range(1, 5):
        play(battle, f"F move {n},{n}")
        spent.append(9 - left(battle))
    assert spent == costs


@pytest.mark.parametrize(("mark", "cost"), [*((mark, 2) for mark in "#!~+&w-"), *((mark, 1) for mark in "_toa*hx")])
def test_what_bars_a_diagonal_at_its_corner(mark, cost):
    battle = arena(f"F {mark}\n. .", F=hero())
    assert Reach(battle.state, figure(battle)).costs[1, 1] == cost


@pytest.mark.parametrize("mark", "|:'/")
def test_the_end_of_a_thin_feature_bars_a_diagonal_too(mark):
    battle = arena(f"F{mark}.\n. .", F=hero())
    assert Reach(battle.state, figure(battle)).costs[1, 1] == 2


def test_the_corner_rule_counts_the_squares_at_both_ends():
    battle = arena("F .\n. -", F=hero())
    assert Reach(battle.state, figure(battle)).costs[1, 1] == 4


def test_contact_ends_the_steps_and_turns_the_mover_to_its_enemy():
    battle = arena("F . . .\n# # G #", F=hero(), G=foe())
    assert "come into contact with an enemy on the way" in refused(battle, "F move 3,0")
    play(battle, "F move 1,0")
    assert (engaged(battle), engaged(battle, "G"), left(battle)) == (["G"], ["F"], 3)
    assert figure(battle).facing == "south_east"
    play(battle, "F run")
    assert "takes no more steps this round" in refused(battle, "F move 0,0")


@pytest.mark.parametrize(
    ("picture", "contact"),
    [
        ("F:G", True),
        ("F'G", True),
        ("F|G", False),
        ("F/G", False),
        ("F #\n. G", True),
        ("F #\n# G", False),
        ("F !\n! G", False),
        ("F ~\n~ G", True),
    ],
)
def test_contact(picture, contact):
    assert bool(engaged(arena(picture, F=hero(), G=foe()))) is contact


def test_no_contact_through_a_loophole_or_diagonally_without_diagonals():
    assert not engaged(arena("F G", F=hero(), G=foe(), features={((0, 0), (1, 0)): SQUARES["!"]}))
    assert not engaged(arena("F .\n. G", F=hero(), G=foe(), options=Options(diagonals=Diagonals.NONE)))


def test_the_engaged_may_draw_pick_up_and_turn_and_no_more():
    battle = arena("G F/.\n. h .", F=hero(carries="dagger"), G=foe(), items=[("rock", (1, 0))])
    for line in ("move 2,1", "open 2,0", "mount horse"):
        assert refused(battle, f"F {line}") == "The F is engaged, and must evade first"
    play(battle, "F draw dagger; F pick_up rock; F face south")
    assert (figure(battle).holding, figure(battle).facing, left(battle)) == ("rock", "south", 2)


def test_a_run_gains_two_and_may_climb_and_open_doors():
    battle = arena("F:./.", F=hero())
    play(battle, "F run; F move 2,0")
    assert left(battle) == 0
    assert refused(battle, "F run") == "The F is already running"


def test_a_run_may_be_declared_part_way():
    battle = arena("F . . . . . .", F=hero())
    play(battle, "F move 4,0; F run; F move 6,0")
    assert figure(battle).square == (6, 0)


@pytest.mark.parametrize("line", ["draw dagger", "pick_up rock", "mount horse", "dismount 0,1"])
def test_a_runner_handles_nothing_before_or_after(line):
    def fresh():
        runner = hero(carries="dagger", mounted="dismount" in line)
        return arena("F h\n. .", F=runner, items=[("rock", (0, 0))])

    before, after = fresh(), fresh()
    play(before, f"F {line}")
    assert "cannot also run" in refused(before, "F run")
    play(after, "F run")
    assert "is running, and cannot" in refused(after, f"F {line}")


def test_a_runner_that_ends_in_contact_only_defends():
    battle = arena("F . . . . . . G", F=hero(), G=foe())
    play(battle, "F run; F move 6,0; skip 1 missile")
    assert battle.awaited == Turn("G", "combat")
    assert only(play(battle, "dice 5 5; G attack F chest"), e.Rolled)[1].figure == "F"


def test_an_evader_passes_those_it_started_with_but_no_others():
    battle = arena("F . . . . .\n# G # # H #", F=hero(), G=foe(), H=foe(), options=Options(parting_blows=False))
    play(battle, "F run")
    assert "come into contact" in refused(battle, "F move 4,0")
    play(battle, "F move 3,0")
    assert engaged(battle) == ["H"]


def test_an_evader_that_comes_back_turns_to_its_enemy_and_may_still_go_on():
    battle = arena(". F .\n# # G", F=hero(), G=foe(), options=Options(parting_blows=False))
    play(battle, "F run; F move 0,0 1,0")
    assert figure(battle).facing == "south_east"
    play(battle, "F move 2,0")
    assert figure(battle).facing == "east"


def test_an_evader_cannot_walk_through_an_enemy():
    battle = arena("F G .", F=hero(), G=foe())
    play(battle, "F run")
    assert refused(battle, "F move 2,0") == "There is no way to 2,0 that the F can take this round"


def hemmed_in(**runner):
    battle = arena("G . . .\nH F . .", F=hero(**runner), G=foe(cs=12), H=foe(cs=14))
    play(battle, "F run; F move 2,1")
    return battle


def test_parting_blows_come_in_cs_order_before_the_first_step():
    battle = hemmed_in()
    assert (battle.awaited, figure(battle).square) == (Reaction("H", "parting_blow", "F"), (1, 1))
    assert refused(battle, "F move 3,1") == "The H must first strike a parting blow, or decline"
    play(battle, "dice 5 5; H attack F chest")
    assert (battle.awaited, figure(battle).ep) == (Reaction("G", "parting_blow", "F"), 26 - (5 + 16 - 18))
    play(battle, "G done; F move 3,1")
    assert (battle.awaited, figure(battle).square) == (Turn("F", "movement"), (3, 1))


def test_a_parting_blow_is_the_rounds_attack_and_forbids_a_run():
    battle = hemmed_in()
    play(battle, "dice 5 5; H attack F chest; G done; F done")
    assert "has struck a parting blow" in refused(battle, "H run")
    play(battle, "H move 1,1; G move 1,0; skip 1 missile")
    assert battle.awaited == Turn("G", "combat")


def test_an_evader_that_is_cut_down_falls_where_it_stood():
    battle = arena("G . . A\nH F . .", F=hero(ep=1), A=hero(cs=1), G=foe(cs=12), H=foe(cs=14))
    play(battle, "F run; F move 2,1; dice 5 5; H attack F chest")
    assert (figure(battle).square, battle.awaited) == ((1, 1), Turn("H", "movement"))


def test_no_parting_blow_from_a_runner_or_the_unaware_or_without_the_option():
    ran = arena("G . F .", F=hero(), G=foe(cs=20))
    play(ran, "G run; G move 1,0")
    asleep = arena(". G F .", F=hero(), G=foe(alert=False, facing="west"))
    off = arena(". G F .", F=hero(), G=foe(), options=Options(parting_blows=False))
    for battle in (ran, asleep, off):
        play(battle, "F run; F move 3,0")
        assert figure(battle).square == (3, 0)


def test_a_cautious_move_goes_as_far_as_it_can():
    battle = arena("F . . . .\n# # # G #", F=hero(), G=foe())
    battle.do(Move("F", ((1, 0), (2, 0), (3, 0), (4, 0)), cautious=True))
    assert (figure(battle).square, engaged(battle)) == ((2, 0), ["G"])


def test_a_cautious_move_keeps_to_its_own_steps():
    battle = arena("F t:.\n. t t", F=hero(movement=9))
    battle.do(Move("F", ((1, 0), (2, 0)), cautious=True))
    assert (figure(battle).square, left(battle)) == ((2, 0), 3)
