"""A map as a bundle."""

from dataclasses import replace
from pathlib import Path

from tactics.errors import InputError
from tactics.files.bundles.packing import BundleContents
from tactics.files.disk import check_output, write_atomically
from tactics.files.kinds import FileKind
from tactics.files.maps.check import all_problems
from tactics.files.maps.figure_portraits import pack_portrait_files
from tactics.files.maps.map_loader import LoadedMap, load_map
from tactics.files.maps.problems import MapError, Problem
from tactics.files.tiled.document import ImageFile, ImageLayer
from tactics.files.tiled.images import image_size
from tactics.files.tiled.parsing import errors_in, is_file


def needed_files(loaded: LoadedMap) -> list[Path]:
    """Those that are there. Raises InputError for a picture that is none, so that no private file is sent as one."""
    document = loaded.document
    tilesets = [tileset for _, tileset in document.tilesets if tileset]
    pictures = [content.picture for content in document.layers if isinstance(content, ImageLayer)]
    pictures += [tileset.sheet for tileset in tilesets if tileset.sheet]
    pictures += [tile.picture for tileset in tilesets for tile in tileset.tiles.values() if tile.picture]
    pictures += map(ImageFile, filter(is_file, (*loaded.portrait_files, *pack_portrait_files(document.path))))
    for picture in dict.fromkeys(pictures):
        image_size(picture)
    return list(filter(is_file, loaded.files))


def bundle_map(name: str, output: Path) -> tuple[list[str], tuple[Problem, ...]]:
    """Write the bundle, once it is known to play as the map does. Returns its files' names and the map's warnings."""
    loaded = load_map(name)
    check_output(output, FileKind.BUNDLE, (Path(name), *loaded.files))
    problems = all_problems(loaded)
    if errors := tuple(problem for problem in problems if problem.level == "error"):
        raise MapError(errors)
    with errors_in(loaded.document.path):
        contents = BundleContents(loaded.document.path, needed_files(loaded))
        with contents.tried_out() as copy:
            if replace(load_map(copy).scenario, source="") != replace(loaded.scenario, source=""):
                raise InputError("it would play differently from a bundle; move what it uses into its project's folder")
    write_atomically(output, contents.zipped())
    return list(contents.files), problems
