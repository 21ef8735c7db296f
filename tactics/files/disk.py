"""Reading and writing files safely: size limits, atomic writes, and no overwriting of inputs."""

import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tactics.errors import InputError

MEGABYTE = 1 << 20


def read_text(path: Path, most: int = 4 * MEGABYTE) -> str:
    try:
        if not path.is_file():
            raise InputError("is not a file" if path.exists() else "no such file", path)
        if path.stat().st_size > most:
            raise InputError(f"is larger than the limit of {most // MEGABYTE} MB", path)
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("is not UTF-8 text; if it is the right file, save it as UTF-8", path) from None
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", path) from None


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards the file holds all of the new content or, on any failure, all of the old."""
    # Not tempfile, which on Windows retries for hours in a folder that it may not write to.
    temporary = path.parent / f".writing-{secrets.token_hex(8)}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def refuse_overwriting(output: Path, inputs: Iterable[Path]) -> None:
    """Raise InputError if `output` is a folder, or one of the files that it is made from."""
    if output.is_dir():
        raise InputError("is a folder; name a file to write", output)
    if output.exists() and any(each.exists() and output.samefile(each) for each in inputs):
        raise InputError("is one of the files being read, and would be lost; name another to write", output)
