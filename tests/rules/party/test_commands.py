import random
from dataclasses import replace

import pytest

from tactics.ai.party_choices import with_sensible_choices
from tactics.errors import Refused
from tactics.files.packs.figure_properties import parse_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.files.scripts.adventure_lines import parse_party_command
from tactics.model.figure import ArmourPiece
from tactics.model.party import Loot, Party, Ware
from tactics.model.warband import Warband
from tactics.rules.party.camp import making_camp
from tactics.rules.party.commands import after_command, party_commands
from tactics.rules.party.gains import with_a_gain_each

RULES = standard_ruleset()
ASH = replace(
    parse_figure(RULES, "cs=18 ep=25 weapon=dagger", id="ash", side="x"), ep=9, armour=(ArmourPiece("chainmail", 1),)
)
BRYN = parse_figure(RULES, "cs=14 ep=20 weapon=bow carries=laumspur", id="bryn", side="x")
WARES = Ware("laumspur", 5), Ware("helmet", 8), Ware("border_ranger", 30)
LOOT = Loot("sword"), Loot("chainmail", 3), Loot("chainmail", 2), Loot("shield")
PARTY = with_a_gain_each(making_camp(Party(Warband("Two", (ASH, BRYN), RULES), 40, loot=LOOT, wares=WARES)))


def after(lines):
    party = PARTY
    for line in lines.split(";"):
        party = after_command(party, parse_party_command(line.strip(), party))
    return party


def test_each_chore_is_worth_something_and_there_is_time_for_three():
    ash = after("ash rest; ash repair chainmail; ash drill").member("ash")
    assert (ash.ep, ash.armour[0].rating, ash.condition("keen").attack) == (14, 4, 1)
    assert after("bryn forage").member("bryn").carries == ("laumspur",) * 2
    with pytest.raises(Refused, match="no time left"):
        after("ash rest; ash rest; ash rest; ash drill")


def test_loot_is_taken_once_and_armour_only_if_it_is_better():
    party = after("ash loot chainmail; ash loot sword; ash wield sword")
    ash = party.member("ash")
    assert (ash.armour[0].rating, ash.holding, ash.carries, party.loot) == (2, "sword", ("dagger",), (LOOT[1], LOOT[3]))
    with pytest.raises(Refused):
        after("ash loot chainmail; ash loot chainmail")


def test_a_shop_sells_buys_at_half_and_hires_once():
    party = after("ash buy helmet; bryn sell laumspur; hire border ranger")
    assert (party.gold, len(party.members), len(party.wares)) == (4, 3, 2)
    with pytest.raises(Refused, match="costs 8 gold, and the party has 5"):
        after("hire border ranger; ash buy laumspur; ash buy helmet")
    with pytest.raises(Refused, match="Nobody here deals in bow"):
        after("bryn sell bow")


def test_a_gain_is_chosen_once_and_things_can_be_handed_over():
    party = after("ash gain ep; bryn gain healing; bryn hand laumspur to ash; ash drink laumspur")
    assert (party.member("ash").ep, party.member("ash").max_ep, party.member("bryn").traits) == (16, 28, ("healing",))
    with pytest.raises(Refused, match="no gain"):
        after("ash gain ep; ash gain ep")


def test_no_run_of_commands_makes_gold_or_breaks_a_figure():
    rng = random.Random(1)
    for _ in range(30):
        party = PARTY
        for _ in range(25):
            party = after_command(party, rng.choice(party_commands(party)))
        assert 0 <= party.gold <= 40 + 2 * 7
        assert all(
            0 < member.ep <= member.max_ep and member.cs in (18, 14, RULES.profiles["border_ranger"].cs)
            for member in party.members
        )


def test_the_computer_mends_arms_and_spends():
    party = with_sensible_choices(PARTY)
    ash = party.member("ash")
    assert (ash.holding, ash.shield, ash.max_ep, party.member("bryn").holding) == ("sword", True, 28, "bow")
    assert ash.ep > 20 and set(party.chores.values()) == {0}


@pytest.mark.parametrize(("traits", "ep"), [((), 5), (("herb_lore",), 8)])
def test_a_potion_heals_as_much_in_camp_as_in_a_battle(traits, ep):
    party = PARTY.with_changed(replace(BRYN, ep=1, traits=traits))
    assert after_command(party, parse_party_command("bryn drink laumspur", party)).member("bryn").ep == ep
