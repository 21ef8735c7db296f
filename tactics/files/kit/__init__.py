"""The Tiled project that `tactics new` writes, and that the bundled maps are part of."""

import json
import os
from pathlib import Path

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.kit.project_file import project_text, this_program
from tactics.files.kit.starter import starter_map
from tactics.files.kit.starter_adventure import ADVENTURE, PARTY, adventure_files
from tactics.files.kit.templates import template_files
from tactics.files.kit.updating import KitUpdate
from tactics.files.packs.loading import load_ruleset, standard_ruleset
from tactics.files.tiled.custom_types import find_project
from tactics.files.tilesets.bundled import TILESET_FOLDER

PROJECT = "battles.tiled-project"
STARTER = "starter.tmx"


def _kit_files(folder: Path) -> dict[str, bytes]:
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file; name a folder", folder)
    ruleset = load_ruleset(path for path in [folder / "pack.toml"] if path.is_file())
    texts = {
        PROJECT: project_text(ruleset, this_program()),
        STARTER: starter_map(ruleset, "tilesets"),
        **adventure_files(),
        **dict(template_files(ruleset, "tilesets")),
    }
    tilesets = {f"tilesets/{path.name}": path.read_bytes() for path in sorted(TILESET_FOLDER.glob("*.*"))}
    return {name: text.encode() for name, text in texts.items()} | tilesets


def _write_missing(folder: Path, files: dict[str, bytes]) -> list[Path]:
    missing = [name for name in files if not os.path.lexists(folder / name)]
    for name in missing:
        write_atomically(folder / name, files[name])
    return [folder / name for name in missing]


def write_kit(folder: Path) -> tuple[list[Path], list[Path]]:
    """Write the kit's missing files. Returns those written, and those that were there already."""
    files = _kit_files(folder)
    written = _write_missing(folder, files)
    return written, [folder / name for name in files if folder / name not in written]


def update_kit(folder: Path) -> tuple[list[Path], KitUpdate]:
    """Bring a project's types, templates and tilesets up to date. Returns the files added, and what else was done."""
    files, project = _kit_files(folder), find_project(folder / STARTER)
    if project is None or project.parent != folder.resolve():
        raise InputError("has no Tiled project to update; leave out --update to start one", folder)
    update = KitUpdate()
    update.consider_project(project, json.loads(files.pop(PROJECT)))
    del files[STARTER], files[ADVENTURE], files[PARTY]
    for name, content in files.items():
        update.consider_file(folder, name, content)
    for path, content in update.contents.items():
        write_atomically(path, content)
    return _write_missing(folder, files), update


def bundled_files() -> dict[str, str]:
    """The project and templates in maps/, which use the tilesets where they lie and name no machine's path."""
    ruleset = standard_ruleset()
    return {PROJECT: project_text(ruleset, None), **dict(template_files(ruleset, "../assets/tilesets"))}
