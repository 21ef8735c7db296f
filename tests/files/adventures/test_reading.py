import contextlib
import random
import re

import pytest

from tactics.adventure.run import AdventureRun
from tactics.errors import InputError, Refused
from tactics.files.adventures.check import check_adventure
from tactics.files.adventures.loading import load_adventure
from tactics.files.adventures.twee import split_links
from tactics.files.kit import write_kit
from tests.tales import FIGHT, write_tale


def problems(folder, twee):
    return [f"{each.level}: {each.message}" for each in check_adventure(write_tale(folder, twee))[1]]


@pytest.mark.parametrize(
    ("typed", "words", "target"),
    [
        ("[[Inn]]", "Inn", "Inn"),
        ("[[a->b -> Inn]]", "a->b", "Inn"),
        ("[[Inn<-go]]", "go", "Inn"),
        ("[[go|Inn]]", "go", "Inn"),
    ],
)
def test_each_form_of_link(typed, words, target):
    text, (link,) = split_links(f"So {typed}.")
    assert (text, link.words, link.target) == (f"So {words}.", words, target)


def test_a_file_as_twine_or_notepad_saves_it(tmp_path):
    clean = load_adventure(write_tale(tmp_path, FIGHT)).adventure
    head = ':: StoryTitle\nA Tale\n:: StoryData\n{"start": "Go [1]"}\n:: Code [script]\n[[x]]\n'
    twee = FIGHT.replace(":: Start", ':: Go \\[1\\] [first] {"position":"1,2"}').replace("->Bridge", "-> bridge ")
    messy = load_adventure(
        write_tale(tmp_path, "\ufeff" + (head + twee).replace("\n", " \r\n").replace("@battle", "@Battle"))
    ).adventure
    assert (messy.title, messy.start) == ("A Tale", "Go [1]")
    assert [p.links for p in messy.passages.values()] == [p.links for p in clean.passages.values()]
    assert messy.maps == clean.maps


def test_text_stays_text(tmp_path):
    lines = ["<b>{x}</b> $gold <<set>> (if:) [one]", "@@ noon", "\\:\\: not a header"]
    run = AdventureRun.begin(load_adventure(write_tale(tmp_path, "\n".join([":: Start", *lines]))).adventure)
    assert [each.text for each in run.state.page] == [lines[0], "@ noon", ":: not a header"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "->Far bank]]\n[[lost",
            "->Far bnak]]\n[[lost",
            "error: .*tale.twee: passage 'Bridge', line 10: broken link.*'Far bank'",
        ),
        ("has rope", "has roap", "error: .*line 6: unknown item.*'roap'"),
        ("@end won", "@ned won", "error: .*line 18: unknown directive 'ned'"),
        ("@end won", "@gold lots", "error: .*'@gold' needs a whole number"),
        ("@end won", "@shop rope", "error: .*needs a price"),
        ("map.tmx", "mop.tmx", "error: .*line 9: @battle: .*mop.tmx"),
        ("has rope:", "has rope", "error: .*needs a colon"),
        ("[[Home]]", "[[Home]", "error: .*not closed"),
        (":: Taken", ":: Home", "error: .*another passage has this name, on line 17"),
        (":: Start", ":: Begin", "error: .*no passage called Start"),
        ("[[Home]]", "", "warning: .*passage 'Home', line 17: .*cannot be reached"),
        ("[[Home]]", "", "warning: .*'Start'.*no ending can be reached"),
        ("@end won", "The end.", "warning: .*'Home'.*has no way on"),
        ("[[lost->Taken]]", "", r"warning: .*no link \[\[lost"),
        ("has rope", "flag bridge takn", "warning: .*nothing sets the flag.*'bridge_taken'"),
        ("@end won", "@picture gone.png\n@end won", "warning: .*@picture: .*gone.png"),
    ],
)
def test_check_names_each_fault_by_file_and_line(tmp_path, old, new, said):
    found = problems(tmp_path, FIGHT.replace(old, new))
    assert any(re.match(said, each) for each in found), found


def test_a_sound_adventure_and_the_one_in_a_new_project_have_no_faults(tmp_path):
    assert problems(tmp_path, FIGHT) == []
    write_kit(tmp_path / "kit")
    assert check_adventure(tmp_path / "kit" / "tale.twee")[1] == ()


@pytest.mark.parametrize(
    ("twee", "cause"),
    [
        ("", "has no passages"),
        ("".join(f":: P{n}\n" for n in range(5001)), "too many passages"),
        ("\n" * 100_001, "lines"),
    ],
    ids=["empty", "passages", "lines"],
)
def test_a_file_past_a_limit_is_refused(tmp_path, twee, cause):
    with pytest.raises(InputError, match=cause):
        load_adventure(write_tale(tmp_path, twee))


PIECES = [
    "::",
    "[[",
    "]]",
    "->",
    "<-",
    "|",
    "@",
    "@if ",
    ":",
    "\n",
    "\\",
    "{",
    "[",
    "\0",
    "not ",
    ",",
    "9" * 30,
    "-1",
    "٣",
]
PIECES += [
    "\n@roll 5\n",
    "\n@end lost\n",
    "\n@camp\n",
    "\n@shop rope 1, guide 2\n",
    "\n@join guide\n",
    "\n@leave ash\n",
]


def fuzz(folder, seeds):
    path = write_tale(folder, FIGHT)
    for seed in seeds:
        rng, twee = random.Random(seed), FIGHT
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(twee))
            twee = twee[:at] + rng.choice(PIECES) + twee[at + rng.choice([0, 0, 1, 9]) :]
        path.write_bytes(twee.encode())
        errors = [each for each in check_adventure(path)[1] if each.level == "error"]
        assert all("tale.twee" in each.message for each in errors)
        if not errors:
            run = AdventureRun.begin(load_adventure(path).adventure, seed=seed)
            run.level, run.players = "recruit", {"heroes": "recruit"}
            with contextlib.suppress(Refused):
                for _ in range(4):
                    run.advance()
                    run.choose(rng.randint(1, 2))


def test_a_damaged_file_is_played_or_refused_by_name(tmp_path):
    fuzz(tmp_path, range(80))
