import pytest

from tactics.model import events as e
from tactics.model.prompts import Reaction, Turn
from tests.arena import arena, foe, hero
from tests.rules.scripting import armour, figure, left, only, play, refused, row


def mage(**properties):
    return hero(wp=5, weapon="", spells="lightning_hand, vigour, mend") | properties


def warder(**properties):
    return foe(wp=3, weapon="", spells="countermagic") | properties


def wound(battle, name, by="G"):
    """Five points, from an arrow in the first round."""
    attacker, target = figure(battle, by), figure(battle, name)
    play(battle, f"skip 1 missile; dice 5 {5 - (target.cs - attacker.cs)}; {by} shoot {name} chest")
    assert figure(battle, name).ep == target.ep - 5


def test_lightning_hand_is_a_missile_of_six_for_two_wp():
    battle = arena(row(21), F=mage(), G=foe())
    play(battle, "skip 1 missile; dice 5 5; F cast lightning_hand G chest")
    assert (figure(battle).wp, figure(battle, "G").ep) == (3, 20 - (6 + 18 - 2 - 15))


def test_a_spell_that_falls_short_still_costs_its_wp():
    battle = arena(row(61), F=mage(), G=foe())
    assert only(play(battle, "skip 1 missile; F cast lightning_hand G chest"), e.FellShort)
    assert figure(battle).wp == 3


def test_vigour_adds_a_square_for_good_and_does_not_stack():
    battle = arena("F", F=mage(character_class="crystal_star_brother"))
    play(battle, "skip 1 action; F cast vigour")
    assert (left(battle), figure(battle).wp) == (4, 4)
    play(battle, "skip 2 action; F cast vigour; skip 9 movement")
    assert (left(battle), figure(battle).wp) == (4, 3)


def test_mend_gives_four_up_to_the_starting_ep_to_an_ally_in_contact():
    battle = arena("B . F A . . G", F=mage(), A=hero(weapon=""), B=hero(weapon=""), G=foe(weapon="bow"))
    wound(battle, "A")
    assert "ally in contact" in refused(battle, "F cast mend B")
    assert "only on its caster" in refused(battle, "F cast vigour A")
    play(battle, "F cast mend A")
    assert (figure(battle, "A").ep, figure(battle).wp) == (25, 3)
    play(battle, "skip 2 action; F cast mend A; skip 3 action")
    assert (figure(battle, "A").ep, figure(battle).wp) == (26, 1)
    assert refused(battle, "F cast mend") == "Mend takes 2 WP; the F has 1"


def test_laumspur_gives_four_up_to_the_starting_ep_and_is_used_up():
    battle = arena(row(9), F=hero(carries="laumspur, laumspur"), G=foe(weapon="bow"))
    wound(battle, "F")
    play(battle, "F use laumspur")
    assert figure(battle).ep == 25
    play(battle, "skip 2 action; F use laumspur")
    assert (figure(battle).ep, figure(battle).carries) == (26, ())


@pytest.mark.parametrize(("beside", "carries"), [("a", ""), (".", "repair_kit")])
def test_a_repair_gives_one_up_to_the_first_rating(beside, carries):
    smith = hero(armour="chainmail", carries=carries, weapon="")
    battle = arena(f"{beside} F . . G", F=smith, G=foe(weapon="bow"))
    for number in (1, 2):
        play(battle, f"skip {number} missile; dice 5 5; G shoot F chest")
    ratings = []
    for number in (2, 3, 4):
        play(battle, f"skip {number} action; F repair chainmail")
        ratings.append(armour(battle)["chainmail"])
    assert ratings == [3, 4, 4]


def test_repairs_need_tools_and_the_engaged_do_no_chores():
    battle = arena("a|F", F=hero(armour="helmet", carries="laumspur"))
    play(battle, "skip 1 action")
    assert refused(battle, "F repair helmet") == "Repairs need a repair kit, or an anvil alongside"
    battle = arena("A . F G", F=mage(carries="laumspur"), A=hero(carries="laumspur"), G=foe())
    play(battle, "skip 1 action")
    assert battle.awaited == Turn("A", "action")
    assert refused(battle, "F use laumspur") == refused(battle, "F cast vigour") == "The F is engaged"


def test_spells_keep_to_their_quarters():
    battle = arena("F . G", F=mage(), G=foe())
    play(battle, "skip 1 missile")
    assert "for the Action Quarter" in refused(battle, "F cast vigour")
    assert refused(battle, "F counter") == "There is no spell to counter"
    play(battle, "skip 1 action")
    assert "for the Missile Quarter" in refused(battle, "F cast lightning_hand G chest")


def test_countermagic_is_offered_in_cs_order_and_both_pay():
    battle = arena("F . G H", F=mage(), G=warder(cs=12), H=warder(cs=14, spells="countermagic"))
    play(battle, "skip 1 missile; F cast lightning_hand G chest")
    assert battle.awaited == Reaction("H", "counter", "F")
    play(battle, "H done; G counter")
    assert [figure(battle, name).wp for name in "FGH"] == [3, 1, 3]
    assert (figure(battle, "G").ep, battle.state.round) == (20, 2)


def test_a_declined_spell_goes_on():
    battle = arena("F . G", F=mage(), G=warder())
    play(battle, "skip 1 action; F cast vigour; G done")
    assert left(battle) == 5


def test_countermagic_needs_no_act_works_when_engaged_and_cannot_be_countered():
    caster = mage(spells="vigour, countermagic", wp=9)
    battle = arena("F . . G A", F=caster, A=hero(), G=warder())
    play(battle, "skip 1 combat; dice 5 5; G attack A chest; F cast vigour; G counter")
    assert (battle.awaited, left(battle)) == (Turn("F", "movement"), 4)


@pytest.mark.parametrize(
    ("picture", "other"),
    [("F # G", warder()), (row(9), warder(alert=False)), ("F . G", warder(wp=1)), ("F . G", warder(side="heroes"))],
)
def test_who_is_not_offered_countermagic(picture, other):
    battle = arena(picture, F=mage(), G=other)
    play(battle, "skip 1 action; F cast vigour")
    assert left(battle) == 5
