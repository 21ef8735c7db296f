"""Reading a user's text file, and writing one so that a crash never leaves half of it."""

import os
import secrets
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


def write_whole(path: Path, content: str | bytes) -> None:
    """Afterwards the file holds all of the new content or, on any failure, all of the old."""
    # Not tempfile, which on Windows retries for hours in a folder that it may not write to.
    draft = path.parent / f".writing-{secrets.token_hex(8)}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None
    finally:
        with suppress(OSError):
            draft.unlink()
