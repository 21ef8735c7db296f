import pytest

from tactics.errors import InputError
from tactics.files.packs.loading import read_toml


def complaint(tmp_path, line):
    (tmp_path / "pack.toml").write_bytes(f'[profiles.ash]\r\npronoun = "she"\r\n{line}\r\n'.encode("utf-8-sig"))
    with pytest.raises(InputError) as raised:
        read_toml(tmp_path / "pack.toml")
    assert raised.value.place == "line 3"
    return raised.value.cause


@pytest.mark.parametrize(
    ("line", "cause", "fix"),
    [
        ("name = “O’Brien”", "curly", 'name = "O’Brien"'),
        ("weapon = ‘sword’", "curly", 'weapon = "sword"'),
        ('name = "Ash”', "curly", 'name = "Ash"'),
        ("shield = True", "small letters", "shield = true"),
        ("shield = no # later", "small letters", "shield = false # later"),
        ("weapon = short sword", "quotation marks", 'weapon = "short sword"'),
        ("carries = [axe, bow]", "quotation marks", 'carries = ["axe", "bow"]'),
        ('character class = "knight"', "space", 'character_class = "knight"'),
        ("character class = knight", "space", 'character_class = "knight"'),
        ("[weapons.great axe]", "space", "[weapons.great_axe]"),
        ("[profiles.josé]", "accent", '[profiles."josé"]'),
        ("cs: 15", "joined by =", "cs = 15"),
        ("attack = −2", "minus", "attack = -2"),
        ("cs = 15,", "comma", "cs = 15"),
        ("cs = 15 // strong", "comment", "cs = 15 # strong"),
        ('name = "Ash', "not closed", 'name = "Ash"'),
        ("[weapons.axe", "not closed", "[weapons.axe]"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_its_fix(tmp_path, line, cause, fix):
    told = complaint(tmp_path, line)
    assert cause in told and told.endswith(f"write `{fix}`")


@pytest.mark.parametrize("line", ['pronoun = "he"', "[profiles.ash]"])
def test_a_repeated_name_is_called_that(tmp_path, line):
    assert "repeats a name" in complaint(tmp_path, line)


def test_a_line_with_no_known_fix_is_quoted(tmp_path):
    assert complaint(tmp_path, "cs = 1 2").endswith("in `cs = 1 2`")
