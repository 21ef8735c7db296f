import pytest

from tactics.errors import InputError
from tactics.files.packs.loading import ruleset_for, standard_ruleset
from tactics.files.packs.writing import pack_text
from tactics.model.ruleset import Fact, PackModifier
from tests.arena import packed


def facts(when):
    return packed(f"[modifiers.rule]\nattack = 1\nwhen = {when}").modifiers["rule"].when


@pytest.mark.parametrize(
    "when",
    [
        '"melee, not target on_table, weapon bor_pistol"',
        '"Melee,NOT  Target On Table;  Weapon Bor-Pistol,"',
        '["melee, not target on_table", "weapon bor_pistol"]',
        '["melee", "target not on-table", "weapon handgun"]',
        '"""\nmelee\nnot target OnTable\nweapon Bor pistol\n"""',
    ],
)
def test_facts_are_read_however_they_are_typed(when):
    assert facts(when) == (Fact("melee"), Fact("on_table", "target", negated=True), Fact("weapon", id="bor_pistol"))


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ('when = "melee"', "needs attack, defence or damage"),
        ("attack = 100", "attack: should be less than or equal to 99"),
        ("atack = 1", "did you mean 'attack'?"),
        ('attack = 1\nwhen = "mele"', "when: 'mele': unknown fact 'mele'; did you mean 'melee'?"),
        (
            'attack = 1\nwhen = "raining"',
            "unknown fact 'raining'; use melee, missile, behind, weapon, skilled, outnumbering, attacker or target",
        ),
        ('attack = 1\nwhen = "target flying"', "use on_table, mounted, unaware or has"),
        ('attack = 1\nwhen = "on_table"', "say of whom, as in 'attacker on table'"),
        ('attack = 1\nwhen = "attacker"', "a fact is missing"),
        ('attack = 1\nwhen = "not"', "a fact is missing"),
        ('attack = 1\nwhen = "melee behind"', "put a comma between two facts"),
        ('attack = 1\nwhen = "target has"', "'has' needs an id after it"),
        ('attack = 1\nwhen = "target has helmt"', "unknown trait, item or condition 'helmt'; did you mean 'helmet'?"),
        ('attack = 1\nwhen = "weapon helmet"', "unknown weapon 'helmet'"),
        ('attack = 1\nwhen = "target has Giak"', "'giak' is a profile; give that profile a trait"),
        ('attack = 1\nwhen = "-melee"', "write 'not' before it"),
        ("attack = 1\nwhen = true", "when: should be a list"),
        ('attack = 1\nwhen = "melee, missile"', "'melee' and 'missile' never both hold"),
        ('attack = 1\nwhen = "weapon axe, behind, weapon sword"', "write a modifier for each"),
        ('attack = 1\nwhen = "target mounted, not target mounted"', "never both hold"),
    ],
)
def test_a_bad_row_is_refused_with_its_file_row_and_cause(row, words):
    with pytest.raises(InputError) as refusal:
        packed(f"[modifiers.High Ground]\n{row}".replace("High Ground", '"High Ground"'))
    assert "pack.toml: [modifiers.high_ground]: " in str(refusal.value) and words in str(refusal.value)


def test_facts_that_can_hold_together_are_kept():
    when = '"melee, not missile, not weapon axe, not weapon sword, target mounted, not attacker mounted"'
    assert len(facts(when)) == 6


def test_a_trait_may_share_a_profiles_id_and_a_blank_name_gives_way_to_the_id():
    row = packed('[traits.giak]\n[modifiers.old_foe]\nname = ""\ndamage = 1\nwhen = "target has giak"').modifiers
    assert row == standard_ruleset().modifiers | {
        "old_foe": PackModifier("old_foe", "Old foe", 0, 0, 1, (Fact("has", "target", "giak"),))
    }


def test_a_later_pack_changes_one_field_of_a_row(tmp_path):
    (tmp_path / "pack.toml").write_text('[modifiers.luck]\nattack = 1\nwhen = "melee"', encoding="utf-8")
    (tmp_path / "map.pack.toml").write_text("[Modifiers.Luck]\nAttack = 0\nDamage = -2", encoding="utf-8")
    assert ruleset_for(tmp_path / "map.tmx").modifiers == standard_ruleset().modifiers | {
        "luck": PackModifier("luck", "Luck", 0, 0, -2, (Fact("melee"),))
    }


def test_modifiers_are_written_back_into_a_pack():
    ruleset = packed(
        '[traits.keen]\n[modifiers.keen]\ndamage = 2\nwhen = "not missile, attacker has keen"\n[modifiers.x]\ndamage=1'
    )
    assert packed(pack_text(ruleset)) == ruleset
