"""The fields of Tiled's JSON format that matter here. XML is brought into the same shape first."""

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from tactics.errors import InputError
from tactics.files.tiled import limits
from tactics.files.tiled.document import Colour

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str) -> str:
    """The text without the control characters that would steer a terminal, stop a font or break XML."""
    return _CONTROLS.sub("", text)


def _colour(text: object) -> Colour | None:
    if text in ("", None):
        return None
    if not isinstance(text, str) or not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text.strip()):
        raise ValueError("a colour is written #rrggbb or #aarrggbb")
    alpha, red, green, blue = bytes.fromhex(text.strip().removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(plain)]
Length = Annotated[float, Field(ge=-limits.REACH, le=limits.REACH)]
Whole = Annotated[int, Field(ge=-limits.REACH, le=limits.REACH)]
Count = Annotated[int, Field(ge=0, le=2**32 - 1)]
Pixels = Annotated[int, Field(ge=0, le=limits.PICTURE_SIDE)]
Opacity = Annotated[float, Field(ge=0, le=1)]
Tint = Annotated[Colour | None, BeforeValidator(_colour)]


class Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class Property(Part):
    name: Name = ""
    type: str = "string"
    propertytype: str = ""
    value: Any = ""


class Classed(Part):
    kind: Name = Field("", alias="class")
    properties: list[Property] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _list_old_properties(cls, raw: Any) -> Any:
        """Before Tiled 1.2, JSON held properties as one object."""
        if isinstance(raw, dict) and isinstance(raw.get("properties"), dict):
            return raw | {"properties": [{"name": k, "value": v} for k, v in raw["properties"].items()]}
        return raw


class Spot(Part):
    x: Length = 0
    y: Length = 0


class Frame(Part):
    tileid: Count
    duration: Count


class Pictured(Classed):
    image: Name = ""
    imagewidth: Count = 0
    imageheight: Count = 0
    transparentcolor: Tint = None


class Tile(Pictured):
    id: Count
    type: Name = ""
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    animation: list[Frame] = Field(default_factory=list)


class Tileset(Pictured):
    name: Name = ""
    tilewidth: Pixels
    tileheight: Pixels
    margin: Pixels = 0
    spacing: Pixels = 0
    tileoffset: Spot = Field(default_factory=Spot)
    objectalignment: str = "unspecified"
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    tiles: list[Tile] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _list_old_tiles(cls, raw: Any) -> Any:
        """Before Tiled 1.2, JSON held tiles and their properties in two objects, by id."""
        if isinstance(raw, dict):
            tiles, properties = raw.get("tiles", {}), raw.get("tileproperties", {})
            if isinstance(tiles, dict) and isinstance(properties, dict):
                merged = {n: {"id": n} | tile for n, tile in tiles.items() if isinstance(tile, dict)}
                for number, values in properties.items():
                    merged.setdefault(number, {"id": number})["properties"] = values
                return raw | {"tiles": list(merged.values())}
        return raw


class TilesetLink(Part):
    firstgid: Annotated[Count, Field(ge=1)]
    source: Name = ""


class Object(Classed):
    id: Count = 0
    name: Name = ""
    type: Name = ""
    template: Name = ""
    gid: Count = 0
    x: Length = 0
    y: Length = 0
    width: Length = 0
    height: Length = 0
    rotation: Length = 0
    visible: bool = True
    opacity: Opacity = 1
    point: bool = False
    ellipse: bool = False
    capsule: bool = False
    polygon: list[Spot] | None = None
    polyline: list[Spot] | None = None
    text: dict[str, Any] | None = None


class Template(Part):
    tileset: dict[str, Any] | None = None
    object: Object


class Chunk(Part):
    x: Whole
    y: Whole
    width: Annotated[int, Field(ge=1, le=limits.SIDE)]
    height: Annotated[int, Field(ge=1, le=limits.SIDE)]
    data: Any


class Layer(Pictured):
    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: Name = ""
    visible: bool = True
    opacity: Opacity = 1
    tintcolor: Tint = None
    mode: str = "normal"
    offsetx: Length = 0
    offsety: Length = 0
    width: Count | None = None
    height: Count | None = None
    encoding: Literal["csv", "base64"] = "csv"
    compression: Literal["", "zlib", "gzip", "zstd"] = ""
    data: Any = None
    chunks: list[Chunk] = Field(default_factory=list, max_length=limits.CELLS // 256)
    draworder: str = "topdown"
    objects: list[Any] = Field(default_factory=list)
    repeatx: bool = False
    repeaty: bool = False
    layers: list[Any] = Field(default_factory=list)


class Map(Classed):
    orientation: str = "orthogonal"
    renderorder: str = "right-down"
    infinite: bool = False
    width: Count
    height: Count
    tilewidth: Annotated[Pixels, Field(ge=1)]
    tileheight: Annotated[Pixels, Field(ge=1)]
    tilesets: list[Any] = Field(default_factory=list)
    layers: list[Any]


class Member(Property):
    propertytype: str = Field("", validation_alias="propertyType")


class CustomType(Part):
    name: str
    type: str = "enum"
    values: list[str] = Field(default_factory=list)
    flags: bool = Field(False, alias="valuesAsFlags")
    members: list[Member] = Field(default_factory=list)


class Project(Part):
    types: list[CustomType] = Field(default_factory=list, alias="propertyTypes")


Model = TypeVar("Model", bound=BaseModel)


def validated(model: type[Model], raw: object) -> Model:
    """The raw data as a model; otherwise an error that names the first wrong field."""
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        name = ".".join(str(part) for part in first["loc"]) or model.__name__.lower()
        if first["type"] == "missing":
            raise InputError(f"'{name}' is missing") from None
        value = first["input"]
        shown = f" is {str(value)[:40]!r}" if isinstance(value, str | int | float) else ""
        cause = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise InputError(f"'{name}'{shown}: {cause}") from None
