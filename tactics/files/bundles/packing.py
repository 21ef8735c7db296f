"""Making a bundle from a file and those that it needs. The same files always give the same bytes."""

import io
import json
import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tactics.errors import InputError
from tactics.files.bundles.contents import BUNDLE_FORMAT, MOST_BYTES, Manifest, check_size, checked_name
from tactics.files.confinement import UNPACKED_SUFFIX
from tactics.files.disk import read_bytes
from tactics.files.kinds import BUNDLE_MANIFEST
from tactics.files.tiled.parsing import read_raw
from tactics.files.tilesets.copies import is_our_tileset


class BundleContents:
    """The files keep their places relative to one another, so that no reference in them has to be rewritten."""

    def __init__(self, main: Path, needed: Iterable[Path]) -> None:
        main, *others = (Path(os.path.abspath(path)) for path in (main, *needed))  # noqa: PTH100
        paths = list(dict.fromkeys([main, *(path for path in others if not is_our_tileset(path))]))
        try:
            root = os.path.commonpath([path.parent for path in paths])
        except ValueError:
            raise InputError("its files are on more than one drive; move them into its folder", main) from None
        check_size(len(paths) + 1, sum(path.stat().st_size for path in paths))
        self.files = {checked_name(path.relative_to(root).as_posix()): _content(path) for path in paths}
        self.opens = next(iter(self.files))

    @contextmanager
    def tried_out(self) -> Iterator[Path]:
        """The main file as another machine will have it, with only the bundle's files in reach."""
        with TemporaryDirectory(suffix=UNPACKED_SUFFIX) as folder:
            for name, content in self.files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(content)
            yield Path(folder, self.opens)

    def zipped(self) -> bytes:
        manifest = Manifest(format=BUNDLE_FORMAT, opens=self.opens).model_dump_json().encode()
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, content in ({BUNDLE_MANIFEST: manifest} | self.files).items():
                member = zipfile.ZipInfo(name)
                member.external_attr = 0o644 << 16
                archive.writestr(member, content, zipfile.ZIP_DEFLATED)
        return packed.getvalue()


def _content(path: Path) -> bytes:
    if path.suffix != ".tiled-project":
        return read_bytes(path, MOST_BYTES)
    # A project's commands name paths on the author's machine, and Tiled would run them on a friend's.
    types = read_raw(path, "project").get("propertyTypes", [])
    return json.dumps({"folders": ["."], "propertyTypes": types}, indent=1).encode()
