"""What a zip holds, checked against the limits before any of it is unpacked."""

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from pydantic import BaseModel, ValidationError

from tactics.errors import InputError
from tactics.files.disk import MEGABYTE
from tactics.files.kinds import ADVENTURE_SUFFIXES, BUNDLE_MANIFEST, SAMPLE_BYTES, FileKind, kind_of_content
from tactics.files.tiled.limits import at_most
from tactics.files.user.home import is_device

BUNDLE_FORMAT = 1
MOST_BYTES = 256 * MEGABYTE  # packed, and again unpacked
MOST_FILES = 2000
_LONGEST_NAME = 200  # characters, with its folders
_MOST_DEPTH = 16
_MOST_INDEX_BYTES = MEGABYTE
_UNSAFE_PART = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]$')


class Manifest(BaseModel):
    format: int
    opens: str = ""  # a later format may do without it


class _Bounded(io.BytesIO):
    """zipfile reads its index in one piece, and takes minutes over one of millions of files."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MOST_INDEX_BYTES:
            raise InputError(f"too many files in the bundle: the limit is {MOST_FILES:,}")
        return super().read(size)


@contextmanager
def opened_zip(content: bytes) -> Iterator[zipfile.ZipFile]:
    """Damage that is found while it is open raises InputError too."""
    try:
        with zipfile.ZipFile(_Bounded(content), metadata_encoding="utf-8") as archive:
            yield archive
    except InputError:
        raise
    except UnicodeDecodeError:
        raise InputError("the names in the zip are not UTF-8; make it with `tactics bundle`") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise InputError("the zip is damaged or cut short; ask for another copy") from None


def check_size(files: int, size: int) -> None:
    at_most(files, MOST_FILES, "files in the bundle")
    if size > MOST_BYTES:
        raise InputError(f"the bundle's files come to more than the limit of {MOST_BYTES // MEGABYTE} MB")


def checked_name(typed: str) -> str:
    """A member's path, if it stays inside the bundle's folder on every system."""
    path = PurePosixPath(typed.replace("\\", "/"))
    at_most(len(typed), _LONGEST_NAME, "characters in a file's name in the bundle")
    at_most(len(path.parts), _MOST_DEPTH, "folders inside one another in the bundle")
    if path.is_absolute() or ".." in path.parts or re.match(r"\w:", typed):
        raise InputError(f"{typed!r} would be written outside the bundle's folder")
    if not path.parts or any(_UNSAFE_PART.search(part) or is_device(part) for part in path.parts):
        raise InputError(f"{typed!r} is not a name that every system allows; rename it")
    return str(path)


def members(archive: zipfile.ZipFile, packed_size: int) -> dict[str, zipfile.ZipInfo]:
    """Its files by path. zipfile never gives more of one than its stated size."""
    listed = archive.infolist()
    check_size(len(listed), sum(member.file_size for member in listed))
    if sum(member.compress_size for member in listed) > packed_size:
        raise zipfile.BadZipFile
    found: dict[str, tuple[str, zipfile.ZipInfo]] = {}
    for member in listed:
        if member.filename.endswith(("/", "\\")) or member.filename.startswith("__MACOSX/"):
            continue
        name = checked_name(member.filename)
        if stat.S_ISLNK(member.external_attr >> 16):
            raise InputError(f"{name!r} is a link, and a bundle may hold only files")
        # zipfile unpacks the other methods with no bound on memory.
        if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(f"{name!r} has a password or an unusual compression; make the zip with `tactics bundle`")
        if found.setdefault(name.casefold(), (name, member))[1] is not member:
            raise InputError(f"the bundle has two files called {name!r}")
    return dict(found.values())


def main_member(archive: zipfile.ZipFile, files: dict[str, zipfile.ZipInfo]) -> str:
    """The file to open: the one that the manifest names or, in a zip made by hand, the only adventure or map."""

    def start(name: str) -> bytes:
        with archive.open(files[name]) as file:
            return file.read(SAMPLE_BYTES)

    if BUNDLE_MANIFEST in files:
        return _named_by(start(BUNDLE_MANIFEST), files)
    likely = (name for name in files if name.lower().endswith((".tmx", ".tmj", ".json")))
    adventures = [name for name in files if name.lower().endswith(ADVENTURE_SUFFIXES)]
    found = adventures or [name for name in likely if kind_of_content(start(name)) is FileKind.MAP]
    if not found:
        raise InputError(f"this is {FileKind.ARCHIVE}, not {FileKind.MAP}, and there is none inside it")
    if len(found) > 1:
        many = f"{len(found)} {'adventures' if adventures else 'maps'}"
        raise InputError(f"this zip has {many}, such as {found[0]} and {found[1]}; unpack it, and name one")
    return found[0]


def _named_by(text: bytes, files: dict[str, zipfile.ZipInfo]) -> str:
    try:
        manifest = Manifest.model_validate_json(text)
    except ValidationError:
        raise InputError(f"the bundle's {BUNDLE_MANIFEST} is damaged") from None
    if manifest.format > BUNDLE_FORMAT:
        raise InputError("was made by a newer version of Four Quarters. Update the game to open it")
    if manifest.opens not in files:
        raise InputError(f"the bundle lacks {manifest.opens[:_LONGEST_NAME]!r}, the file that it should open")
    return manifest.opens
