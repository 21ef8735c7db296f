"""What the system around the game offers: its usual folders and drives, and its file manager."""

import os
import subprocess
import sys
from pathlib import Path

import platformdirs
import psutil  # type: ignore[import-untyped]

from tactics.errors import InputError
from tactics.files.user import home
from tactics.paths import STANDALONE_COMMAND

_REMOVABLE_FOLDERS = ("/media/", "/mnt/", "/run/media/", "/Volumes/")


def drives() -> list[Path]:
    """On Windows every drive letter, network drives too. Elsewhere the root, and what has been plugged in."""
    mounts = sorted({each.mountpoint for each in psutil.disk_partitions(all=True)})
    if sys.platform != "win32":
        mounts = ["/", *(mount for mount in mounts if mount.startswith(_REMOVABLE_FOLDERS))]
    return [Path(mount) for mount in mounts]


def places() -> list[tuple[str, str, Path]]:
    """A label, an icon and a folder for each. Drives are not tested, as one that is offline is slow to say so."""
    usual = (
        ("Home", "home", Path.home()),
        ("Desktop", "monitor", platformdirs.user_desktop_path()),
        ("Documents", "file_document", platformdirs.user_documents_path()),
        ("Downloads", "download", platformdirs.user_downloads_path()),
        ("Pictures", "image", platformdirs.user_pictures_path()),
        ("This folder", "console", Path.cwd()),
        ("Game files", "sword_cross", home.folder()),
    )
    found = [place for place in usual if os.path.isdir(place[2])]  # noqa: PTH112 (Path.is_dir raises if it is forbidden)
    return found + [(drive.name or drive.drive or "Computer", "harddisk", drive) for drive in drives()]


def _environment_for_others() -> dict[str, str]:
    """The standalone program has its own libraries first on the search path, and they would break the system's."""
    environment = dict(os.environ)
    if STANDALONE_COMMAND:
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def show_folder(folder: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen(
                [opener, folder.absolute()],
                env=_environment_for_others(),
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                start_new_session=True,
            )
    except OSError as error:
        raise InputError(f"no file manager could be started to show it ({error.strerror})", folder) from None
