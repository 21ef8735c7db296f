"""An object, with what it inherits from its template and its tile."""

from tactics.files.tiled import tiled_schema
from tactics.files.tiled.custom_types import CustomTypes
from tactics.files.tiled.document import MapObject, Properties, Tile, TileRef
from tactics.files.tiled.linked_files import Template
from tactics.ids import key

_SHAPES = ("polygon", "polyline", "point", "ellipse", "capsule", "text")


def _merge_properties(under: Properties, over: Properties) -> Properties:
    """Both sets of properties. `Armor` over `armour` replaces it, as the same spelling would."""
    if not (under and over):
        return under or over
    replaced = {key(name) for name in over}
    return {**{name: value for name, value in under.items() if key(name) not in replaced}, **over}


def build_object(
    own: tiled_schema.ObjectData, ref: TileRef | None, template: Template | None, types: CustomTypes
) -> MapObject:
    kind, properties, merged = own.kind or own.type, types.values(own.properties), own
    inherited: Properties = {}
    if template:
        base, base_ref = template
        merged = base.model_copy(update={name: getattr(own, name) for name in own.model_fields_set})
        ref = ref if own.gid else base_ref
        kind = kind or base.kind or base.type
        inherited = types.values(base.properties)
    tile = ref.tile if ref else Tile()
    shape = "tile" if merged.gid else _shape(own) or _shape(merged) or "rectangle"
    width, height = (0.0, 0.0) if shape == "point" else (merged.width, merged.height)
    if ref:
        natural = tile.size if all(tile.size) else ref.tileset.tile_size
        width, height = width or natural[0], height or natural[1]
    vertices = {"polygon": merged.polygon, "polyline": merged.polyline}.get(shape) or ()
    return MapObject(
        id=own.id,
        name=merged.name,
        kind=kind or tile.kind,
        properties=_merge_properties(_merge_properties(tile.properties, inherited), properties),
        shape=shape,
        x=own.x,
        y=own.y,
        width=width,
        height=height,
        rotation=merged.rotation,
        points=tuple((vertex.x, vertex.y) for vertex in vertices),
        tile_ref=ref,
        visible=merged.visible,
        opacity=merged.opacity,
    )


def _shape(source: tiled_schema.ObjectData) -> str | None:
    return next((shape for shape in _SHAPES if getattr(source, shape) not in (None, False)), None)
