"""The properties that each of our classes may have. The Tiled project's types are made from these."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from tactics.files.maps.roles import FEATURES
from tactics.files.packs.figure_properties import FigureProperties
from tactics.files.packs.losses import Losses
from tactics.files.values import Flag, Number, Text, one_of
from tactics.grid.geometry import Diagonals
from tactics.model.scenario import ADDED_RULES, Duels, Options

MAP_CLASS = "battle"  # the class of the map itself
TRIGGER_CLASS, PATH_CLASS = "trigger", "path"
_DEFAULTS = Options()
# Release 0.1.0 ignored these names, so a map may have them for its own ends. A value that is not ours only warns.
NEWER_PROPERTIES = frozenset(
    {
        *ADDED_RULES,
        "nerve",
        "conditions",
        "weaponskill",
        "allies",
        "neutral",
        "captive",
        "wp_spent",
        "wear",
        "group",
        "orders",
        "key",
        "sealed",
    }
)


class BattleProperties(BaseModel):
    title: Text = ""
    briefing: Text = ""
    objective: Text = ""
    environment: Text = _DEFAULTS.environment
    diagonals: Annotated[Diagonals, one_of(Diagonals, "rule for diagonals")] = _DEFAULTS.diagonals
    duels: Annotated[Duels, one_of(Duels, "rule for duels")] = _DEFAULTS.duels
    parting_blows: Flag = _DEFAULTS.parting_blows
    fog: Flag = _DEFAULTS.fog
    round_limit: Annotated[Number, Field(ge=1, le=9999)] = _DEFAULTS.round_limit
    wounds: Flag = _DEFAULTS.wounds
    morale: Flag = _DEFAULTS.morale
    stealth: Flag = _DEFAULTS.stealth
    powers: Flag = _DEFAULTS.powers
    allies: Text = ""
    neutral: Text = ""


class FeatureProperties(BaseModel):
    cover: Any = ""  # read against the ruleset's presets


class DoorProperties(FeatureProperties):
    open: Flag = False
    lock: Annotated[Number, Field(ge=0, le=9)] = 0
    key: Text = ""
    sealed: Flag = False


class PlacedProperties(Losses):
    """What a figure can have on a map, and a profile cannot."""

    captive: Flag = False
    hidden: Flag = False
    group: Text = ""
    orders: Text = ""


class MapFigureProperties(PlacedProperties, FigureProperties):
    pass


class TriggerProperties(BaseModel):
    when: Text = ""
    do: Text = ""
    tests: Text = Field("", alias="if")
    who: Text = ""
    repeat: Flag = False


class ItemProperties(BaseModel):
    item: Text = ""


class ZoneProperties(BaseModel):
    side: Text = ""


class NoProperties(BaseModel):
    pass


PROPERTY_MODELS: dict[str, type[BaseModel]] = {
    MAP_CLASS: BattleProperties,
    **dict.fromkeys(FEATURES, FeatureProperties),
    "door": DoorProperties,
    "figure": MapFigureProperties,
    "horse": NoProperties,
    "item": ItemProperties,
    "body": NoProperties,
    "zone": ZoneProperties,
    TRIGGER_CLASS: TriggerProperties,
    PATH_CLASS: NoProperties,
}


def property_names(role: str) -> tuple[str, ...]:
    """As they are written in a map."""
    return tuple(field.alias or name for name, field in PROPERTY_MODELS[role].model_fields.items())


def is_blank(name: str, value: object) -> bool:
    """Whether a class member's default stands for "not set". Tiled needs a default even where a profile decides."""
    return value is True if name == "alert" else value in ("", 0, False, [])
