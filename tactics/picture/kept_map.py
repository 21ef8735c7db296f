"""Keeping a game master's field as an ordinary Tiled map: one picture, with its features and figures as objects."""

from contextlib import suppress
from pathlib import Path

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.disk import check_output, write_atomically
from tactics.files.field_writer import add_features, add_figures, option_properties
from tactics.files.kinds import FileKind
from tactics.files.maps import find_map
from tactics.files.packs.loading import packs_beside, ruleset_for
from tactics.files.packs.writing import pack_text
from tactics.files.picture_maps.picture_import import add_picture_layer, encoded, kept_square, write_map_files
from tactics.files.tiled.document import ImageLayer, ObjectLayer
from tactics.files.tiled.images import image_size
from tactics.files.tiled.reader import read_document
from tactics.files.tiled.tmx_writer import MapWriter, add_properties
from tactics.files.user import home
from tactics.model.board import Board
from tactics.picture.edited_scenery import EditedScenery
from tactics.picture.map_image import as_image, paint_whole_board
from tactics.picture.saved_scenery import scenery_for

_SQUARE_PIXELS = 96


def keep_as_map(battle: Battle, target: Path, title: str) -> None:
    """It replaces a map at `target`, but never a picture, which older saves may need."""
    state, board = battle.state, battle.state.board
    check_output(target, FileKind.MAP)
    square, suffix, content = _picture(battle)
    picture = _path_for(target.with_suffix(suffix), content)
    writer = MapWriter(board.width, board.height, square)
    texts = {"title": title} | ({"briefing": battle.scenario.briefing} if battle.scenario.briefing else {})
    add_properties(writer.root, texts | option_properties(state.options))
    add_picture_layer(writer, picture.name, (board.width * square, board.height * square))
    add_features(writer, board)
    portraits = {target.with_name(name): data for name, data in add_figures(writer, state, target.stem).items()}
    if state.ruleset != ruleset_for(target):
        write_atomically(packs_beside(target)[-1], pack_text(state.ruleset))
    write_map_files({picture: content, **portraits, target: writer.text().encode()}, replace=True)


def _path_for(wanted: Path, content: bytes) -> Path:
    """A picture beside the map that has this content already, or else an unused name."""
    for path in home.files_in(wanted.parent, wanted.suffix):
        if path.stat().st_size == len(content) and path.read_bytes() == content:
            return path
    return home.unused_path(wanted.parent, wanted.stem, wanted.suffix)


def _picture(battle: Battle) -> tuple[int, str, bytes]:
    """Its pixels to a square, its file's ending and its content. A painting that is only traced is kept as it is."""
    board = battle.state.board
    edited = EditedScenery(scenery_for(battle.scenario), battle.scenario)
    if not edited.update(board) and (painting := _sole_painting(battle.scenario.source, board)):
        square, path = painting
        return square, path.suffix.lower(), path.read_bytes()
    square = kept_square((board.width, board.height), _SQUARE_PIXELS)
    return square, *encoded(as_image(paint_whole_board(edited, board, square)), lossy=True)


def _sole_painting(source: str, board: Board) -> tuple[int, Path] | None:
    """The map's pixels to a square and its picture, if that fits the board exactly and is all the art that it has."""
    with suppress(InputError):
        document = read_document(find_map(source))
        art = [
            each
            for each in document.layers
            if not isinstance(each, ObjectLayer) or any(o.tile_ref for o in each.objects)
        ]
        square = document.tile_size[0]
        if len(art) == 1 and isinstance(layer := art[0], ImageLayer) and layer.picture.embedded is None:
            fits = image_size(layer.picture) == (board.width * square, board.height * document.tile_size[1])
            if fits and document.tile_size[1] == square and layer.layer.offset == (0, 0):
                return square, layer.picture.path
    return None
