"""Everything that can be found wrong with a map, including what takes too long to look for on each load."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tactics import ids
from tactics.errors import InputError
from tactics.files.maps import roles
from tactics.files.maps.loading import interpret
from tactics.files.maps.lookup import find_map
from tactics.files.maps.problems import FilePosition, Problem, Problems
from tactics.files.maps.reachability import check_reachability
from tactics.files.tiled import images, limits
from tactics.files.tiled.document import Document, ImageFile, ImageLayer, ObjectLayer, TileLayer, TileRef
from tactics.files.tiled.reader import read_document
from tactics.model.board import OPEN


@dataclass(frozen=True)
class CheckReport:
    """The size is 0 by 0 if the file is not a map at all."""

    width: int
    height: int
    figures: int
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        return all(problem.level != "error" for problem in self.problems)


def check_map(name: str | Path) -> CheckReport:
    problems = Problems(Path(name))
    width = height = figures = 0
    try:
        document = read_document(find_map(name))
        width, height = document.width, document.height
        scenario = interpret(document, problems).scenario
        figures = len(scenario.figures)
        if not problems.errors():
            check_reachability(scenario, problems, document.path)
        if scenario.board.palette == (OPEN,) and not scenario.board.edges:
            _note_names(document, problems)
        _note_pictures(document, problems)
    except InputError as error:
        problems.refused(error)
    return CheckReport(width, height, figures, problems.errors() + problems.warnings())


def _note_names(document: Document, problems: Problems) -> None:
    """On a map with no features at all, a layer called "Walls" was probably meant to be some."""
    for content in document.layers:
        name = content.layer.name.rpartition("/")[2].strip().lower().removesuffix("s")
        role = ids.find(name, roles.FEATURES)
        if isinstance(content, TileLayer) and content.cells.any() and role not in (None, "open"):
            cause = f"a layer's name has no effect on the rules; set its Class or `terrain` property to {role}"
            problems.warn(cause, FilePosition(document.path, f"layer '{content.layer.name}'"))


def _note_pictures(document: Document, problems: Problems) -> None:
    used = _tiles_used(document)
    wanted = [content.picture for content in document.layers if isinstance(content, ImageLayer)]
    wanted += filter(None, (stamp.tileset.sheet or stamp.tile.picture for stamp in used))
    sizes: dict[ImageFile, tuple[int, int]] = {}
    for picture in dict.fromkeys(wanted):
        try:
            sizes[picture] = images.image_size(picture)
        except InputError as error:
            problems.refused(error)
    limits.at_most(sum(map(math.prod, sizes.values())), limits.PIXELS, "pixels in the map's pictures")
    for picture in sizes:
        try:
            images.decode_image(picture)
        except InputError as error:
            problems.refused(error)
    for stamp, spot in used.items():
        sheet = stamp.tileset.sheet
        if sheet in sizes:
            missing = stamp.id >= images.sheet_count(stamp.tileset, sizes[sheet])
        else:
            missing = not sheet and stamp.id not in stamp.tileset.tiles and not document.faults
        if missing:
            cause = f"the tileset '{stamp.tileset.name}' has no tile {stamp.id}, so nothing is drawn; paint over it"
            problems.warn(cause, spot)


def _tiles_used(document: Document) -> dict[TileRef, FilePosition]:
    """Each tile, and the first place where it is."""
    used: dict[TileRef, FilePosition] = {}
    for content in document.layers:
        part = f"layer '{content.layer.name}'"
        if isinstance(content, TileLayer):
            left, top, cells = document.on_board(content)
            gids, firsts = np.unique(cells, return_index=True)
            for gid, first in zip(gids.tolist(), firsts.tolist(), strict=True):
                if stamp := document.stamp(gid):
                    y, x = divmod(first, cells.shape[1])
                    used.setdefault(stamp, FilePosition(document.path, part, (left + x, top + y)))
        elif isinstance(content, ObjectLayer):
            for thing in content.objects:
                if thing.stamp:
                    used.setdefault(
                        thing.stamp._replace(flips=0), FilePosition(document.path, f"{part}, object {thing.id}")
                    )
    return used
