"""The Tiled project that `tactics new` writes, and that the bundled maps are part of."""

import sys
from pathlib import Path

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.kit.project_file import project_text
from tactics.files.kit.starter import starter_map
from tactics.files.kit.templates import template_files
from tactics.files.packs.loading import load_ruleset, standard_ruleset
from tactics.files.tilesets.bundled import TILESET_FOLDER

PROJECT = "battles.tiled-project"
STARTER = "starter.tmx"


def write_kit(folder: Path) -> tuple[list[Path], list[Path]]:
    """Write the kit's missing files. Returns those written, and those that were there already."""
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file; name a folder", folder)
    ruleset = load_ruleset(path for path in [folder / "pack.toml"] if path.is_file())
    files: dict[str, str | bytes] = {
        # Tiled does not know of a virtual environment, so the commands name this very Python.
        PROJECT: project_text(ruleset, sys.executable),
        STARTER: starter_map(ruleset, "tilesets"),
        **dict(template_files(ruleset, "tilesets")),
        **{f"tilesets/{path.name}": path.read_bytes() for path in sorted(TILESET_FOLDER.glob("*.*"))},
    }
    kept = [folder / name for name in files if (folder / name).exists() or (folder / name).is_symlink()]
    written = [folder / name for name in files if folder / name not in kept]
    for path in written:
        write_atomically(path, files[path.relative_to(folder).as_posix()])
    return written, kept


def bundled_files() -> dict[str, str]:
    """The project and templates in maps/, which use the tilesets where they lie and name no machine's path."""
    ruleset = standard_ruleset()
    return {PROJECT: project_text(ruleset, None), **dict(template_files(ruleset, "../assets/tilesets"))}
