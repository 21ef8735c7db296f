"""The role of a tile, layer or object: which of the game's classes (wall, figure, zone...) it has."""

from collections.abc import Iterator
from functools import lru_cache

from tactics.files.tiled.document import Document, Layer, MapObject, Properties, TileRef
from tactics.ids import find, key
from tactics.model.board import Terrain

FEATURES = tuple(terrain.value for terrain in Terrain)
OBJECT_ROLES = ("figure", "horse", "item", "body", "zone")


@lru_cache(maxsize=1024)
def _known(text: str) -> str | None:
    return find(text, FEATURES + OBJECT_ROLES)


def terrain_property(document: Document, kind: str, properties: Properties) -> str:
    """The `terrain` property as it was typed, or the class's default for it."""
    for source in (properties, document.defaults.get(kind, {})):
        for name, value in source.items():
            if key(name) == "terrain":
                return str(value).strip()
    return ""


def own_role(document: Document, kind: str, properties: Properties) -> str | None:
    by_class = _known(kind)
    by_terrain = _known(terrain_property(document, kind, properties))
    return by_terrain if by_terrain in FEATURES and by_class not in OBJECT_ROLES else by_class


def layer_and_groups(layer: Layer | None) -> Iterator[Layer]:
    """A layer, then the groups around it."""
    while layer:
        yield layer
        layer = layer.group


def layer_role(document: Document, layer: Layer) -> str | None:
    return next(filter(None, (own_role(document, up.kind, up.properties) for up in layer_and_groups(layer))), None)


def cell_role(document: Document, layer: Layer, ref: TileRef | None) -> str | None:
    """The feature that a painted tile makes: its own, or else its layer's."""
    own = own_role(document, ref.tile.kind, ref.tile.properties) if ref else None
    role = own if own in FEATURES else layer_role(document, layer)
    return role if role in FEATURES else None


def object_role(document: Document, layer: Layer, obj: MapObject) -> str | None:
    own = own_role(document, obj.kind, obj.properties)
    if obj.tile_ref and obj.kind != (tile := obj.tile_ref.tile).kind:
        # A class given to the object itself beats a `terrain` that it has only from its tile.
        is_inherited = terrain_property(document, "", obj.properties) == terrain_property(document, "", tile.properties)
        own = (_known(obj.kind) or own) if is_inherited else own
    # A note typed on a layer of walls is not a wall.
    return own or (None if obj.shape == "text" else layer_role(document, layer))
