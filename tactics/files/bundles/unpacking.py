"""Opening a bundle. It is unpacked once, into a folder of its own, where saves find its pictures ever after."""

import atexit
import hashlib
import os
import secrets
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PureWindowsPath

from tactics.errors import FOLDER_NAMES, InputError
from tactics.files.bundles.contents import MOST_BYTES, main_member, members, opened_zip
from tactics.files.confinement import UNPACKED_SUFFIX, bundle_root
from tactics.files.disk import check_folder, move_into_place, read_bytes
from tactics.files.kinds import FileKind, kind_of
from tactics.files.tiled.parsing import errors_in, is_file
from tactics.files.user import home

BUNDLE_SUFFIX = ".zip"


def is_zip(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if is_file(path):
            with path.open("rb") as file:
                return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
    return False


def main_name(path: Path) -> str:
    """The name of the file that a bundle opens. For a damaged bundle, or any other file, its own name."""
    if is_zip(path):
        with suppress(InputError), opened_zip(content := read_bytes(path, MOST_BYTES)) as archive:
            return main_member(archive, members(archive, len(content)))
    return path.name


def main_file(path: Path) -> Path:
    """The file that a bundle opens, unpacked. Any other path is given back as it is."""
    if not is_zip(path):
        return path
    if bundle_root(path):
        raise InputError("a bundle cannot hold another", path)
    content = read_bytes(path, MOST_BYTES)
    with errors_in(path), opened_zip(content) as archive:
        files = members(archive, len(content))
        main, name = main_member(archive, files), _folder_name(content)
        folder = home.unpacked_bundles() / name
        if not all(is_file(folder / each) for each in files):
            folder = _writable_parent() / name
            _unpack(archive, files, folder)
    FOLDER_NAMES[str(folder)] = str(path)
    return folder / main


def unpacked_again(source: str, near: Path) -> str:
    """Where a bundle's file is on this machine, given where it once was unpacked. Blank if it is nowhere.

    The same bundle is looked for among those already unpacked, in the folder `near`, and among the user's scenarios.
    """
    parts = PureWindowsPath(source).parts  # which takes either kind of slash
    depth = next((index for index, part in enumerate(parts) if part.endswith(UNPACKED_SUFFIX)), None)
    if depth is None or ".." in parts[depth:]:
        return ""
    if is_file(here := home.unpacked_bundles().joinpath(*parts[depth:])):
        return str(here)
    for path in _bundles_in(near, home.scenarios()):
        with suppress(InputError):
            if _folder_name(read_bytes(path, MOST_BYTES)) == parts[depth] and (root := bundle_root(main_file(path))):
                return str(root.joinpath(*parts[depth + 1 :]))
    return ""


def _bundles_in(*folders: Path) -> Iterator[Path]:
    for folder in folders:
        yield from (path for path in home.files_in(folder, BUNDLE_SUFFIX) if kind_of(path) is FileKind.BUNDLE)


def _folder_name(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=10).hexdigest() + UNPACKED_SUFFIX


def _writable_parent() -> Path:
    try:
        check_folder(home.unpacked_bundles())
    except InputError:
        return _temporary_folder()
    return home.unpacked_bundles()


@cache
def _temporary_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="four-quarters-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _unpack(archive: zipfile.ZipFile, files: dict[str, zipfile.ZipInfo], folder: Path) -> None:
    """Each file appears whole, and none appears until all have been read, so two programs may do this at once."""
    partial = folder.with_name(f".unpacking-{os.getpid()}-{secrets.token_hex(4)}")
    try:
        for name, member in files.items():
            (partial / name).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as packed, (partial / name).open("xb") as file:
                shutil.copyfileobj(packed, file, 1 << 16)
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            move_into_place(partial / name, folder / name)
    except OSError as error:
        raise InputError(f"cannot be unpacked: {error.strerror}") from None
    finally:
        shutil.rmtree(partial, ignore_errors=True)
