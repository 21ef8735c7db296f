import os
import zipfile
from pathlib import Path

import pytest

from tactics.errors import InputError
from tactics.files.bundles.unpacking import main_file
from tactics.files.disk import write_atomically

SAVE = '{"four_quarters":"battle"}'


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.txt", SAVE + " ", SAVE),
        ("a.txt", "", SAVE),
        ("a.SAVE", "\0\0\0", SAVE),
        ("a.toml", "[[Figures]]", "figures = []"),
        ("settings.toml", "gore = true", "gore = false"),
    ],
)
def test_a_file_of_the_same_kind_is_replaced(tmp_path, name, old, new):
    (tmp_path / name).write_text(old, encoding="utf-8")
    write_atomically(tmp_path / name, new)
    assert (tmp_path / name).read_text(encoding="utf-8") == new


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("a.save", "<map/>", SAVE), ("a.json", '{"a": 1}', SAVE), ("a.toml", "[weapons.axe]", "[[figures]]")],
)
def test_a_file_of_another_kind_is_not(tmp_path, name, old, new):
    (tmp_path / name).write_text(old, encoding="utf-8")
    with pytest.raises(InputError, match="would be lost"):
        write_atomically(tmp_path / name, new)
    assert (tmp_path / name).read_text(encoding="utf-8") == old


def test_a_file_that_is_held_open_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 2, Path.replace

    def held(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    write_atomically(tmp_path / "a.save", SAVE)
    assert (tmp_path / "a.save").read_text(encoding="utf-8") == SAVE

    with zipfile.ZipFile(tmp_path / "a.zip", "w") as bundle:
        bundle.writestr("a.tmx", "<map/>")
    refusals.append(PermissionError(13, "Access is denied"))
    assert main_file(tmp_path / "a.zip").read_bytes() == b"<map/>" and not refusals


def test_what_a_killed_writer_left_is_cleared_but_not_a_write_in_progress(tmp_path):
    kept = {f".writing-{os.getpid()}-ab", ".writing-notes"}
    for name in (*kept, ".writing-999999999-ab", ".writing-0123456789abcdef"):
        (tmp_path / name).touch()
    os.utime(tmp_path / ".writing-0123456789abcdef", (0, 0))
    write_atomically(tmp_path / "a.save", SAVE)
    assert {path.name for path in tmp_path.glob(".writing-*")} == kept
