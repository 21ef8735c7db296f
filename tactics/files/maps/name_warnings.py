"""Warnings for layers and objects that have one of our words as their Name, where it has no effect."""

import re

import numpy as np

from tactics import ids
from tactics.files.maps import roles
from tactics.files.maps.edge_builder import sides_of
from tactics.files.maps.object_geometry import ObjectGeometry
from tactics.files.maps.problems import FilePosition, Problems
from tactics.files.tiled.document import Document, Layer, MapObject, ObjectLayer, TileLayer
from tactics.grid.geometry import Place
from tactics.model.board import OPEN, Board
from tactics.model.scenario import Scenario

_OTHER_WORDS = {"collision": "wall", "collider": "wall", "solid": "wall", "blocking": "wall"}


def _role_named(name: str) -> str | None:
    """The class that a name such as "Walls 2" suggests."""
    word = re.sub(r"s?[\d\s_-]*$", "", name.rpartition("/")[2].strip().lower()[:40])
    role = _OTHER_WORDS.get(word) or ids.find(word, roles.FEATURES + roles.OBJECT_ROLES)
    return None if role == "open" else role


def check_names(scenario: Scenario, document: Document, problems: Problems) -> None:
    geometry, profiles = ObjectGeometry(document), {ids.key(name): name for name in scenario.ruleset.profiles}
    for content in document.layers:
        layer = content.layer
        if roles.layer_role(document, layer):
            continue
        role = next(filter(None, (_role_named(above.name) for above in roles.layer_and_groups(layer))), None)
        ignored = (
            isinstance(content, TileLayer)
            and role in roles.FEATURES
            and _tiles_ignored(scenario.board, document, content)
        )
        for obj in content.objects if isinstance(content, ObjectLayer) else ():
            if obj.shape == "text" or roles.object_role(document, layer, obj):
                continue
            named, profile = _role_named(obj.name), profiles.get(ids.key(obj.name).rstrip("0123456789"))
            position = geometry.position(layer, obj)
            if _is_art_for_a_feature(scenario.board, geometry, layer, obj):
                continue
            if named or profile:
                fix = f"set its Class to {named}" if named else f"set its Class to figure, and `profile` to {profile}"
                problems.warn(f"an object's Name has no effect on the rules; {fix}", position)
            elif role in roles.FEATURES or (role and not obj.kind and not obj.tile_ref):
                ignored = True
        if ignored:
            fix = f"set its Class {'or `terrain` property ' * (role in roles.FEATURES)}to {role}"
            position = FilePosition(document.path, f"layer '{layer.name}'")
            problems.warn(f"a layer's name has no effect on the rules; {fix}", position)


def _is_art_for_a_feature(board: Board, geometry: ObjectGeometry, layer: Layer, obj: MapObject) -> bool:
    square = geometry.square(layer, obj)
    places: list[Place] = [square, *sides_of(square)]
    return obj.tile_ref is not None and square in board and any(board.at(place) != OPEN for place in places)


def _tiles_ignored(board: Board, document: Document, content: TileLayer) -> bool:
    """Whether most of the layer's tiles are on bare ground. If not, it is the art for features from another layer."""
    left, top, gids = document.cells_on_board(content)
    plain = np.array([feature == OPEN for feature in board.palette])[board.cells]
    ends = np.array(list(board.edges), np.intp).reshape(-1, 2)
    plain[ends[:, 1], ends[:, 0]] = False
    under = plain[top : top + gids.shape[0], left : left + gids.shape[1]][gids != 0]
    return bool(under.size and under.mean() > 0.75)
