"""Which objects are triggers, and whether the map's art or the battle draws each."""

from tactics import ids
from tactics.files.maps.known_names import first_word
from tactics.files.maps.our_tiles import picture_name
from tactics.files.maps.properties import TRIGGER_CLASS
from tactics.files.maps.triggers.action_parser import VERBS, statements
from tactics.files.maps.triggers.when_parser import WHENS
from tactics.files.tiled.document import Layer, MapObject

_BY_NAME = ("lever", "chest", "bell", "sign")


def typed_properties(obj: MapObject) -> dict[str, str]:
    return {ids.key(name): text for name, value in obj.properties.items() if (text := str(value).strip())}


def has_trigger_class(layer: Layer, obj: MapObject) -> bool:
    return ids.key(obj.kind or layer.kind) == TRIGGER_CLASS


def is_our_trigger(layer: Layer, obj: MapObject) -> bool:
    """Other games have a Class of that name, but with no `do`, or with no moment and no action of ours."""
    if not has_trigger_class(layer, obj) or "do" not in (typed := typed_properties(obj)):
        return False
    verbs = (first_word(text)[0] for line in typed["do"].splitlines() for text in statements(line))
    moment = first_word(typed.get("when", ""))[0].rstrip("0123456789")
    return bool(ids.find(moment, WHENS)) or any(ids.find(verb, VERBS) for verb in verbs)


def fitting_of(layer: Layer, obj: MapObject) -> str:
    """The picture of ours that a `use` trigger has: its tile's, or for a bare shape the one that its Name mentions."""
    if not (layer.visible and obj.visible):
        return ""
    if obj.tile_ref:
        return picture_name(obj.tile_ref, "fittings") or "chest" * (picture_name(obj.tile_ref, "props") == "chest")
    return next((word for word in ids.to_id(obj.name).split("_") if word in _BY_NAME), "")


def is_left_out_of_art(layer: Layer, obj: MapObject) -> bool:
    """A trigger's tile is a secret, or changes when it is used. Only the author's own `use` tile stays as it is."""
    if not is_our_trigger(layer, obj):
        return False
    return ids.key(typed_properties(obj).get("when", "")) != "use" or bool(fitting_of(layer, obj))
