import json
import random
import zlib
from pathlib import Path

import pytest

from tactics.battle import Battle
from tactics.errors import InputError, Refused
from tactics.files.saves import framing, is_save, load_battle, save_battle
from tactics.files.saves.schema import SAVE_FORMAT
from tactics.files.state_json import state_json
from tactics.model.commands import Attack, Die, Move
from tactics.model.locations import Location
from tactics.model.prompts import Roll
from tactics.story.narration.narrator import Narrator
from tests.arena import arena, foe, hero, skip
from tests.files.saves.every_kind import played


@pytest.fixture
def saved(tmp_path):
    battle = arena("A . . B", A=hero(), B=foe(armour="chainmail"), seed=4)
    battle.do(Move("A", ((2, 0),)))
    skip(battle, "combat").do(Attack("A", "B", Location.CHEST))
    save_battle(battle, tmp_path / "a.save")
    return tmp_path / "a.save"


def resealed(lines):
    """Lines of JSON as a save whose checksum is right, whatever they say."""
    *body, mark = lines
    mark = {key: value for key, value in mark.items() if key != "crc"}
    text = "\n".join(json.dumps(line, separators=(",", ":")) for line in (*body, mark)).removesuffix("}")
    return f'{text},"crc":{zlib.crc32(text.encode())}}}\n'


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def refusal(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    before = path.read_bytes()
    with pytest.raises(InputError) as caught:
        load_battle(path)
    assert path.read_bytes() == before and caught.value.file == path
    return str(caught.value)


@pytest.mark.parametrize("seed", range(3))
def test_a_battle_comes_back_exactly_with_its_redo(tmp_path, seed):
    battle = played(seed)
    battle.go_to(60)
    save_battle(battle, tmp_path / "é b.json")
    opened = load_battle(tmp_path / "é b.json")
    assert (opened.scenario, opened.seed, opened.cursor) == (battle.scenario, seed, 60)
    assert opened.journal == battle.journal


def test_a_save_between_two_dice_goes_on_with_the_second(tmp_path):
    battle = skip(arena("A B", A=hero(), B=foe()), "combat")
    battle.do(Attack("A", "B", Location.CHEST))
    battle.do(Die(5))
    save_battle(battle, tmp_path / "a.save")
    opened = load_battle(tmp_path / "a.save")
    assert opened.awaited == Roll("B", "defence")
    opened.do(Die(5))
    assert opened.state.figures["B"].ep == 20 - (5 + 18 - 15)


def test_opening_consults_no_rule(saved, monkeypatch):
    monkeypatch.setattr("tactics.battle.engine", None)
    assert load_battle(saved).state.figures["A"].square == (2, 0)


def test_a_save_is_known_by_its_content_or_its_name(saved, tmp_path):
    (tmp_path / "script.battle").write_text("map bridge")
    assert is_save(saved.rename(tmp_path / "x.battle")) and is_save("absent.SAVE")
    assert not is_save(tmp_path / "script.battle") and not is_save("bridge") and not is_save(tmp_path)


def test_a_byte_order_mark_and_crlf_change_nothing(saved):
    clean = load_battle(saved)
    saved.write_bytes(b"\xef\xbb\xbf" + saved.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert load_battle(saved).journal == clean.journal


def test_a_save_cut_short_anywhere_is_refused(saved):
    whole = saved.read_bytes()
    ends = [index + 1 for index, byte in enumerate(whole[:-1]) if byte == 10]
    for length in [3, 30, *ends, *range(100, len(whole) - 2, 997), len(whole) - 2]:
        assert "cut short" in refusal(saved, whole[:length])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "a PNG picture, not a saved battle"),
        (b"map bridge\n", "a battle script, not a saved battle"),
        (b'{"type": "map"}', "a Tiled map, not a saved battle"),
        (b"[" * 100_000, "not a Four Quarters save"),
        (b'{"four_quarters":"battle","format":%d}\nanything' % (SAVE_FORMAT + 1), "newer version"),
    ],
    ids=range(6),
)
def test_files_of_other_kinds_are_refused(saved, content, words):
    assert words in refusal(saved, content)


def test_one_changed_digit_is_noticed(saved):
    assert "checksum" in refusal(saved, saved.read_text(encoding="utf-8").replace('"cs":18', '"cs":19'))


def test_an_oversized_file_is_refused_unread(saved):
    with saved.open("r+b") as file:
        file.truncate(framing.MOST_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 128 MB"):
        load_battle(saved)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"type":"TurnEnded","figure":"A"', '"type":"TurnEnded","figure":"Z"', "there is no figure 'Z'"),
        ('"to":[2,0]', '"to":[2,7]', "square 2,7 is off the board"),
        ('"square":[3,0]', '"square":[-1,0]', "square -1,0 is off the board"),
        ('"square":[3,0]', '"square":[0,0]', "two figures stand on one square"),
        ('"holding":"sword"', '"holding":"wand"', "there is no weapon 'wand'"),
        ('"type":"Stepped"', '"type":"os.system"', "unknown type 'os.system'"),
        ('"type":"Stepped"', '"type":"Stepped","gait":1', "Stepped.gait: is not known"),
        ('"width":4', '"width":5', "the board's squares do not fit"),
        ('"width":4', '"width":2000', "width: should be less than or equal to 1024"),
        ('"order":["A","B"]', '"order":["B"]', "something that is not there"),
        ('"entry":2', '"entry":7', "out of order"),
        ('"cursor":', '"cursor":9', "entries are missing"),
    ],
)
def test_a_well_formed_save_that_makes_no_sense_is_refused(saved, old, new, words):
    assert old in saved.read_text(encoding="utf-8")
    saved.write_text(saved.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert words in refusal(saved, resealed(lines_of(saved)))


def test_a_failed_write_keeps_the_old_save(saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save_battle(Battle(load_battle(saved).scenario), saved)
    assert saved.read_bytes() == before and [each.name for each in saved.parent.iterdir()] == ["a.save"]


ODD = [None, True, -1, 0, 1, 3, 11, 10**30, 1.5, "", "A", "H", "nobody", "sword", [], [0, 0], [[0, 0], [1, 1]], {}]


def spots(node):
    for key in range(len(node)) if isinstance(node, list) else list(node):
        yield node, key
        if isinstance(node[key], list | dict):
            yield from spots(node[key])


def fuzz_once(seed, path):
    """A save with one value changed is refused, or else can be told and played on."""
    rng, lines = random.Random(seed), lines_of(Path(__file__).parent / "format_1.save")
    line = lines[1] if rng.random() < 0.3 else rng.choice(lines)
    if "ruleset" in line and rng.random() < 0.7:
        line = line[rng.choice(["figures", "zones", "objectives", "options", "board"])]
    node, key = rng.choice(list(spots(line)))
    if rng.random() < 0.15:
        del node[key]
    else:
        node[key] = rng.choice(ODD)
    path.write_text(resealed(lines), encoding="utf-8")
    try:
        battle = load_battle(path)
    except InputError:
        return False
    state_json(battle)
    Narrator(battle).lines()
    battle.go_to(rng.randrange(len(battle.journal)))
    for _ in range(5):
        if orders := battle.legal_commands():
            try:
                battle.do(rng.choice(orders))
            except Refused:
                break
    return True


def test_fuzzed_saves_are_refused_or_playable(tmp_path):
    opened = [fuzz_once(seed, tmp_path / "fuzzed.save") for seed in range(30)]
    assert 0 < sum(opened) < len(opened)
