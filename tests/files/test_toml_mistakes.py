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
        ("cs\u00a0=\u00a015", "no-break", "cs = 15"),
        ("\u00a0cs = 15\u200b", "no-break", "cs = 15"),
        ("name = “Ash “Red” Lee”", "curly", 'name = "Ash “Red” Lee"'),
        ("carries = [“axe”, “bow”]", "curly", 'carries = ["axe", "bow"]'),
        ("weapon = sword # “old”", "words need", 'weapon = "sword"'),
        ("name = 'O'Brien'", "apostrophe", 'name = "O\'Brien"'),
        ("shield = TRUE,", "small letters", "shield = true"),
        ('carries = "axe", "bow"', "square brackets", 'carries = ["axe", "bow"]'),
        ("cs 15", "joined by =", "cs = 15"),
        ("cs == 15", "joined by =", "cs = 15"),
        ("cs = 08", "leading zero", "cs = 8"),
        ("ep = 1,000", "no comma", "ep = 1000"),
        ("wear = { helmet: 1, scale mail: 3 }", "joined by =", "wear = { helmet = 1, scale_mail = 3 }"),
        (r'portrait = "C:\Users\ash.png"', "path", 'portrait = "C:/Users/ash.png"'),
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


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("```toml", "code fence"),
        ("cs =", "has no value"),
        ("cs = 12, ep = 3", "a line of their own"),
        ("damage = 2d6", "not dice"),
        ('carries = ["axe" "bow"]', "a comma between its items"),
    ],
)
def test_a_mistake_with_no_single_fix_is_named(tmp_path, line, cause):
    assert cause in complaint(tmp_path, line)
