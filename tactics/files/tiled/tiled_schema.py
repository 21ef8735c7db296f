"""The fields of Tiled's JSON format that matter here. XML is brought into the same shape first."""

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from tactics.errors import InputError
from tactics.files.tiled import limits
from tactics.files.tiled.document import Rgba

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def strip_controls(text: str) -> str:
    """The text without control characters, which would upset a terminal, a font or an XML file."""
    return _CONTROLS.sub("", text)


def _colour(text: object) -> Rgba | None:
    if text in ("", None):
        return None
    if not isinstance(text, str) or not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text.strip()):
        raise ValueError("a colour is written #rrggbb or #aarrggbb")
    alpha, red, green, blue = bytes.fromhex(text.strip().removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


_Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(strip_controls)]
Coordinate = Annotated[float, Field(ge=-limits.COORDINATE, le=limits.COORDINATE)]
_Integer = Annotated[int, Field(ge=-limits.COORDINATE, le=limits.COORDINATE)]
_Count = Annotated[int, Field(ge=0, le=2**32 - 1)]
_Pixels = Annotated[int, Field(ge=0, le=limits.PICTURE_SIDE)]
_Opacity = Annotated[float, Field(ge=0, le=1)]
_Colour = Annotated[Rgba | None, BeforeValidator(_colour)]


class FiniteModel(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class PropertyData(FiniteModel):
    name: _Name = ""
    type: str = "string"
    propertytype: str = ""
    value: Any = ""


class _WithProperties(FiniteModel):
    kind: _Name = Field("", alias="class")
    properties: list[PropertyData] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _list_old_properties(cls, raw: Any) -> Any:
        """Before Tiled 1.2, JSON held properties as one object."""
        if isinstance(raw, dict) and isinstance(raw.get("properties"), dict):
            return raw | {"properties": [{"name": k, "value": v} for k, v in raw["properties"].items()]}
        return raw


class _PointData(FiniteModel):
    x: Coordinate = 0
    y: Coordinate = 0


class _FrameData(FiniteModel):
    tileid: _Count
    duration: _Count


class WithImage(_WithProperties):
    image: _Name = ""
    imagewidth: _Count = 0
    imageheight: _Count = 0
    transparentcolor: _Colour = None
    imagedata: str = ""  # base64, for a picture that is embedded in the file

    @model_validator(mode="before")
    @classmethod
    def _take_embedded_picture(cls, raw: Any) -> Any:
        if isinstance(raw, dict) and isinstance(raw.get("image"), str) and raw["image"].startswith("data:"):
            return raw | {"image": "", "imagedata": raw["image"]}
        return raw


class TileData(WithImage):
    id: _Count
    type: _Name = ""
    x: _Pixels = 0
    y: _Pixels = 0
    width: _Pixels = 0
    height: _Pixels = 0
    animation: list[_FrameData] = Field(default_factory=list)


class TilesetData(WithImage):
    name: _Name = ""
    tilewidth: _Pixels
    tileheight: _Pixels
    margin: _Pixels = 0
    spacing: _Pixels = 0
    tileoffset: _PointData = Field(default_factory=_PointData)
    objectalignment: str = "unspecified"
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    tiles: list[TileData] = Field(default_factory=list)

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


class TilesetLink(FiniteModel):
    firstgid: Annotated[int, Field(ge=1, le=2**32 - 1)]
    source: _Name = ""


class ObjectData(_WithProperties):
    id: _Count = 0
    name: _Name = ""
    type: _Name = ""
    template: _Name = ""
    gid: _Count = 0
    x: Coordinate = 0
    y: Coordinate = 0
    width: Coordinate = 0
    height: Coordinate = 0
    rotation: Coordinate = 0
    visible: bool = True
    opacity: _Opacity = 1
    point: bool = False
    ellipse: bool = False
    capsule: bool = False
    polygon: list[_PointData] | None = None
    polyline: list[_PointData] | None = None
    text: dict[str, Any] | None = None


class TemplateData(FiniteModel):
    tileset: dict[str, Any] | None = None
    object: ObjectData


class _ChunkData(FiniteModel):
    x: _Integer
    y: _Integer
    width: Annotated[int, Field(ge=1, le=limits.SIDE)]
    height: Annotated[int, Field(ge=1, le=limits.SIDE)]
    data: Any


class LayerData(WithImage):
    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: _Name = ""
    visible: bool = True
    opacity: _Opacity = 1
    tintcolor: _Colour = None
    mode: str = "normal"
    offsetx: Coordinate = 0
    offsety: Coordinate = 0
    width: _Count | None = None
    height: _Count | None = None
    encoding: Literal["csv", "base64"] = "csv"
    compression: Literal["", "zlib", "gzip", "zstd"] = ""
    data: Any = None
    chunks: list[_ChunkData] = Field(default_factory=list, max_length=limits.CELLS // 256)
    draworder: str = "topdown"
    objects: list[Any] = Field(default_factory=list)
    repeatx: bool = False
    repeaty: bool = False
    layers: list[Any] = Field(default_factory=list)


class MapData(_WithProperties):
    orientation: str = "orthogonal"
    renderorder: str = "right-down"
    infinite: bool = False
    width: _Count
    height: _Count
    tilewidth: Annotated[int, Field(ge=1, le=limits.PICTURE_SIDE)]
    tileheight: Annotated[int, Field(ge=1, le=limits.PICTURE_SIDE)]
    tilesets: list[Any] = Field(default_factory=list)
    layers: list[Any]


class _MemberData(PropertyData):
    propertytype: str = Field("", validation_alias="propertyType")


class CustomTypeData(FiniteModel):
    name: str
    type: str = "enum"
    values: list[str] = Field(default_factory=list)
    flags: bool = Field(False, alias="valuesAsFlags")
    members: list[_MemberData] = Field(default_factory=list)


class ProjectData(FiniteModel):
    types: list[CustomTypeData] = Field(default_factory=list, alias="propertyTypes")


Model = TypeVar("Model", bound=BaseModel)


def parse_as(model: type[Model], raw: object) -> Model:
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
