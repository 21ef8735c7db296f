import pytest

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.packs.loading import load_ruleset
from tactics.files.user.settings import load_settings, settings_path
from tactics.files.user.warbands import load_warband


@pytest.fixture
def toml(tmp_path):
    def write(text):
        (tmp_path / "a.toml").write_text(text, encoding="utf-8")
        return tmp_path / "a.toml"

    return write


def test_members_under_any_spelling_all_join_the_warband(toml):
    path = toml('[[figures]]\nname = "Ash"\ncs = 9\nep = 9\n[[Figures]]\nprofile = "guard"\ncount = 2')
    assert [member.name for member in load_warband(path).members] == ["Ash", "Guard", "Guard 2"]


def test_rows_under_any_spelling_all_count(toml):
    path = toml('[weapons.sword]\ndamage = 9\n[Weapons.axe]\ndamage = 8\n[WEAPONS.Sword]\nname = "brand"')
    weapons = load_ruleset([path]).weapons
    assert (weapons["sword"].damage, weapons["sword"].name, weapons["axe"].damage) == (9, "brand", 8)


@pytest.mark.parametrize(
    ("read", "text", "words"),
    [
        (load_warband, "[[figures]]\ncs = 9\nCS = 10", r"a.toml: \[figures 1\]: 'cs' and 'CS' are the same key"),
        (load_warband, "Format = 9\nfigures = []", "newer version"),
        (lambda path: load_ruleset([path]), "[weapons.axe]\ndamage = 1\n[weapons.Axe]\nDamage = 2", "same key"),
    ],
)
def test_what_cannot_be_joined_is_named(toml, read, text, words):
    with pytest.raises(InputError, match=words):
        read(toml(text))


def test_a_setting_that_is_given_twice_is_named_and_the_rest_are_kept():
    write_atomically(settings_path(), "Format = 1\ngore = false\nGore = true\nmuted = true")
    settings, message = load_settings()
    assert (settings.gore, settings.muted) == (False, True) and "Gore: is given twice" in message
