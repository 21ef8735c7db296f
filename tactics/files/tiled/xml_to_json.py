"""Tiled's XML, put into the shape of its JSON so that one reader serves both."""

from typing import Any
from xml.etree.ElementTree import Element

from tactics.files.tiled import limits

Raw = dict[str, Any]

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def xml_as_json(root: Element) -> Raw:
    outlines = (node.get("points", "") for tag in ("polygon", "polyline") for node in root.iter(tag))
    limits.at_most(sum(len(points.split(maxsplit=limits.POINTS)) for points in outlines), limits.POINTS, "points")
    if root.tag == "map":
        tilesets = [_tileset(node) for node in root.findall("tileset")]
        return _part(root) | {"type": "map", "tilesets": tilesets, "layers": _layers(root, 0)}
    if root.tag == "tileset":
        return _tileset(root) | {"type": "tileset"}
    if root.tag == "template":
        readers = {"tileset": _tileset, "object": _object}
        return {"type": "template"} | {n.tag: readers[n.tag](n) for n in root if n.tag in readers}
    return {"type": f"<{root.tag}> document"}


def _part(node: Element) -> Raw:
    """An element's attributes, with the properties and the picture that many kinds may have."""
    raw: Raw = dict(node.attrib)
    if len(node):
        raw["properties"] = [_property(child, 0) for child in node.iterfind("properties/property")]
        if (image := node.find("image")) is not None:
            raw["image"] = image.get("source", "")
            raw["imagedata"] = "" if raw["image"] else image.findtext("data", "").strip()
            raw["imagewidth"], raw["imageheight"] = image.get("width", 0), image.get("height", 0)
            raw["transparentcolor"] = image.get("trans")
    return raw


def _property(node: Element, depth: int) -> Raw:
    limits.at_most(depth, limits.DEPTH, "properties inside one another")
    raw: Raw = dict(node.attrib)
    if raw.get("type") == "class":
        members = (_property(child, depth + 1) for child in node.iterfind("properties/property"))
        raw["value"] = {member.get("name", ""): member["value"] for member in members}
    elif raw.get("type") == "list":
        raw["value"] = [_property(child, depth + 1) for child in node.iterfind("item")]
    else:
        raw["value"] = _typed(raw.get("value", node.text or ""), raw.get("type", ""))
    return raw


def _typed(text: str, kind: str) -> object:
    """A property's value in its declared type. A bad one stays text, and is reported by whatever uses it."""
    if kind == "bool":
        return {"true": True, "false": False}.get(text, text)
    try:
        return int(text) if kind in ("int", "object") else float(text) if kind == "float" else text
    except ValueError:
        return text


def _tileset(node: Element) -> Raw:
    raw = _part(node)
    if (offset := node.find("tileoffset")) is not None:
        raw["tileoffset"] = offset.attrib
    tiles = node.findall("tile")
    limits.at_most(len(tiles), limits.SHEET_TILES, "tiles in a tileset")
    raw["tiles"] = [
        _part(tile) | {"animation": [frame.attrib for frame in tile.iterfind("animation/frame")]} for tile in tiles
    ]
    return raw


def _layers(parent: Element, depth: int) -> list[Raw]:
    nodes = [node for node in parent if node.tag in _LAYER_TYPES]
    limits.at_most(len(nodes), limits.LAYERS, "layers")
    return [_layer(node, depth) for node in nodes]


def _layer(node: Element, depth: int) -> Raw:
    raw = _part(node) | {"type": _LAYER_TYPES[node.tag]}
    if node.tag == "group":
        limits.at_most(depth + 1, limits.DEPTH, "groups inside one another")
        raw["layers"] = _layers(node, depth + 1)
    elif node.tag == "objectgroup":
        objects = node.findall("object")
        limits.at_most(len(objects), limits.OBJECTS, "objects")
        raw["objects"] = [_object(child) for child in objects]
    elif node.tag == "imagelayer":
        # Before Tiled 0.15, x and y were its offset.
        raw = {"offsetx": node.get("x", 0), "offsety": node.get("y", 0)} | raw
    elif (data := node.find("data")) is not None:
        encoding = data.get("encoding")
        raw |= {"encoding": encoding or "csv", "compression": data.get("compression", "")}
        raw["chunks"] = [chunk.attrib | {"data": _cells(chunk, encoding)} for chunk in data.findall("chunk")]
        raw["data"] = _cells(data, encoding)
    return raw


def _cells(node: Element, encoding: str | None) -> str:
    return (node.text or "") if encoding else ",".join(tile.get("gid", "0") for tile in node.findall("tile"))


def _object(node: Element) -> Raw:
    raw = _part(node)
    for child in node:
        if child.tag in ("point", "ellipse", "capsule"):
            raw[child.tag] = True
        elif child.tag in ("polygon", "polyline"):
            pairs = child.get("points", "").split()
            raw[child.tag] = [{"x": x, "y": y} for x, _, y in (pair.partition(",") for pair in pairs)]
        elif child.tag == "text":
            raw["text"] = child.attrib
    return raw
