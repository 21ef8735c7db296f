"""Reading and writing files safely. The rule for outputs is here: none replaces an input, or a file of another kind.

A command calls `check_output` before its work and `write_atomically` after it, before it prints anything.
"""

import os
import re
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tactics.errors import InputError
from tactics.files.kinds import FileKind, kind_of, kind_of_content

MEGABYTE = 1 << 20
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds between tries at replacing a file that is held open
_LONGEST_WRITE = 60  # seconds
_PICTURES = {FileKind.PNG, FileKind.JPEG, FileKind.PICTURE}
_UNRECOGNISED = {FileKind.TEXT, FileKind.JSON, FileKind.BINARY}
# A file whose content says nothing, such as a ruined save, is taken to be what its name says.
_ENDINGS = dict.fromkeys(_PICTURES, ".png .jpg .jpeg .webp") | {
    FileKind.SAVE: ".save",
    FileKind.SCRIPT: ".battle",
    FileKind.MAP: ".tmx",
    FileKind.WARBAND: ".toml",
    FileKind.PDF: ".pdf",
    FileKind.BUNDLE: ".zip",
    FileKind.HTML: ".html .htm",
    FileKind.RESULTS: ".csv",
}


@contextmanager
def _reading(path: Path, most: int) -> Iterator[None]:
    try:
        if not path.is_file():
            raise InputError("is not a file" if path.exists() else "no such file", path)
        if path.stat().st_size > most:
            raise InputError(f"is larger than the limit of {most // MEGABYTE} MB", path)
        yield
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", path) from None


def read_bytes(path: Path, most: int) -> bytes:
    with _reading(path, most):
        return path.read_bytes()


def read_text(path: Path, most: int = 4 * MEGABYTE) -> str:
    try:
        with _reading(path, most):
            return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("is not UTF-8 text; if it is the right file, save it as UTF-8", path) from None


def check_output(path: Path, kind: FileKind, inputs: Iterable[Path] = ()) -> None:
    """Raise InputError if writing a file of this kind here would destroy something, or would fail."""
    with _writing(path):
        if any(same_file(path, each) for each in inputs):
            raise InputError("is one of the files being read, and would be lost; name another to write", path)
        _check_replaceable(path, kind)
        _try_writing_in(path.parent)


def check_folder(folder: Path) -> None:
    """Raise InputError if no file can be made in this folder. It need not exist yet."""
    with _writing(folder):
        _try_writing_in(folder)


def same_file(one: Path, other: Path) -> bool:
    """Through links too. Neither need exist."""
    with suppress(OSError):
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards the file holds all of the new content or, on any failure, all of the old.

    It refuses to replace a file that is of another kind than the content.
    """
    content = content.encode() if isinstance(content, str) else content
    with _writing(path), _temporary_in(path.parent) as temporary:
        _check_replaceable(path, kind_of_content(content))
        path.parent.mkdir(parents=True, exist_ok=True)
        clear_abandoned_writes(path.parent)
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        move_into_place(temporary, path)


def clear_abandoned_writes(folder: Path) -> None:
    """Delete the temporary files of processes that were killed while they wrote."""
    with suppress(OSError):
        for path in folder.glob(".writing-*"):
            if name := re.fullmatch(r"\.writing-(?:([0-9]{1,9})-)?[0-9a-f]+", path.name):
                import psutil  # type: ignore[import-untyped]

                with suppress(OSError):
                    writer_gone = name[1] and not psutil.pid_exists(int(name[1]))
                    if writer_gone or time.time() - path.stat().st_mtime > _LONGEST_WRITE:
                        path.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None


@contextmanager
def _temporary_in(folder: Path) -> Iterator[Path]:
    # Not tempfile, which on Windows retries for hours in a folder that it may not write to.
    temporary = folder / f".writing-{os.getpid()}-{secrets.token_hex(8)}"
    try:
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()


def _try_writing_in(folder: Path) -> None:
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), folder)
    with _temporary_in(nearest) as temporary:
        temporary.write_bytes(b"\n")


def _check_replaceable(path: Path, kind: FileKind) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise InputError(f"is {'a folder' if path.is_dir() else 'not an ordinary file'}; name a file to write", path)
    if not os.access(path, os.W_OK):
        raise InputError("cannot be written: it is read-only", path)
    found = kind_of(path)
    if found in (kind, FileKind.EMPTY) or {found, kind} <= _PICTURES:
        return
    if found in _UNRECOGNISED and (kind in _UNRECOGNISED or path.suffix.lower() in _ENDINGS.get(kind, "").split()):
        return
    raise InputError(f"is {found or 'unreadable'}, not {kind}, and would be lost; name another file to write", path)


def move_into_place(temporary: Path, path: Path) -> None:
    """Tries for a moment, as Windows refuses while another program, such as a virus scanner, has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)
