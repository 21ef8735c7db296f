"""Paths in the user's own folder. No function here creates a file or folder."""

import os
import re
import unicodedata
from pathlib import Path

import platformdirs

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def folder() -> Path:
    chosen = os.environ.get("TACTICS_HOME", "").strip()
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("Four Quarters", appauthor=False)


def use_folder(chosen: Path) -> None:
    """Use another folder until the game is closed. What is in the old one stays there."""
    os.environ["TACTICS_HOME"] = str(chosen)


def saves() -> Path:
    return folder() / "saves"


def autosaves() -> Path:
    return saves() / "auto"


def warbands() -> Path:
    return folder() / "warbands"


def battlefields() -> Path:
    return folder() / "battlefields"


def missions() -> Path:
    return folder() / "missions"


def record() -> Path:
    return folder() / "record.json"


def scenarios() -> Path:
    return folder() / "scenarios"


def unpacked_bundles() -> Path:
    return folder() / "unpacked"


def lessons() -> Path:
    return folder() / "lessons"


def reports() -> Path:
    return folder() / "reports"


def previews() -> Path:
    return folder() / "previews"


def opened_maps() -> Path:
    return folder() / "opened_maps.json"


def moved_maps() -> Path:
    return folder() / "moved_maps.json"


def files_in(parent: Path, suffix: str) -> list[Path]:
    """Those with this ending, in any letter case, by name."""
    found = (path for path in parent.glob("*") if path.suffix.lower() == suffix and path.is_file())
    return sorted(found, key=lambda path: path.stem.casefold())


def is_device(name: str) -> bool:
    """Whether Windows takes a file of this name, whatever its ending, for a device."""
    return bool(_DEVICES.fullmatch(name.partition(".")[0].strip()))


def file_stem(name: str) -> str:
    """A typed name as a file's name that is safe on every system and stays in its folder.

    >>> file_stem("../Fox's last stand: 2"), file_stem("CON"), file_stem("?")
    ("Fox's last stand 2", 'CON_', 'Untitled')
    """
    words = re.sub(r"[^\w'(),&+!-]+", " ", unicodedata.normalize("NFC", name)).split()
    stem = " ".join(words)[:60].strip() or "Untitled"
    return f"{stem}_" if is_device(stem) else stem


def unused_path(parent: Path, name: str, suffix: str = "") -> Path:
    """A path for this name that overwrites nothing."""
    stem, number = file_stem(name), 1
    path = parent / f"{stem}{suffix}"
    while os.path.lexists(path):
        number += 1
        path = parent / f"{stem} {number}{suffix}"
    return path
