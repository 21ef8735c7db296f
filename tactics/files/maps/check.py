"""`tactics check`: every error and warning in a map, including those too slow to look for on each load."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from pytmx.pytmx import empty_flags

from tactics.errors import InputError
from tactics.files.maps.board_warnings import check_board
from tactics.files.maps.letter_warnings import check_letters
from tactics.files.maps.lookup import find_map
from tactics.files.maps.map_loader import LoadedMap, build_map
from tactics.files.maps.name_warnings import check_names
from tactics.files.maps.problems import FilePosition, Problem, Problems
from tactics.files.maps.reachability import check_reachability
from tactics.files.maps.scenario_warnings import check_scenario
from tactics.files.maps.triggers.trigger_warnings import check_story
from tactics.files.tiled import images, limits
from tactics.files.tiled.document import Document, ImageFile, ImageLayer, ObjectLayer, TileLayer, TileRef
from tactics.files.tiled.reader import read_document
from tactics.rules.party.bringing import with_a_stand_in


@dataclass(frozen=True)
class CheckReport:
    """The result of checking a map. Its size is 0 by 0 if the file is not a map at all."""

    width: int
    height: int
    figures: int
    problems: tuple[Problem, ...]
    sides: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return all(problem.level != "error" for problem in self.problems)


def check_map(name: str | Path) -> CheckReport:
    problems = Problems(Path(name))
    width = height = figures = 0
    sides: tuple[str, ...] = ()
    try:
        document = read_document(find_map(name))
        width, height = document.width, document.height
        loaded = build_map(document, problems)
        figures, sides = len(loaded.scenario.figures), loaded.scenario.sides
        _check_play(loaded, problems)
    except InputError as error:
        problems.add_error_from(error)
    return CheckReport(width, height, figures, problems.errors() + problems.warnings(), sides)


def all_problems(
    loaded: LoadedMap, flags: Iterable[str] = (), items: Iterable[str] = (), party: bool = False
) -> tuple[Problem, ...]:
    """What `check` would say of a map that has loaded, the gravest first. The rest is what an adventure may bring."""
    problems = Problems(loaded.document.path)
    try:
        loaded = replace(loaded, scenario=with_a_stand_in(loaded.scenario)) if party else loaded
        _check_play(loaded, problems, flags, items)
    except InputError as error:
        problems.add_error_from(error)
    return problems.errors() + problems.warnings() + loaded.warnings


def _check_play(loaded: LoadedMap, problems: Problems, flags: Iterable[str] = (), items: Iterable[str] = ()) -> None:
    scenario, document = loaded.scenario, loaded.document
    if not problems.errors():
        check_reachability(scenario, problems, document.path)
        check_scenario(scenario, problems, document.path)
        check_story(scenario, loaded.trigger_positions, problems, FilePosition(document.path), flags, items)
        check_board(scenario.board, document, problems)
    check_names(scenario, document, problems)
    check_letters(scenario, problems, FilePosition(document.path))
    _check_images(document, problems)


def _check_images(document: Document, problems: Problems) -> None:
    used = _tiles_used(document)
    wanted = [content.picture for content in document.layers if isinstance(content, ImageLayer)]
    wanted += filter(None, (ref.tileset.sheet or ref.tile.picture for ref in used))
    sizes: dict[ImageFile, tuple[int, int]] = {}
    for picture in dict.fromkeys(wanted):
        try:
            sizes[picture] = images.image_size(picture)
        except InputError as error:
            problems.add_error_from(error)
    limits.at_most(sum(map(math.prod, sizes.values())), limits.PIXELS, "pixels in the map's pictures")
    for picture in sizes:
        try:
            images.decode_image(picture)
        except InputError as error:
            problems.add_error_from(error)
    for ref, position in used.items():
        sheet = ref.tileset.sheet
        if sheet in sizes:
            missing = ref.id >= images.sheet_count(ref.tileset, sizes[sheet])
        else:
            missing = not sheet and ref.id not in ref.tileset.tiles and not document.errors
        if missing:
            cause = f"the tileset '{ref.tileset.name}' has no tile {ref.id}, so nothing is drawn; paint over it"
            problems.warn(cause, position)


def _tiles_used(document: Document) -> dict[TileRef, FilePosition]:
    """Each tile, and the first place where it is."""
    used: dict[TileRef, FilePosition] = {}
    for content in document.layers:
        part = f"layer '{content.layer.name}'"
        if isinstance(content, TileLayer):
            left, top, cells = document.cells_on_board(content)
            gids, firsts = np.unique(cells, return_index=True)
            for gid, first in zip(gids.tolist(), firsts.tolist(), strict=True):
                if ref := document.tile_ref(gid):
                    y, x = divmod(first, cells.shape[1])
                    used.setdefault(ref, FilePosition(document.path, part, (left + x, top + y)))
        elif isinstance(content, ObjectLayer):
            for obj in content.objects:
                if obj.tile_ref:
                    used.setdefault(
                        obj.tile_ref._replace(flips=empty_flags),
                        FilePosition(document.path, f"{part}, object {obj.id}"),
                    )
    return used
